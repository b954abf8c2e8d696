import type { Part } from "../reading.js";
import { areNumbers, FEWEST_ROWS, mostly, type Row, slotOf, type Table } from "./rows.js";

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
