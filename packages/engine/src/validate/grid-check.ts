import { type Cell, type GridCave, nameCell } from "../cave/grid-cave.js";
import type { GridThing } from "../cave/grid-things.js";
import type { Reading } from "../formats/reading.js";
import type { Findings } from "./findings.js";

/** A rule looks at a grid cave and adds what it finds. */
export type GridRule = (check: GridCheck) => void;

/** What the rules for grid caves share. */
export class GridCheck {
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
