import { expect, test } from "vitest";
import { readDocument, repairDocument } from "../src/index.js";
import { generated, textOf, unwrap } from "./caves.js";

const TEXT = textOf(generated(10, 3));
const LINES = TEXT.trimEnd().split("\n");
const repaired = (lines) => unwrap(repairDocument(readDocument(`${lines.flat().join("\n")}\n`))).document.text;

/** Each turns a room's line into the lines that were typed. */
const SLIPS = {
  "a number past the last": (line) => [line.replace(/^\d+/, "11")],
  "the next room's number": (line) => [line.replace(/^\d+/, (id) => `${(id % 10) + 1}`)],
  "a doubled line": (line) => [line, line],
  "a doubled room": (line, description) => [line, description, line],
  "a lost line": () => [],
};
const names = Object.keys(SLIPS);

test.each(names.flatMap((first, index) => names.slice(index).map((second) => [first, second])))(
  "%s and %s, in any two rooms, are both undone",
  (first, second) => {
    for (let one = 1; one < LINES.length; one += 2)
      for (let other = 1; other < LINES.length; other += 2) {
        if (one === other) continue;
        const slipAt = { [one]: SLIPS[first], [other]: SLIPS[second] };
        const typed = LINES.map((line, at) => slipAt[at]?.(line, LINES[at + 1]) ?? line);
        expect(repaired(typed), typed.flat().join("\n")).toBe(TEXT);
      }
  },
);

test.each(["0", "1", "3", "100"])("a header of %s is corrected, not kept as a title", (header) => {
  expect(repaired(LINES.with(0, `${header} 1 1`))).toBe(TEXT);
  expect(repaired(LINES.with(0, header))).toBe(TEXT.replace("10 1 1", "10"));
});
