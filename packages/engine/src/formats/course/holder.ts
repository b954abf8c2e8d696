import type { Problem } from "../../model/diagnostic.js";
import { type Cell, type GridCave, isSameCell, START_CELL } from "../../model/grid-cave.js";
import { ok, type Result, refuse } from "../../model/result.js";
import { replacing } from "../../model/text-edits.js";
import { nearestWord, quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { FILE_START, type Reading, type Writing } from "../reading.js";
import { holderRefusals, KEYWORDS } from "./holder-demands.js";
import { CourseFile, firstRows } from "./rows.js";
import { type Listed, type Row, refuseUnlessClassic, type Word } from "./world.js";

// The format of Larry Holder's simulator: "size", "wumpus", "gold" and "pit" lines, with cells counted from 1.

const USUAL_SIZE = 4;

type Keyword = (typeof KEYWORDS)[number];

function keywordOf({ text }: Word): Keyword | undefined {
  return KEYWORDS.find((keyword) => keyword === text.toLowerCase());
}

/** Two different keywords with numbers after them, and no room's line. One alone could be a tunnel cave's title. */
export function looksLikeHolder(head: string): boolean {
  const rows = firstRows(head);
  const found = rows.flatMap((row) =>
    row.flatMap((word, index) => (/^-?\d/.test(row[index + 1]?.text ?? "0") ? (keywordOf(word) ?? []) : [])),
  );
  const startsWithSize =
    rows.length > 0 && keywordOf(rows[0][0]) === "size" && rows.every(([first]) => Number.isNaN(first.value));
  const firstKeyword = rows.findIndex((row) => keywordOf(row[0]));
  const hasRooms = rows.some(
    (row, index) =>
      (row.length > 3 && row.slice(0, 4).every(({ value }) => value >= 0)) ||
      (index < firstKeyword && row[0].value >= 0 && rows[index + 1][0].value >= 0),
  );
  return startsWithSize || (firstKeyword >= 0 && new Set(found).size > 1 && !hasRooms);
}

/** Splits the words into statements. A keyword starts one anywhere, and any other word only at the start of a line. */
function statementsOf(rows: readonly Row[]): Word[][] {
  const statements: Word[][] = [];
  for (const row of rows) {
    for (const [index, word] of row.words.entries()) {
      if (keywordOf(word) || statements.length === 0 || (index === 0 && /^[a-z]{2}/i.test(word.text)))
        statements.push([]);
      statements[statements.length - 1].push(word);
    }
  }
  return statements;
}

/** A word with a cell after it is no title, even a word that the format lacks. */
function beginsWorld([first, ...rest]: readonly Word[]): boolean {
  if (/^[a-z]+$/i.test(first.text) && rest.length === 2 && rest.every(({ value }) => value >= 0)) return true;
  const hasNumber = /^-?\d/.test(rest[0]?.text ?? "");
  return keywordOf(first) === "size" || (hasNumber && nearestWord(first.text, KEYWORDS) !== undefined);
}

/** Offers the usual size, or the smallest that holds everything listed. */
function missingSize(listed: readonly Listed[], { offset }: Word): Partial<Problem> {
  const size = listed.reduce((most, { cell: [x, y] }) => Math.max(most, x + 1 || 0, y + 1 || 0), USUAL_SIZE);
  const why = size === USUAL_SIZE ? "the usual size" : "the smallest size that holds the world";
  return {
    help: `add a first line such as "size ${size}".`,
    mended: `added "size ${size}", ${why}`,
    mend: () => ({ title: `Add "size ${size}"`, edits: [replacing(offset, offset, `size ${size}\n`)] }),
  };
}

/** Reads a world for Holder's simulator, and warns of what the simulator would refuse. */
export function readHolder(decoded: Decoded): Reading {
  const file = new CourseFile(decoded, { cellBase: 1, isSquare: true, separator: " ", pitWords: ["pit"], beginsWorld });
  const parts: Partial<Record<Keyword, Listed>> = {};
  const pits: Listed[] = [];
  const mentioned = new Set<Keyword | undefined>();
  const statements = statementsOf(file.rows);
  for (const [first, ...words] of statements) {
    const keyword = keywordOf(first);
    const at = CourseFile.spanOf([first, ...words]);
    if (!keyword) {
      const meant = nearestWord(first.text, KEYWORDS);
      const help = meant ? `did you mean "${meant}"?` : "each line begins with size, wumpus, gold or pit.";
      file.report({ code: "syntax", message: `${quoted(first.text)} is not a word of this format`, help, at: first });
      mentioned.add(meant);
      continue;
    }
    if (keyword !== "pit" && mentioned.has(keyword))
      file.report({ code: "syntax", message: `"${keyword}" is given twice`, help: "a world has only one.", at });
    mentioned.add(keyword);
    const [x, y] = file.numbers(words, keyword === "size" ? 1 : 2, `"${keyword}"`, at) ?? [];
    if (keyword === "pit") pits.push({ cell: [x - 1, y - 1], at, words: [first, ...words] });
    else parts[keyword] = { cell: keyword === "size" ? [x, x] : [x - 1, y - 1], at, words };
  }
  for (const keyword of KEYWORDS) {
    if (keyword === "pit" || mentioned.has(keyword)) continue;
    const help = `add a line such as "${keyword} ${keyword === "size" ? 4 : "2 3"}".`;
    const offer =
      keyword === "size" && statements.length > 0 && missingSize([...Object.values(parts), ...pits], statements[0][0]);
    file.report({ code: "syntax", message: `the world has no "${keyword}" line`, help, at: FILE_START, ...offer });
  }
  const reading = file.toReading({ ...parts, pits });
  if (!reading.draft) return reading;
  const refusals = holderRefusals(decoded.text, file.rows, statements, parts.gold);
  return { ...reading, problems: [...refusals, ...reading.problems] };
}

/** Refuses what the simulator would refuse: an oblong grid, or anything on the start cell. */
export function writeHolder(cave: GridCave): Result<Writing> {
  const refusal = refuseUnlessClassic(cave, "holder");
  if (refusal) return refusal;
  const help = "write it as json or uci instead.";
  if (cave.width !== cave.height)
    return refuse(
      "cannot-write",
      `the holder format holds only square worlds, and this one is ${cave.width}×${cave.height}`,
      help,
    );
  if ([cave.wumpus, cave.gold, ...cave.pits].some((cell) => isSameCell(cell, START_CELL))) {
    const what = isSameCell(cave.gold, START_CELL) ? "the gold" : "a hazard";
    return refuse(
      "cannot-write",
      `the holder format allows nothing on the start cell, and this world has ${what} there`,
      help,
    );
  }
  const line = (keyword: Keyword, [x, y]: Cell): string => `${keyword} ${x + 1} ${y + 1}\n`;
  const lines = [
    `size ${cave.width}\n`,
    line("wumpus", cave.wumpus),
    line("gold", cave.gold),
    ...cave.pits.map((pit) => line("pit", pit)),
  ];
  return ok({ pieces: [lines.join("")], leftOut: [] });
}
