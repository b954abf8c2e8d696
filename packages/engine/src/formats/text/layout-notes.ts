import type { Problem, Span } from "../../document/diagnostic.js";
import { list } from "../../wording/phrases.js";
import { type Line, spanOfLine } from "./lines.js";

const SEPARATORS: readonly (readonly [RegExp, string])[] = [
  [/\t/, "tabs"],
  [/,/, "commas"],
  [/;/, "semicolons"],
  [/[:|"()[\]=]|[-–—→]>?\s|^room/i, "punctuation or words between numbers"],
  [/[^\0-~]/, "non-breaking or other unusual spaces"],
  [/ {2}/, "extra spaces"],
];

/** Gathers the ways in which a readable file departs from the standard layout, for one note about them all. */
export class LayoutNotes {
  private readonly firstSeen = new Map<string, Span>();

  constructor(private readonly text: string) {}

  add(what: string, line: Line): void {
    if (!this.firstSeen.has(what)) this.firstSeen.set(what, spanOfLine(line));
  }

  /** Notes blanks around a line, and blank lines above it beyond those expected. */
  checkMargins(line: Line, expectedBlanks: number): void {
    if (line.blanksAbove > expectedBlanks) this.add("empty lines", line);
    if (line.start > 0 && this.text[line.start - 1] !== "\n") this.add("indented lines", line);
    if (line.end < this.text.length && this.text[line.end] !== "\n") this.add("trailing blanks", line);
  }

  /** Notes anything but single spaces between the numbers that end at `end`. */
  checkSeparators(line: Line, end: number): void {
    const numbers = this.text.slice(line.start, end);
    if (!/[^\d ]| {2}/.test(numbers)) return;
    for (const [pattern, what] of SEPARATORS) if (pattern.test(numbers)) this.add(what, line);
  }

  /** The note, given what was odd about the file's bytes; none if the layout is standard. */
  toProblems(oddities: readonly string[], program = "a student's program"): Problem[] {
    const all = [...oddities, ...this.firstSeen.keys()];
    if (all.length === 0) return [];
    const [first, ...others] = this.firstSeen;
    const related = oddities.length > 0 ? [...this.firstSeen] : others;
    return [
      {
        code: "nonstandard-layout",
        mending: `wrote the standard layout; the file had ${list(all)}`,
        message: `the file has ${list(all)}`,
        help: `Cave reads it correctly, but ${program} might not. \`cave fix\` writes the standard layout.`,
        at: oddities.length > 0 ? { offset: 0, length: 0 } : first[1],
        related: related.map(([message, at]) => ({ message, at })),
      },
    ];
  }
}
