import type { Reading } from "../formats/reading.js";
import { type Cell, type GridCave, nameCell } from "../model/grid-cave.js";
import type { GridThing } from "../model/grid-things.js";
import { sizeFault } from "../model/limits.js";
import type { Findings } from "./findings.js";
import { duplicatePit } from "./rules/duplicate-pit.js";
import { goldUnreachable } from "./rules/gold-unreachable.js";
import { outOfBounds } from "./rules/out-of-bounds.js";
import { unsafeStart } from "./rules/unsafe-start.js";

/** A rule looks at a grid cave and adds what it finds. */
export type GridRule = (check: GridCheck) => void;

const RULES: readonly GridRule[] = [outOfBounds, unsafeStart, duplicatePit, goldUnreachable];

/** What the rules for grid caves share. */
class GridCheck {
  constructor(
    readonly cave: GridCave,
    readonly findings: Findings,
    readonly reading: Reading,
  ) {}

  /** A cell as the file's own format writes it. */
  name(cell: Cell): string {
    return nameCell(cell, this.reading.cellBase);
  }

  /** "the Wumpus" if there is only one, and otherwise "a Wumpus". */
  mention(kind: GridThing["kind"]): string {
    const isOneOfMany = kind === "pit" || this.cave[kind === "gold" ? "moreGold" : "moreWumpuses"]?.length;
    return `${isOneOfMany ? "a" : "the"} ${kind}`;
  }
}

/** Runs every rule for grid caves. An impossible size is reported alone, since it would break the other rules too. */
export function checkGridCave(cave: GridCave, reading: Reading, findings: Findings): void {
  const fault = sizeFault(cave);
  if (fault) findings.add(fault.code, () => ({ ...fault, at: ["width"] }));
  else for (const rule of RULES) rule(new GridCheck(cave, findings, reading));
}
