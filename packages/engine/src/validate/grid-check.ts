import { type Cell, type GridCave, nameCell } from "../cave/grid-cave.js";
import type { Path } from "../document/diagnostic.js";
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

  /** The Wumpus, the gold and each pit. */
  *things(): Generator<{ what: "the Wumpus" | "the gold" | "a pit"; cell: Cell; at: Path }> {
    yield { what: "the Wumpus", cell: this.cave.wumpus, at: ["wumpus"] };
    yield { what: "the gold", cell: this.cave.gold, at: ["gold"] };
    for (const [index, cell] of this.cave.pits.entries()) yield { what: "a pit", cell, at: ["pits", index] };
  }
}
