import { isSameCell } from "../../cave/grid-cave.js";
import { whyGridUnplayable } from "../../play/grid/playable.js";
import { walkToGold } from "../../play/grid/route.js";
import type { GridRule } from "../grid-check.js";

/** The gold cannot be won, even with the arrow. */
export const goldUnreachable: GridRule = (check) => {
  const { cave, findings } = check;
  if (whyGridUnplayable(cave) || walkToGold(cave)) return;
  const isInPit = cave.pits.some((pit) => isSameCell(pit, cave.gold));
  findings.add("gold-unreachable", () => ({
    message: `the gold at ${check.name(cave.gold)} cannot be won: ${isInPit ? "it lies in a pit" : "pits cut it off from the start"}`,
    help: "such a world is legal. To make it winnable, move the gold or remove a pit.",
    at: ["gold"],
    cells: [cave.gold],
  }));
};
