// An agent that enters only cells next to a quiet one, scored over 1,000 seeded worlds.
// To beat it, reason about where the pits and the Wumpus must be, and use the arrow.
import { generateGridCave, runAgent } from "cave";

const WAYS = {
  up: { dx: 0, dy: 1, back: "down" },
  right: { dx: 1, dy: 0, back: "left" },
  down: { dx: 0, dy: -1, back: "up" },
  left: { dx: -1, dy: 0, back: "right" },
};

/** Each world needs a new agent, with an empty memory. */
function carefulAgent() {
  const visited = new Set();
  const wayBack = [];
  return ({ cell: [x, y], width, height, stench, breeze, glitter }) => {
    if (glitter) return { type: "grab" };
    visited.add(`${x},${y}`);
    for (const [direction, { dx, dy, back }] of stench || breeze ? [] : Object.entries(WAYS)) {
      const isInside = x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height;
      if (!isInside || visited.has(`${x + dx},${y + dy}`)) continue;
      wayBack.push(back);
      return { type: "move", direction };
    }
    return wayBack.length > 0 ? { type: "move", direction: wayBack.pop() } : undefined;
  };
}

const WORLDS = 1000;
const tally = { won: 0, lost: 0, playing: 0 };
let total = 0;
for (let seed = 1; seed <= WORLDS; seed++) {
  const world = generateGridCave({ width: 4, height: 4, seed }).value;
  const { status, score } = runAgent(world, carefulAgent()).value;
  tally[status]++;
  total += score;
}
console.log(`${WORLDS} worlds: won ${tally.won}, died ${tally.lost}, gave up ${tally.playing}`);
console.log(`mean score: ${(total / WORLDS).toFixed(1)}`);
