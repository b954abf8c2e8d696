import { endOf, textOf } from "../../model/text-edits.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { isNumber, type Line, nextToken, past, type Token, tokensOf } from "./lines.js";
import { hasGarbledNumber, readsAsDigits } from "./room-lines.js";

/** How a whole text file is laid out. It decides what an ambiguous line means. */
export interface TextStyle {
  /** Descriptions stand on their rooms' lines. */
  readonly inline: boolean;
  /** Each room's second number counts its tunnels. */
  readonly countColumn: boolean;
  /** The separator of a file that a spreadsheet saved, which pads and quotes its cells. */
  readonly cellSeparator?: string;
  /** Spaces were turned into non-breaking ones, as web pages do. */
  readonly hardSpaces: boolean;
}

/** The style of a file that Cave wrote. */
export const STANDARD_STYLE: TextStyle = { inline: false, countColumn: false, hardSpaces: false };

const SAMPLE_ROOMS = 200;
const WORDS_BELOW = /[ \t]*\n[ \t]*\p{L}/uy;

/** Works out a file's style from its header and its first room lines. */
export function detectStyle(text: string, header: Line | undefined, roomLines: readonly Line[]): TextStyle {
  const sample = roomLines.slice(0, SAMPLE_ROOMS);
  const share = (test: (line: Line) => boolean): number => sample.filter(test).length / sample.length;
  const inline = share((line) => line.hasWords) > 0.5;
  const countColumn =
    share((line) => tokensOf(text, line, 2)[1]?.value === line.numbers - 2) > 0.8 &&
    share((line) => line.numbers > 1 + EXITS) > 0.25;
  const first = sample.length > 0 ? text.slice(sample[0].start, sample[0].end) : "";
  const separator = /^"?\d+"?([,;\t])["\d]/.exec(first)?.[1];
  const isPadded = header !== undefined && (text[header.end - 1] === separator || text[header.end] === separator);
  const cellSeparator = inline || isPadded || first.startsWith('"') ? separator : undefined;
  return { inline, countColumn, cellSeparator, hardSpaces: /^\d+\u00a0/.test(first) };
}

/** A room's line, taken apart. */
export interface RoomLine {
  readonly id: Token;
  readonly tunnels: readonly Token[];
  /** The number that counts the tunnels, in a file that has such a column. */
  readonly count?: Token;
  /** Where a description on the same line begins. */
  readonly wordsAt?: number;
}

/**
 * Whether the numbers past a room's fourth open its description, as in "4 3 5 9 3 old bones". Without a sign of that
 * they are tunnels, even though the room then has too many.
 */
function opensDescription(text: string, line: Line, style: TextStyle): boolean {
  const tokens = tokensOf(text, line, line.numbers + 1);
  const gapBefore = (index: number): string => text.slice(endOf(tokens[index - 1]), tokens[index].offset);
  const words = text.slice(tokens[line.numbers].offset, line.end);
  const isDescribedBelow = !style.inline && past(WORDS_BELOW, text, line.end) > line.end;
  if (isDescribedBelow || /^(#|\/\/)/.test(words)) return false;
  const isSetApart = gapBefore(1 + EXITS).length > gapBefore(EXITS).length || /[:|)\]\t]/.test(gapBefore(1 + EXITS));
  if (isSetApart && gapBefore(1 + EXITS) !== gapBefore(EXITS)) return true;
  if (style.cellSeparator) return !gapBefore(line.numbers).includes(style.cellSeparator);
  return /^[\p{Ll}\p{Lo}]/u.test(words) || tokens[1 + EXITS].length > 2 + tokens[EXITS].length;
}

/** How many of the line's tokens are meant as numbers. */
function numberCount(text: string, line: Line, style: TextStyle): number {
  if (style.countColumn) return line.numbers;
  if (hasGarbledNumber(text, line)) {
    const last = tokensOf(text, line, 4).at(-1) as Token;
    const word = textOf(text, last);
    const isMistyped = /\d/.test(word) || (word !== "I" && readsAsDigits(word) !== undefined);
    const standsAlone = !style.inline && endOf(last) === line.end;
    const all = tokensOf(text, line, 8);
    if (!style.inline && isNumber(last) && all.slice(4).every(isNumber)) return all.length;
    if (isNumber(last) || isMistyped || standsAlone) return 1 + EXITS;
  }
  return line.hasWords && line.numbers > 1 + EXITS && opensDescription(text, line, style) ? 1 + EXITS : line.numbers;
}

/** The digits of a last number that runs straight into the description, as in "4 3 5 9Dust hall". */
function digitsBeforeWords(text: string, token: Token, line: Line): Token | undefined {
  const [, digits] = /^(\d{1,7})\D+$/.exec(textOf(text, token)) ?? [];
  const rest = digits ? text.slice(token.offset + digits.length, line.end) : "";
  const isProse = rest.length > 1 && /\p{L}/u.test(rest) && readsAsDigits(rest) === undefined;
  return isProse ? { offset: token.offset, length: digits.length, value: Number(digits) } : undefined;
}

/** Takes a room's line apart. */
export function splitRoomLine(text: string, line: Line, style: TextStyle): RoomLine {
  const tokens = tokensOf(text, line, Math.max(1, numberCount(text, line, style)));
  const last = tokens.length - 1;
  if (last === EXITS && !isNumber(tokens[last]))
    tokens[last] = digitsBeforeWords(text, tokens[last], line) ?? tokens[last];
  let wordsAt = nextToken(text, endOf(tokens[last]), line.end)?.offset;
  // An opening bracket separates numbers, but belongs to a description.
  while (wordsAt !== undefined && "([".includes(text[wordsAt - 1])) wordsAt--;
  const count = style.countColumn ? tokens[1] : undefined;
  return { id: tokens[0], count, tunnels: tokens.slice(count ? 2 : 1), wordsAt };
}

/** A description as a file of this style writes it. */
export function inStyle(description: string, { cellSeparator }: TextStyle): string {
  const needsQuotes = cellSeparator !== undefined && (description.includes(cellSeparator) || description.includes('"'));
  return needsQuotes ? `"${description.replaceAll('"', '""')}"` : description;
}

/** A description without what the file's style added to it. */
export function withoutStyle(description: string, { cellSeparator, hardSpaces }: TextStyle): string {
  const spaced = hardSpaces ? description.replaceAll("\u00a0", " ") : description;
  if (cellSeparator === undefined) return spaced;
  let end = spaced.length;
  while (spaced[end - 1] === cellSeparator) end--;
  const cell = spaced.slice(0, end);
  const inner = cell.slice(1, -1);
  const isQuoted =
    cell.length > 1 && cell[0] === '"' && cell.endsWith('"') && !inner.replaceAll('""', "").includes('"');
  return isQuoted ? inner.replaceAll('""', '"') : cell;
}
