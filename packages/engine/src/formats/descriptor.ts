import type { Cave } from "../model/cave.js";
import type { GridCave } from "../model/grid-cave.js";
import type { Result } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import type { Decoded } from "./file/decode.js";
import type { HeaderShape, Reading, Writing } from "./reading.js";

/** The name of a file format. */
export type Format =
  "text" | "json" | "dot" | "graphml" | "graph6" | "sparse6" | "holder" | "uci" | "letters" | "table";

/** How sure a format is that a file is its own. The surest gets the file, and in a tie the first in `FORMATS`. */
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

/** One of the levels of `Certainty`. */
export type Certainty = (typeof Certainty)[keyof typeof Certainty];

/** Choices that a format leaves open. */
export interface WriteOptions {
  /** The text format's header. By default it has three numbers when the cave states its hazards. */
  readonly header?: HeaderShape;
}

/** Writes one kind of cave. Its `leftOut` need not repeat what the format's `holds` already says. */
export type Writer<Kind extends Cave> = (cave: Kind, options: WriteOptions) => Result<Writing>;

/** All that Cave knows about a file format. */
export interface FormatDescriptor {
  /** Its name in menus. */
  readonly title: string;
  /** Its file name endings. Cave gives new files the first. */
  readonly endings: readonly string[];
  readonly kinds: readonly Cave["kind"][];
  readonly holds: Holding;
  /** How sure it is of a file. `head` is the trimmed start of `text`, and should be enough for most formats. */
  readonly recognise: (head: string, text: string) => Certainty;
  readonly read: (file: Decoded) => Iterable<Reading>;
  /** A writer for each kind. A format without any is only read. */
  readonly write?: { readonly tunnels?: Writer<TunnelCave>; readonly grid?: Writer<GridCave> };
  /** Whether the editor offers it for downloads and in Source. */
  readonly isOffered?: boolean;
  /** Set for the text format: it has a header, keeps other text as comments, and gets any file that no format wants. */
  readonly isFreeText?: boolean;
  /** Whether it gets any text with the right first character, so that being chosen does not show a cave. */
  readonly isCatchAll?: boolean;
  /** Whether it lists a graph's edges, which lead back by themselves, and not each room's tunnels. */
  readonly isGraph?: boolean;
  /** Whether it holds only square worlds. */
  readonly isSquare?: boolean;
  /** Whether a search of a folder skips its files, which are more often exports or other diagrams than caves. */
  readonly isSkippedInFolders?: boolean;
  /** Whether its parser is so large that the editor fetches it only when such a file is opened. */
  readonly hasLargeParser?: boolean;
}

/** The parts of a cave that a format may lack: each in words, and whether a cave has it. */
const EXTRAS = {
  descriptions: [
    "descriptions",
    (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.description !== ""),
  ],
  name: ["the cave's name", (cave) => Boolean(cave.name)],
  author: ["the author", (cave) => Boolean(cave.author)],
  intro: ["the intro", (cave) => Boolean(cave.intro)],
  allow: ["the list of faults that are intended", (cave) => Boolean(cave.allow?.length)],
  rules: ["the choice of Yob's rules", (cave) => cave.kind === "tunnels" && cave.rules !== undefined],
  words: ["the cave's own words", (cave) => cave.kind === "tunnels" && Object.keys(cave.words ?? {}).length > 0],
  roomNames: ["room names", (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.name)],
  areas: ["areas", (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.area)],
  positions: ["room positions", (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.position)],
  hazards: ["the hazard counts", (cave) => cave.kind === "tunnels" && cave.hazards !== undefined],
  placement: [
    "the hazards' fixed rooms",
    (cave) => cave.kind === "tunnels" && Object.keys(cave.placement ?? {}).length > 0,
  ],
} satisfies Record<string, [string, (cave: Cave) => boolean]>;

/** A part of a cave that not every format holds. */
type Extra = keyof typeof EXTRAS;

/** What a format holds beside tunnels or cells. */
type Holding = "all" | readonly Extra[];

/** Names the parts of this cave that a format does not hold. */
export function extrasLeftOut(cave: Cave, holds: Holding): string[] {
  if (holds === "all") return [];
  return (Object.keys(EXTRAS) as Extra[])
    .filter((part) => !holds.includes(part) && EXTRAS[part][1](cave))
    .map((part) => EXTRAS[part][0]);
}
