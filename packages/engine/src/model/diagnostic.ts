import type { Code, Severity } from "./codes.js";
import type { Cell } from "./grid-cave.js";
import type { Fix, Span, TextEdit } from "./text-edits.js";

/** The path to a part of a cave, as in its JSON: `["rooms", 3, "tunnels", 1]`. */
export type Path = readonly (string | number)[];

/** Readers point at text and rules point at parts of the cave. */
export type Place = Span | Path;

/** What a reader or a rule has to say, before it is given a line and a severity. */
export interface Finding {
  readonly message: string;
  readonly help: string;
  readonly at?: Place;
  /** A few words to show beside the caret. */
  readonly label?: string;
  readonly rooms?: readonly number[];
  readonly cells?: readonly Cell[];
  readonly related?: readonly { readonly message: string; readonly at: Place }[];
  readonly mayBeIntended?: boolean;
  /** Works out the fix, if there is one. It is a function because few runs need fixes. */
  readonly mend?: () => Mending | undefined;
}

/** A fix, in the offsets of the reader's text. */
export interface Mending {
  /** What it does, as an instruction: "Change 8 to 9". */
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** Why it is a guess, if it is one. Only `check/safety.ts` decides that. */
  readonly whyUnsafe?: string;
}

/** A finding with its code. */
export interface Problem extends Finding {
  readonly code: Code;
  /** What its `mend` did, for a list of changes: "joined the two halves of room 4's line". */
  readonly mended?: string;
  /** Fixes at once all the problems that share this function, whose own fixes would overlap. */
  readonly mendAlike?: () => Mending | undefined;
  /** Like `mended`, for when the whole file is rewritten and that changes more. */
  readonly rewritten?: string;
}

/** A place in a file. Lines and columns count from 1, in UTF-16 units. A cave that came from no file has none. */
export interface Location {
  readonly line?: number;
  readonly column?: number;
  /** The column just past the end. */
  readonly endColumn?: number;
}

/** One thing that is wrong with a cave, or worth knowing about it. */
export interface Diagnostic extends Location {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly help: string;
  /** A few words to show beside the caret. */
  readonly label?: string;
  /** The rooms concerned, by the numbers that the file uses. The one at fault comes first. */
  readonly rooms: readonly number[];
  /** In a grid cave, the cells concerned, counted from 0 whatever the format. */
  readonly cells?: readonly Cell[];
  /** Other places that explain it. */
  readonly related: readonly (Location & { readonly message: string })[];
  /** Set when the fault looks deliberate, so that allowing its code may be better than fixing it. */
  readonly mayBeIntended?: boolean;
  /** Ways to fix it, the best first. Only a diagnostic from a file can have them. */
  readonly fixes?: readonly Fix[];
}
