import { isInside, START_CELL } from "../../cave/grid-cave.js";
import type { GridRule } from "../grid-check.js";

/** Something lies off the grid. */
export const outOfBounds: GridRule = (check) => {
  const { cave, findings } = check;
  for (const { what, cell, at } of check.things()) {
    if (isInside(cave, cell)) continue;
    findings.add("out-of-bounds", () => {
      const range = `cells run from ${check.name(START_CELL)} to ${check.name([cave.width - 1, cave.height - 1])}, with x first.`;
      const swapped = isInside(cave, [cell[1], cell[0]]) ? ` Did you mean ${check.name([cell[1], cell[0]])}?` : "";
      return {
        message: `${what} at ${check.name(cell)} is off the ${cave.width}×${cave.height} grid`,
        help: range + swapped,
        at,
        cells: [cell],
      };
    });
  }
};
