import type { Cell, GridCave } from "../../cave/grid-cave.js";
import { MAX_ROOMS } from "../../cave/limits.js";
import type { Decoded } from "../../document/decode.js";
import type { Path, Problem } from "../../document/diagnostic.js";
import type { Span } from "../../document/edits.js";
import { endOf, textOf } from "../../document/edits.js";
import { quoted } from "../../wording/phrases.js";
import { LayoutNotes } from "../layout-notes.js";
import { type Reading, tooManyRooms } from "../reading.js";
import { isComment, isEmptyRow, type Line, LONGEST_LINE, spanOfLine, splitLines, tokensOf } from "../text/lines.js";

/** A word or a number in a course file. */
export interface Word extends Span {
  readonly text: string;
  /** NaN unless it is a whole number, which may be negative. */
  readonly value: number;
}

/** Something that a course file lists, and where. */
export interface Listed {
  readonly cell: Cell;
  readonly at: Span;
}

/** A pit for every cell, and a little more for the lines above them. */
const MAX_ROWS = MAX_ROOMS + 100;
const MAX_WORDS = 3 * MAX_ROWS;
const MOST_PROBLEMS = 1000;

function wordsOf(text: string, line: Line, most: number): Word[] {
  const words = tokensOf(text, line, most).map((token) => {
    const word = textOf(text, token).replace(/^["([]+|[")\]]+$/g, "");
    return {
      offset: token.offset,
      length: token.length,
      text: word,
      value: /^-?\d{1,15}(\.0+)?$/.test(word) ? Number(word) || 0 : Number.NaN,
    };
  });
  const remark = words.findIndex((word) => /^(#|\/\/)/.test(word.text));
  return (remark < 0 ? words : words.slice(0, remark)).filter((word) => word.text !== "" && word.text !== "=");
}

/** The words of a file's first lines, without comments, for recognising its format. */
export function firstRows(head: string): Word[][] {
  return splitLines(head, 50)
    .map((line) => wordsOf(head, line, 12))
    .filter((row) => row.length > 0);
}

/** What the readers of both course formats share: rows of words, and the problems found on the way. */
export class CourseFile {
  readonly rows: Word[][] = [];
  private readonly problems: Problem[] = [];
  private readonly notes: LayoutNotes;
  private isTooLarge = false;

  /** Lines above the first that `beginsWorld` are a title. */
  constructor(file: Decoded, beginsWorld: (row: readonly Word[]) => boolean) {
    const { text } = file;
    this.notes = new LayoutNotes(file);
    let words = 0;
    for (const line of splitLines(text, MAX_ROWS + 1)) {
      if (isComment(text, line)) this.notes.add("comments, which are skipped", spanOfLine(line));
      const row = isEmptyRow(line) ? [] : wordsOf(text, line, LONGEST_LINE);
      words += row.length;
      this.isTooLarge = row.length >= LONGEST_LINE || words >= MAX_WORDS || this.rows.length >= MAX_ROWS;
      if (this.isTooLarge) break;
      if (row.length === 0) continue;
      if (this.rows.length === 0 && !beginsWorld(row)) this.notes.add("a title above the world", spanOfLine(line));
      else {
        this.rows.push(row);
        const content = text.slice(line.start, line.end);
        if (/#|\/\//.test(content)) this.notes.add("comments, which are skipped", spanOfLine(line));
        else if (/[^\w \t-]|^\d.*[a-z]{3}/i.test(content))
          this.notes.add("punctuation, remarks or unusual spaces", spanOfLine(line));
      }
    }
  }

  report(problem: Problem): void {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push(problem);
  }

  /** The span from the first of some words to the last, as far as the first one's line goes. */
  static spanOf(words: readonly Word[]): Span {
    return { offset: words[0].offset, length: endOf(words[words.length - 1]) - words[0].offset };
  }

  /** Exactly `wanted` whole numbers, which give `what`. Otherwise it reports the fault, at `at` if there are no words. */
  numbers(words: readonly Word[], wanted: number, what: string, at: Span): number[] | undefined {
    const garbled = words.find(({ value }) => Number.isNaN(value));
    if (!garbled && words.length === wanted) return words.map(({ value }) => value);
    const help = `for ${what}, write ${wanted === 1 ? "one whole number" : "two whole numbers, x first"}. Is a line or a number missing?`;
    const message = garbled
      ? `the line for ${what} has ${quoted(garbled.text)} where a whole number belongs`
      : `the line for ${what} needs ${wanted === 1 ? "one number" : "two numbers"}, but has ${words.length}`;
    this.report({ code: "syntax", message, help, at: garbled ?? at });
    return undefined;
  }

  /** The finished reading. There is a cave only if nothing was garbled. */
  toReading(
    parts: { size?: Listed; wumpus?: Listed; gold?: Listed; pits: readonly Listed[] },
    cellBase: number,
  ): Reading {
    if (this.isTooLarge) return tooManyRooms("the file has more or longer lines than the largest grid needs");
    const { size, wumpus, gold, pits } = parts;
    const problems = [...this.problems, ...this.notes.toProblems("a course's simulator", () => [])];
    if (!size || !wumpus || !gold || problems.some(({ code }) => code === "syntax")) return { problems };
    const [width, height] = size.cell;
    const draft: GridCave = {
      kind: "grid",
      width,
      height,
      wumpus: wumpus.cell,
      gold: gold.cell,
      pits: pits.map(({ cell }) => cell),
    };
    const spanOf = ([part, index]: Path): Span =>
      (part === "pits" ? pits[index as number] : part === "wumpus" ? wumpus : part === "gold" ? gold : size).at;
    return { draft, problems, spanOf, cellBase };
  }
}
