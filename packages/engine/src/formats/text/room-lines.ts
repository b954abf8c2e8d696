import { isComment, isNumber, type Line, textOf, tokensOf } from "./lines.js";

const LOOKALIKES: Readonly<Record<string, string>> = { l: "1", I: "1", O: "0", o: "0" };

/** The number that a word such as "l0" was meant to be, if it is digits and their look-alikes. */
export function readsAsDigits(word: string): number | undefined {
  if (!/^[\dlIOo]{1,7}$/.test(word)) return undefined;
  return Number([...word].map((character) => LOOKALIKES[character] ?? character).join(""));
}

/** Whether the line begins with four numbers of which one is mistyped, such as "2 l 3 5". */
export function hasOneGarbledNumber(text: string, line: Line): boolean {
  if (!line.hasWords || line.numbers > 3 || isComment(text, line)) return false;
  const tokens = tokensOf(text, line, 4);
  const words = tokens.filter((token) => !isNumber(token));
  if (words.length !== 1 || tokens.length < 3) return false;
  return tokens.length === 4 || /\d/.test(textOf(text, words[0]));
}

/** Whether the line could be a room's: it has at least `fewest` numbers, or a mistyped set of four. */
export function looksLikeRoom(text: string, line: Line, fewest: number): boolean {
  return line.numbers >= (line.hasWords ? Math.max(fewest, 3) : fewest) || hasOneGarbledNumber(text, line);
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

/** The room lines of an irregular file, judged one by one. */
function judged(text: string, lines: readonly Line[], declared: number): number[] {
  const isCandidate = lines.map((line) => looksLikeRoom(text, line, 2));
  const ids = lines.map((line, index) => (isCandidate[index] ? tokensOf(text, line, 1)[0].value : Number.NaN));
  const claims = new Map<number, number>();
  let candidates = 0;
  for (const [index, id] of ids.entries()) {
    if (!isCandidate[index]) continue;
    candidates++;
    claims.set(id, (claims.get(id) ?? 0) + 1);
  }
  const hasDescriptionLines = lines.length - candidates > candidates / 4;
  const hasOwnNumber = (index: number): boolean =>
    lines[index].numbers >= 3 && claims.get(ids[index]) === 1 && ids[index] <= Math.max(declared, candidates);

  const found: number[] = [];
  for (const [index, line] of lines.entries()) {
    const descriptionIsDue = found.at(-1) === index - 1 && lines[index - 1].numbers > 0 && !lines[index - 1].hasWords;
    if (isCandidate[index]) {
      const roomFollows = isCandidate[index + 1] ?? true;
      const isRepeat = index > 0 && ids[index - 1] === ids[index] && line.numbers === 4;
      if (!(hasDescriptionLines && descriptionIsDue && roomFollows) || hasOwnNumber(index) || isRepeat) {
        found.push(index);
      }
    } else if (line.numbers === 1 && !line.hasWords && (!descriptionIsDue || line.blanksAbove > 0)) {
      // A lone number is a room without tunnels only where it continues the count.
      if (tokensOf(text, line, 1)[0].value === found.length + 1) found.push(index);
    }
  }
  return found;
}

/** The indexes of the lines that list a room; the lines between them are descriptions. */
export function findRoomLines(text: string, lines: readonly Line[], declared = 0): number[] {
  return alternating(lines, declared, true) ?? alternating(lines, declared, false) ?? judged(text, lines, declared);
}
