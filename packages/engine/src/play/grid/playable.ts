import { type GridCave, goldOf, hasCell, isInside, startOf, wumpusesOf } from "../../cave/grid-cave.js";
import { sizeFault } from "../../cave/limits.js";
import type { Refusal } from "../../result.js";

/** Why a world cannot be played, if it cannot. Doubled and off-grid pits, and gold that cannot be won, are no bar. */
export function whyGridUnplayable(cave: GridCave): Refusal | undefined {
  const fault = sizeFault(cave);
  if (fault) return fault;
  const start = startOf(cave);
  const needed = { gold: goldOf(cave), Wumpus: wumpusesOf(cave), start: [start] };
  for (const [what, cells] of Object.entries(needed)) {
    if (cells.every((cell) => isInside(cave, cell))) continue;
    const message = `${cells.length > 1 ? "a" : "the"} ${what} is off the grid`;
    return { code: "out-of-bounds", message, help: "put it in a cell." };
  }
  if (!hasCell(needed.Wumpus, start) && !hasCell(cave.pits, start)) return undefined;
  return { code: "unsafe-start", message: "the start is not safe", help: "move the Wumpus or the pit out of it." };
}
