import { isSameCell, startOf } from "../../model/grid-cave.js";
import { thingsOf } from "../../model/grid-things.js";
import type { GridRule } from "../grid-check.js";

/** The Wumpus or a pit is in the start. The gold may be. */
export const unsafeStart: GridRule = (check) => {
  for (const { kind, cell, at } of thingsOf(check.cave)) {
    if (kind === "gold" || !isSameCell(cell, startOf(check.cave))) continue;
    check.findings.add("unsafe-start", () => ({
      message: `${check.mention(kind)} is in the start cell, ${check.name(cell)}`,
      help: "the player begins there, so move it to another cell.",
      at,
      cells: [cell],
    }));
  }
};
