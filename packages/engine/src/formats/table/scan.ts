import type { Span } from "../../model/text-edits.js";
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

/** Splits off the lines of `room x y` that follow as many longer lines of rooms. */
function splitPositions(rows: readonly Row[]): Pick<Table, "rows" | "positions"> {
  const half = rows.length / 2;
  const [rooms, positions] = [rows.slice(0, half), rows.slice(half)];
  const arePositions =
    Number.isInteger(half) &&
    mostly(rooms, ({ slots }) => slots.length > 3) &&
    positions.every(({ slots }) => slots.length === 3 && slots.every(({ value }) => !Number.isNaN(value))) &&
    mostly(positions, ({ slots }, index) => slots[0].value === rooms[index].slots[0].value);
  return arePositions ? { rows: rooms, positions } : { rows };
}

/** The table in a text that has a row on each line. Words between rows are descriptions, and make it no table. */
export function scanLines(text: string): Table | undefined {
  const rows: Row[] = [];
  const comments: Part[] = [];
  let hasEnded = false;
  for (const { index: offset, 0: line } of text.matchAll(/\S.*/g)) {
    const cut = line.search(/#|\/\//);
    const data = cut < 0 ? line : line.slice(0, cut);
    const slots = Array.from(data.matchAll(/[^\s,;:|"()[\]{}]+/g), (word) => slotOf(word[0], offset + word.index));
    // A lone number above the rows is a count or a setting.
    const isRow = slots.length > (rows.length === 0 ? 1 : 0) && areNumbers(slots);
    if (isRow && hasEnded) return undefined;
    if (isRow) rows.push({ offset, length: data.trimEnd().length, slots });
    else if (slots.length > 0) hasEnded = rows.length > 0;
    if (cut >= 0) comments.push({ role: "comment", offset: offset + cut, length: line.trimEnd().length - cut });
  }
  return rows.length < FEWEST_ROWS ? undefined : { ...splitPositions(rows), isCode: false, comments };
}

/** A comment, a string, a word or number, or a bracket or stop. */
const TOKEN = /(#.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|("[^"\n]{0,200}"|'[^'\n]{0,200}')|(-?\w[\w.]*)|[[\]{}():=;]/g;

const DEEPEST = 64;

interface Bracket {
  readonly offset: number;
  readonly key?: Slot;
  readonly slots: Slot[];
  /** Cleared by whatever a plain list cannot have in it. */
  isList: boolean;
}

interface Found {
  readonly row: Row;
  /** Where the bracket around it opens, if one does. */
  readonly parent?: number;
}

/** Whether two lists are neighbours in one table: items of one bracket, or statements such as `cave[2] = …`. */
function areNeighbours(text: string, before: Found, { row, parent }: Found): boolean {
  if (parent !== undefined && parent === before.parent) return true;
  if (!row.key || !before.row.key || row.key.value !== before.row.key.value + 1) return false;
  return /[\w)\]]\s*[[(]["']?$/.test(text.slice(Math.max(0, row.key.offset - 8), row.key.offset));
}

/** Every innermost list of numbers in a program's text, with the number before it if that is a key. */
function findLists(text: string, comments: Part[]): Found[] {
  const found: Found[] = [];
  const open: Bracket[] = [];
  let key: Slot | undefined;
  for (const { index: offset, 0: token, 1: comment, 2: string, 3: word } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (comment) comments.push({ role: "comment", offset, length: comment.trimEnd().length });
    else if (string || word) {
      const slot = string ? slotOf(string.slice(1, -1), offset + 1) : slotOf(word, offset);
      if (inner?.isList) inner.slots.push(slot);
      // A word may stand between a key and its list, as in `1: new int[] {`.
      if (string || !Number.isNaN(slot.value)) key = Number.isNaN(slot.value) ? undefined : slot;
    } else if ("[{(".includes(token)) {
      if (inner) inner.isList = false;
      if (open.push({ offset, key, slots: [], isList: true }) > DEEPEST) return [];
    } else if ("]})".includes(token)) {
      if (!open.pop() || !inner) continue;
      const isSubscript = token === "]" && inner.slots.length < 2 && /[\w\]]/.test(text[inner.offset - 1] ?? "");
      if (isSubscript) continue;
      key = undefined;
      if (!inner.isList || !areNumbers(inner.slots) || (token === ")" && inner.slots.length === 0)) continue;
      const row = { offset: inner.offset, length: offset + 1 - inner.offset, key: inner.key, slots: inner.slots };
      found.push({ row, parent: open.at(-1)?.offset });
    } else {
      if (inner) inner.isList = false;
      if (token === ";") key = undefined;
    }
  }
  return found;
}

/** The arrays and dictionaries of lists in a piece of Python, Java, C, JavaScript or the like. */
export function scanCode(text: string): Table[] {
  const comments: Part[] = [];
  const runs: Row[][] = [];
  findLists(text, comments).forEach((each, index, all) => {
    if (index === 0 || !areNeighbours(text, all[index - 1], each)) runs.push([]);
    runs[runs.length - 1].push(each.row);
  });
  return runs.filter(({ length }) => length >= FEWEST_ROWS).map((rows) => ({ rows, isCode: true, comments }));
}
