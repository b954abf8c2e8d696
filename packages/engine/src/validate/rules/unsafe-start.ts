import { isSameCell, START_CELL } from "../../cave/grid-cave.js";
import type { GridRule } from "../grid-check.js";

/** The Wumpus or a pit is in the start. The gold may be. */
export const unsafeStart: GridRule = (check) => {
  for (const { what, cell, at } of check.things()) {
    if (what === "the gold" || !isSameCell(cell, START_CELL)) continue;
    check.findings.add("unsafe-start", () => ({
      message: `${what} is in the start, ${check.name(cell)}`,
      help: "the player begins there, so move it to another cell.",
      at,
      cells: [cell],
    }));
  }
};
