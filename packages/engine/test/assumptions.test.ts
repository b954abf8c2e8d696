import { describe, expect, test } from "vitest";
import { readCave, readDocument, repairDocument, reviseDocument } from "../src/index.js";
import { generated, textOf, unwrap } from "./caves.js";

const CAVE = generated(8, 2, { descriptions: [..."ABCDEFGH"].map((letter) => `Hall ${letter}.`) });
const TEXT = textOf(CAVE);
const LINES = TEXT.trimEnd().split("\n");
const file = (lines) => `${lines.join("\n")}\n`;
const assumed = (input) =>
  readCave(input)
    .diagnostics.filter(({ code }) => code === "assumption")
    .map(({ message }) => message);
const saying = (...parts) => parts.map((words) => expect.stringContaining(words));
const repaired = (input) => unwrap(repairDocument(readDocument(input))).document.text;

describe("a text cave", () => {
  test.each(["\n0 0 0 0", "0 0 0 0", "\n0 0 0", "0,0,0,0", "\n9 0 0 0", "\n5 5 5 5", "\n0 1 2 3", "\n99 99 99 99"])(
    "that ends in %j has a footer",
    (end) => {
      expect(readCave(`${TEXT}${end}\n`)).toMatchObject({ valid: true, cave: CAVE });
      expect(assumed(`${TEXT}${end}\n`)).toEqual(saying("a footer, not a room"));
      expect(repaired(`${TEXT}${end}\n`)).toBe(`${TEXT}${end}\n`);
    },
  );

  test("gains no room from an end mark when it has no header or no descriptions", () => {
    expect(readCave(file([...LINES.slice(1), "0 0 0 0"])).cave.rooms).toEqual(CAVE.rooms);
    const { rooms } = readCave(file([...LINES.filter((line) => /^\d/.test(line)), "0 0 0 0"])).cave;
    expect(rooms).toEqual(CAVE.rooms.map((room) => ({ ...room, description: "" })));
  });

  test.each([
    LINES.toSpliced(9, 0, `# used to be ${LINES[3]}`),
    LINES.toSpliced(9, 0, `// old: ${LINES[3]}`),
    LINES.with(9, `${LINES[9]} # like ${LINES[3]}`),
    LINES.with(10, `A sign reads ${LINES[3]}`),
  ])("takes no room from a line that quotes a misnumbered one (%#)", (...lines) => {
    expect(repaired(file(lines.with(3, lines[3].replace("2", "12"))))).toBe(file(lines));
  });

  test.each([
    LINES.with(3, `${LINES[3]} 8 # busy`),
    LINES.with(3, `${LINES[3]} 8 busy`),
    LINES.toSpliced(3, 2, `${LINES[3]} 8 ${LINES[4]}`),
    TEXT.replace(LINES[3], "$& 8")
      .replace(/\nHall/g, " Hall")
      .split("\n"),
    TEXT.replace(LINES[3], "$& 8")
      .replace(/\nHall /g, " Hall")
      .replaceAll(" ", ",")
      .split("\n"),
  ])("keeps a fourth tunnel out of the description (%#)", (...lines) => {
    const { valid, cave } = readCave(file(lines));
    expect([valid, cave.rooms[1].tunnels]).toEqual([false, [...CAVE.rooms[1].tunnels, 8]]);
  });

  test.each([" 7 small beds", ": 7 Beds", " 1066 And all that"])(
    "says that %j was taken for a description",
    (words) => {
      const text = file(LINES.toSpliced(3, 2, LINES[3] + words));
      expect(readCave(text).valid).toBe(true);
      expect(assumed(text)).toEqual(saying("its number is not a tunnel"));
    },
  );

  test("has a note for a title of numbers, and none for one of words", () => {
    expect(assumed(`24 11 2025\n${TEXT}`)).toEqual(saying("a title, not a header"));
    expect(assumed(`Week 3\n${TEXT}\nThe end\n`)).toEqual([]);
  });

  test("names a byte that it keeps but cannot read", () => {
    expect(assumed(Buffer.from(TEXT.replace("Hall B.", "Voil\xa0"), "latin1"))).toEqual(saying("the byte A0"));
    expect(assumed(Buffer.from(TEXT.replace("Hall B.", "Caf\xe9"), "latin1"))).toEqual([]);
  });
});

describe("a table", () => {
  const tunnels = CAVE.rooms.map((room) => room.tunnels);
  const rows = tunnels.map((row) => row.join(" "));
  const positions = rows.map((_, index) => `${index + 1} ${index}.5 ${index % 3}`);
  const tunnelsIn = ({ cave }) => cave.rooms.map((room) => room.tunnels);

  test("below a size line still counts from 1", () => {
    const text = file(["2 4", ...rows.map((row) => `${row} 0`)]);
    expect(tunnelsIn(readCave(text))).toEqual(tunnels);
    expect(assumed(text)).toEqual(saying("taken for a header"));
    expect(repaired(text)).toBe(text);
  });

  test.each([rows, [...rows.map((row, index) => `${index + 1} ${row}`), ...positions]])(
    "takes its hazards from a header of three numbers (%#)",
    (...lines) => {
      const text = file(["8 1 3", ...lines]);
      expect(readCave(text)).toMatchObject({ valid: true, cave: { hazards: { spiders: 1, pits: 3 } } });
      expect(assumed(text)).toEqual(saying("8 rooms, 1 spider room and 3 pits"));
    },
  );

  test("has a change of hazards written in its header", () => {
    const document = readDocument(file(["8 1 3", ...rows]));
    const revised = reviseDocument(document, { ...document.report.cave, hazards: { spiders: 2, pits: 3 } });
    expect(unwrap(revised).document.text).toBe(file(["8 2 3", ...rows]));
  });

  test("says that a last row with a word in it was left out", () => {
    expect(assumed(file(rows.with(7, rows[7].replace(/\d+/, "three"))))).toEqual(saying("a footer, not a row"));
    expect(assumed(file(["Level 2", "# 1 2", ...rows]))).toEqual([]);
  });

  const oneWay = rows.map((_, index) => [1, 2, 3].map((step) => ((index + step) % 8) + 1));
  test.each([
    file(["8", ...oneWay.map((row, index) => `${index + 1} ${row.join(" ")}`), ...positions]),
    file(["cave = {", ...oneWay.map((row, index) => `  ${index}: [${row.map((to) => to - 1)}],`), "}"]),
  ])("that spells out its room numbers may be one-way (%#)", (text) => {
    const report = readCave(text, { allow: ["one-way-tunnel"] });
    expect([report.valid, tunnelsIn(report)]).toEqual([true, oneWay]);
  });
});

describe("a letter grid", () => {
  test.each([
    ["---\nW-G\n--P\n", "assumed to be the lower left"],
    ["Den\n---\n---\nW-G\nA-P\n", "the title's underline, not a row"],
    ["Den\n---\nW-G\nA-P\n", "the top row, not"],
    ["My own den\n----------\n---\nW-G\nA-P\n"],
    ["Den\n---\n\n---\nW-G\nA-P\n"],
    ["Den\n---\n3\n---\nW-G\nA-P\n"],
    ["Den\n\n---\nW-G\nA-P\n"],
    ["--- Level one ---\n\n---\nW-G\nA-P\n"],
    ["-,-,-,\nW,-,G,\nA,-,P,\n", "padding"],
    [";-;-;-;;\n;W;-;G;;\n;A;-;P;;\n;;;;;\n", "padding"],
    [",,\nW,-,G\nA,-,P\n", "part of the world"],
    ["sep=,\n-,-,-\nW,-,G\nA,-,P\n"],
    [",,\nW,,G\nA,,P\n", "part of the world"],
  ])("%j is 3×3, and says what was assumed", (text, ...notes) => {
    const cave = { kind: "grid", width: 3, height: 3, wumpus: [0, 1], gold: [2, 1], pits: [[2, 0]] };
    expect(readCave(text).cave).toEqual(cave);
    expect(assumed(text)).toEqual(saying(...notes));
  });

  test("says that a word as wide as a row was left out", () => {
    expect(assumed("PXYP\nW--G\nA--P\n")).toEqual(saying("a remark, not a row"));
  });

  test.each([
    ["-P- north side\nW-G\nA-P\n", "with words beside it"],
    ["north: -P-\nW-G\nA-P\n", "with words beside it"],
    ["- P -\nW - G\nA - P (start here)\n", "with words beside it"],
    ["-,P,- north side\nW,-,G\nA,-,P\n", "with words beside it"],
    ["random\n4\n4\n####\n#gw#\n#a #\n####\n", 'a Wumpus World with "#" for walls'],
    ["Size 2x2\nempty,wumpus\ngold,pit\n", "a Wumpus World with a word for each cell"],
    ['[["empty","wumpus"],["gold","pit"]]', "JSON for a Wumpus World"],
  ])("%j gets one error", (text, words) => {
    expect(readCave(text).diagnostics).toMatchObject([{ severity: "error", message: expect.stringContaining(words) }]);
  });
});
