// GitHub tells one alert from another by a `primaryLocationLineHash`. Its upload action works that out from the file
// itself, and warns about each result that has another value, so this must give exactly GitHub's.

const STRETCH = 100;
const END_OF_FILE = "\uffff";

/** Each line's number, with the 100 characters from its start. They run on into the next lines. */
function* stretchesOf(text: string, lastLine: number): Generator<[number, string]> {
  for (let line = 1, start = 0; line <= lastLine; line++) {
    yield [line, text.slice(start, start + STRETCH)];
    start = text.indexOf("\n", start) + 1;
    if (start === 0) return;
  }
}

function hashOf(stretch: string): string {
  let hash = 0n;
  for (let at = 0; at < STRETCH; at++) hash = BigInt.asUintN(64, hash * 37n + BigInt(stretch.charCodeAt(at) || 0));
  return hash.toString(16);
}

/** GitHub's hashes of some lines, by line number. Blanks do not count, and lines with one hash are numbered from 1. */
export function lineHashes(fileText: string, lines: ReadonlySet<number>): Map<number, string> {
  const text = fileText.replace(/\r\n?/g, "\n").replace(/[ \t]+/g, "") + END_OF_FILE;
  const lastLine = Math.max(...lines);
  const timesSeen = new Map<string, number>();
  for (const [line, stretch] of stretchesOf(text, lastLine)) if (lines.has(line)) timesSeen.set(stretch, 0);
  const hashes = new Map<number, string>();
  for (const [line, stretch] of stretchesOf(text, lastLine)) {
    const times = timesSeen.get(stretch);
    if (times === undefined) continue;
    timesSeen.set(stretch, times + 1);
    if (lines.has(line)) hashes.set(line, `${hashOf(stretch)}:${times + 1}`);
  }
  return hashes;
}
