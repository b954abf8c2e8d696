import { expect, test } from "vitest";
import { applyEdits, printDocument, readDocument, repairDocument, reviseDocument } from "../src/index.js";
import { unwrap } from "./caves.js";

const cave = (first, second = "B.") => `4 1 1\n1 2 3 4\n${first}\n2 1 3 4\n${second}\n3 1 2 4\nC.\n4 1 2 3\nD.\n`;
const bytes = (text) => Buffer.from(text, "latin1");
const bytesOf = (document) => Buffer.from(printDocument(document));
const describing = (input, description) => {
  const document = readDocument(input);
  const { rooms, ...rest } = document.report.cave;
  return reviseDocument(document, { ...rest, rooms: rooms.with(1, { ...rooms[1], description }) });
};

test.each([
  ["little", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("an edit of %s-endian UTF-16 is written in that byte order", (_, encode) => {
  const edited = unwrap(applyEdits(readDocument(encode(cave("A."))), [{ offset: 15, length: 2, text: "é ☃ 🦇" }]));
  expect(bytesOf(edited)).toEqual(encode(cave("é ☃ 🦇")));
});

const GUESSED = [
  ["Windows-1252", "windows-1252", "\x93Caf\xe9\x94 \x80"],
  ["Cyrillic", "unknown", "\xcf\xe5\xf9\xe5\xf0\xe0"],
  ["Shift JIS", "unknown", "\x93\xb4\x8cA\x81B"],
  ["Shift JIS that ends in A0", "windows-1252", "\x93\xb4\x8cA\x82\xa0"],
  ["code page 437 that ends in A0", "windows-1252", "La cueva est\xa0"],
];

test.each(GUESSED)("%s keeps its bytes through an edit and a repair", (_, encoding, words) => {
  const { document } = unwrap(describing(bytes(cave(words)), "It’s new."));
  expect([document.encoding, bytesOf(document)]).toEqual([encoding, bytes(cave(words, "It\x92s new."))]);
  const untidy = readDocument(bytes(cave(`${words} `).replace("2 1 3 4", "2,1,3,5")));
  expect(bytesOf(unwrap(repairDocument(untidy)).document)).toEqual(bytes(cave(words)));
});

test.each(GUESSED)("%s refuses a letter that would need a second encoding", (_, __, words) => {
  const file = bytes(cave(words));
  const refusal = { error: { code: "cannot-write", message: expect.stringContaining("☃") } };
  expect(describing(file, "A ☃.")).toMatchObject(refusal);
  expect(applyEdits(readDocument(file), [{ offset: 14, length: 0, text: "☃" }])).toMatchObject(refusal);
});

test("an edit anywhere in a file of UTF-8 with a Windows byte changes only its own bytes", () => {
  const parts = ["a", "\xc3\xa9", "\xf0\x9f\xa6\x87", " ", "t", "\x92", "s", "\xc3\xa0"];
  const document = readDocument(bytes(cave(parts.join(""))));
  let offset = 14;
  for (const [index, { length }] of [..."aé🦇 t’sà"].entries()) {
    const edited = unwrap(applyEdits(document, [{ offset, length, text: "-" }]));
    expect(bytesOf(edited)).toEqual(bytes(cave(parts.with(index, "-").join(""))));
    offset += length;
  }
});

test("a non-breaking space in Windows-1252 still separates numbers and words", () => {
  const { rooms } = readDocument(
    bytes(cave("A\xa0hall.\xa0", "Spa\xdf\x93").replace("2 1 3 4", "2\xa01 3 4\xa0")),
  ).draft;
  expect([rooms[0].description, rooms[1]]).toEqual(["A\xa0hall.", { id: 2, tunnels: [1, 3, 4], description: "Spaß“" }]);
});
