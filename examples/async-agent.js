// An asynchronous agent under UC Irvine's rules, one step at a time.
// Its `await` could as well be for a server, a worker or a person.
import { setImmediate as think } from "node:timers/promises";
import { generateGridCave, startTrial, stepTrial } from "cave";

/** Walks along the bottom row while all is quiet, takes any gold there, and goes home. */
function timidAgent() {
  let distance = 0;
  let wayHome;
  return async ({ stench, breeze, glitter, bump }) => {
    await think();
    if (glitter) return "grab";
    if (bump) distance--;
    if (stench || breeze || bump) wayHome ??= ["left", "left", ...Array(distance).fill("forward"), "climb"];
    if (wayHome) return wayHome.shift();
    distance++;
    return "forward";
  };
}

const WORLDS = 1000;
const tally = { won: 0, left: 0 };
let total = 0;
for (let seed = 1; seed <= WORLDS; seed++) {
  const world = generateGridCave({ width: 4, height: 4, seed, goldOffStart: true }).value;
  const agent = timidAgent();
  let trial = startTrial(world, "uci").value;
  while (!trial.outcome) {
    const next = stepTrial(trial, await agent(trial.signals));
    if (!next.ok) throw new Error(next.error.message);
    trial = next.value;
  }
  tally[trial.outcome]++;
  total += trial.score;
}
console.log(`${WORLDS} worlds: won ${tally.won}, left empty-handed ${tally.left}`);
console.log(`mean score: ${(total / WORLDS).toFixed(1)}`);
