import type { Problem } from "../../model/diagnostic.js";
import { replacing, textOf } from "../../model/text-edits.js";
import type { Hazards } from "../../model/tunnel-cave.js";
import { quoted } from "../../wording/phrases.js";
import type { HeaderFacts, HeaderShape } from "../reading.js";
import { isComment, isNumber, type Line, spanOfLine, type Token, tokensOf } from "./lines.js";
import { readsAsDigits } from "./room-lines.js";

/** A header's line, taken apart. */
export interface Header extends HeaderFacts {
  readonly line: Line;
  /** Its numbers, without any remark after them. */
  readonly tokens: readonly Token[];
  readonly hazards?: Hazards;
  readonly problem?: Problem;
}

/** The hazards that a header counts, in its order. A three-number header has only the first two. */
export const HEADER_KINDS = ["spiders", "pits", "supplies", "bats"] as const;

const SHAPES: Readonly<Record<number, HeaderShape>> = { 1: "short", 3: "full", 5: "five" };
const SHAPES_HELP = 'write the number of rooms ("10"), or of rooms, spider rooms and pits ("10 2 1").';

/** A header's tokens, without a remark after them such as "10 rooms" or "10 2 1 # sizes". */
function headerTokens(text: string, line: Line): Token[] {
  const tokens = tokensOf(text, line, 12);
  const remark = tokens.findIndex(
    (token) => /^(#|\/\/|<-|rooms?$)/i.test(textOf(text, token)) || text[token.offset - 1] === "(",
  );
  const isRemark = remark > 1 || !tokens.slice(1).some(isNumber) || /^[#/]/.test(text[tokens[remark]?.offset] ?? "");
  return remark > 0 && isRemark ? tokens.slice(0, remark) : tokens;
}

/** Whether a line has only numbers, of which one may be mistyped. */
export function looksLikeHeader(text: string, line: Line): boolean {
  if (isComment(text, line)) return false;
  const tokens = headerTokens(text, line);
  const words = tokens.filter((token) => !isNumber(token));
  if (words.length === 0) return tokens.length > 0;
  if (words.length > 1) return false;
  return tokens.length === 1 ? readsAsDigits(textOf(text, words[0])) !== undefined : tokens.length in SHAPES;
}

function garbledProblem(text: string, garbled: Token, meant: number | undefined): Problem {
  const word = quoted(textOf(text, garbled));
  return {
    code: "syntax",
    message: `the header has ${word} where a whole number belongs`,
    help: meant === undefined ? SHAPES_HELP : `a letter was typed in place of a digit. Did you mean ${meant}?`,
    at: garbled,
    ...(meant !== undefined && {
      mended: `replaced ${word} in the header with ${meant}`,
      mend: () => ({
        title: `Change ${word} to ${meant}`,
        edits: [replacing(garbled.offset, garbled.offset + garbled.length, `${meant}`)],
      }),
    }),
  };
}

/** Reads a line that looks like a header. Counts that cannot be read are left unknown, never made up. */
export function readHeader(text: string, line: Line): Header {
  const tokens = headerTokens(text, line);
  const values = tokens.map((token) => (isNumber(token) ? token.value : readsAsDigits(textOf(text, token))));
  const [rooms, spiders, pits, supplies, bats] = values as number[];
  const shape = values.includes(undefined) ? undefined : SHAPES[tokens.length];
  const hazards =
    shape === "five" ? { spiders, pits, bats, supplies } : shape === "full" ? { spiders, pits } : undefined;
  const read = { line, tokens, rooms, shape, hazards };
  const garbled = tokens.findIndex((token) => !isNumber(token));
  if (garbled >= 0) return { ...read, problem: garbledProblem(text, tokens[garbled], values[garbled]) };
  if (shape) return read;
  const message = `the header has ${Math.max(tokens.length, line.numbers)} numbers, but needs one or three`;
  return { ...read, problem: { code: "syntax", message, help: SHAPES_HELP, at: spanOfLine(line) } };
}

/** A header's numbers in one of its shapes. */
export function headerNumbers(rooms: number, hazards: Hazards, shape: HeaderShape): number[] {
  if (shape === "short") return [rooms];
  const counts = HEADER_KINDS.flatMap((kind) => hazards[kind] ?? []);
  return [rooms, ...(shape === "five" && counts.length === HEADER_KINDS.length ? counts : counts.slice(0, 2))];
}

/** Finds hazard counts such as "2 pits" in the title or header. Skipping them would lose them without a warning. */
export function findCountsInWords(text: string, title: readonly Line[], header?: Header): Problem | undefined {
  const lines = [...title, ...(header ? [header.line] : [])].filter((line) => !isComment(text, line));
  const line = lines.find(({ start, end }) =>
    /\d *(spider|pit)|(spider|pit)s? *[:=] *\d/i.test(text.slice(start, end)),
  );
  if (!line || header?.hazards) return undefined;
  return { code: "syntax", message: "the hazard counts are written in words", help: SHAPES_HELP, at: spanOfLine(line) };
}
