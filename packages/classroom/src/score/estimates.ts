// The baseline bot's guesses about the part of the world that it has not seen.
import { type AgentMap, along, type Spot } from "./agent-map.js";

/** At index n, the chance that a side with at least n cells has exactly n. Courses mostly use 4 to 7. */
const ENDS_AT = [0, 0.01, 0.01, 0.02, 0.35, 0.33, 0.5, 0.8];
const LONG_SIDE_ENDS = 0.15;
/** The chance that the start has a wall to its left, or below it, where the rules do not promise one. */
const CORNER_CHANCE = 0.9;
/** How many steps past a cell its worth is followed. */
const LOOK_AHEAD = 3;
/** Makes up for what the look-ahead misses, such as cells farther on. The value was tuned on generated worlds. */
const UNCOUNTED = 1.4;

const endsAt = (length: number): number => ENDS_AT[length] ?? LONG_SIDE_ENDS;

/** The mean of 1 / length over the lengths that a side may have. */
function meanInverse(map: AgentMap, way: number): number {
  const known = map.reached[way] + map.reached[way + 2] + 1;
  if (map.walls[way] < Infinity) return 1 / known;
  let [mean, left] = [0, 1];
  for (let length = known; left > 0.01; left *= 1 - endsAt(length++)) mean += (left * endsAt(length)) / length;
  return mean;
}

/** The chance that any one unvisited cell holds the gold, which is not in the visited ones. */
export function goldChance(map: AgentMap): number {
  const cells = 1 / (meanInverse(map, 0) * meanInverse(map, 1));
  return 1 / Math.max(1, cells - map.visited.length);
}

/** The chance that a spot is on the grid. */
export function floorChance(map: AgentMap, spot: Spot): number {
  if (map.isWall(spot)) return 0;
  let chance = 1;
  for (let way = 0; way < 4; way++)
    for (let far = map.reached[way]; far < along(spot, way); far++)
      chance *= 1 - (way >= 2 && far === 0 ? CORNER_CHANCE : endsAt(far + map.reached[(way + 2) % 4] + 1));
  return chance;
}

/** About how many new cells a safe arrival in a spot opens, itself included: a cell with no breeze opens the next. */
export function cellsOpened(map: AgentMap, entry: Spot): number {
  const counted = new Set([entry]);
  const queue = [{ spot: entry, chance: 1, depth: 0 }];
  const entryFloor = floorChance(map, entry);
  let cells = 0;
  for (const { spot, chance, depth } of queue) {
    const floor = floorChance(map, spot);
    cells += chance * Math.min(1, floor / entryFloor);
    if (depth === LOOK_AHEAD) continue;
    const fresh = map.around(spot).filter((next) => !next.isVisited && !counted.has(next) && !map.isWall(next));
    let calm = chance;
    for (const next of fresh) calm *= 1 - map.pitChance(next) * Math.min(1, floorChance(map, next) / floor);
    if (calm < 0.01) continue;
    for (const next of fresh) {
      counted.add(next);
      queue.push({ spot: next, chance: calm, depth: depth + 1 });
    }
  }
  return cells * UNCOUNTED;
}
