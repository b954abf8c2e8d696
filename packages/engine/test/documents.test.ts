import { describe, expect, test } from "vitest";
import { caveInDraft } from "../src/edit/revise-document.js";
import { addRoom, changeRoom, deleteRooms, removeTunnel } from "../src/edit/tunnel-cave.js";
import {
  applyEdits,
  editCave,
  printDocument,
  readCave,
  readDocument,
  repairCave,
  repairDocument,
  reviseDocument,
} from "../src/index.js";
import { CUBE, codesIn, PRISM, TEN, textOf, unwrap } from "./caves.js";

const RING = textOf(TEN);
const NOTED = `Quarry\n# week 3\n${PRISM.replace("4 3 5 6", "# far end\n4 3 5 6")}\nHanded in\n12 05 2026\n`;
const mistyped = (text) => text.replace("2 1 3 6", "2 1 3 4");
const repair = (input, options) => unwrap(repairDocument(readDocument(input), options));
const fixed = (input, options) => Buffer.from(printDocument(repair(input, options).document));
const revised = (input, edit) => {
  const document = readDocument(input);
  return unwrap(reviseDocument(document, edit(caveInDraft(document.draft)))).document.text;
};

test("every line has a role", () => {
  const { lines } = readDocument(NOTED.replace("6 1 1\n", "6 1 1\nHello\n").replaceAll("\n", "\r\n"));
  const roles = lines.map(({ role }) => role);
  expect(roles.slice(0, 6)).toEqual(["title", "comment", "header", "unplaced", "room", "description"]);
  expect(roles.slice(-4)).toEqual(["description", "blank", "footer", "footer"]);
});

describe("a repair in place changes only the typo in a file with", () => {
  const latin1 = (text) => Buffer.from(text, "latin1");
  const ascii = PRISM.replace(/[ï’]/g, "");
  test.each(
    Object.entries({
      "a title, comments and a footer": (slip) => Buffer.from(slip(NOTED)),
      CRLF: (slip) => Buffer.from(slip(NOTED).replaceAll("\n", "\r\n")),
      "both kinds of line end": (slip) => Buffer.from(slip(PRISM).replace(/(\d)\n/g, "$1\r\n")),
      "one Windows apostrophe among UTF-8": (slip) =>
        latin1(Buffer.from(slip(PRISM)).toString("latin1").replace("\xe2\x80\x99", "\x92")),
      "Cyrillic in its Windows encoding": (slip) => latin1(slip(ascii).replace("Ash", "\xc7\xee\xeb\xe0")),
      "Shift JIS that ends in what looks like a blank": (slip) =>
        latin1(slip(ascii).replace("floor.", "\x81\x42\x82\xa0")),
      "a five-number header": (slip) => Buffer.from(slip(PRISM).replace("6 1 1", "6 1 0 2 1")),
      "a line that has no place": (slip) => Buffer.from(slip(PRISM).replace("6 1 1", "6 1 1\nHello")),
    }),
  )("%s", (_, file) => expect(fixed(file(mistyped))).toEqual(file((text) => text)));
});

test("a stray Windows byte spoils no other letter, and is called a guess", () => {
  const bytes = Buffer.concat([
    Buffer.from(PRISM.replace("floor.", "café 🦇").replace(/air.\n$/, "air")),
    Buffer.from([0x92, 10]),
  ]);
  const { cave, diagnostics } = readCave(bytes);
  expect([cave.rooms[3].description, cave.rooms[5].description]).toEqual([
    "Ash covers the café 🦇",
    "Dust hangs in the air’",
  ]);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining("guess") }]);
  expect(readCave(Buffer.from(RING.replace("Room 1.", "CAF\xc9\x92S\x85"), "latin1")).cave.rooms[0].description).toBe(
    "CAFÉ’S…",
  );
});

test("a repair in place tidies blanks, separators and order around the author's words", () => {
  const [first] = /^1 2 3 5\n.*\n/m.exec(NOTED);
  const untidy = NOTED.replace(first, "").replace("# far", `${first}# far`).replace("5 1 4 6\n", "\n 5,1,4,6 ");
  expect(fixed(Buffer.from(`\ufeff${untidy}`, "utf16le")).toString()).toBe(NOTED);
});

test("the standard layout names all that it leaves out", () => {
  expect(repair(NOTED, { standard: true })).toMatchObject({
    document: { text: PRISM },
    leftOut: ["Quarry", "# week 3", "# far end", "Handed in", "12 05 2026"].map((words) =>
      expect.stringContaining(`"${words}"`),
    ),
  });
});

test("a five-number header is rooms, spiders, pits, supplies and bats, and keeps its shape", () => {
  const text = RING.replace("10\n", "10 3 2 0 1\n");
  expect(readCave(text)).toMatchObject({
    cave: { hazards: { spiders: 3, pits: 2, supplies: 0, bats: 1 } },
    diagnostics: [],
  });
  expect(repair(text, { standard: true }).document.text).toBe(text);
});

test.each([
  ["broken in two", "4 3 5 9", "4 3\n5 9"],
  ["broken after its own number", "4 3 5 9", "4\n3 5 9"],
  ["run into a description", ".\n4 3 5 9", ". 4 3 5 9"],
  ["run into it with no space", ".\n4 3 5 9", ".4 3 5 9"],
  ["run into the header", "10\n1 2", "101 2"],
])("a room's line that is %s is one error, and adds no room", (_, sound, slip) => {
  const text = RING.replace(sound, slip);
  expect([codesIn(text), readCave(text).cave, fixed(text).toString()]).toEqual([["broken-line"], TEN, RING]);
});

test("numbers in a description or a footer are no room", () => {
  const wrapped = readCave(RING.replace("Room 4.", "It counts\n3, 2, 1 and stops."));
  expect([wrapped.valid, wrapped.cave.rooms[3].description]).toEqual([true, "It counts 3, 2, 1 and stops."]);
  for (const date of ["12 05 2026", "11 5 26", "11 05 2026 9"])
    expect(readCave(`${RING}\nDue\n${date}\n`)).toMatchObject({ valid: true, cave: TEN });
});

test("a description may begin with # and go on", () => {
  expect(readCave(RING.replace("Room 4.", "#1 spot\nfor bats.")).cave.rooms[3].description).toBe("#1 spot for bats.");
});

test("a room whose line is lost keeps its description in every repair, and through an edit elsewhere", () => {
  const text = RING.replace("4 3 5 9", "44 3 5 9").replace("7 2 6 8\n", "").replace("10 1 5 9\n", "");
  expect([fixed(text).toString(), repairCave(readCave(text).cave).cave]).toEqual([RING, TEN]);
  const edited = revised(text, (cave) => changeRoom(cave, 8, { description: "New." }));
  expect(fixed(edited).toString()).toBe(RING.replace("Room 9.", "New."));
});

describe("another kind of table is doubtful, and is not repaired unless that is allowed:", () => {
  const rows = (row) => `${CUBE.rooms.map(row).join("\n")}\n`;
  test.each(
    Object.entries({
      scores: "Our results\n12 40 7 19\n15 38 7 22\n12 41 9 20\n15 44 8 19\n",
      "a count and then rows of other numbers": `8\n${rows(({ id }) => `${id} 40 50 60 70 80 90`)}`,
      "rooms and then as many other numbers": `8\n${rows(({ id, tunnels }) => `${id} ${tunnels.join(" ")}`)}${rows(({ id }) => `0.${id} 2.5 1.5 7.5`)}`,
    }),
  )("%s", (_, text) => {
    expect([codesIn(text), readCave(text).cave]).toEqual([["unclear-layout"], undefined]);
    expect(repairDocument(readDocument(text)).error.code).toBe("unclear-layout");
  });
});

test("an edit of the map touches only its own lines", () => {
  const file = NOTED.replaceAll("\n", "\r\n").replace("5 1 4 6", "5,\t1,4,6");
  expect(revised(file, (cave) => cave)).toBe(file);
  expect(revised(file, (cave) => removeTunnel(cave, { from: 3, to: 4 }))).toBe(
    file.replace("4 3 5 6", "4 3 6").replace("1,4,6", "1,6"),
  );
  expect(revised(file, (cave) => addRoom(cave, { x: 0, y: 0 }, "Fresh."))).toBe(
    file.replace("6 1 1", "7 1 1").replace("air.", "air.\r\n7\r\nFresh."),
  );
  expect(revised(file, (cave) => deleteRooms(cave, [3]))).toMatch(
    /^Quarry\r\n# week 3\r\n5 1 1\r\n.*# far end\r\n4,\t1,5\r\n.*2026\r\n$/s,
  );
  expect(revised(file, (cave) => ({ ...cave, hazards: { spiders: 2, pits: 0 } }))).toBe(file.replace("6 1 1", "6 2 0"));
});

test("a fix counts in the text as it is, with its mark and line ends", () => {
  const text = `\ufeff${mistyped(PRISM).replaceAll("\n", "\r\n")}`;
  const { fixes } = readCave(Buffer.from(text)).diagnostics.find(({ code }) => code === "one-way-tunnel");
  expect(fixes).toEqual([
    { title: "Change 4 to 6", safe: true, edits: [{ offset: text.indexOf("2 1 3 4") + 6, length: 1, text: "6" }] },
  ]);
});

test("edits that overlap or lie outside the text are refused", () => {
  const edit = (offset, length) => ({ offset, length, text: "" });
  for (const edits of [[edit(0, 3), edit(2, 3)], [edit(PRISM.length, 1)]])
    expect(applyEdits(readDocument(PRISM), edits).error.code).toBe("bad-edit");
});

test("the library makes the editor's edits by room number, and carries them into the file", () => {
  const document = readDocument(NOTED);
  const edits = [
    { type: "fill", room: 4, to: 5 },
    { type: "add-room", description: "Fresh." },
    { type: "dig", room: 7, to: 4 },
    { type: "describe", room: 4, description: "Swept." },
  ];
  const cave = edits.reduce((current, edit) => unwrap(editCave(current, edit)), document.report.cave);
  expect(unwrap(reviseDocument(document, cave)).document.text).toMatch(
    /# far end\n4 3 6 7\nSwept.\n5 1 6\n.*\n7 4\nFresh.\n\nHanded/s,
  );
  const refused = [
    { type: "dig", room: 1, to: 4 },
    { type: "pin", room: 9 },
    { type: "resize", width: 2, height: 2 },
  ];
  expect(refused.map((edit) => editCave(cave, edit).error.code)).toEqual([
    "neighbour-count",
    "unknown-room",
    "bad-request",
  ]);
});
