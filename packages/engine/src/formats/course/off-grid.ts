import { nameCell } from "../../cave/grid-cave.js";
import type { Mending, Problem } from "../../document/diagnostic.js";
import { count } from "../../wording/phrases.js";
import type { CoursePatcher } from "./patch.js";
import type { Listed } from "./world.js";

const MOST_REPORTED = 1000;

/** A warning for each pit that the reader dropped, with a fix if the file is sound enough to have a patcher. */
export function offGrid(dropped: readonly Listed[], size: Listed, patcher?: CoursePatcher): Problem[] {
  const removal = (title: string, pits: readonly Listed[]) => (): Mending | undefined =>
    patcher && { title, edits: patcher.patch({}, pits) };
  const mendAlike = removal("Remove the pits", dropped);
  return dropped.slice(0, MOST_REPORTED).map((pit, index) => {
    const unreported = index === MOST_REPORTED - 1 ? dropped.length - MOST_REPORTED : 0;
    const others = unreported > 0 ? `, and ${count(unreported, "other pit")} off it` : "";
    return {
      code: "pit-off-grid",
      message: `the pit at ${nameCell(pit.cell)} is off the ${size.cell.join("×")} grid, and is dropped`,
      help: "the course's simulator drops it too. Remove it, or swap its x and y.",
      at: pit.at,
      mended: `removed the pit at ${nameCell(pit.cell)}, which was off the grid${others}`,
      mend: removal("Remove the pit", [pit]),
      mendAlike,
    };
  });
}
