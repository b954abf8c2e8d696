import { expect, test } from "vitest";
import { readCave, writeCave } from "../src/index.js";
import { codesIn, errorsIn, generated, PRISM, textOf, unwrap } from "./caves.js";

const cave = readCave(PRISM).cave;
const JSON_TEXT = textOf(cave, "json");

test("text survives a trip through JSON byte for byte", () => {
  expect(textOf(readCave(JSON_TEXT).cave)).toBe(PRISM);
});

test("JSON holds every optional part, and text says what it leaves out", () => {
  const full = {
    ...cave,
    $schema: "cave.schema.json",
    name: "Mine",
    hazards: { spiders: 1, pits: 1, bats: 0, supplies: 1 },
    placement: { wumpus: 4, pits: [2] },
    rooms: cave.rooms.map((room) => ({ ...room, description: "Two\nlines", position: { x: room.id / 4, y: -1 } })),
  };
  expect(readCave(textOf(full, "json")).cave).toEqual(full);
  expect(unwrap(writeCave(full, "text")).leftOut).toHaveLength(5);
});

test("a half-built cave can be saved and opened again", () => {
  const draft = { kind: "tunnels", rooms: [{ id: 1, tunnels: [], description: "" }] };
  for (const format of ["json", "text"]) expect(readCave(textOf(draft, format)).cave).toEqual(draft);
});

test("comments and trailing commas are read, with a note", () => {
  const text = `// mine\n${JSON_TEXT.replace("}\n  ]", "},\n  ]")}`;
  expect(readCave(text).cave).toEqual(cave);
  expect(codesIn(text)).toEqual(["nonstandard-layout"]);
});

test.each([
  ['"tunnels": [1, 3, 6]', '"tunels": [1, 3, 6]', "schema", 7, 16, /unknown field "tunels".*did you mean "tunnels"/],
  ["[1, 3, 6]", '[1, "3", 6]', "schema", 7, 31, /rooms\[1\].tunnels\[1\] must be a whole number.*without the quotes/],
  ["[1, 3, 6]", "[1, 3.5, 6]", "schema", 7, 31, /whole number, but is 3.5/],
  ['"pits": 1', '"pits": -1', "schema", 4, 38, /at least 0/],
  ['"version": 1', '"version": 2', "schema", 2, 14, /version 2.*update Cave/],
  ['  "kind": "tunnels",\n', "", "schema", 1, 1, /has no "kind"/],
  ['"kind"', '"knd"', "schema", 1, 1, /has no "kind"/],
  ['"version"', '"verson"', "schema", 2, 3, /did you mean "version"/],
  ["[1, 3, 6]", "[1, 3 6]", "syntax", 7, 33, /comma is missing/],
  ['"kind"', "“kind”", "syntax", 3, 3, /straight double quotes/],
  ['"pits": 1', '"pits": 1, "pits": 2', "syntax", 4, 41, /given twice/],
  ["[1, 3, 6]", "[1, 3, 4]", "one-way-tunnel", 7, 34, /change 4 to 6/],
])("%s mistyped as %s is one error at its place", (good, bad, code, line, column, words) => {
  const errors = errorsIn(JSON_TEXT.replace(good, bad));
  expect(errors).toMatchObject([{ code, line, column }]);
  expect(`${errors[0].message} ${errors[0].help}`).toMatch(words);
});

test("an error deep in a long file has the right line", () => {
  const text = textOf(generated(5000), "json").replace('"id": 4321,', '"id": null,');
  expect(errorsIn(text)).toMatchObject([{ line: 4326, message: "rooms[4320].id must be a whole number, but is null" }]);
});

test("a list longer than the largest cave is refused before it is parsed", () => {
  expect(codesIn(`{"version":1,"kind":"tunnels","rooms":[{"id":1,"tunnels":[${"2,".repeat(1_000_000)}2]}]}`)).toEqual([
    "too-large",
  ]);
});
