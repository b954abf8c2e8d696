import { type GridCave, goldOf, indexOfCell, isInside, startOf, wumpusesOf } from "../../cave/grid-cave.js";
import { ok, type Result, refuse } from "../../result.js";
import type { Writing } from "../reading.js";

/** The letters of each cell, as `[y][x]`. What lies off the grid is left out. */
export function lettersOf(cave: GridCave, marksStart = true): string[][] {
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
