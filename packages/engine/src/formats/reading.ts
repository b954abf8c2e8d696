import type { Finding, Path, Problem } from "../model/diagnostic.js";
import type { Draft } from "../model/draft.js";
import { MAX_ROOMS } from "../model/limits.js";
import type { Span } from "../model/text-edits.js";
import type { Room } from "../model/tunnel-cave.js";
import { grouped } from "../wording/phrases.js";
import type { Format } from "./descriptor.js";
import type { Patch } from "./revision.js";

// What every reader gives back, and what every writer does.

/** Text that a file has beside its cave. */
type Aside = "title" | "comment" | "footer" | "unplaced";

/** What a line is for. `data` is a line of the cave in a format other than text. */
export type Role = Aside | "header" | "room" | "description" | "data" | "blank";

/** A stretch of a file with one role. */
export interface Part extends Span {
  readonly role: Role;
}

/** One number, three, or the five of a course that counts supply and bat rooms too. */
export type HeaderShape = "short" | "full" | "five";

/** What a text file's header says. A part that cannot be read is absent. */
export interface HeaderFacts {
  readonly isMissing?: boolean;
  readonly rooms?: number;
  readonly shape?: HeaderShape;
}

/**
 * How sure Cave is that a file holds the cave that was read. A `sure` one has evidence that chance would hardly give.
 * A `likely` one has a cave's shape, so it is reported on, but repairing it is a guess. A `doubtful` one gets one error.
 */
export type Sureness = "sure" | "likely" | "doubtful";

/** What a reader made of a file, before any rule is checked. */
export interface Reading {
  /** As much of the cave as could be made out, even after a syntax error. */
  readonly draft?: Draft;
  readonly problems: readonly Problem[];
  /** Set by the recogniser on every reading that `readFile` gives. A cave that came from no file has none. */
  readonly sureness?: Sureness;
  /** Where a part of the draft stands in the text. */
  readonly spanOf?: (path: Path) => Span | undefined;
  /** Turns changes of the draft into edits. A format without it can only be written afresh. */
  readonly patch?: Patch;
  /** The titles, comments, footers and whatever else the format can tell apart, in order. Other text is `data`. */
  readonly parts?: () => Iterable<Part>;
  /** Set when the text is just as Cave writes it, so that it needs no search for comments and no rewrite. */
  readonly isStandard?: boolean;
  /** Set when the format has no place for descriptions, so that none is missed. */
  readonly hasNoDescriptions?: boolean;
  readonly header?: HeaderFacts;
  /** The number that the format counts cells from, for messages. */
  readonly cellBase?: number;
  /** Its own format, in a file whose caves need not share one. */
  readonly format?: Format;
  /** Where the cave stands, if it is quoted in a longer text. Nothing outside this may be changed. */
  readonly quote?: Span;
  /** Set when the text was taken out of a Word document, which shows no line numbers and is never written. */
  readonly isFromWord?: boolean;
  /**
   * Set when the text was taken out of a one-file game or editor. `deal` is the JSON that says how a game deals, and
   * `pick` is which of the text's caves an editor opens on.
   */
  readonly page?: { readonly deal: string; readonly pick?: number };
  /** Which of the file's caves it is, from 1, if the file has several. */
  readonly ordinal?: number;
  /** What the file holds that the cave does not, in words, apart from titles, comments and footers. */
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

/** Ends a reader that runs under `untilFault`, where nothing after the first fault can be trusted. */
export function fail(message: string, help: string, at: Span, code: Problem["code"] = "syntax"): never {
  throw new ReadFault(message, { cause: { code, message, help, at } });
}

class ReadFault extends Error {}

/** Runs a reader that may call `fail`. */
export function untilFault(read: () => Reading): Reading {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadFault) return { problems: [error.cause as Problem] };
    throw error;
  }
}

/** A reading that ended because the cave is past the limit. */
export function tooManyRooms(message: string, at: Span = FILE_START): Reading {
  return unreadable("too-large", {
    message,
    help: `a cave may have at most ${grouped(MAX_ROOMS)} rooms or cells.`,
    at,
  });
}

const BATCH = 500;

/** Writes each item, and gives the text a batch at a time. `write` is told whether the item is the last. */
export function* inBatches<T>(items: readonly T[], write: (item: T, isLast: boolean) => string): Generator<string> {
  for (let start = 0; start < items.length; start += BATCH) {
    let piece = "";
    for (let index = start; index < Math.min(start + BATCH, items.length); index++)
      piece += write(items[index], index === items.length - 1);
    yield piece;
  }
}

/** Writes each room, in order of number, a batch at a time. */
export function roomPieces(rooms: readonly Room[], write: (room: Room, isLast: boolean) => string): Generator<string> {
  const isInOrder = rooms.every((room, index) => index === 0 || rooms[index - 1].id <= room.id);
  return inBatches(isInOrder ? rooms : rooms.toSorted((first, second) => first.id - second.id), write);
}
