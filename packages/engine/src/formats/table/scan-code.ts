import type { Part } from "../reading.js";
import { areNumbers, FEWEST_ROWS, type Row, type Slot, slotOf, type Table } from "./rows.js";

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
