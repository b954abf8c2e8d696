import {
  type GridCave,
  goldOf,
  indexOfCell,
  isInside,
  isSameCell,
  layersOf,
  START_CELL,
  startOf,
  wumpusesOf,
} from "../../model/grid-cave.js";
import { ok, type Result, refuse } from "../../model/result.js";
import { endOf, replacing, type TextEdit } from "../../model/text-edits.js";
import type { Writing } from "../reading.js";
import type { Revision } from "../revision.js";
import { lineEnd, lineStart } from "../text/lines.js";
import { CLUES, type GridLine, type Piece, type Separator } from "./lines.js";

// Writes a letter grid: as a new file (`writeLetters`), or as edits in the style of an old one (`patchLetters`).

/** The letters of each cell, as `[y][x]`. What lies off the grid is left out. */
function lettersOf(cave: GridCave, marksStart = true): string[][] {
  const { width, height } = cave;
  const letters = new Array<string>(width * height).fill("");
  const things = { A: marksStart ? [startOf(cave)] : [], W: wumpusesOf(cave), G: goldOf(cave), P: cave.pits };
  for (const [letter, cells] of Object.entries(things))
    for (const cell of cells) if (isInside(cave, cell)) letters[indexOfCell(cave, cell)] += letter;
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width));
}

/** Writes packed rows, the top one first, or spaced rows if a cell holds two things. */
export function writeLetters(cave: GridCave): Result<Writing> {
  const help = "write it as json instead.";
  if (![startOf(cave), ...wumpusesOf(cave), ...goldOf(cave)].every((cell) => isInside(cave, cell)))
    return refuse("cannot-write", "a letter grid cannot hold a start, a Wumpus or gold that is off the grid", help);
  const rows = lettersOf(cave).reverse();
  const isShared = rows.some((row) => row.some((cell) => cell.length > 1));
  if (isShared && cave.width === 1)
    return refuse("cannot-write", "a letter grid of one column cannot hold two things in a cell", help);
  return ok({
    pieces: rows.map((row) => `${row.map((cell) => cell || "-").join(isShared ? " " : "")}\n`),
    leftOut: cave.pits.every((pit) => isInside(cave, pit)) ? [] : ["pits that are off the grid"],
  });
}

/** A letter grid that was read without fault. Its rows and cells are listed from the bottom up. */
interface LetterGrid {
  readonly text: string;
  readonly cave: GridCave;
  readonly size?: GridLine;
  readonly rows: readonly GridLine[];
  readonly cells: readonly (readonly Piece[])[];
  readonly separator: Separator;
}

function revised(cave: GridCave, { fields, pits: changes = [] }: Revision): GridCave {
  const pits = cave.pits.map((pit) => [pit]);
  for (const change of changes)
    if (change.type === "add") pits.push([change.item]);
    else pits[change.index] = change.type === "set" ? [change.item] : [];
  return { ...cave, ...fields, pits: pits.flat() };
}

/** What the file's style would write in each cell of a cave. */
function styled({ cells, separator }: LetterGrid, cave: GridCave): string[][] {
  const written = cells.flatMap((row) => row.map(({ text }) => text));
  const all = written.join("");
  const empty = written.find((cell) => /^[-._]?$/.test(cell)) ?? "-";
  const clues = CLUES.filter(({ letter }) => all.toUpperCase().includes(letter));
  const isLower = all === all.toLowerCase();
  const layers = layersOf(cave);
  return lettersOf(cave, /a/i.test(all) || !isSameCell(startOf(cave), START_CELL)).map((row, y) =>
    row.map((things, x) => {
      const felt = clues.flatMap(({ letter, layer }) => (layers[y * cave.width + x] & layer ? letter : [])).join("");
      const cell = separator === "" ? things || felt.slice(0, 1) : things + felt;
      return (isLower ? cell.toLowerCase() : cell) || empty;
    }),
  );
}

/** The size line keeps its wording, and the order of its numbers. */
function resized({ size, cave: old }: LetterGrid, { width, height }: GridCave): TextEdit[] {
  if (!size || (width === old.width && height === old.height)) return [];
  const stated = size.text.match(/\d+/g) ?? [];
  const numbers = Number(stated[0]) === old.width ? [width, height] : [height, width];
  const next = (): string => (stated.length === 1 && width !== height ? numbers.join(" ") : `${numbers.shift()}`);
  return [replacing(size.offset, endOf(size), size.text.replace(/\d+/g, next))];
}

/** Turns a revision into edits of the cells that change. Packed rows are spaced if a cell must hold two things. */
export function patchLetters(grid: LetterGrid, revision: Revision): TextEdit[] {
  const { text, rows, cells, separator } = grid;
  const cave = revised(grid.cave, revision);
  const [before, after] = [styled(grid, grid.cave), styled(grid, cave)];
  const mustSpace = separator === "" && after.some((row) => row.some((cell) => cell.length > 1));
  const [first, second] = cells[0];
  const between = second ? text.slice(endOf(first), second.offset) : separator;
  const gap = mustSpace ? " " : between.replace(/"/g, "").replace(/ +/g, " ");
  const edits = rows.flatMap((row, y): TextEdit[] => {
    if (y >= cave.height)
      return [replacing(lineStart(text, row.offset), row.comment?.offset ?? lineEnd(text, row.offset) + 1, "")];
    const wanted = after[y].map((cell, x) => (cell === before[y][x] ? cells[y][x].text : cell));
    if (mustSpace || cave.width !== grid.cave.width) return [replacing(row.offset, endOf(row), wanted.join(gap))];
    return cells[y].flatMap((cell, x) =>
      cell.text === wanted[x] ? [] : replacing(cell.offset, endOf(cell), wanted[x]),
    );
  });
  const added = after.slice(rows.length).map((row) => `${row.join(gap)}\n`);
  const top = lineStart(text, rows[rows.length - 1].offset);
  return [
    ...resized(grid, cave),
    ...(added.length > 0 ? [replacing(top, top, added.reverse().join(""))] : []),
    ...edits,
  ];
}
