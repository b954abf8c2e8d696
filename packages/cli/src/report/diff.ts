import { structuredPatch } from "diff";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";

/** Finding the shortest diff is quadratic in its length. Past this many lines the whole file is shown as replaced. */
const LONGEST_DIFF = 4000;

function marked(text: string, mark: string): string[] {
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => mark + line);
}

/** The lines of a unified diff, or none if the texts are equal. */
export function unifiedDiff(name: string, before: string, after: string): string[] {
  if (before === after) return [];
  const paint = painterFor(stdout);
  const whole = (): { oldStart: number; oldLines: number; newStart: number; newLines: number; lines: string[] } => {
    const [removed, added] = [marked(before, "-"), marked(after, "+")];
    return {
      oldStart: 1,
      oldLines: removed.length,
      newStart: 1,
      newLines: added.length,
      lines: [...removed, ...added],
    };
  };
  const hunks = structuredPatch(name, name, before, after, "", "", { context: 3, maxEditLength: LONGEST_DIFF })
    ?.hunks ?? [whole()];
  return [
    ...["---", "+++"].map((mark) => paint("bold", terminalSafe(`${mark} ${name}`))),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      paint("frame", `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`),
      ...lines.map((line) =>
        line[0] === " " ? terminalSafe(line) : paint(line[0] === "+" ? "good" : "error", terminalSafe(line)),
      ),
    ]),
  ];
}
