import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCave, writeCave } from "../src/index.js";
import { codesIn, errorsIn, generated, PRISM, textOf, unwrap } from "./caves.js";

const numberLines = (change) => PRISM.replace(/^[\d ]+$/gm, change);
const [header, ...rest] = PRISM.trimEnd().split("\n");
const rooms = rest.flatMap((line, index) => (index % 2 === 0 ? [[line, rest[index + 1]]] : []));
const cells = (line) => line.replaceAll(" ", ",");
const quote = (text) => `"${text.replaceAll('"', '""')}"`;

describe("the same cave comes from a file with", () => {
  const utf16 = Buffer.from(PRISM, "utf16le");
  test.each(
    Object.entries({
      CRLF: PRISM.replaceAll("\n", "\r\n"),
      CR: PRISM.replaceAll("\n", "\r"),
      "a BOM": Buffer.from(`\ufeff${PRISM}`),
      "UTF-16": Buffer.from(`\ufeff${PRISM}`, "utf16le"),
      "UTF-16 without a BOM": utf16,
      "big-endian UTF-16": Buffer.from(`\ufeff${PRISM}`, "utf16le").swap16(),
      "Windows-1252": Buffer.from(PRISM.replace("’", "\x92"), "latin1"),
      tabs: numberLines((line) => line.replaceAll(" ", "\t")),
      commas: numberLines((line) => line.replaceAll(" ", ", ")),
      semicolons: numberLines((line) => line.replaceAll(" ", ";")),
      "a colon after the room": PRISM.replace(/^(\d) (\d \d \d)$/gm, "$1: $2"),
      brackets: PRISM.replace(/^(\d) (\d \d \d)$/gm, "$1 ($2)"),
      arrows: PRISM.replace(/^(\d) (\d \d \d)$/gm, "Room $1 -> [$2]"),
      "one dash": PRISM.replace("4 3 5 6", "4 - 3 5 6"),
      "a header on three lines": PRISM.replace("6 1 1", "6\n1\n1"),
      "non-breaking spaces": PRISM.replaceAll(" ", "\u00a0"),
      "trailing blanks": PRISM.replaceAll("\n", " \t\n"),
      indentation: PRISM.replace(/^/gm, "  "),
      "empty lines everywhere": `\n\n${PRISM.replaceAll("\n", "\n\n")}`,
      "empty lines between rooms": numberLines("\n$&"),
      "a title": `Level 2 by Group 7\n2026\n\n${PRISM}`,
      comments: `# mine\n${PRISM.replace("4 3 5 6", "// the far end\n4 3 5 6 # checked")}`,
      "a footer": `${PRISM}\nEND\n`,
      "a code fence": `\`\`\`text\n${PRISM}\`\`\`\n`,
      "no final newline": PRISM.trimEnd(),
      "rooms out of order": [header, ...rooms.toReversed().flat()].join("\n"),
      "one-line rooms": [header, ...rooms.map((room) => room.join(" "))].join("\n"),
      "some one-line rooms": PRISM.replace("6\nAsh", "6 Ash"),
      "a wrapped description": PRISM.replace("in, drop", "in,\ndrop"),
      "spreadsheet rows": ["6,1,1,,", ...rooms.map(([line, words]) => `${cells(line)},${quote(words)}`)].join("\n"),
      "spreadsheet padding": ["6,1,1,", ...rooms.flatMap(([line, words]) => [cells(line), `${quote(words)},,,`])].join(
        "\n",
      ),
    }),
  )("%s", (_, input) => {
    const report = readCave(input);
    expect(report.valid).toBe(true);
    expect(textOf(report.cave)).toBe(PRISM);
  });
});

test("only a layout that could trip a program gets a note, and only one", () => {
  expect(codesIn(PRISM.replaceAll("\n", "\r\n").trimEnd())).toEqual([]);
  const [note, ...others] = readCave(`\ufeffMine\n${numberLines(cells)}`).diagnostics;
  expect(others).toEqual([]);
  expect(note.message).toBe("the file has a byte-order mark (BOM), a title above the header and commas");
});

test("a description may be empty, or digits, or look like a room", () => {
  const description = fc.constantFrom("", "1984", "3 bats", "1 2 3 5", "4 3 5 6", "7 8", "# 1", "6 1 1", "Mud.");
  fc.assert(
    fc.property(fc.array(description, { minLength: 6, maxLength: 6 }), fc.boolean(), (descriptions, isTrimmed) => {
      const cave = generated(6, 1, { descriptions });
      const text = isTrimmed ? textOf(cave).trimEnd() : textOf(cave);
      expect(readCave(text).cave).toEqual(cave);
    }),
  );
});

test("a description of digits survives in a file that is also faulty", () => {
  const { cave } = readCave(PRISM.replace("6 1 1", "8 1 1").replace("Ash covers the floor.", "1 2 3 5"));
  expect(cave.rooms.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(cave.rooms[3].description).toBe("1 2 3 5");
});

test("a description on the room's own line may begin with digits", () => {
  const text = [header, ...rooms.map(([line]) => `${line} 3 old bones`)].join("\n");
  expect(readCave(text).cave.rooms[0]).toEqual({ id: 1, tunnels: [2, 3, 5], description: "3 old bones" });
});

test("a file with no description lines keeps all its rooms", () => {
  const report = readCave([header, ...rooms.map(([line]) => line)].join("\n"));
  expect(report.counts).toMatchObject({ error: 0, warning: 1 });
});

test("a column that counts the tunnels is not taken for a tunnel", () => {
  const text = [header, ...rooms.map(([line, words]) => `${line.replace(" ", "  3  ")}   ${words}`)].join("\n");
  expect(textOf(readCave(text).cave)).toBe(PRISM);
});

test("a header keeps its shape unless another is chosen", () => {
  const { cave } = readCave(PRISM.replace("6 1 1", "6"));
  expect(textOf(readCave(textOf(cave, "json")).cave)).toMatch(/^6\n/);
  expect(unwrap(writeCave(cave, "text", { header: "full" })).text).toMatch(/^6 2 1\n/);
  expect(unwrap(writeCave(readCave(PRISM).cave, "text", { header: "short" })).leftOut[0]).toMatch(/hazard counts/);
});

test.each([
  ["a Word document", Buffer.from("PK\x03\x04\x14\0\0\0word/document.xml", "latin1")],
  ["a Word or other Office document", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1])],
  ["an RTF", "{\\rtf1\\ansi 6 1 1}"],
  ["a PDF", "%PDF-1.7"],
  ["a binary file", Buffer.from([1, 0, 0, 2, 3, 0, 0, 4, 200])],
  ["empty", " \n"],
  ["not a cave", "Dear diary,\nnothing happened.\n"],
  ["2 numbers", PRISM.replace("6 1 1", "6 1")],
  ["6 numbers", PRISM.replace("6 1 1", "6 1 1 1 1 1")],
  ["4 numbers", PRISM.replace("6 1 1", "6 3 2 1")],
  ['"O6"', PRISM.replace("6 1 1", "O6 1 1")],
  ['"-2"', PRISM.replace("6 1 1", "6 -2 1")],
  ["in words", PRISM.replace("6 1 1", "6 rooms, 3 spiders, 2 pits")],
  ['"l"', PRISM.replace("6 1 1", "6 l 1")],
])("a file that cannot be read says so: %s", (words, input) => {
  expect(errorsIn(input)).toMatchObject([{ code: "syntax", line: 1, message: expect.stringContaining(words) }]);
  expect(readCave(input).cave).toBeUndefined();
});

test.each([
  PRISM.replace("6 1 1", "6\n3 spiders\n2 pits"),
  numberLines((line) => (line.length > 5 ? line.replaceAll(" ", "-") : line)),
  [header, ...rooms.flatMap((room) => room.toReversed())].join("\n"),
])("text where the first room belongs is an error, since skipping it would lose something", (input) => {
  expect(errorsIn(input)).toMatchObject([{ code: "syntax", line: 2 }]);
  expect(readCave(input).cave).toBeUndefined();
});

test("a long file's line ends are all read, wherever its stretches meet", () => {
  const text = textOf(generated(9000));
  for (const end of ["\r\n", "\r"]) expect(readCave(text.replaceAll("\n", end)).cave).toEqual(generated(9000));
});

test("a half-built cave keeps its header when a description looks more like a room than its rooms do", () => {
  expect(readCave("2\n2 1\nMud.\n4 4\n0 3 x 3\n").cave.rooms.map(({ id }) => id)).toEqual([2, 4]);
});
