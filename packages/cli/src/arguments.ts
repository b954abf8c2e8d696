import { CODES, type Code, UNREADABLE_CODES } from "@cave/engine/validate/codes";
import { nearestWord } from "@cave/engine/wording/nearest-word";
import { InvalidArgumentError } from "commander";

/** Parses a count or a room number. "1,000" and "1_000" are a thousand. */
export function wholeNumber(text: string): number {
  if (!/^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()))
    throw new InvalidArgumentError("It must be a whole number from 0 up.");
  return Number(text.replace(/[,_]/g, ""));
}

/** Parses "6,9". A repeated flag adds to the list. */
export function roomNumbers(text: string, earlier: readonly number[] = []): number[] {
  const parts = text.split(/[\s,]+/).filter((part) => part !== "");
  if (parts.some((part) => !/^\d+$/.test(part)))
    throw new InvalidArgumentError("It must be room numbers, such as 6,9.");
  return [...earlier, ...parts.map(Number)];
}

/** Parses a diagnostic's code. */
export function code(text: string): Code {
  const known = CODES.find((candidate) => candidate === text.toLowerCase());
  if (known) return known;
  const meant = nearestWord(text, CODES);
  throw new InvalidArgumentError(meant ? `Did you mean ${meant}?` : "Run `cave explain` for the list of codes.");
}

/** Parses codes to allow, separated by commas. A repeated flag adds to the list. */
export function allowedCodes(text: string, earlier: readonly Code[] = []): Code[] {
  const codes = text.split(",").map((part) => code(part.trim()));
  if (codes.some((allowed) => UNREADABLE_CODES.includes(allowed))) {
    throw new InvalidArgumentError("A file that cannot be read cannot be allowed.");
  }
  return [...earlier, ...codes];
}
