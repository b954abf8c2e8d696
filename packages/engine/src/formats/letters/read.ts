import { type Cell, type GridCave, isSameCell, layersOf, START_CELL } from "../../cave/grid-cave.js";
import { MAX_ROOMS } from "../../cave/limits.js";
import type { Decoded } from "../../document/decode.js";
import type { Finding, Path } from "../../document/diagnostic.js";
import type { Span } from "../../document/edits.js";
import { count, list, quoted } from "../../wording/phrases.js";
import { LayoutNotes } from "../layout-notes.js";
import { type Part, type Reading, tooManyRooms, unreadable } from "../reading.js";
import { cellsOf, type GridLine, gridLines, type Piece, separatorOf } from "./lines.js";
import { AURAS, patchLetters } from "./patch.js";

// A letter grid: a row a line, the top row first, perhaps under a line with its size.

type Cells = readonly (readonly Piece[])[];

const KNOWN_CELL = /^([-._]*|-?[PWGABS][PWGABS,]*-?)$/i;
const LEGEND = "Cave knows P (pit), W (Wumpus), G (gold), A (start), B (breeze), S (stench), and - . or _ for nothing.";
const SETTING = /\b(agent|start|player|wumpus|gold|pits?)\b\W{0,9}\d+\W{1,9}\d/i;

const spanOf = ({ offset, length }: Span): Span => ({ offset, length });

function walls(cells: Cells): Finding | undefined {
  const isWall = (cell?: Piece): boolean => cell?.text.toUpperCase() === "W";
  const top = cells.findIndex((row) => row.length > 2 && row.every(isWall));
  const rows = cells.slice(top);
  if (top < 0 || rows.length < 3 || !rows.every((row) => isWall(row[0]) && isWall(row.at(-1)))) return undefined;
  return {
    message: 'this looks like a letter grid in which "W" is a wall, and Cave\'s worlds have no walls',
    help: `take the border off, and write W only for a Wumpus. ${LEGEND}`,
    at: spanOf(rows[0][0]),
  };
}

/** A line among the rows that is none, or one beside them that may change what they mean. */
function strayLine(lines: readonly GridLine[], rows: readonly GridLine[], size?: GridLine): Finding | undefined {
  const isAmong = ({ offset }: Span): boolean => offset > rows[0].offset && offset < rows[rows.length - 1].offset;
  const stray = lines.find((line) =>
    line.role === "prose" ? isAmong(line) || SETTING.test(line.text) : line.role === "size" && line !== size,
  );
  return (
    stray && {
      message: `this looks like a letter grid, but ${quoted(stray.text)} is neither its size nor a row`,
      help: "a file holds one grid, with A for the start. If the line is only a remark, put # before it.",
      at: spanOf(stray),
    }
  );
}

function unknownLetters(cells: Cells): Finding | undefined {
  const unknown = cells.flatMap((row) => row.filter(({ text }) => !KNOWN_CELL.test(text)));
  if (unknown.length === 0) return undefined;
  const names = list([...new Set(unknown.map(({ text }) => text))].map((text) => quoted(text)));
  return {
    message: `this looks like a letter grid, but Cave does not know ${names}`,
    help: `courses differ, so it does not guess. ${LEGEND}`,
    at: spanOf(unknown[0]),
  };
}

function raggedRow(rows: readonly GridLine[], cells: Cells): Finding | undefined {
  const tally = new Map<number, number>();
  for (const { length } of cells) tally.set(length, (tally.get(length) ?? 0) + 1);
  if (tally.size === 1) return undefined;
  const [[usual]] = [...tally].sort((first, second) => second[1] - first[1]);
  const odd = cells.findIndex(({ length }) => length !== usual);
  return {
    message: `row ${odd + 1} of the letter grid has ${count(cells[odd].length, "cell")}, but row ${cells.findIndex(({ length }) => length === usual) + 1} has ${usual}`,
    help: "every row needs the same number of cells. Write - for an empty one.",
    at: spanOf(rows[odd]),
  };
}

/** Two numbers may come in either order, as courses differ. */
function wrongSize(size: GridLine | undefined, width: number, height: number): Finding | undefined {
  if (!size) return undefined;
  const [first, second = first] = (size.text.match(/\d+/g) ?? []).map(Number);
  if ((first === width && second === height) || (first === height && second === width)) return undefined;
  return {
    message: `the size line says ${first}×${second}, but the letter grid has ${count(height, "row")} of ${count(width, "cell")}`,
    help: `if all the cells are there, change it to ${width === height ? width : `${width} ${height}`}.`,
    at: spanOf(size),
  };
}

/** The cells that have each letter, in the file's order. */
function placesOf(cells: Cells): Record<string, Cell[]> {
  const places: Record<string, Cell[]> = { P: [], W: [], G: [], A: [], B: [], S: [] };
  for (const [index, row] of cells.entries())
    for (const [x, { text }] of row.entries())
      for (const letter of text.toUpperCase()) places[letter]?.push([x, cells.length - 1 - index]);
  return places;
}

function missingThing({ W, G }: Record<string, Cell[]>, at: Span): Finding | undefined {
  const missing = [...(W.length > 0 ? [] : ["no Wumpus (W)"]), ...(G.length > 0 ? [] : ["no gold (G)"])];
  if (missing.length === 0) return undefined;
  return { message: `the letter grid has ${list(missing)}`, help: "a world needs at least one of each.", at };
}

/** A breeze or a stench with no cause. A lone S where more should be is suspect too: some courses start there. */
function falseAura(cave: GridCave, places: Record<string, Cell[]>, at: (cell: Cell) => Span): Finding | undefined {
  const layers = layersOf(cave);
  for (const { letter, layer, name, source } of AURAS) {
    const wrong = places[letter].filter(([x, y]) => !(layers[y * cave.width + x] & layer));
    const others = wrong.length > 1 ? ` or to ${count(wrong.length - 1, "other")} like it` : "";
    const start = letter === "S" ? " If S is the start here, write A." : "";
    const help = `add the ${source}, or take the ${letter} out: Cave works it out from the rest.${start}`;
    if (wrong.length > 0)
      return {
        message: `"${letter}" is ${name}, but no ${source} is next to this cell${others}`,
        help,
        at: at(wrong[0]),
      };
    if (start && places.S.length === 1 && places.A.length === 0 && layers.filter((bits) => bits === layer).length > 1)
      return {
        message: 'only one cell has "S", so it may be a stench or the start',
        help: "write A for the start, or take the S out.",
        at: at(places.S[0]),
      };
  }
  return undefined;
}

function asidesOf(lines: readonly GridLine[], top: Span): Part[] {
  return lines.flatMap((line): Part[] => {
    const role = line.role === "prose" ? (line.offset < top.offset ? "title" : "footer") : "comment";
    const aside = line.role === "prose" || line.role === "comment" ? line : line.comment;
    return aside ? [{ ...spanOf(aside), role }] : [];
  });
}

/** Reads a letter grid, or gives the one fault that most stands in the way. */
export function readLetters(file: Decoded): Reading {
  const { text } = file;
  const tooLarge = (): Reading => tooManyRooms("the letter grid has more cells than the largest world");
  if (text.length > 8 * MAX_ROOMS) return tooLarge();
  const lines = gridLines(text, MAX_ROOMS + 1000);
  const rows = lines.filter(({ role }) => role === "row");
  if (rows.length === 0) return unreadable("syntax", { message: "the letter grid has no rows", help: LEGEND });
  const size = lines.find(({ role, offset }) => role === "size" && offset < rows[0].offset);
  const separator = separatorOf(rows);
  const cells: Piece[][] = [];
  let total = 0;
  for (const row of rows) {
    cells.push(cellsOf(row, separator));
    total += cells[cells.length - 1].length;
    if (total > MAX_ROOMS) return tooLarge();
  }
  const [width, height] = [cells[0].length, cells.length];
  const places = placesOf(cells);
  const fault =
    walls(cells) ??
    unknownLetters(cells) ??
    strayLine(lines, rows, size) ??
    raggedRow(rows, cells) ??
    wrongSize(size, width, height) ??
    missingThing(places, spanOf(rows[0]));
  if (fault) return unreadable("syntax", fault);

  const at = ([x, y]: Cell): Span => spanOf(cells[height - 1 - y][x]);
  const { P: pits, W, G, A } = places;
  if (A.length > 1)
    return unreadable("syntax", {
      message: "the letter grid has more than one start (A)",
      help: "keep one.",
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
  const contradiction = falseAura(cave, places, at);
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
    problems: notes.toProblems("a course's simulator", () => file.fences),
    spanOf: ([part, index]: Path) => {
      const cell = listed[part]?.[typeof index === "number" ? index : 0];
      return cell ? at(cell) : spanOf(size ?? rows[0]);
    },
    parts: () => asides,
    patch: (revision) =>
      patchLetters({ text, cave, size, separator, rows: rows.toReversed(), cells: cells.toReversed() }, revision),
  };
}
