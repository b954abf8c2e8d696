import { textOf } from "../../model/text-edits.js";
import { isComment, isNumber, type Line, tokensOf } from "./lines.js";

const LOOKALIKES: Readonly<Record<string, string>> = { l: "1", I: "1", O: "0", o: "0" };

/** The number that a word such as "l0" was meant to be, if it is digits and their look-alikes. */
export function readsAsDigits(word: string): number | undefined {
  if (!/^[\dlIOo]{1,7}$/.test(word)) return undefined;
  return Number([...word].map((character) => LOOKALIKES[character] ?? character).join(""));
}

/** Whether the line begins with four numbers of which some are mistyped, such as "2 l 3 5". */
export function hasGarbledNumber(text: string, line: Line): boolean {
  if (!line.hasWords || line.numbers > 3 || isComment(text, line)) return false;
  const tokens = tokensOf(text, line, 4);
  const words = tokens.filter((token) => !isNumber(token));
  if (words.length > 1)
    return (
      tokens.length === 4 && words.length < 4 && words.every((word) => readsAsDigits(textOf(text, word)) !== undefined)
    );
  if (tokens.length < 3) return false;
  return tokens.length === 4 || /\d/.test(textOf(text, words[0]));
}

/** Whether the line could be a room's: it has at least `fewest` numbers, or a mistyped set of four. */
export function looksLikeRoom(text: string, line: Line, fewest: number): boolean {
  return line.numbers >= (line.hasWords ? Math.max(fewest, 3) : fewest) || hasGarbledNumber(text, line);
}

/**
 * The room lines when they alternate with descriptions exactly as the header promises.
 * This is what makes any description readable, even one that looks like a room.
 */
export function alternating(
  lines: readonly Line[],
  rooms: number,
  blanksAreDescriptions: boolean,
): number[] | undefined {
  const found: number[] = [];
  let descriptionIsDue = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (descriptionIsDue && !(blanksAreDescriptions && line.blanksAbove > 0)) {
      descriptionIsDue = false;
    } else {
      if (line.numbers === 0 || line.hasWords) return undefined;
      found.push(index);
      descriptionIsDue = true;
    }
  }
  return found.length === rooms ? found : undefined;
}

/** Whether these lines are a plain header and then just as many rooms as it says, each with its description. */
export function isWhollyRegular(text: string, [first, ...rest]: readonly Line[]): boolean {
  const isPlain = first !== undefined && !first.hasWords && [1, 3].includes(first.numbers);
  return isPlain && alternating(rest, tokensOf(text, first, 1)[0].value, true) !== undefined;
}
