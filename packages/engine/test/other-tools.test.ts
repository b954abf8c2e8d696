import { expect, test } from "vitest";
import { OpenDocument } from "../src/edit/open-document.js";
import { repairDocument } from "../src/edit/repair-document.js";
import { readCave, readCaves } from "../src/index.js";
import { errorsIn, generated, textOf, unwrap } from "./caves.js";

const tunnelsIn = (input) => readCave(input).cave.rooms.map(({ tunnels }) => tunnels);
const describedIn = (input) => readCave(input).cave.rooms.map(({ description }) => description);
const codesIn = (text) => readCave(text).diagnostics.map(({ code }) => code);
const fixed = (text) => unwrap(repairDocument(new OpenDocument(text))).document.text;
const graphml = (body, keys = "") => `<graphml>${keys}<graph edgedefault="directed">${body}</graph></graphml>`;
const drawn = (id, label) =>
  `<node id="${id}"><data key="g"><y:ShapeNode><y:Geometry x="10" y="20" width="30" height="40"/><y:NodeLabel>${label}<y:LabelModel/>\n</y:NodeLabel></y:ShapeNode></data></node>`;
const arrow = (from, to, source, target) =>
  `<edge source="${from}" target="${to}"><data key="e"><y:Arc><y:Arrows source="${source}" target="${target}"/></y:Arc></data></edge>`;

test("yEd's labels, centres and arrowheads are read", () => {
  const nodes = drawn("a", "Attic") + drawn("b", "Barn") + drawn("c", "Crypt");
  const text = graphml(
    nodes + arrow("a", "b", "none", "none") + arrow("a", "c", "delta", "none") + arrow("b", "c", "none", "standard"),
  );
  expect(tunnelsIn(text)).toEqual([[2], [1, 3], [1]]);
  expect(readCave(text).cave.rooms[0]).toMatchObject({ description: "Attic", position: { x: 25, y: 40 } });
  expect(readCave(graphml(drawn("a", 2) + drawn("b", 1))).cave.rooms.map(({ id }) => id)).toEqual([2, 1]);
});

test("defaults hold for the graph and for every node", () => {
  const keys =
    '<key id="pits" for="graph"><default>7</default></key><key id="description"><default>Damp.</default></key>';
  expect(readCave(graphml('<node id="1"/>', keys)).cave).toMatchObject({
    hazards: { pits: 7 },
    rooms: [{ description: "Damp." }],
  });
});

test.each([
  ["ISO-8859-2", [0xb3], "ł"],
  ["windows-1252", [0x80], "€"],
  ["Shift_JIS", [0x93, 0xb4], "洞"],
])("XML that declares %s is read so, and is UTF-8 once edited", (name, letter, text) => {
  const [before, after] = `<?xml version="1.0" encoding="${name}"?>${graphml(drawn("a", "@"))}`.split("@");
  const bytes = Uint8Array.from([...Buffer.from(before), ...letter, ...Buffer.from(after)]);
  expect(describedIn(bytes)).toEqual([text]);
  const edited = new OpenDocument(bytes).edited([{ offset: before.length, length: 0, text: "é" }]);
  expect(edited.text).toBe(`${before.replace(name, "UTF-8")}é${text}${after}`);
});

test("hazard counts survive a tool that drops the graph's values, which otherwise win", () => {
  const cave = { ...generated(8), hazards: { spiders: 2, pits: 0 } };
  const text = textOf(cave, "graphml");
  expect(readCave(text.replace(/(<graph [^>]*>).*/, "$1")).cave).toEqual(cave);
  expect(readCave(text.replace('"pits">0', '"pits">1')).cave.hazards.pits).toBe(1);
});

test("digraph6 and incremental sparse6 are read", () => {
  expect(tunnelsIn("&DI?AO?\n")).toEqual([[3, 5], [], [], [2, 5], []]);
  expect([...readCaves(":Cda\n;c\n;c\n")].map(({ cave }) => cave.rooms[0].tunnels.includes(2))).toEqual([
    true,
    false,
    true,
  ]);
  expect(errorsIn(";c\n")[0].message).toContain("none to change");
});

test.each([{}, { odd: "one-way" }])("Cave's own DOT comes back whole, with nothing passed over: %o", (odd) => {
  const cave = generated(7, 1, odd);
  const rooms = cave.rooms.map((room) => ({
    ...room,
    tunnels: room.tunnels.toReversed(),
    description: `${'\\N \\\\n "é" &amp; // # ][ {'.repeat(room.id * 20)}\\`,
    position: { x: room.id / 3, y: -2 },
  }));
  const rich = { ...cave, name: 'A \\N & "b"', rooms };
  const { reading } = new OpenDocument(textOf(rich, "dot"));
  expect([reading.draft, reading.passedOver]).toEqual([rich, []]);
});

test("DOT from elsewhere is read as Graphviz draws it, and what a rewrite would drop is named", () => {
  const text = `// Mine\nstrict digraph\n{ a [label="Big\\nhall"][color=red]\n a -> /* both */ {b c} [dir=both]; a -> b\n subgraph { edge [dir=back]; b -> c } c -> d }`;
  expect(tunnelsIn(text)).toEqual([[2, 3], [1], [1, 2, 4], []]);
  expect(describedIn(text)).toEqual(["Big hall", "b", "c", "d"]);
  expect(new OpenDocument(text).reading.passedOver).toEqual(
    expect.arrayContaining(["comments", 'the attribute "color"']),
  );
  expect(repairDocument(new OpenDocument(text)).error.code).toBe("would-lose");
});

test.each([
  ["a stray word", "graph {\n1 -- ;\n}", { code: "syntax", line: 2 }],
  ["a subgraph at an edge's end", "graph { a -- subgraph s { b } }", { code: "syntax" }],
  ["deep nesting", `graph ${"{".repeat(5000)}`, { code: "too-large" }],
  ["great length", `graph {${"1;".repeat(2 ** 20)}}`, { code: "too-large" }],
  ["edges that multiply", `graph { {${"a ".repeat(800)}} -- {${"b ".repeat(800)}} }`, { code: "too-large" }],
])("DOT with %s gets one error", (_, text, error) => {
  expect(errorsIn(text)).toMatchObject([error]);
});

test("what Holder's simulator refuses fails when strict, and is mended with its comments", () => {
  const text = "SIZE 4\ngold 3 3 # shiny\nWumpus 4 2\npit 1 3\n";
  expect(codesIn(text)).toEqual(expect.arrayContaining(["simulator-refuses"]));
  expect([readCave(text).valid, readCave(text, { strict: true }).valid]).toEqual([true, false]);
  expect(fixed(text)).toBe("size 4\nwumpus 4 2\ngold 3 3 # shiny\npit 1 3\n");
  expect(fixed("size 4 pit 1 3 gold 3 3 wumpus 4 2\n")).toBe("size 4 wumpus 4 2 gold 3 3 pit 1 3\n");
  expect(codesIn("size 4\nwumpus 4 2\ngold 1 1\n")).toEqual(["simulator-refuses"]);
});

test.each([
  [2, 4],
  [6, 6],
])("a holder world with no size and a Wumpus in column %d gets size %d", (x, size) => {
  const text = `wumpus ${x} 2\ngold 3 3\n`;
  expect([codesIn(text), fixed(text)]).toEqual([["syntax"], `size ${size}\n${text}`]);
});

test("a word with a cell is no title", () => {
  const world = "size 4\nwumpus 2 2\ngold 3 3\n";
  expect(errorsIn(`agent 2 1\n${world}`)).toMatchObject([{ message: errorsIn(`${world}agent 2 1\n`)[0].message }]);
  expect(errorsIn(`Level 2\n${world}`)).toEqual([]);
});

test("a uci world may stand on one line", () => {
  const text = "4\t4\n3\t1\n2\t2\n3\n0\t2\n2\t0\n3\t3\n";
  const line = text.replace(/\s/g, " ");
  expect(readCave(line)).toMatchObject({ format: "uci", valid: true, cave: readCave(text).cave });
  expect(errorsIn(line.replace("2 3 0", "2 4 0"))[0].message).toBe("the file says 4 pits, but lists 3");
});
