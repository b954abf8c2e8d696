import type { Path } from "../../model/diagnostic.js";
import { type Cell, isInside, START_CELL } from "../../model/grid-cave.js";
import { thingsOf } from "../../model/grid-things.js";
import type { GridRule } from "../grid-check.js";

/** Something is outside the grid. */
export const outOfBounds: GridRule = (check) => {
  const { cave, findings } = check;
  const look = (what: string, cell: Cell, at: Path): void => {
    if (isInside(cave, cell)) return;
    findings.add("out-of-bounds", () => {
      const range = `cells run from ${check.name(START_CELL)} to ${check.name([cave.width - 1, cave.height - 1])}, with x first.`;
      const swapped = isInside(cave, [cell[1], cell[0]]) ? ` Did you mean ${check.name([cell[1], cell[0]])}?` : "";
      return {
        message: `${what} at ${check.name(cell)} is outside the ${cave.width}×${cave.height} grid`,
        help: range + swapped,
        at,
        cells: [cell],
      };
    });
  };
  if (cave.start) look("the start", cave.start, ["start"]);
  for (const { kind, cell, at } of thingsOf(cave)) look(check.mention(kind), cell, at);
};
