import type { Finding } from "../../model/diagnostic.js";
import { type Cell, type GridCave, layersOf } from "../../model/grid-cave.js";
import { endOf, type Span } from "../../model/text-edits.js";
import { count, list, quoted } from "../../wording/phrases.js";
import { findRowWithWords } from "./edges.js";
import { CLUES, type GridLine, isKnownCell, type Piece, type Separator } from "./lines.js";

/** Each row's cells, the top row first. */
export type Cells = readonly (readonly Piece[])[];

/** The letters, for the help of a message. */
export const LEGEND =
  "Cave knows P (pit), W (Wumpus), G (gold), A (start), B (breeze), S (stench), and - . or _ for nothing.";
const SETTING = /\b(agent|start|player|wumpus|gold|pits?)\b\W{0,9}\d+\W{1,9}\d/i;

/** A place, without the text that stands there. */
export const spanOf = ({ offset, length }: Span): Span => ({ offset, length });

function walls(cells: Cells): Finding | undefined {
  const isWall = (cell?: Piece): boolean => cell?.text.toUpperCase() === "W";
  const top = cells.findIndex((row) => row.length > 2 && row.every(isWall));
  const rows = cells.slice(top);
  if (top < 0 || rows.length < 3 || !rows.every((row) => isWall(row[0]) && isWall(row.at(-1)))) return undefined;
  return {
    message: 'this looks like a letter grid in which "W" is a wall, and Cave\'s worlds have no walls',
    help: `remove the border, and write W only for a Wumpus. ${LEGEND}`,
    at: spanOf(rows[0][0]),
  };
}

/** A line among the rows that is not a row, or one beside them that may change what they mean. */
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

function rowWithWords(line?: GridLine): Finding | undefined {
  return (
    line && {
      message: `${quoted(line.text)} looks like a row of the letter grid with words beside it`,
      help: "put the words after the row, with a space and # before them. If the whole line is a remark, put # before it.",
      at: spanOf(line),
    }
  );
}

function unknownLetters(cells: Cells): Finding | undefined {
  const unknown = cells.flatMap((row) => row.filter((cell) => !isKnownCell(cell)));
  if (unknown.length === 0) return undefined;
  const names = list([...new Set(unknown.map(({ text }) => text))].map((text) => quoted(text)));
  return {
    message: `this looks like a letter grid, but Cave does not know ${names}`,
    help: `courses use different letters, so Cave does not guess. ${LEGEND}`,
    at: spanOf(unknown[0]),
  };
}

/** Blanks may stand for cells or separate two grids, and then the rows alone would give another world. */
function ambiguousBlanks(text: string, rows: readonly GridLine[], cells: Cells): Finding | undefined {
  const gaps = rows.slice(1).map((row, index) => /\n[ \t]*\n/.test(text.slice(endOf(rows[index]), row.offset)));
  if (gaps.includes(true) && gaps.includes(false))
    return {
      message: "there is an empty line between the rows of the letter grid",
      help: "a file holds one grid. If this is one grid, remove the empty line, or write - for each of its cells.",
      at: spanOf(rows[gaps.indexOf(true) + 1]),
    };
  const wide = rows.find((row) => /\s\s/.test(row.text));
  if (!wide || cells.some((row) => row.some((cell) => /^[-._]*$/.test(cell.text)))) return undefined;
  return {
    message: "this looks like a letter grid with blanks for empty cells",
    help: "write - for each of them.",
    at: spanOf(wide),
  };
}

function raggedRow(rows: readonly GridLine[], cells: Cells): Finding | undefined {
  const rowsOfLength = new Map<number, number>();
  for (const { length } of cells) rowsOfLength.set(length, (rowsOfLength.get(length) ?? 0) + 1);
  if (rowsOfLength.size === 1) return undefined;
  const [[usual]] = [...rowsOfLength].sort((first, second) => second[1] - first[1]);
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

/** A world needs a Wumpus and gold. */
export function missingThing({ W, G }: Record<string, Cell[]>, at: Span): Finding | undefined {
  const missing = [...(W.length > 0 ? [] : ["no Wumpus (W)"]), ...(G.length > 0 ? [] : ["no gold (G)"])];
  if (missing.length === 0) return undefined;
  return { message: `the letter grid has ${list(missing)}`, help: "a world needs at least one of each.", at };
}

/** A breeze or a stench with no cause. A lone S where more should be is suspect too: some courses start there. */
export function falseClue(
  cave: GridCave,
  places: Record<string, Cell[]>,
  at: (cell: Cell) => Span,
): Finding | undefined {
  const layers = layersOf(cave);
  for (const { letter, layer, name, source } of CLUES) {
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

/** The first thing that keeps the rows from being a grid of known letters. */
export function faultInShape(
  text: string,
  lines: readonly GridLine[],
  { rows, cells }: { rows: readonly GridLine[]; cells: Cells },
  separator: Separator,
  size?: GridLine,
): Finding | undefined {
  return (
    walls(cells) ??
    unknownLetters(cells) ??
    strayLine(lines, rows, size) ??
    rowWithWords(findRowWithWords(lines, separator, cells[0].length)) ??
    ambiguousBlanks(text, rows, cells) ??
    raggedRow(rows, cells) ??
    wrongSize(size, cells[0].length, cells.length)
  );
}
