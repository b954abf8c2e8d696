import { beyondClassic, type GridCave } from "../../cave/grid-cave.js";
import { type Result, refuse } from "../../result.js";
import { list } from "../../wording/phrases.js";

/** Refuses a world that a course's simulator has no way to describe. To leave a part out would change the game. */
export function refuseUnlessClassic(cave: GridCave, format: string): Result<never> | undefined {
  const extras = beyondClassic(cave);
  if (extras.length === 0) return undefined;
  return refuse(
    "cannot-write",
    `the ${format} format cannot hold ${list(extras, "or")}`,
    "write it as json or letters instead.",
  );
}
