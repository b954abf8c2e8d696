import { type GridCave, isInside, isSameCell, START_CELL } from "../../cave/grid-cave.js";
import { sizeFault } from "../../cave/limits.js";
import type { Refusal } from "../../result.js";

/** Why a world cannot be played, if it cannot. Doubled and off-grid pits, and gold that cannot be won, are no bar. */
export function whyGridUnplayable(cave: GridCave): Refusal | undefined {
  const fault = sizeFault(cave);
  if (fault) return fault;
  if (!isInside(cave, cave.wumpus) || !isInside(cave, cave.gold)) {
    return {
      code: "out-of-bounds",
      message: `the ${isInside(cave, cave.gold) ? "Wumpus" : "gold"} is off the grid`,
      help: "put it in a cell.",
    };
  }
  if (![cave.wumpus, ...cave.pits].some((cell) => isSameCell(cell, START_CELL))) return undefined;
  return { code: "unsafe-start", message: "the start is not safe", help: "move the Wumpus or the pit out of it." };
}
