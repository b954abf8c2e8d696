import { endOf, type Span } from "../../model/text-edits.js";

/** A line that is not blank, without the blanks around it. */
export interface Line {
  readonly start: number;
  readonly end: number;
  /** How many blank lines stand directly above it. */
  readonly blanksAbove: number;
  /** How many whole numbers it begins with. */
  readonly numbers: number;
  /** Whether anything follows those numbers. */
  readonly hasWords: boolean;
  /** Set when it is not a line of the file: two that belong together, or the end of one that holds two. */
  readonly slip?: "split" | "joined";
}

/** A run of characters between separators. `value` is NaN unless it is a whole number. */
export interface Token extends Span {
  readonly value: number;
}

/** A line with more numbers or words than this cannot be part of a cave. */
export const LONGEST_LINE = 100_000;

const NEWLINE = 10;
const QUOTE = 34;
const ZERO = 48;
const NINE = 57;
const LONGEST_NUMBER = 15;
const WIDE_BLANK = /[\s\u200b-\u200d\u2060]/;
/** What `WIDE_BLANK` said of each character that was met: 1 or -1. */
const wideBlanks = new Int8Array(2 ** 16);

function isBlank(code: number): boolean {
  if (code < 128) return code === 32 || (code >= 9 && code <= 12) || code === 0;
  wideBlanks[code] ||= WIDE_BLANK.test(String.fromCharCode(code)) ? 1 : -1;
  return wideBlanks[code] > 0;
}

const PUNCTUATION = new Uint8Array(128);
for (const character of ",;:|()[]=") PUNCTUATION[character.charCodeAt(0)] = 1;
const DASH = /[-–—→]>?(?=\s)/y;
const ROOM_WORD = /room(?=(?:[^\w\n]{1,9}\d+){4})/iy;

/** Blanks, and the punctuation that people put between numbers. */
function isSeparator(code: number): boolean {
  return (code < 128 && PUNCTUATION[code] === 1) || isBlank(code);
}

/** The offset past a pattern that matches here, or the same offset. */
export function past(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

function wholeNumber(text: string, start: number, end: number): number {
  // Spreadsheets may quote every cell.
  const inset = end - start > 2 && text.charCodeAt(start) === QUOTE && text.charCodeAt(end - 1) === QUOTE ? 1 : 0;
  let value = 0;
  for (let index = start + inset; index < end - inset; index++) {
    const code = text.charCodeAt(index);
    if (code < ZERO || code > NINE) return Number.NaN;
    value = value * 10 + code - ZERO;
  }
  return Math.min(value, 10 ** LONGEST_NUMBER);
}

/** The first token from `from` on, if there is one before `end`. The filler in "Room 4 -> 3 5 9" is no token. */
export function nextToken(text: string, from: number, end: number): Token | undefined {
  let offset = from;
  while (offset < end && isSeparator(text.charCodeAt(offset))) offset++;
  if (offset >= end) return undefined;
  let stop = offset;
  while (stop < end && !isSeparator(text.charCodeAt(stop))) stop++;
  const value = wholeNumber(text, offset, stop);
  const isFiller =
    Number.isNaN(value) &&
    (past(ROOM_WORD, text, offset) === stop ||
      (past(DASH, text, offset) === stop && from !== offset && /\d|[)\]]/.test(text[from - 1])));
  return isFiller ? nextToken(text, stop, end) : { offset, length: stop - offset, value };
}

/** The span of a whole line. */
export function spanOfLine(line: Line): Span {
  return { offset: line.start, length: line.end - line.start };
}

/** Whether the token is a whole number. */
export function isNumber(token: Token): boolean {
  return !Number.isNaN(token.value);
}

/** A line's first tokens, up to `most`. */
export function tokensOf(text: string, line: Line, most: number): Token[] {
  const tokens: Token[] = [];
  for (let from = line.start; tokens.length < most; ) {
    const token = nextToken(text, from, line.end);
    if (!token) break;
    tokens.push(token);
    from = endOf(token);
  }
  return tokens;
}

/** What lies between two offsets, as a line. */
export function measure(text: string, start: number, end: number, blanksAbove: number): Line {
  let numbers = 0;
  let token = nextToken(text, start, end);
  while (token && isNumber(token) && numbers <= LONGEST_LINE) {
    numbers++;
    token = nextToken(text, endOf(token), end);
  }
  return { start, end, blanksAbove, numbers, hasWords: token !== undefined };
}

/** The line that starts at an offset and has no blanks around it. */
export function lineAt(text: string, start: number): Line {
  return measure(text, start, text.indexOf("\n", start), 0);
}

/** The text's lines that are not blank, up to `most`. */
export function splitLines(text: string, most: number): Line[] {
  const lines: Line[] = [];
  let blanks = 0;
  for (let start = 0; start < text.length && lines.length < most; start++) {
    const code = text.charCodeAt(start);
    if (code === NEWLINE) blanks++;
    if (isBlank(code)) continue;
    const newline = text.indexOf("\n", start);
    const stop = newline < 0 ? text.length : newline;
    let end = stop;
    while (isBlank(text.charCodeAt(end - 1))) end--;
    lines.push(measure(text, start, end, blanks));
    blanks = 0;
    start = stop;
  }
  return lines;
}

/** Whether a line holds only separators, as a spreadsheet's empty row does. */
export function isEmptyRow(line: Line): boolean {
  return line.numbers === 0 && !line.hasWords;
}

/** Whether a line begins as comments do. */
export function isComment(text: string, line: Line): boolean {
  return text.startsWith("#", line.start) || text.startsWith("//", line.start);
}

/** Whether a line ends as a sentence does. */
export function endsSentence(text: string, { start, end }: Line): boolean {
  return /[.!?…]["'”’)]*$/.test(text.slice(Math.max(start, end - 4), end));
}

/** Whether a line could be a heading: it has words, does not begin in lower case, and is no sentence. */
export function isHeading(text: string, line: Line): boolean {
  return line.hasWords && !/\p{Ll}/u.test(text[line.start]) && !endsSentence(text, line);
}

/** The two lines that one line is, if a line break was lost before `offset`. */
export function cutAt(text: string, line: Line, offset: number): [Line, Line] {
  let end = offset;
  while (isBlank(text.charCodeAt(end - 1))) end--;
  const head = { ...measure(text, line.start, end, line.blanksAbove), slip: line.slip };
  return [head, { ...measure(text, offset, line.end, 0), slip: "joined" }];
}

/** The one line that two are, if the line break between them is a slip. */
export function spanning(text: string, first: Line, last: Line): Line {
  return measure(text, first.start, last.end, first.blanksAbove);
}

/** The offset at which the file's line around this offset begins. */
export function lineStart(text: string, offset: number): number {
  return offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0;
}

/** The offset of the next line end, or of the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}
