import { describe, expect, test } from "vitest";
import { paintCell, resizeGrid } from "../src/edit/grid-cave.js";
import { applyEdits, readDocument } from "../src/edit/open-document.js";
import { repairDocument } from "../src/edit/repair-document.js";
import { reviseDocument } from "../src/edit/revise-document.js";
import { addRoom, changeRoom, deleteRooms, moveRooms, pinRoom, removeTunnel } from "../src/edit/tunnel-cave.js";

const RUNS = 150;

/** Whole numbers below a bound, the same for the same seed. */
function dice(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % bound;
  };
}

const rooms = [1, 2, 3, 4, 5, 6].map((id) => ({
  id,
  tunnels: [0, 2, 4].map((step) => ((id + step) % 6) + 1),
  description: `Hall ${"ABCDEF"[id - 1]} // "x",]`,
}));
const head = { version: 1, kind: "tunnels", hazards: { spiders: 1, pits: 1 } };
const grid = {
  version: 1,
  kind: "grid",
  width: 5,
  height: 5,
  wumpus: [0, 2],
  gold: [1, 2],
  pits: [
    [2, 0],
    [3, 3],
  ],
};
const roomLines = rooms.map((room) => ` ${JSON.stringify(room)}`).join(",\n");

const FILES = {
  "JSON with a room a line": `${JSON.stringify(head).slice(0, -1)},"rooms":[\n${roomLines}]}\n`,
  "indented JSON": `${JSON.stringify({ ...head, rooms }, null, 2)}\n`,
  "a JSON grid": `${JSON.stringify(grid, null, 2)}\n`,
  holder: "Week three\nsize 5\nwumpus 1 3\ngold 2 3\npit 3 1\npit 4 4\npit 5 2\n",
  uci: "5 5 size\n0 2\n1 2\n4\n2 0 slippery\n3 3\n4 1\n7 7\n",
};

function atRandom(text, pattern, roll, change) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: found } = matches[roll(matches.length)];
  return text.slice(0, index) + change(found) + text.slice(index + found.length);
}

const comment = (text, roll) => atRandom(text, /\n/g, roll, () => ` // memo${"xyz"[roll(3)]} "[\n`);
const SLIPS = [
  comment,
  (text, roll) => atRandom(text, /\d/g, roll, () => roll(10)),
  (text, roll) => atRandom(text, /\d/g, roll, () => roll(10)),
  (text, roll) => atRandom(text, /\d(?= \d|\s*\])/g, roll, (digit) => `${digit},`),
  (text, roll) => atRandom(text, /^pit.*\n/gm, roll, (line) => line + line),
  (text, roll) => atRandom(text, /[^\n]/g, roll, () => ""),
];
const SAVINGS = [
  (text) => text,
  (text) => text.trimEnd(),
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\ufeff${text}`,
  (text) => `\`\`\`\n${text}\`\`\`\n`,
];

function slipped(text, roll, slips = SLIPS) {
  let result = text;
  for (let left = 1 + roll(3); left > 0; left--) result = slips[roll(slips.length)](result, roll);
  return SAVINGS[roll(SAVINGS.length)](result);
}

const wordsIn = (text) => new Set(text.match(/[a-z]{4,}/gi));
const fixable = ({ report }) => report.diagnostics.filter(({ fixes }) => fixes?.length);
const alike = ({ report }, { message }) => report.diagnostics.filter((other) => other.message === message).length;

function editAtRandom(cave, roll) {
  if (cave.kind === "grid") {
    const [side, cell] = [3 + roll(6), [1 + roll(cave.width - 1), roll(cave.height)]];
    if (roll(5) === 0) return resizeGrid(cave, { width: side, height: side }).value;
    if (roll(3) === 0) return paintCell(cave, cave.pits[roll(3)] ?? cell, "floor").value;
    return paintCell(cave, cell, ["pit", "wumpus", "gold"][roll(3)]).value;
  }
  const [from, to] = [roll(cave.rooms.length), roll(cave.rooms.length)];
  return [
    () => addRoom(cave, { x: roll(9), y: 1 }, "New"),
    () => deleteRooms(cave, cave.rooms.length > 3 ? [from, to] : []),
    () => moveRooms(cave, [from], { x: 1.5, y: 2 }),
    () => pinRoom(cave, from, ["wumpus", "pits", undefined][roll(3)]),
    () => removeTunnel(cave, { from, to }),
    () => changeRoom(cave, from, { description: 'Say "*/" \\' }),
    () => ({ ...cave, name: roll(2) ? "Mine" : undefined }),
  ][roll(7)]();
}

describe.each(Object.entries(FILES))("%s", (_, clean) => {
  const { format } = readDocument(clean);
  const cases = Array.from({ length: RUNS }, (_, seed) => slipped(clean, dice(seed)));
  const repairs = () =>
    cases.flatMap((text) => {
      const document = readDocument(text);
      const repair = document.format === format ? repairDocument(document) : undefined;
      return repair?.ok ? { document, repaired: repair.value.document } : [];
    });

  test("printing is lossless", () => {
    for (const text of cases) {
      const bytes = new TextEncoder().encode(text);
      const document = readDocument(bytes);
      expect(document.lines.map((line) => line.text).join("")).toBe(text);
      expect(document.bytes().join()).toBe(bytes.join());
    }
  });

  test("a repair loses no word, and a second changes nothing", () => {
    const all = repairs();
    expect(all.length).toBeGreaterThan(RUNS / 3);
    for (const { document, repaired } of all) {
      expect([...wordsIn(repaired.text)]).toEqual(expect.arrayContaining([...wordsIn(document.text)]));
      expect(repairDocument(repaired).value.document.text).toBe(repaired.text);
    }
  });

  test("each fix removes its diagnostic, and in any order they end where the repair ends", () => {
    for (const [seed, { document, repaired }] of repairs().entries()) {
      const roll = dice(seed);
      let current = document;
      for (let left = 20; left > 0 && fixable(current).length > 0; left--) {
        const diagnostic = fixable(current)[roll(fixable(current).length)];
        const next = applyEdits(current, diagnostic.fixes[0].edits).value;
        expect(alike(next, diagnostic), current.text).toBeLessThan(alike(current, diagnostic));
        current = next;
      }
      expect(current.text, document.text).toBe(repaired.text);
    }
  });

  test("map edits read back as the cave, keep every comment, and leave other lines alone", () => {
    const memos = (text) => text.match(/memo.|slippery|Week/g)?.sort();
    for (let seed = 0; seed < RUNS / 2; seed++) {
      const roll = dice(seed);
      let document = readDocument(slipped(clean, roll, [comment]));
      for (let step = 0; step < 4; step++) {
        const cave = editAtRandom(document.draft, roll);
        const { document: next, leftOut } = reviseDocument(document, cave).value;
        expect([next.draft, leftOut, memos(next.text)], document.text).toEqual([cave, [], memos(document.text)]);
        const stays = (pattern) => document.text.split(/\r?\n/).filter((line) => pattern.test(line));
        for (const room of cave.rooms ?? [])
          for (const line of stays(/^ \{"id".*\},$/))
            if (line === ` ${JSON.stringify(room)},`) expect(next.text).toContain(line.slice(0, -1));
        if (String(cave.gold) === String(document.draft.gold))
          for (const line of stays(/gold/)) expect(next.text).toContain(line);
        document = next;
      }
    }
  });
});
