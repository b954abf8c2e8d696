import fc from "fast-check";
import { expect, test } from "vitest";
import { readDocument, repairDocument, reviseDocument } from "../src/index.js";
import { generated, textOf, unwrap } from "./caves.js";

const holds = (...parts) =>
  fc.assert(fc.property(...parts), { numRuns: Number(process.env.FUZZ_RUNS ?? 300), seed: 12 });
const tunnelsOf = ({ rooms }) => rooms.map(({ tunnels }) => tunnels);
const codesOf = ({ report }) => report.diagnostics.map(({ code }) => code);
const lines = (rows, word) => `${rows.map(word).join("\n")}\n`;
const walled = (row, index, wall) => row.flatMap((to) => (index % 2 ? [wall, to] : [to, wall]));

/** Each takes the rooms' tunnels, already counted from `base`. */
const SHAPES = {
  commas: (rows) => lines(rows, (row) => row.join(",")),
  spaces: (rows) => lines(rows, (row) => row.join(" ")),
  counted: (rows) => `${rows.length}\n${lines(rows, (row) => row.join(" "))}`,
  padded: (rows, base) => (base ? "0 0 0\n" : "") + lines(rows, (row) => row.join("\t")),
  sides: (rows, base) => lines(rows, (row, index) => walled(row, index, base - 1).join(" ")),
  numberedSides: (rows, base) => lines(rows, (row, index) => [index + base, ...walled(row, index, -2)].join(";")),
  positions: (rows, base) =>
    `${rows.length}\n${lines(rows, (row, index) => [index + base, ...row].join(" "))}${lines(rows, (_, index) => `${index + base} 0.${index} ${index % 3}`)}`,
  json: (rows) => JSON.stringify(rows),
  jsonKeys: (rows, base) => JSON.stringify(Object.fromEntries(rows.map((row, index) => [index + base, row])), null, 1),
  python: (rows, base) =>
    `# Ann's map\nmap = {\n${lines(rows, (row, index) => `  ${index + base}: (${row}), # as in [1, 2]`)}}\n`,
  c: (rows) => `static int map[${rows.length}][3] = { /* dug by hand */ ${rows.map((row) => `{${row.join(", ")}}`)} };`,
  java: (rows) => `int[][] map = new int[][] {\n${lines(rows, (row) => `  new int[] {${row}},`)}};\n`,
  puts: (rows, base) => lines(rows, (row, index) => `map.put(${index + base}, List.of(${row}));`),
  assignments: (rows, base) => lines(rows, (row, index) => `map[${index + base}] = [${row}]`),
};

const tables = fc
  .tuple(fc.integer({ min: 4, max: 15 }), fc.nat(999), fc.constantFrom(...Object.keys(SHAPES)), fc.constantFrom(0, 1))
  .map(([half, seed, shape, base]) => ({
    rows: tunnelsOf(generated(2 * half, seed)),
    shape,
    base,
    write: (rows) =>
      SHAPES[shape](
        rows.map((row) => row.map((to) => to - 1 + base)),
        base,
      ),
  }));

const RING = tunnelsOf(generated(10));

test("every shape of table reads as its cave, with one note", () => {
  holds(tables, ({ rows, write }) => {
    const document = readDocument(write(rows));
    expect([document.format, ...codesOf(document)]).toEqual(["table", "nonstandard-layout"]);
    expect(tunnelsOf(document.report.cave)).toEqual(rows);
    expect(document.report.cave.rooms.map(({ id }) => id)).toEqual(rows.map((_, index) => index + 1));
  });
});

test("a typo is shown where it stands, and mended there alone", () => {
  holds(tables, fc.nat(), fc.nat(2), ({ rows, write, base }, pick, entry) => {
    const room = pick % rows.length;
    const document = readDocument(write(rows.with(room, rows[room].with(entry, 77))));
    const errors = document.report.diagnostics.filter(({ severity }) => severity === "error");
    const shown = errors.map(({ line, column, endColumn }) =>
      document.lines[line - 1].text.slice(column - 1, endColumn - 1),
    );
    expect(shown).toEqual([`${76 + base}`]);
    expect(unwrap(repairDocument(document)).document.text).toBe(write(rows));
  });
});

test("the standard layout of a table is text, and what is left out is named", () => {
  const { document, leftOut } = unwrap(repairDocument(readDocument(SHAPES.python(RING, 1)), { standard: true }));
  expect([document.format, tunnelsOf(document.draft)]).toEqual(["text", RING]);
  expect(leftOut.join()).toContain("Ann's map");
});

test("a change that needs another row or side is refused", () => {
  const short = readDocument(SHAPES.sides(RING, 1).replace(/^\d+/, "0"));
  expect(repairDocument(short).error.code).toBe("would-lose");
  expect(reviseDocument(readDocument(SHAPES.c(RING)), generated(12)).ok).toBe(false);
});

test("positions are scaled to the map", () => {
  const text = "4\n1 2 3 4\n2 1 3 4\n3 1 2 4\n4 1 2 3\n1 0 0\n2 0.1 0\n3 0.1 0.1\n4 0 0.1\n";
  expect(readDocument(text).report.cave.rooms[2].position).toEqual({ x: 105, y: 105 });
});

test.each([
  [
    "too few tunnels lead back",
    SHAPES.commas(
      RING.map((_, index) =>
        [1, 2, 4]
          .map((step) => ((index + step + 2) % 10) + 1)
          .reverse()
          .with(1, 1),
      ),
    ),
  ],
  [
    "open sides, a 0",
    lines(RING, (_, index) => [1, 9, 5, -1, 2, 8].map((step) => (step < 0 ? 0 : ((index + step) % 10) + 1)).join(" ")),
  ],
  ["several tables", SHAPES.c(RING) + SHAPES.java(tunnelsOf(generated(12)))],
])("an unclear table gets one error: %s", (words, text) => {
  const document = readDocument(text);
  expect([document.draft, ...codesOf(document)]).toEqual([undefined, "unclear-layout"]);
  expect(document.report.diagnostics[0].message).toContain(words);
});

test("numbered rooms with no header stay text, and a cave in JSON stays JSON", () => {
  expect(readDocument(lines(RING, (row, index) => `${index + 1} ${row.join(" ")}`)).format).toBe("text");
  expect(readDocument(lines(RING, (row, index) => `${index + 1}: [${row}]\nA hall (damp).`)).format).toBe("text");
  expect(readDocument(textOf(generated(10), "json")).format).toBe("json");
});

test.each([
  ["lost", "[1, 3]"],
  ["extra", "[1, 3, 5, 6]"],
])("a row's %s entry is mended in place, with the row's own separator", (_, faulty) => {
  const table = (row) => `cave = [\n[2, 4, 6],\n${row},\n[2, 4, 6],\n[1, 3, 5],\n[2, 4, 6],\n[1, 3, 5],\n]\n`;
  expect(unwrap(repairDocument(readDocument(table(faulty)))).document.text).toBe(table("[1, 3, 5]"));
});
