import type { Path, Problem } from "../../model/diagnostic.js";
import { type Cell, type GridCave, isSameCell, START_CELL } from "../../model/grid-cave.js";
import { MAX_ROOMS } from "../../model/limits.js";
import type { Span } from "../../model/text-edits.js";
import type { Decoded } from "../file/decode.js";
import { assumption, LayoutNotes } from "../layout-notes.js";
import { type Part, type Reading, tooManyRooms, unreadable } from "../reading.js";
import { noteRowLikeWords, settleUnderline, withoutMargins } from "./edges.js";
import { type Cells, falseClue, faultInShape, LEGEND, missingThing, spanOf } from "./faults.js";
import { cellsOf, type GridLine, gridLines, type Piece, separatorOf } from "./lines.js";
import { patchLetters } from "./write.js";

// A letter grid: a row a line, the top row first, perhaps under a line with its size.

/** The cells that have each letter, in the file's order. */
function placesOf(cells: Cells): Record<string, Cell[]> {
  const places: Record<string, Cell[]> = { P: [], W: [], G: [], A: [], B: [], S: [] };
  for (const [index, row] of cells.entries())
    for (const [x, { text }] of row.entries())
      for (const letter of text.toUpperCase()) places[letter]?.push([x, cells.length - 1 - index]);
  return places;
}

function asidesOf(lines: readonly GridLine[], top: Span): Part[] {
  return lines.flatMap((line): Part[] => {
    const role = line.role === "prose" ? (line.offset < top.offset ? "title" : "footer") : "comment";
    const aside = line.role === "prose" || line.role === "comment" ? line : line.comment;
    return aside ? [{ ...spanOf(aside), role }] : [];
  });
}

function noteStart(at: Span): Problem {
  return assumption(
    "the letter grid has no A, so the start was assumed to be the lower left cell",
    "some courses start at the top. Write A in the cell where the player starts.",
    at,
  );
}

/** Reads a letter grid, or gives its most basic fault. */
export function readLetters(file: Decoded): Reading {
  const { text } = file;
  const tooLarge = (): Reading => tooManyRooms("the letter grid has more cells than the largest world");
  if (text.length > 8 * MAX_ROOMS) return tooLarge();
  const isRow = ({ role }: GridLine): boolean => role === "row";
  const typed = gridLines(text, MAX_ROOMS + 1000);
  if (!typed.some(isRow)) return unreadable("syntax", { message: "the letter grid has no rows", help: LEGEND });
  const separator = separatorOf(typed.filter(isRow));
  const { lines, notes: underline } = settleUnderline(text, typed, separator);
  const padded: Piece[][] = [];
  let total = 0;
  for (const row of lines.filter(isRow)) {
    padded.push(cellsOf(row, separator));
    total += padded[padded.length - 1].length;
    if (total > MAX_ROOMS) return tooLarge();
  }
  const { rows, cells, notes: margins } = withoutMargins(lines.filter(isRow), padded);
  const size = lines.find(({ role, offset }) => role === "size" && offset < rows[0].offset);
  const [width, height] = [cells[0].length, cells.length];
  const places = placesOf(cells);
  const fault = faultInShape(text, lines, { rows, cells }, separator, size) ?? missingThing(places, spanOf(rows[0]));
  if (fault) return unreadable("syntax", fault);

  const at = ([x, y]: Cell): Span => spanOf(cells[height - 1 - y][x]);
  const { P: pits, W, G, A } = places;
  if (A.length > 1)
    return unreadable("syntax", {
      message: "the letter grid has more than one start (A)",
      help: "remove every A but one.",
      at: at(A[1]),
    });
  const cave: GridCave = {
    kind: "grid",
    width,
    height,
    wumpus: W[0],
    gold: G[0],
    pits,
    ...(A[0] && !isSameCell(A[0], START_CELL) && { start: A[0] }),
    ...(W.length > 1 && { moreWumpuses: W.slice(1) }),
    ...(G.length > 1 && { moreGold: G.slice(1) }),
  };
  const contradiction = falseClue(cave, places, at);
  if (contradiction) return unreadable("syntax", contradiction);

  const asides = asidesOf(lines, rows[0]);
  const notes = new LayoutNotes(file);
  for (const aside of asides) notes.addKept(aside.role === "comment" ? "comments" : `a ${aside.role}`, spanOf(aside));
  const listed: Record<string, Cell[]> = {
    pits,
    wumpus: W,
    gold: G,
    start: A,
    moreWumpuses: W.slice(1),
    moreGold: G.slice(1),
  };
  return {
    draft: cave,
    problems: [
      ...notes.toProblems("a course's simulator", () => file.fences),
      ...underline,
      ...margins,
      ...noteRowLikeWords(lines, separator, width),
      ...(A.length > 0 ? [] : [noteStart(at(START_CELL))]),
    ],
    spanOf: ([part, index]: Path) => {
      const cell = listed[part]?.[typeof index === "number" ? index : 0];
      return cell ? at(cell) : spanOf(size ?? rows[0]);
    },
    parts: () => asides,
    patch: (revision) =>
      patchLetters({ text, cave, size, separator, rows: rows.toReversed(), cells: cells.toReversed() }, revision),
  };
}
