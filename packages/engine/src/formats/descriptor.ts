import type { Cave } from "../cave/cave.js";
import type { GridCave } from "../cave/grid-cave.js";
import type { TunnelCave } from "../cave/tunnel-cave.js";
import type { Decoded } from "../document/decode.js";
import type { Result } from "../result.js";
import type { Holding } from "./extras.js";
import type { HeaderShape, Reading, Writing } from "./reading.js";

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
  /** What gives a cave away in a file that cannot be read. Without it, being recognised is enough. */
  readonly sign?: RegExp;
}
