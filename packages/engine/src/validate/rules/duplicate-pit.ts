import { indexOfCell, isInside } from "../../cave/grid-cave.js";
import { mending } from "../findings.js";
import type { GridRule } from "../grid-check.js";

/** A pit is listed twice. */
export const duplicatePit: GridRule = (check) => {
  const { cave, findings } = check;
  const firsts = new Map<number | string, number>();
  cave.pits.forEach((cell, index) => {
    const key = isInside(cave, cell) ? indexOfCell(cave, cell) : cell.join();
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, index);
    else {
      findings.add("duplicate-pit", () => ({
        message: `the pit at ${check.name(cell)} is listed twice`,
        help: "remove one, or move it to the cell that you meant.",
        at: ["pits", index],
        cells: [cell],
        mend: mending(check.reading, "Remove the second", () => ({ pits: [{ type: "remove", index }] })),
        related: [{ message: "it is first listed here", at: ["pits", first] }],
      }));
    }
  });
};
