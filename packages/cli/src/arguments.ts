import { type Cell, CODES, type Code, type GridSize, UNREADABLE_CODES } from "@cave/engine/model";
import type { OddsTarget } from "@cave/engine/odds";
import { nearestWord, plainLine } from "@cave/engine/wording";
import { InvalidArgumentError } from "commander";

/** Parses a count or a room number. "1,000" and "1_000" are a thousand. */
export function wholeNumber(text: string): number {
  if (!/^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()))
    throw new InvalidArgumentError("It must be a whole number, 0 or more.");
  return Number(text.replace(/[,_]/g, ""));
}

/** The words of a list such as "a,b". Blanks part them too, because PowerShell turns a,b into "a b". */
export function wordsOfList(text: string): string[] {
  return text.split(/[\s,]+/).filter((word) => word !== "");
}

/** Parses "6,9". A repeated flag adds to the list. */
export function roomNumbers(text: string, earlier: readonly number[] = []): number[] {
  const parts = wordsOfList(text);
  if (parts.some((part) => !/^\d+$/.test(part)))
    throw new InvalidArgumentError("It must be room numbers, such as 6,9.");
  return [...earlier, ...parts.map(Number)];
}

/** Parses a room such as "7", or a cell such as "2,3". */
export function place(text: string): number | Cell {
  const [, first, second] = /^\s*(\d+)(?:\s*[,\s]\s*(\d+))?\s*$/.exec(text) ?? [];
  if (!first) throw new InvalidArgumentError("It must be a room such as 7, or a cell such as 2,3.");
  return second ? [Number(first), Number(second)] : Number(first);
}

/** Parses a diagnostic's code. */
export function code(text: string): Code {
  const known = CODES.find((candidate) => candidate === text.toLowerCase());
  if (known) return known;
  const nearest = nearestWord(text, CODES);
  throw new InvalidArgumentError(nearest ? `Did you mean ${nearest}?` : "Run `cave explain` for the list of codes.");
}

/** Parses a list of codes to allow. A repeated flag adds to the list. */
export function allowedCodes(text: string, earlier: readonly Code[] = []): Code[] {
  const codes = codeList(text, earlier);
  if (codes.some((allowed) => UNREADABLE_CODES.includes(allowed))) {
    throw new InvalidArgumentError("That code means that the file cannot be read, so it cannot be allowed.");
  }
  return codes;
}

/** Parses a list of codes, and adds them to those of an earlier flag. */
export function codeList(text: string, earlier: readonly Code[] = []): Code[] {
  const words = wordsOfList(text);
  return [...earlier, ...(words.length > 0 ? words : [text]).map(code)];
}

/** Parses patterns between commas, and adds them to earlier ones. "*.{a,b}" and "Lee, Ada" are one pattern each. */
export function patternList(text: string, earlier: readonly string[] = []): string[] {
  const patterns = text.split(/,(?! |[^{]*\})/).filter((pattern) => pattern !== "");
  if (patterns.length === 0) throw new InvalidArgumentError('It must be a name or a pattern, such as old or "*.json".');
  return [...earlier, ...patterns];
}

/** Parses "4x6" as 4 wide and 6 high. The engine checks whether that size is allowed. */
export function gridSize(text: string): GridSize {
  const [, width, height = width] = /^(-?\d+(?:\.\d+)?)(?:\s*[x×*]\s*(-?\d+(?:\.\d+)?))?$/i.exec(text.trim()) ?? [];
  if (width === undefined) throw new InvalidArgumentError("It must be a width and a height, such as 4x4.");
  return { width: Number(width), height: Number(height) };
}

/** The least and the most that a world's width and height may be. */
export interface SizeRange {
  readonly least: GridSize;
  readonly most: GridSize;
}

/** Parses "4x4..7x7", or one size. */
export function sizeRange(text: string): SizeRange {
  const ends = text.split(/\.{2,3}|…/);
  if (ends.length > 2 || (ends.length === 2 && ends.some((end) => end.trim() === "")))
    throw new InvalidArgumentError("It must be a size or a range of sizes, such as 4x4 or 4x4..7x7.");
  const [least, most = least] = ends.map(gridSize);
  if (least.width > most.width || least.height > most.height)
    throw new InvalidArgumentError("The smaller width and height must come first, as in 4x4..7x7.");
  return { least, most };
}

/** Parses a chance, written as 0.2, 0,2 or 20%. */
export function chance(text: string): number {
  const [, digits, percent] = /^(\d+|\d*[.,]\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
  if (!(value <= 1))
    throw new InvalidArgumentError("It must be from 0 to 1, such as 0.2, or a percentage, such as 20%.");
  return value;
}

/** Parses how often the bot should win: a chance, "hardest" or "easiest". */
export function oddsTarget(text: string): OddsTarget {
  const word = text.trim().toLowerCase();
  if (word === "hardest" || word === "easiest") return word;
  try {
    return chance(text);
  } catch {
    throw new InvalidArgumentError("It must be hardest, easiest, or a percentage with the % sign, such as 55%.");
  }
}

/** Parses "m,s" or "m s" as the keys that move and shoot. Beside a comma, a key may have a blank in it. */
export function keyPair(text: string): { move: string; shoot: string } {
  const [move, shoot, ...rest] = /[,/]/.test(text) ? text.split(/[,/]/).map((key) => key.trim()) : wordsOfList(text);
  if (!move || !shoot || move === shoot || rest.length > 0)
    throw new InvalidArgumentError("It must be the key for moving and then the key for shooting, such as m,s.");
  return { move, shoot };
}

/** Parses a time limit in seconds, such as 2 or 0.5. */
export function seconds(text: string): number {
  const value = Number(text.replace(",", ".").replace(/\s*s$/, ""));
  if (!(value > 0 && value <= 86_400))
    throw new InvalidArgumentError("It must be a number of seconds, above 0 and at most 86400.");
  return value;
}

const MOST_TRIES = 1000;

/** Parses how many times an agent plays each world. */
export function tries(text: string): number {
  const value = wholeNumber(text);
  if (value < 1 || value > MOST_TRIES)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_TRIES}.`);
  return value;
}

/** A cave's title, as one line. */
export function title(text: string): string {
  const line = plainLine(text);
  if (line === "") throw new InvalidArgumentError("A title needs some text.");
  return line;
}
