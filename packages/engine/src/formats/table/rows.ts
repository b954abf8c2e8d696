import type { Span } from "../../document/edits.js";
import type { Part } from "../reading.js";

/** One value in a table. A word that is no number has the value NaN. */
export interface Slot extends Span {
  readonly value: number;
}

/** One room's values, in whatever brackets or line they stand. */
export interface Row extends Span {
  /** A dictionary's key. */
  readonly key?: Slot;
  readonly slots: readonly Slot[];
}

/** Rows that stand together in a file, before anything is known of their meaning. */
export interface Table {
  readonly rows: readonly Row[];
  /** Set for an array or dictionary in a program's notation. */
  readonly isCode: boolean;
  /** Lines of `room x y`, one for each row. */
  readonly positions?: readonly Row[];
  readonly comments: readonly Part[];
}

/** Fewer rows than this tell nothing. */
export const FEWEST_ROWS = 4;

/** The slot for a word at an offset. */
export function slotOf(word: string, offset: number): Slot {
  return { offset, length: word.length, value: /^-?\d{1,9}(\.\d+)?$/.test(word) ? Number(word) : Number.NaN };
}

/** Whether slots are numbers, but for a slip. */
export function areNumbers(slots: readonly Slot[]): boolean {
  const words = slots.filter(({ value }) => Number.isNaN(value));
  return words.length === 0 || (words.length === 1 && slots.length > 2 && words[0].length <= 3);
}

/** Whether more than half of the items pass. */
export function mostly<T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
