import type { Problem } from "../../model/diagnostic.js";
import { endOf } from "../../model/text-edits.js";
import { quoted } from "../../wording/phrases.js";
import { assumption } from "../layout-notes.js";
import { cellsOf, type GridLine, isKnownCell, type Piece, type Separator } from "./lines.js";

// Where a letter grid ends. An underline, a spreadsheet's padding and a title can each look like its outermost cells.

/** A line this long is not searched for a row. */
const LONGEST_REMARK = 400;

const isRow = ({ role }: GridLine): boolean => role === "row";

/** The lines, with the dashes below a title taken for its underline or for the top row, and a note if they could be either. */
export function settleUnderline(
  text: string,
  lines: readonly GridLine[],
  separator: Separator,
): { lines: readonly GridLine[]; notes: Problem[] } {
  const top = lines.findIndex(isRow);
  const [title, dashes, next, afterNext] = [-1, 0, 1, 2].map((step): GridLine | undefined => lines[top + step]);
  const isParted = (above: Piece, below?: Piece): boolean =>
    below !== undefined && /\n\s*\n/.test(text.slice(endOf(above), below.offset));
  const rows = lines.filter(isRow);
  if (title?.role !== "prose" || !dashes || !next || rows.length < 2) return { lines, notes: [] };
  if (!/^(-{3,}|_{3,})$/.test(dashes.text) || isParted(title, dashes)) return { lines, notes: [] };

  const underlined = lines.with(top, { ...dashes, role: "prose" });
  const { length: width } = cellsOf(rows[1], separator);
  const standsApart = !isRow(next) || (isParted(dashes, next) && !isParted(next, afterNext));
  if (standsApart || cellsOf(dashes, separator).length !== width) return { lines: underlined, notes: [] };
  // Nearly all worlds are square.
  const isUnderline = dashes.length === title.length && rows.length === width + 1;
  const note = assumption(
    `${quoted(dashes.text)} was taken for ${isUnderline ? "the title's underline, not a row" : "the top row, not the title's underline"}`,
    "if it is a row, put an empty line above it. If it is an underline, write it with = instead.",
    dashes,
  );
  return { lines: isUnderline ? underlined : lines, notes: [note] };
}

/** The rows and their cells without a spreadsheet's blank margins, in a grid that marks its empty cells and is not square only with them. */
export function withoutMargins(
  rows: readonly GridLine[],
  cells: readonly Piece[][],
): { rows: readonly GridLine[]; cells: readonly Piece[][]; notes: Problem[] } {
  const isFilled = ({ length }: Piece): boolean => length > 0;
  const [top, bottom] = [
    cells.findIndex((row) => row.some(isFilled)),
    cells.findLastIndex((row) => row.some(isFilled)) + 1,
  ];
  let [left, right] = [Infinity, 0];
  for (const row of cells.filter((each) => each.some(isFilled)))
    [left, right] = [Math.min(left, row.findIndex(isFilled)), Math.max(right, row.findLastIndex(isFilled) + 1)];
  const margin = rows.find((_, y) => y < top || y >= bottom || left > 0 || cells[y].length > right);
  if (top < 0 || !margin) return { rows, cells, notes: [] };
  const marksEmpty = cells.some((row) => row.some(({ text }) => /^[-._]$/.test(text)));
  const spoilsSquare = cells.every(({ length }) => length === cells.length) && bottom - top !== right - left;
  const isPadding = marksEmpty && !spoilsSquare;
  const note = assumption(
    `the blank cells along the edge of the letter grid were taken for ${isPadding ? "padding" : "part of the world"}`,
    "write - in each empty cell of the world, and remove any separators around it.",
    margin,
  );
  if (!isPadding) return { rows, cells, notes: [note] };
  return {
    rows: rows.slice(top, bottom),
    cells: cells.slice(top, bottom).map((row) => row.slice(left, right)),
    notes: [note],
  };
}

/** The lines of words just above and below the rows. */
function linesBeside(lines: readonly GridLine[]): GridLine[] {
  return [lines[lines.findIndex(isRow) - 1], lines[lines.findLastIndex(isRow) + 1]].filter(
    (line) => line?.role === "prose" && line.length < LONGEST_REMARK,
  );
}

/** A line beside the rows that is a whole row with words before or after it. Taking it for a title would lose the row. */
export function findRowWithWords(
  lines: readonly GridLine[],
  separator: Separator,
  width: number,
): GridLine | undefined {
  const isWholeRow = (text: string): boolean => {
    const cells = cellsOf({ text, offset: 0, length: text.length }, separator);
    // "Wasp" is made of a cell's letters too.
    return cells.length === width && cells.every(isKnownCell) && !/^[A-Za-z][a-z]*$/.test(text);
  };
  return linesBeside(lines).find(({ text }) => {
    const isFramedTitle = /^([-._]+)\s.*\s\1$/.test(text);
    const cuts = [...text.matchAll(/[\s#(:/]+/g)];
    return (
      !isFramedTitle &&
      cuts.some(({ index, 0: gap }) => isWholeRow(text.slice(0, index)) || isWholeRow(text.slice(index + gap.length)))
    );
  });
}

/** Notes a title or a footer that is as wide as a row, and at least half made of cells. */
export function noteRowLikeWords(lines: readonly GridLine[], separator: Separator, width: number): Problem[] {
  return linesBeside(lines).flatMap((line) => {
    const cells = cellsOf(line, separator);
    if (cells.length !== width || 2 * cells.filter(isKnownCell).length < width || !/\p{L}/u.test(line.text)) return [];
    return assumption(
      `${quoted(line.text)} was taken for a remark, not a row`,
      "if it is a row, check its letters. If it is a remark, put # before it.",
      line,
    );
  });
}
