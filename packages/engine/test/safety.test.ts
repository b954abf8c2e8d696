import fc from "fast-check";
import { expect, test } from "vitest";
import { OpenDocument } from "../src/edit/open-document.js";
import { repairDocument as repairOpen } from "../src/edit/repair-document.js";
import { applyEdits, readCave, readDocument, repairCave, repairDocument, validateCave } from "../src/index.js";
import { caveOf, generated, PRISM, TEN, textOf, unwrap, WORLD } from "./caves.js";
import { slippedFiles } from "./slips.js";

const TWENTY = textOf(generated(20));
const firstRooms = (text, rooms) => `${text.split("\n", 1 + 2 * rooms).join("\n")}\n`;
const reasonsIn = ({ changes }) => [...new Set(changes.flatMap(({ whyUnsafe }) => whyUnsafe ?? []))];
const reasonsFor = (text) => reasonsIn(unwrap(repairDocument(readDocument(text))));
const fixesIn = ({ diagnostics }) => diagnostics.flatMap(({ fixes = [] }) => fixes);
const ringOf = (steps) => caveOf(TEN.rooms.map((_, room) => steps.map((step) => ((room + step + 10) % 10) + 1)));
const clique = (first) => [0, 1, 2, 3].map((room) => [0, 1, 2, 3].filter((to) => to !== room).map((to) => first + to));

test.each([
  ["one wrong number", PRISM.replace("2 1 3 6", "2 1 3 4")],
  ["a wrong number at each end of one tunnel", PRISM.replace("2 1 3 6", "2 1 33 6").replace("3 1 2 4", "3 1 22 4")],
  ["a header that all the rooms contradict", PRISM.replace("6 1 1", "9 1 1")],
  ["a lost line", PRISM.replace("4 3 5 6\n", "")],
  ["a line that is broken after its number", textOf(generated(7)).replace("\n4 ", "\n4\n")],
  ["a lost last room", firstRooms(TWENTY, 19)],
  ["a doubled pit", textOf({ ...WORLD, pits: [...WORLD.pits, WORLD.pits[0]] }, "json")],
])("the fix for %s is safe", (_, text) => {
  expect(reasonsFor(text)).toEqual([]);
  expect(new Set(fixesIn(readCave(text)).map(({ safe }) => safe))).toEqual(new Set([true]));
});

test.each([
  ["a file that is cut short", firstRooms(TWENTY, 14), /cut short/],
  ["a file that lacks its last two rooms", firstRooms(TWENTY, 18), /cut short/],
  ["two islands", textOf(caveOf([...clique(1), ...clique(5)])), /which rooms to join/],
  ["a cave that is one-way throughout", textOf(ringOf([1, 2, 3]), "json"), /most of the tunnels/],
  ["a world with no size", "wumpus 1 3\ngold 2 3\npit 3 1\n", /how large|not sure/],
])("the fix for %s is unsafe, and says why", (_, text, reason) => {
  expect(reasonsFor(text)).toEqual([expect.stringMatching(reason)]);
  expect(fixesIn(readCave(text))).toMatchObject([{ safe: false, whyUnsafe: expect.stringMatching(reason) }]);
});

test("a typo stays safe beside a change that is not", () => {
  const { changes } = repairCave(
    caveOf([...TEN.rooms.map(({ tunnels }) => tunnels), ...clique(11)].with(4, [4, 6, 77]).with(7, [3, 7, 88])),
  );
  // Joining the island uses up one of the two broken tunnels.
  expect(changes.filter(({ whyUnsafe }) => !whyUnsafe)).toMatchObject([
    { message: expect.stringMatching(/10 instead of 77|9 instead of 88/) },
  ]);
  expect(reasonsIn({ changes })).toHaveLength(1);
});

test("every fix of a reading that is not sure is unsafe", () => {
  const { file, reading } = new OpenDocument(PRISM.replace("2 1 3 6", "2,1,3,4"));
  const document = new OpenDocument(file, {}, { ...reading, sureness: "likely" });
  expect(fixesIn(document.report).map(({ safe }) => safe)).toEqual([false, false]);
  expect(unwrap(repairOpen(document)).changes.map(({ whyUnsafe }) => /not sure/.test(whyUnsafe))).toEqual([true, true]);
});

test.each([
  ["room-count", readCave(firstRooms(TWENTY, 14)), /looks cut short.*20 rooms.*room 14/],
  ["neighbour-count", validateCave(ringOf([1, -1, 2, -2, 3, -3])), /all 10 rooms have 6 tunnels/],
  ["one-way-tunnel", validateCave(ringOf([1, 2, 3])), /all 30 tunnels/],
  [
    "missing-description",
    validateCave({ ...TEN, rooms: TEN.rooms.map((room) => ({ ...room, description: "" })) }),
    /all 10 rooms/,
  ],
])("%s throughout a cave is one message", (code, { diagnostics }, message) => {
  expect(diagnostics).toMatchObject([{ code, message: expect.stringMatching(message) }]);
  expect(diagnostics[0].mayBeIntended ?? false).toBe(/tunnel|neighbour/.test(code));
});

test("no safe fix adds or drops a room unless the other rooms' tunnels call for it", () => {
  const strayRoom = fc.array(fc.nat(18), { minLength: 4, maxLength: 4 }).map((numbers) => `${numbers.join(" ")}\n`);
  const damaged = fc
    .tuple(fc.integer({ min: 6, max: 16 }), fc.nat(999), fc.nat(16), strayRoom)
    .map(([size, seed, kept, stray]) => {
      const text = textOf(generated(size, seed));
      return kept < 3 || kept >= size ? text + stray : firstRooms(text, kept);
    });
  let resized = 0;
  const law = (input) => {
    const before = readDocument(input);
    const repair = repairDocument(before);
    const safeFixes = fixesIn(before.report).filter(({ safe }) => safe);
    const results = safeFixes.map(({ edits }) => unwrap(applyEdits(before, edits)));
    if (repair.ok && reasonsIn(repair.value).length === 0) results.push(repair.value.document);
    const withLines = ({ draft }) => draft?.rooms.filter(({ lacksLine }) => !lacksLine) ?? [];
    const rooms = withLines(before);
    const isNamed = (room) => rooms.some(({ id, tunnels }) => id !== room && tunnels.includes(room));
    for (const after of results.map(withLines).filter(({ length }) => length !== rooms.length)) {
      resized++;
      const added = after.filter(({ id }) => !rooms.some((room) => room.id === id));
      const dropped = rooms.filter(({ id }) => !after.some((room) => room.id === id));
      if (after.length > rooms.length) expect(added.filter(({ id }) => !isNamed(id))).toEqual([]);
      else expect(dropped.filter(({ id }) => isNamed(id) && id <= after.length)).toEqual([]);
    }
  };
  fc.assert(
    fc.property(
      fc.oneof(
        damaged,
        slippedFiles().map(({ bytes }) => bytes),
      ),
      law,
    ),
    { numRuns: 400, seed: 1 },
  );
  expect(resized).toBeGreaterThan(10);
});

test("a file that loses two or more last rooms is never repaired safely", () => {
  for (let seed = 0; seed < 60; seed++) {
    const repair = repairDocument(readDocument(firstRooms(textOf(generated(16, seed)), 4 + (seed % 11))));
    expect(repair.ok ? reasonsIn(repair.value) : [repair.error.message]).not.toEqual([]);
  }
});

test("files with one to three slips are restored by safe fixes alone", () => {
  const tunnelsOf = ({ rooms }) => `${rooms.map(({ tunnels }) => tunnels.toSorted())}`;
  const restored = fc.sample(slippedFiles(), { numRuns: 300, seed: 1 }).filter(({ cave, bytes }) => {
    const { value } = repairDocument(readDocument(bytes));
    return value && reasonsIn(value).length === 0 && tunnelsOf(value.cave) === tunnelsOf(cave);
  });
  expect(restored.length).toBeGreaterThanOrEqual(294);
});
