import type { Mending, Path, Problem } from "../../model/diagnostic.js";
import { type GridCave, nameCell } from "../../model/grid-cave.js";
import { MAX_ROOMS } from "../../model/limits.js";
import { endOf, narrowed, replacing, type Span, type TextEdit, textOf } from "../../model/text-edits.js";
import { count, quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { countWhile } from "../file/line-index.js";
import { LayoutNotes } from "../layout-notes.js";
import { type Part, type Reading, tooManyRooms } from "../reading.js";
import {
  isEmptyRow,
  type Line,
  LONGEST_LINE,
  lineEnd,
  lineStart,
  spanOfLine,
  splitLines,
  tokensOf,
} from "../text/lines.js";
import { CoursePatcher } from "./patch.js";
import type { CourseStyle, Listed, Listing, Row, Word } from "./world.js";

/** A pit for every cell, and a little more for the lines above them. */
const MAX_ROWS = MAX_ROOMS + 100;
const MAX_WORDS = 3 * MAX_ROWS;
const MOST_PROBLEMS = 1000;

/** A line's words, and the first word of the comment that ends it. */
function wordsOf(text: string, line: Line, most: number): { words: Word[]; comment?: Word } {
  const words = tokensOf(text, line, most).map((token) => {
    const word = textOf(text, token).replace(/^["([]+|[")\]]+$/g, "");
    return {
      offset: token.offset,
      length: token.length,
      text: word,
      value: /^-?\d{1,15}(\.0+)?$/.test(word) ? Number(word) || 0 : Number.NaN,
    };
  });
  const mark = words.findIndex((word) => /^(#|\/\/)/.test(word.text));
  return { words: (mark < 0 ? words : words.slice(0, mark)).filter((word) => word.text !== ""), comment: words[mark] };
}

/** The words of a file's first lines, without comments, for recognising its format. */
export function firstRows(head: string, mostWords = 12): Word[][] {
  return splitLines(head, 50)
    .map((line) => wordsOf(head, line, mostWords).words)
    .filter((row) => row.length > 0);
}

/** What the readers of both course formats share: rows of words, and the problems found on the way. */
export class CourseFile {
  readonly rows: Row[] = [];
  private readonly problems: Problem[] = [];
  private readonly notes: LayoutNotes;
  private readonly asides: Part[] = [];
  private readonly tidyings: TextEdit[] = [];
  private isTooLarge = false;

  constructor(
    private readonly file: Decoded,
    private readonly style: CourseStyle,
  ) {
    const { text } = file;
    this.notes = new LayoutNotes(file);
    let total = 0;
    const lines = splitLines(text, MAX_ROWS + 1);
    for (const line of lines) {
      const { words, comment } = isEmptyRow(line) ? { words: [] } : wordsOf(text, line, LONGEST_LINE);
      total += words.length;
      this.isTooLarge = words.length >= LONGEST_LINE || total >= MAX_WORDS || lines.length > MAX_ROWS;
      if (this.isTooLarge) break;
      if (words.length > 0 && (this.rows.length > 0 || style.beginsWorld(words))) this.addRow(line, words, comment);
      else if (words.length > 0) this.keep("title", "a title above the world", spanOfLine(line));
      else if (comment) this.keep("comment", "comments", spanOfLine(line));
      else
        this.tidy(line, [
          replacing(lineStart(text, line.start), Math.min(text.length, lineEnd(text, line.end) + 1), ""),
        ]);
    }
  }

  private keep(role: Part["role"], what: string, at: Span): void {
    this.asides.push({ ...at, role });
    this.notes.addKept(what, at);
  }

  private tidy(line: Line, edits: readonly TextEdit[]): void {
    if (edits.length > 0) this.notes.add("punctuation or unusual spaces", spanOfLine(line));
    this.tidyings.push(...edits);
  }

  private addRow(line: Line, all: readonly Word[], comment?: Word): void {
    const { text } = this.file;
    const words = this.style.withoutRemark?.(all) ?? all;
    const hasRemark = words.length < all.length;
    const first = hasRemark ? all[words.length] : comment;
    // A bracket that opens a remark belongs to it.
    const start = first && first.offset - Number("([".includes(text[first.offset - 1]));
    const aside = start === undefined ? undefined : { offset: start, length: line.end - start };
    this.rows.push({ line, words, aside, hasRemark });
    if (aside) this.keep("comment", hasRemark ? "remarks after the numbers" : "comments", aside);
    const end = aside?.offset ?? line.end;
    if (!/[^\w \t-]/.test(text.slice(line.start, end))) return;
    const plain = words.map((word) => (Number.isNaN(word.value) ? word.text : word.value)).join(this.style.separator);
    this.tidy(line, narrowed(text, replacing(line.start, end, aside ? `${plain} ` : plain)));
  }

  /** Notes a layout that Cave reads and keeps, but that not every simulator takes. */
  noteLayout(what: string, at: Span): void {
    this.notes.addKept(what, at);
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
  toReading(listing: Partial<Listing> & Pick<Listing, "pits">): Reading {
    if (this.isTooLarge) return tooManyRooms("the file has more or longer lines than the largest grid needs");
    const { file, style } = this;
    const { size, wumpus, gold, pits, dropped = [] } = listing;
    const notes = this.notes.toProblems("a course's simulator", () => [...file.fences, ...this.tidyings]);
    const parts = (): Part[] => this.asides;
    if (!size || !wumpus || !gold || this.problems.length > 0)
      return { problems: [...this.problems, ...(size ? offGrid(dropped, size) : []), ...notes], parts };
    const rowOf = ({ offset }: Word): Row => this.rows[countWhile(this.rows, ({ line }) => line.end <= offset)];
    const patcher = new CoursePatcher(file.text, { ...listing, size, wumpus, gold, style, rowOf });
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
    const problems = [...offGrid(dropped, size, patcher), ...notes];
    return { draft, problems, spanOf, cellBase: style.cellBase, parts, patch: (revision) => patcher.patch(revision) };
  }
}

/** A warning for each pit that the reader dropped, with a fix unless the file has errors. */
function offGrid(dropped: readonly Listed[], size: Listed, patcher?: CoursePatcher): Problem[] {
  const removal = (title: string, pits: readonly Listed[]) => (): Mending | undefined =>
    patcher && { title, edits: patcher.patch({}, pits) };
  const mendAlike = removal("Remove the pits", dropped);
  return dropped.slice(0, MOST_PROBLEMS).map((pit, index) => {
    const unreported = index === MOST_PROBLEMS - 1 ? dropped.length - MOST_PROBLEMS : 0;
    const others = unreported > 0 ? `, and ${count(unreported, "other pit")} off it` : "";
    return {
      code: "pit-off-grid",
      message: `the pit at ${nameCell(pit.cell)} is off the ${size.cell.join("×")} grid, and is dropped`,
      help: "the course's simulator drops it too. Remove it, or swap its x and y.",
      at: pit.at,
      mended: `removed the pit at ${nameCell(pit.cell)}, which was off the grid${others}`,
      mend: removal("Remove the pit", [pit]),
      mendAlike,
    };
  });
}
