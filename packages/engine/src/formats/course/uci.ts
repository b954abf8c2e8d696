import { type GridCave, isInside } from "../../model/grid-cave.js";
import { ok, type Result } from "../../model/result.js";
import { count } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import type { Reading, Writing } from "../reading.js";
import { CourseFile, firstRows } from "./rows.js";
import { type Listed, refuseUnlessClassic, type Word } from "./world.js";

// The format of UC Irvine's simulator: columns and rows, the Wumpus, the gold, the number of pits, and each pit.

const PARTS = ["the size", "the Wumpus", "the gold", "the number of pits"];

function isNumeric(word: Word): boolean {
  return /^-?[\d.]+$/.test(word.text);
}

/** How many numbers stand before the pits. */
const LEADING = 7;

function beginsWorld(row: readonly Word[]): boolean {
  const words = withoutRemark(row);
  return (words.length === 2 || (words.length >= LEADING && words.every(isNumeric))) && isNumeric(row[0]);
}

/** The course's C++ and Java readers ignore line ends, so a whole world may stand on one line. */
function isOnOneLine([first, ...rest]: readonly (readonly Word[])[]): boolean {
  if (!first || first.length < LEADING || rest.some((row) => row.length !== 2)) return false;
  const [width, height, ...cells] = first.slice(0, LEADING - 1).map(({ value }) => value);
  const fits = cells.every((value, index) => value >= 0 && value < (index % 2 ? height : width));
  return first.every(isNumeric) && (fits || first.length + 2 * rest.length === LEADING + 2 * first[LEADING - 1].value);
}

/** Such a line's words, as the lines that they would usually be. */
function regrouped(words: readonly Word[]): Word[][] {
  const rows: Word[][] = [];
  for (let at = 0; at < words.length; at += rows[rows.length - 1].length)
    rows.push(words.slice(at, at + (at === LEADING - 1 ? 1 : 2)));
  return rows;
}

/** A row without the words that someone has added after its numbers, as in "4 4 size". */
function withoutRemark(row: readonly Word[]): readonly Word[] {
  const remark = row.findIndex(({ text }) => /^[a-z]{3}/i.test(text));
  return remark > 0 ? row.slice(0, remark) : row;
}

/** Whether a text starts with two numbers, as no tunnel cave does, or fits this format from its second line on. */
export function looksLikeUci(head: string): boolean {
  const rows = firstRows(head, head.length)
    .filter(([first]) => isNumeric(first))
    .map(withoutRemark);
  if (isOnOneLine(rows)) return true;
  const isShapedSo =
    rows.length > 3 &&
    rows[3][0].value === rows.length - 4 &&
    rows.every((row, index) => index === 0 || row.length === (index === 3 ? 1 : 2));
  if (isShapedSo && !/\n\s*\n./.test(head)) return true;
  return (
    rows.length > 1 && beginsWorld(rows[0]) && rows[1].length < 4 && rows.filter((row) => row.length > 3).length < 2
  );
}

/** Reads a world for UC Irvine's simulator. A pit off the grid is dropped, as it is there. */
export function readUci(decoded: Decoded): Reading {
  const file = new CourseFile(decoded, {
    cellBase: 0,
    isSquare: false,
    separator: "\t",
    pitWords: [],
    beginsWorld,
    withoutRemark,
  });
  const lines = file.rows.map(({ words }) => words);
  const isRunOn = lines[0]?.length >= LEADING;
  if (isRunOn) file.noteLayout("the world on one line", CourseFile.spanOf(lines[0]));
  const listed = (isRunOn ? regrouped(lines.flat()) : lines).map((words, index): Listed | undefined => {
    const at = CourseFile.spanOf(words);
    const numbers = file.numbers(words, index === 3 ? 1 : 2, PARTS[index] ?? "a pit", at);
    return numbers && { cell: [numbers[0], numbers[1]], at, words };
  });
  const [size, wumpus, gold, declared, ...pits] = listed;
  if (listed.length < PARTS.length) {
    const help = "the lines are: columns and rows, the Wumpus, the gold, the number of pits, and then each pit.";
    file.report({
      code: "syntax",
      message: `the file ends before ${PARTS[listed.length]}`,
      help,
      at: file.rows.at(-1)?.words[0],
    });
  } else if (declared && declared.cell[0] !== pits.length) {
    const message = `the file says ${count(declared.cell[0], "pit")}, but lists ${pits.length}`;
    file.report({
      code: "syntax",
      message,
      help: `if all the pits are there, change ${declared.cell[0]} to ${pits.length}.`,
      at: declared.at,
    });
  }
  const [kept, dropped]: Listed[][] = [[], []];
  for (const pit of pits)
    if (pit && size) (isInside({ width: size.cell[0], height: size.cell[1] }, pit.cell) ? kept : dropped).push(pit);
  return file.toReading({ size, wumpus, gold, pitCount: declared, pits: kept, dropped });
}

/** Writes a world for UC Irvine's simulator. */
export function writeUci(cave: GridCave): Result<Writing> {
  const refusal = refuseUnlessClassic(cave, "uci");
  if (refusal) return refusal;
  const pits = cave.pits.filter((pit) => isInside(cave, pit));
  const rows = [[cave.width, cave.height], cave.wumpus, cave.gold, [pits.length], ...pits];
  const leftOut = pits.length < cave.pits.length ? ["pits that are off the grid"] : [];
  return ok({ pieces: [rows.map((row) => `${row.join("\t")}\n`).join("")], leftOut });
}
