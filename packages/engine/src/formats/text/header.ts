import type { Hazards } from "../../cave/tunnel-cave.js";
import type { Problem } from "../../document/diagnostic.js";
import { quoted } from "../../wording/phrases.js";
import { isComment, isNumber, type Line, spanOfLine, type Token, textOf, tokensOf } from "./lines.js";
import { alternating, looksLikeRoom, readsAsDigits } from "./room-lines.js";

/** What stands above the first room. */
export interface Header {
  /** The index of the first line after the header. */
  readonly bodyStart: number;
  readonly line?: Line;
  readonly rooms?: number;
  readonly hazards?: Hazards;
  /** The lines of a title or comment above the header. */
  readonly title: readonly Line[];
  readonly problem?: Problem;
}

const HEADER_SHAPES = 'write the number of rooms ("10"), or of rooms, spider rooms and pits ("10 2 1").';

/** A header's tokens, without a remark after them such as "10 rooms" or "10 2 1 # sizes". */
function headerTokens(text: string, line: Line): Token[] {
  const tokens = tokensOf(text, line, 6);
  const remark = tokens.findIndex(
    (token) => /^(#|\/\/|<-|rooms?$)/i.test(textOf(text, token)) || text[token.offset - 1] === "(",
  );
  return remark > 0 && (remark > 1 || !tokens.slice(1).some(isNumber)) ? tokens.slice(0, remark) : tokens;
}

/** Numbers, of which one may be mistyped. */
function looksLikeHeader(text: string, line: Line): boolean {
  if (isComment(text, line)) return false;
  const tokens = headerTokens(text, line);
  const words = tokens.filter((token) => !isNumber(token));
  if (words.length === 0) return tokens.length > 0;
  if (words.length > 1) return false;
  return tokens.length === 3 || (tokens.length === 1 && readsAsDigits(textOf(text, words[0])) !== undefined);
}

function readHeaderLine(text: string, line: Line): Pick<Header, "rooms" | "hazards" | "problem"> {
  const tokens = headerTokens(text, line);
  const values = tokens.map((token) => (isNumber(token) ? token.value : readsAsDigits(textOf(text, token))));
  const [rooms, spiders, pits] = values;
  const hasCounts = tokens.length === 3 && spiders !== undefined && pits !== undefined;
  const isClear = hasCounts || tokens.length === 1;
  // Counts that cannot be read are taken as none, so that they cause no second error.
  const read = {
    rooms: isNumber(tokens[0]) ? rooms : undefined,
    hazards: hasCounts ? { spiders, pits } : isClear ? undefined : { spiders: 0, pits: 0 },
  };
  const garbled = tokens.find((token) => !isNumber(token));
  if (!garbled) {
    const message = `the header has ${tokens.length} numbers, but needs one or three`;
    return isClear
      ? read
      : { ...read, problem: { code: "syntax", message, help: HEADER_SHAPES, at: spanOfLine(line) } };
  }
  const [word, meant] = [quoted(textOf(text, garbled)), values[tokens.indexOf(garbled)]];
  const problem: Problem = {
    code: "syntax",
    message: `the header has ${word} where a whole number belongs`,
    help: meant === undefined ? HEADER_SHAPES : `that has a letter for a digit. Did you mean ${meant}?`,
    at: garbled,
    ...(isClear && { mending: `replaced ${word} in the header` }),
  };
  return { ...read, problem };
}

function firstNumber(text: string, line: Line): number {
  return tokensOf(text, line, 1)[0]?.value ?? Number.NaN;
}

/** A faulty header can look like a room. It gives itself away by standing right above room 1, with no description. */
function isFaultyHeader(text: string, [line, next]: readonly Line[]): boolean {
  const isBare = !line.hasWords || tokensOf(text, line, 4).length < 4;
  return (
    isBare && next !== undefined && next.numbers >= 4 && firstNumber(text, next) <= 1 && !(firstNumber(text, line) <= 3)
  );
}

/** Three numbers may stand on lines of their own, as `nextInt` allows. Returns them as one line. */
function joinSplitHeader(above: readonly Line[]): Line | undefined {
  const parts = [2, 3]
    .map((length) => above.slice(-length))
    .find(
      (last) =>
        last.length > 1 &&
        last.every((line) => !line.hasWords) &&
        last.reduce((sum, line) => sum + line.numbers, 0) === 3,
    );
  return parts && { ...parts[0], end: parts[parts.length - 1].end, numbers: 3 };
}

/** Whether these lines are a plain header and then just as many rooms as it says, each with its description. */
export function isWhollyRegular(text: string, [first, ...rest]: readonly Line[]): boolean {
  const isPlain = first !== undefined && !first.hasWords && [1, 3].includes(first.numbers);
  return isPlain && alternating(rest, firstNumber(text, first), true) !== undefined;
}

/** Finds the header: the last line of numbers above the first room. Undefined if the text has neither. */
export function findHeader(text: string, top: readonly Line[]): Header | undefined {
  // In a half-built cave a description may look more like a room than the rooms do.
  if (isWhollyRegular(text, top)) return { bodyStart: 1, line: top[0], title: [], ...readHeaderLine(text, top[0]) };
  const isRoom = (line: Line): boolean => looksLikeRoom(text, line, 4);
  let firstRoom = top.findIndex(isRoom);
  if (
    firstRoom >= 0 &&
    !top.slice(0, firstRoom).some((line) => looksLikeHeader(text, line)) &&
    isFaultyHeader(text, top.slice(firstRoom))
  )
    firstRoom++;
  const above = firstRoom < 0 ? top : top.slice(0, firstRoom);
  const candidates = above.filter((line) => looksLikeHeader(text, line) || isRoom(line));
  const startsAtOne = firstRoom >= 0 && firstNumber(text, top[firstRoom]) <= 1;
  const joined = startsAtOne ? joinSplitHeader(above) : undefined;
  // A first room that lacks tunnels looks like a header too, but no cave has just one room.
  const line =
    joined ??
    (startsAtOne ? candidates.findLast((each) => !(firstNumber(text, each) <= 1)) : undefined) ??
    candidates[0];
  if (!line) return firstRoom < 0 ? undefined : { bodyStart: firstRoom, title: above };
  const title = above.filter(({ start }) => start < line.start);
  return { bodyStart: joined ? firstRoom : title.length + 1, line, title, ...readHeaderLine(text, line) };
}

/** Lines that are skipped must not hold what the header should: counts in words would be lost in silence. */
export function findCountsInWords(text: string, header: Header): Problem | undefined {
  const lines = [...header.title, ...(header.line ? [header.line] : [])].filter((line) => !isComment(text, line));
  const line = lines.find(({ start, end }) =>
    /\d *(spider|pit)|(spider|pit)s? *[:=] *\d/i.test(text.slice(start, end)),
  );
  if (!line || header.hazards) return undefined;
  return {
    code: "syntax",
    message: "the hazard counts are written in words",
    help: HEADER_SHAPES,
    at: spanOfLine(line),
  };
}
