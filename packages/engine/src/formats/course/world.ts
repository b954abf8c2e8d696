import { beyondClassic, type Cell, type GridCave } from "../../model/grid-cave.js";
import { type Result, refuse } from "../../model/result.js";
import type { Span } from "../../model/text-edits.js";
import { list } from "../../wording/phrases.js";
import type { Line } from "../text/lines.js";

// What the two course formats, holder and uci, have in common: the parts of a file, and the worlds that neither holds.

/** A word or a number in a course file. */
export interface Word extends Span {
  readonly text: string;
  /** NaN unless it is a whole number, which may be negative. */
  readonly value: number;
}

/** A line of the world. */
export interface Row {
  readonly line: Line;
  readonly words: readonly Word[];
  /** The comment or remark after its words. */
  readonly aside?: Span;
  /** Whether that begins with plain words, and not with a comment's mark. */
  readonly hasRemark: boolean;
}

/** Something that a course file lists, and where. */
export interface Listed {
  readonly cell: Cell;
  readonly at: Span;
  /** Its keyword, if the format has them, and its numbers. */
  readonly words: readonly Word[];
}

/** What sets one course format apart from the other. */
export interface CourseStyle {
  readonly cellBase: number;
  /** Whether the size is one number. */
  readonly isSquare: boolean;
  readonly separator: string;
  /** What stands before a pit's numbers. */
  readonly pitWords: readonly string[];
  /** Lines above the first that begins the world are a title. */
  readonly beginsWorld: (row: readonly Word[]) => boolean;
  /** A row without the plain words that may follow its numbers. */
  readonly withoutRemark?: (row: readonly Word[]) => readonly Word[];
}

/** All that a course file lists. */
export interface Listing {
  readonly size: Listed;
  readonly wumpus: Listed;
  readonly gold: Listed;
  readonly pits: readonly Listed[];
  readonly pitCount?: Listed;
  /** Pits that the file has and the cave has not, since they are off the grid. */
  readonly dropped?: readonly Listed[];
}

/** A course file that was read without fault, with the place of each thing in it. */
export interface World extends Listing {
  readonly style: CourseStyle;
  readonly rowOf: (word: Word) => Row;
}

/** Refuses a world that a course's simulator has no way to describe. Leaving a part out would change the game. */
export function refuseUnlessClassic(cave: GridCave, format: string): Result<never> | undefined {
  const extras = beyondClassic(cave);
  if (extras.length === 0) return undefined;
  return refuse(
    "cannot-write",
    `the ${format} format cannot hold ${list(extras, "or")}`,
    "write it as json or letters instead.",
  );
}
