import { indexOfCell, Layer, layersAt } from "../../model/grid-cave.js";
import { thingsOf } from "../../model/grid-things.js";
import { whyGridUnplayable } from "../../play/grid/game.js";
import { goldOutOfReach } from "../../play/grid/route.js";
import type { GridRule } from "../grid-check.js";

/** The player cannot reach some gold, even with the arrows. */
export const goldUnreachable: GridRule = (check) => {
  const { cave, findings } = check;
  if (whyGridUnplayable(cave)) return;
  const lost = goldOutOfReach(cave);
  for (const { kind, cell, at } of thingsOf(cave)) {
    if (lost.size === 0) break;
    if (kind !== "gold" || !lost.delete(indexOfCell(cave, cell))) continue;
    const cause = layersAt(cave, cell) & Layer.Pit ? "it is in a pit" : "pits cut it off from the start";
    findings.add("gold-unreachable", () => ({
      message: `the gold at ${check.name(cell)} cannot be reached: ${cause}`,
      help: "move the gold or remove a pit. This world is legal, but nobody can win it.",
      at,
      cells: [cell],
    }));
  }
};
