import type { Hazards } from "../../cave/tunnel-cave.js";
import type { Problem } from "../../validate/diagnostic.js";
import { quoted } from "../../wording/phrases.js";
import { isComment, isNumber, type Line, spanOfLine, type Token, textOf, tokensOf } from "./lines.js";
import { looksLikeRoom, readsAsDigits } from "./room-lines.js";

/** What stands above the first room. */
export interface Header {
  /** The index of the first line after the header. */
  readonly bodyStart: number;
  readonly line?: Line;
  readonly rooms?: number;
  readonly hazards?: Hazards;
  /** The first line of a title or comment above the header. */
  readonly title?: Line;
  readonly problem?: Problem;
}

const LONGEST_TITLE = 200;
const HEADER_SHAPES = 'write the number of rooms ("10"), or of rooms, spider rooms and pits ("10 2 1").';

/** A header's tokens, without a remark after them such as "10 rooms" or "10 2 1 # sizes". */
function headerTokens(text: string, line: Line): Token[] {
  const tokens = tokensOf(text, line, 6);
  const remark = tokens.findIndex((token) => /^(#|\/\/|<-|\(|rooms?$)/i.test(textOf(text, token)));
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
  const read = { rooms, hazards: hasCounts ? { spiders, pits } : isClear ? undefined : { spiders: 0, pits: 0 } };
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

/** Four or five numbers are a room, unless they are too large for a first room and room 1 comes next. */
function isOverlongHeader(text: string, line: Line, next: Line | undefined): boolean {
  if (line.hasWords || line.numbers < 4 || !next || next.numbers < 4) return false;
  const [first, ...rest] = tokensOf(text, line, 5).map((token) => token.value);
  const [nextId] = tokensOf(text, next, 1);
  const repeats = new Set(rest).size < rest.length;
  return first > 3 && nextId.value <= 1 && (line.numbers > 4 || repeats);
}

/** Finds the header: the last line of numbers above the first room. Undefined if the text has neither. */
export function findHeader(text: string, lines: readonly Line[]): Header | undefined {
  const top = lines.slice(0, LONGEST_TITLE);
  const firstRoom = top.findIndex(
    (line, index) => looksLikeRoom(text, line, 4) && !isOverlongHeader(text, line, lines[index + 1]),
  );
  const above = firstRoom < 0 ? top : top.slice(0, firstRoom);
  const candidates = above.filter((line) => looksLikeHeader(text, line));
  // A first room that lacks tunnels looks like a header too, but no cave has just one room.
  const sized = candidates.filter((line) => !(tokensOf(text, line, 1)[0].value <= 1));
  const isNextToRoom = firstRoom >= 0 && tokensOf(text, top[firstRoom], 1)[0].value <= 1;
  const line = (isNextToRoom ? sized.at(-1) : undefined) ?? candidates[0];
  if (!line) return firstRoom < 0 ? undefined : { bodyStart: firstRoom, title: above[0] };
  const index = above.indexOf(line);
  return { bodyStart: index + 1, line, title: index > 0 ? above[0] : undefined, ...readHeaderLine(text, line) };
}
