import type { Span } from "../../model/text-edits.js";
import type { Part } from "../reading.js";

// Finds rows of numbers in a text: on lines of their own (`scanLines`), or in a program's brackets (`scanCode`).

/** One value in a table. A word that is not a number has the value NaN. */
export interface TableValue extends Span {
  readonly value: number;
}

/** One room's values, in whatever brackets or line they stand. */
export interface TableRow extends Span {
  /** A dictionary's key. */
  readonly key?: TableValue;
  readonly values: readonly TableValue[];
}

/** Rows that stand together in a file, before anything is known of their meaning. */
export interface NumberRows {
  readonly rows: readonly TableRow[];
  /** Set for an array or dictionary in a program's notation. */
  readonly isCode: boolean;
  /** Lines of `room x y`, one for each row. */
  readonly positions?: readonly TableRow[];
  readonly comments: readonly Part[];
}

/** Fewer rows than this cannot be a cave. */
const FEWEST_ROWS = 4;

/** A comment, a string, a word or number, a bracket, or one of : = ;. */
const TOKEN = /(#.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|("[^"\n]{0,200}"|'[^'\n]{0,200}')|(-?\w[\w.]*)|[[\]{}():=;]/g;

const DEEPEST = 64;

/** The value of a word at an offset. */
function valueAt(word: string, offset: number): TableValue {
  return { offset, length: word.length, value: /^-?\d{1,9}(\.\d+)?$/.test(word) ? Number(word) : Number.NaN };
}

/** Whether the values are all numbers, apart from one short typo. */
function areNumbers(values: readonly TableValue[]): boolean {
  const words = values.filter(({ value }) => Number.isNaN(value));
  return words.length === 0 || (words.length === 1 && values.length > 2 && words[0].length <= 3);
}

/** Whether more than half of the items pass. */
export function mostly<T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

/** Splits off the lines of `room x y` that follow as many longer lines of rooms. */
function splitPositions(rows: readonly TableRow[]): Pick<NumberRows, "rows" | "positions"> {
  const half = Math.floor(rows.length / 2);
  // An odd row out is a header.
  const [rooms, positions] = [rows.slice(rows.length % 2, -half), rows.slice(-half)];
  const arePositions =
    mostly(rooms, ({ values }) => values.length > 3) &&
    positions.every(({ values }) => values.length === 3 && values.every(({ value }) => !Number.isNaN(value))) &&
    mostly(positions, ({ values }, index) => values[0].value === rooms[index].values[0].value);
  return arePositions ? { rows: rows.slice(0, -half), positions } : { rows };
}

/** The table in a text that has a row on each line. A text with words between its rows has descriptions, and is not a table. */
export function scanLines(text: string): NumberRows | undefined {
  const rows: TableRow[] = [];
  const comments: Part[] = [];
  let hasEnded = false;
  for (const { index: offset, 0: line } of text.matchAll(/\S.*/g)) {
    const cut = line.search(/#|\/\//);
    const data = cut < 0 ? line : line.slice(0, cut);
    const values = Array.from(data.matchAll(/[^\s,;:|"()[\]{}]+/g), (word) => valueAt(word[0], offset + word.index));
    // A lone number above the rows is a count or a setting.
    const isRow = values.length > (rows.length === 0 ? 1 : 0) && areNumbers(values);
    if (isRow && hasEnded) return undefined;
    if (isRow) rows.push({ offset, length: data.trimEnd().length, values });
    else if (values.length > 0) hasEnded = rows.length > 0;
    if (cut >= 0) comments.push({ role: "comment", offset: offset + cut, length: line.trimEnd().length - cut });
  }
  return rows.length < FEWEST_ROWS ? undefined : { ...splitPositions(rows), isCode: false, comments };
}

interface Bracket {
  readonly offset: number;
  readonly key?: TableValue;
  readonly values: TableValue[];
  /** Cleared by whatever a plain list cannot have in it. */
  isList: boolean;
}

interface FoundList {
  readonly row: TableRow;
  /** Where the bracket around it opens, if one does. */
  readonly parent?: number;
}

/** Whether two lists are neighbours in one table: items of one bracket, or statements such as `cave[2] = …`. */
function areNeighbours(text: string, before: FoundList, { row, parent }: FoundList): boolean {
  if (parent !== undefined && parent === before.parent) return true;
  if (!row.key || !before.row.key || row.key.value !== before.row.key.value + 1) return false;
  return /[\w)\]]\s*[[(]["']?$/.test(text.slice(Math.max(0, row.key.offset - 8), row.key.offset));
}

/** Every innermost list of numbers in a program's text, with the number before it if that is a key. */
function findLists(text: string, comments: Part[]): FoundList[] {
  const found: FoundList[] = [];
  const open: Bracket[] = [];
  let key: TableValue | undefined;
  for (const { index: offset, 0: token, 1: comment, 2: string, 3: word } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (comment) comments.push({ role: "comment", offset, length: comment.trimEnd().length });
    else if (string || word) {
      const entry = string ? valueAt(string.slice(1, -1), offset + 1) : valueAt(word, offset);
      if (inner?.isList) inner.values.push(entry);
      // A word may stand between a key and its list, as in `1: new int[] {`.
      if (string || !Number.isNaN(entry.value)) key = Number.isNaN(entry.value) ? undefined : entry;
    } else if ("[{(".includes(token)) {
      if (inner) inner.isList = false;
      if (open.push({ offset, key, values: [], isList: true }) > DEEPEST) return [];
    } else if ("]})".includes(token)) {
      if (!open.pop() || !inner) continue;
      const isSubscript = token === "]" && inner.values.length < 2 && /[\w\]]/.test(text[inner.offset - 1] ?? "");
      if (isSubscript) continue;
      key = undefined;
      if (!inner.isList || !areNumbers(inner.values) || (token === ")" && inner.values.length === 0)) continue;
      const row = { offset: inner.offset, length: offset + 1 - inner.offset, key: inner.key, values: inner.values };
      found.push({ row, parent: open.at(-1)?.offset });
    } else {
      if (inner) inner.isList = false;
      if (token === ";") key = undefined;
    }
  }
  return found;
}

/** The arrays and dictionaries of lists in a piece of Python, Java, C, JavaScript or the like. */
export function scanCode(text: string): NumberRows[] {
  const comments: Part[] = [];
  const runs: TableRow[][] = [];
  findLists(text, comments).forEach((each, index, all) => {
    if (index === 0 || !areNeighbours(text, all[index - 1], each)) runs.push([]);
    runs[runs.length - 1].push(each.row);
  });
  return runs.filter(({ length }) => length >= FEWEST_ROWS).map((rows) => ({ rows, isCode: true, comments }));
}
