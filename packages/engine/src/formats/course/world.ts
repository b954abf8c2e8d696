import type { Cell } from "../../cave/grid-cave.js";
import type { Span } from "../../document/edits.js";
import type { Line } from "../text/lines.js";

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
