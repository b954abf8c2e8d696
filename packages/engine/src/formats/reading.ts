import type { Cave } from "../cave/cave.js";
import { MAX_ROOMS } from "../cave/limits.js";
import type { Finding, Path, Problem, Span } from "../document/diagnostic.js";
import { grouped } from "../wording/phrases.js";
import type { Format } from "./names.js";

/** A description with no room's line above it, and the description that it was joined to. */
export interface Orphan {
  readonly own: string;
  readonly orphan: string;
  readonly at: Span;
}

/** What a reader made of a file, before any rule is checked. */
export interface Reading {
  /** As much of the cave as could be made out, even after a syntax error. */
  readonly draft?: Cave;
  readonly problems: readonly Problem[];
  /** Where a part of the draft stands in the text. */
  readonly spanOf?: (path: Path) => Span | undefined;
  /** The room count in a text file's header, or "missing" when it has none. */
  readonly header?: number | "missing";
  /** The number that the format counts cells from, for messages. */
  readonly cellBase?: number;
  /** Its own format, in a file whose caves need not share one. */
  readonly format?: Format;
  /** Which of the file's caves it is, from 1, if the file has several. */
  readonly ordinal?: number;
  /** Descriptions that follow another with no room line between, by the index of the room above, or -1. */
  readonly orphans?: ReadonlyMap<number, Orphan>;
  /** What the file holds that the cave does not, in words. */
  readonly passedOver?: readonly string[];
}

/** A cave as the text of a file. */
export interface Written {
  readonly text: string;
  /** What the format could not hold, in words such as "room positions". */
  readonly leftOut: readonly string[];
}

/** A file that is made a piece at a time as it is asked for, so that a large one need never be in memory whole. */
export interface Writing {
  readonly pieces: Iterable<string>;
  readonly leftOut: readonly string[];
}

/** The first character of a file, for findings about the whole of it. */
export const FILE_START: Span = { offset: 0, length: 0 };

/** A reading that ended at one fault. */
export function unreadable(code: Problem["code"], finding: Finding): Reading {
  return { problems: [{ code, at: FILE_START, ...finding }] };
}

/** A reading that ended because the cave is past the limit. */
export function tooManyRooms(message: string, at: Span = FILE_START): Reading {
  return unreadable("too-large", {
    message,
    help: `a cave may have at most ${grouped(MAX_ROOMS)} rooms or cells.`,
    at,
  });
}
