import type { DraftRoom } from "../model/draft.js";
import type { Cell, GridCave } from "../model/grid-cave.js";
import { type Double, listsWithout } from "../model/grid-things.js";
import type { TextEdit } from "../model/text-edits.js";
import type { TunnelCave } from "../model/tunnel-cave.js";

/** One change to a list, by the indexes that it had before any change. `after` is -1 for the front. */
export type ListChange<Item> =
  | { readonly type: "set"; readonly index: number; readonly item: Item }
  | { readonly type: "remove"; readonly index: number }
  | { readonly type: "add"; readonly after: number; readonly item: Item };

/** A cave's fields apart from its lists. */
export type Fields = Partial<Omit<TunnelCave, "kind" | "rooms"> & Omit<GridCave, "kind" | "pits">>;

/**
 * What is to change in a draft, whatever its format. The repair and the editor both make these, and each format
 * turns them into edits of its own text. Items added after the same index keep their order, even if that one goes.
 */
export interface Revision {
  /** Only the fields that change. One that is there as undefined is removed. */
  readonly fields?: Fields;
  readonly rooms?: readonly ListChange<DraftRoom>[];
  readonly pits?: readonly ListChange<Cell>[];
  /** What a header is to say, in a format that has one. */
  readonly roomCount?: number;
}

/**
 * The fewest edits of a reader's text that carry out a revision. They come in any order and do not overlap. It skips
 * what the format cannot hold, keeps every comment, and takes time in proportion to the revision. It gives undefined
 * if the revision cannot be made by editing.
 */
export type Patch = (revision: Revision) => TextEdit[] | undefined;

/** The revision that removes things which a world lists twice. */
export function removalOf(cave: GridCave, doubles: readonly Double[]): Revision {
  return {
    fields: listsWithout(
      cave,
      doubles.filter(({ kind }) => kind !== "pit"),
    ),
    pits: doubles.flatMap(({ kind, at }) => (kind === "pit" ? { type: "remove", index: at[1] } : [])),
  };
}
