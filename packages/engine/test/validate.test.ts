import fc from "fast-check";
import { expect, test } from "vitest";
import { EXPLANATIONS } from "../src/check/explanations.js";
import { readCave, validateCave } from "../src/index.js";
import { CODES } from "../src/model/codes.js";
import { caveOf, codesIn, errorsIn, generated, PRISM, TEN, textOf } from "./caves.js";

test.each(CODES)("the examples for %s break that rule alone, and then none", (code) => {
  expect(codesIn(EXPLANATIONS[code].bad)).toEqual([code]);
  expect(codesIn(EXPLANATIONS[code].good)).toEqual([]);
});

test.each([
  ["2 1 3 4", "one-way-tunnel", 7, " to 6."],
  ["2 1 3 3", "duplicate-tunnel", 7, " to 6."],
  ["2 6 3 6", "duplicate-tunnel", 3, " to 1."],
  ["2 1 2 6", "self-tunnel", 5, " to 3."],
  ["2 1 3 66", "unknown-room", 7, " to 6."],
  ["2 0 3 6", "unknown-room", 3, " to 1."],
  ["2 1 3", "neighbour-count", 1, "add 6."],
  ["2 1 3 6 4", "neighbour-count", 1, "remove 4"],
  ["2 13 6", "neighbour-count", 1, "A space is missing"],
  ["2 l 3 6", "syntax", 3, " to 1."],
  ["2 1 3 six", "syntax", 7, " to 6."],
  ["2 1 -3 6", "syntax", 5, " to 3."],
  ["Z 1 3 6", "syntax", 1, " to 2."],
  ["5 1 3 6", "duplicate-room", 1, " to 2."],
  ["21 3 6", "room-number", 1, 'change the line to "2 1 3 6".'],
  ["1 3 6", "duplicate-room", 1, 'change the line to "2 1 3 6".'],
  ["2 and 1 3 6", "syntax", 3, "four whole numbers"],
  ["2 1.3 6", "syntax", 3, ' to "1 3".'],
  ["2 173 6", "unknown-room", 3, ' to "1 3".'],
  ["2-1 3 6", "syntax", 1, 'change the line to "2 1 3 6".'],
  ["22 1 3 6", "room-number", 1, " to 2."],
])('"2 1 3 6" typed as "%s" is one %s', (typed, code, column, help) => {
  const errors = errorsIn(PRISM.replace("2 1 3 6", typed));
  expect(errors).toMatchObject([{ code, line: 4, column, help: expect.stringContaining(help) }]);
});

test("any one mistyped number is one error, on its line, that names the right number", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 6, max: 40 }),
      fc.nat(),
      fc.nat(),
      fc.nat(3),
      fc.nat(45),
      (size, seed, pick, place, typo) => {
        const lines = textOf(generated(size, seed)).split("\n");
        const index = 1 + 2 * (pick % size);
        const numbers = lines[index].split(" ").map(Number);
        fc.pre(numbers[place] !== typo);
        lines[index] = numbers.with(place, typo).join(" ");
        const help = expect.stringContaining(` to ${numbers[place]}.`);
        expect(errorsIn(lines.join("\n"))).toMatchObject([{ line: index + 1, help }]);
      },
    ),
  );
});

test("one run shows every separate problem", () => {
  const text = textOf(TEN).replace("10\n", "12\n").replace("2 1 3 7", "2 l 3 7").replace("9 4 8 10", "9 4 8 8");
  expect(errorsIn(text).map(({ code }) => code)).toEqual(["room-count", "syntax", "duplicate-tunnel"]);
});

test("a room whose line was lost is one error that gives the line", () => {
  const errors = errorsIn(PRISM.replace("4 3 5 6\n", ""));
  expect(errors).toMatchObject([{ code: "room-count", rooms: [4], help: expect.stringContaining('"4 3 5 6"') }]);
});

test("a room pasted twice, a missing header and a cave numbered from 0 are one error each", () => {
  expect(codesIn(PRISM.replace(/4 3 5 6\n.*\n/, "$&$&"))).toEqual(["duplicate-room"]);
  expect(codesIn(PRISM.replace("6 1 1\n", ""))).toEqual(["room-count"]);
  const fromZero = PRISM.replace(/^\d \d \d \d$/gm, (line) => line.replace(/\d/g, (digit) => digit - 1));
  expect(codesIn(fromZero)).toEqual(["room-number"]);
});

test("an odd cave without its loop is told why, and offered one", () => {
  const text = textOf(generated(15, 1, { odd: "one-way" }));
  expect(errorsIn(text)).toMatchObject([
    { code: "one-way-tunnel", help: expect.stringMatching(/odd number of rooms.*to itself/) },
  ]);
  expect(readCave(text, { allow: ["one-way-tunnel"] })).toMatchObject({ valid: true, counts: { note: 1 } });
});

test("an allowed code hides no other error", () => {
  expect(errorsIn(PRISM.replace("2 1 3 6", "2 1 3 2"), { allow: ["self-tunnel"] })).toMatchObject([{ rooms: [6, 2] }]);
  const noWayIn = caveOf([
    [2, 3, 4],
    [1, 3, 4],
    [1, 2, 4],
    [1, 2, 3],
    [1, 2, 3],
  ]);
  expect(errorsIn(textOf(noWayIn), { allow: ["one-way-tunnel"] })).toMatchObject([
    { code: "unreachable-room", rooms: [5] },
  ]);
});

test("warnings count only when strict", () => {
  const text = PRISM.replace("Ash covers the floor.", "");
  expect([readCave(text).valid, readCave(text, { strict: true }).valid]).toEqual([true, false]);
});

test("past the limit, errors are listed first and the rest are counted", () => {
  const text = textOf(generated(30, 1))
    .replace(/^(1?\d \d+ \d+ \d+\n).*/gm, (room, numbers) => (Number.parseInt(room, 10) <= 10 ? numbers : room))
    .replace(/^30 \d+ \d+ \d+$/m, (line) => `${line} 99`);
  const report = readCave(text, { limit: 3 });
  expect(report.counts).toEqual({ error: 1, warning: 10, note: 0 });
  expect(report.diagnostics.map(({ severity }) => severity)).toEqual(["warning", "warning", "error"]);
});

test("a cave is valid exactly when a plain reading of the rules says so", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.nat(9)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 9 }), fc.nat(), edits, (size, seed, changes) => {
      const lists = generated(size, seed).rooms.map(({ tunnels }) => [...tunnels]);
      for (const [room, place, to] of changes) lists[room % size][place] = to;
      const reached = new Set([1]);
      for (const room of reached) for (const to of lists[room - 1] ?? []) reached.add(to);
      const loops = lists.filter((list, index) => list.includes(index + 1)).length;
      const twoWay = lists.every(
        (list, index) => new Set(list).size === 3 && list.every((to) => lists[to - 1]?.includes(index + 1)),
      );
      expect(validateCave(caveOf(lists)).valid).toBe(twoWay && loops === size % 2 && reached.size === size);
    }),
  );
});

test("a doubled entry in the room with the loop is blamed on the twin that is out of order", () => {
  const text = EXPLANATIONS["odd-cave-loop"].bad.replace("5 3 4 5", "5 4 4 5");
  expect(errorsIn(text)).toMatchObject([{ code: "duplicate-tunnel", help: expect.stringContaining(" to 3.") }]);
});
