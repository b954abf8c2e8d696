import type { Cave } from "../model/cave.js";
import type { GridCave } from "../model/grid-cave.js";
import type { Result } from "../model/result.js";
import type { Room, TunnelCave } from "../model/tunnel-cave.js";
import type { Decoded } from "./file/decode.js";
import type { HeaderShape, Reading, Writing } from "./reading.js";

/** The name of a file format. */
export type Format =
  "text" | "json" | "dot" | "graphml" | "graph6" | "sparse6" | "holder" | "uci" | "letters" | "table";

/** The formats that have a writer. They stand apart from the table, so that `--help` loads no reader. */
export const WRITTEN_FORMATS: readonly Format[] = [
  "text",
  "json",
  "dot",
  "graphml",
  "graph6",
  "sparse6",
  "holder",
  "uci",
  "letters",
];

/** The parts of a cave that a format may lack: each in words, and whether a cave has it. */
const EXTRAS = {
  descriptions: [
    "descriptions",
    (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.description !== ""),
  ],
  name: ["the cave's name", (cave) => Boolean(cave.name)],
  author: ["the author", (cave) => Boolean(cave.author)],
  intro: ["the intro", (cave) => Boolean(cave.intro)],
  allow: ["the oddities that are allowed", (cave) => Boolean(cave.allow?.length)],
  rules: ["the choice of Yob's rules", (cave) => cave.kind === "tunnels" && cave.rules !== undefined],
  positions: ["room positions", (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.position)],
  hazards: ["the hazard counts", (cave) => cave.kind === "tunnels" && cave.hazards !== undefined],
  placement: ["pinned hazards", (cave) => cave.kind === "tunnels" && Object.keys(cave.placement ?? {}).length > 0],
} satisfies Record<string, [string, (cave: Cave) => boolean]>;

/** A part of a cave that not every format holds. */
export type Extra = keyof typeof EXTRAS;

/** What a format holds beside tunnels or cells. */
export type Holding = "all" | readonly Extra[];

/** The parts of a cave that are not among those held, in words. */
export function extrasLeftOut(cave: Cave, holds: Holding): string[] {
  if (holds === "all") return [];
  return (Object.keys(EXTRAS) as Extra[])
    .filter((part) => !holds.includes(part) && EXTRAS[part][1](cave))
    .map((part) => EXTRAS[part][0]);
}

/** How sure a format is that a file is its own. The surest gets the file, and of equals the first in the table. */
export const Certainty = {
  No: 0,
  /** If no other format wants it. */
  Fallback: 1,
  /** Some of its words or shapes are there. */
  Possible: 2,
  /** It opens as this format does. */
  Likely: 3,
  /** All of it fits, though another format's file might too. */
  Strong: 4,
  /** No other format need be asked. */
  Sure: 5,
} as const;

export type Certainty = (typeof Certainty)[keyof typeof Certainty];

/** Choices that a format leaves open. */
export interface WriteOptions {
  /** The text format's header. By default it has three numbers when the cave states its hazards. */
  readonly header?: HeaderShape;
}

/** Its `leftOut` names only what does not follow from the format's `holds`. */
export type Writer<Kind extends Cave> = (cave: Kind, options: WriteOptions) => Result<Writing>;

/** All that Cave knows about a file format. */
export interface FormatDescriptor {
  /** Its name in menus. */
  readonly title: string;
  /** The first is the one to write. */
  readonly endings: readonly string[];
  readonly kinds: readonly Cave["kind"][];
  readonly holds: Holding;
  /** Judges by the start of the text, with no blanks before it, and by the whole only where that cannot tell. */
  readonly recognise: (head: string, text: string) => Certainty;
  readonly read: (file: Decoded) => Iterable<Reading>;
  /** A writer for each kind. A format without any is only read. */
  readonly write?: { readonly tunnels?: Writer<TunnelCave>; readonly grid?: Writer<GridCave> };
  /** Whether the editor offers it for downloads and in Source. */
  readonly isOffered?: boolean;
  /** Lines of prose in no fixed layout: it has a header, keeps asides as comments, and takes any file. */
  readonly isFreeText?: boolean;
  /** Whether it holds only square worlds. */
  readonly isSquare?: boolean;
  /** Whether a search of a folder skips its files, which are more often exports or other diagrams than caves. */
  readonly isSkippedInFolders?: boolean;
  /** Whether its parser is so large that the editor fetches it only when such a file is opened. */
  readonly hasLargeParser?: boolean;
  /** What gives a cave away in a file that cannot be read. Without it, being recognised is enough. */
  readonly sign?: RegExp;
}

const BATCH = 500;

/** Words each item, and gives the text a batch at a time. `word` is told whether the item is the last. */
export function* inBatches<T>(items: readonly T[], word: (item: T, isLast: boolean) => string): Generator<string> {
  for (let start = 0; start < items.length; start += BATCH) {
    let piece = "";
    for (let index = start; index < Math.min(start + BATCH, items.length); index++)
      piece += word(items[index], index === items.length - 1);
    yield piece;
  }
}

/** Words each room, in order of number, a batch at a time. */
export function roomPieces(rooms: readonly Room[], word: (room: Room, isLast: boolean) => string): Generator<string> {
  const isInOrder = rooms.every((room, index) => index === 0 || rooms[index - 1].id <= room.id);
  return inBatches(isInOrder ? rooms : rooms.toSorted((first, second) => first.id - second.id), word);
}
