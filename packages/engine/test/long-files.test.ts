import { expect, test } from "vitest";
import { readCave, readDocument, repairDocument } from "../src/index.js";
import { TEN, textOf, unwrap } from "./caves.js";

const RING = textOf(TEN);
const long = (filling) => Buffer.alloc(5 * 2 ** 20, filling, "latin1");
const first = (input) => readCave(input).diagnostics[0];

test.each(["\x93\x94", "\r", " ", "1", "<a/>", "rock "])("a long file of %j is refused by its opening", (filling) => {
  expect(first(long(filling))).toMatchObject({ code: "syntax", message: expect.stringContaining("first 256 kB") });
});

test("a long file keeps the reason that its first lines give", () => {
  expect(first(long("some words\n")).message).toContain("no header and no rooms");
  expect(first(`2000000\n${long("1 2 3 4\nRock.\n")}`).code).toBe("too-large");
});

test("a long file whose cave stands below a title is read", () => {
  expect(readCave(`Quarry\n${RING}${long("\n")}`).cave.rooms).toHaveLength(10);
});

test("GraphML that goes on without a node or an edge is refused", () => {
  expect(first(`<graphml>${"<a/>".repeat(100_001)}`).code).toBe("too-large");
});

test("a faultless standard file is its own repair, and one that only looks so is rewritten", () => {
  const document = readDocument(RING);
  expect(unwrap(repairDocument(document, { standard: true }))).toMatchObject({ changes: [], remaining: [] });
  expect(unwrap(repairDocument(document, { standard: true })).document).toBe(document);
  for (const text of [RING.replaceAll("\n", "\r\n"), `0${RING}`, RING.replace("\n1 ", "\n01 ")])
    expect(unwrap(repairDocument(readDocument(text), { standard: true })).document.text).toBe(RING);
});
