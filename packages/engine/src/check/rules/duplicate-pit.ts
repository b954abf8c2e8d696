import { removalOf } from "../../formats/revision.js";
import { doublesIn } from "../../model/grid-things.js";
import { mending } from "../findings.js";
import type { GridRule } from "../grid-check.js";

/** A pit, a Wumpus or a gold is listed twice. */
export const duplicatePit: GridRule = (check) => {
  const { cave, findings } = check;
  for (const double of doublesIn(cave)) {
    const { kind, cell, at, first } = double;
    findings.add("duplicate-pit", () => ({
      message: `the ${kind} at ${check.name(cell)} is listed twice`,
      help: "remove one, or move it to the cell that you meant.",
      at,
      cells: [cell],
      mend: mending(check.reading, "Remove the second", () => removalOf(cave, [double])),
      related: [{ message: "it is first listed here", at: first }],
    }));
  }
};
