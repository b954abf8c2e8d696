import type { GridCave } from "../cave/grid-cave.js";
import { sizeFault } from "../cave/limits.js";
import type { Reading } from "../formats/reading.js";
import type { Findings } from "./findings.js";
import { GridCheck, type GridRule } from "./grid-check.js";
import { duplicatePit } from "./rules/duplicate-pit.js";
import { goldUnreachable } from "./rules/gold-unreachable.js";
import { outOfBounds } from "./rules/out-of-bounds.js";
import { unsafeStart } from "./rules/unsafe-start.js";

const RULES: readonly GridRule[] = [outOfBounds, unsafeStart, duplicatePit, goldUnreachable];

/** Runs every rule for grid caves. A size that no grid can have is the only finding, since the rest would follow. */
export function checkGridCave(cave: GridCave, reading: Reading, findings: Findings): void {
  const fault = sizeFault(cave);
  if (fault) findings.add(fault.code, () => ({ ...fault, at: ["width"] }));
  else for (const rule of RULES) rule(new GridCheck(cave, findings, reading));
}
