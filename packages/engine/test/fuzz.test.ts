import fc from "fast-check";
import { expect, test } from "vitest";
import { errorsOf, repairDraft } from "../src/check/repair.js";
import { readFile } from "../src/formats/read.js";
import { readCave, readCaves, startGridGame, startTunnelGame, validateCave, writeCave } from "../src/index.js";
import { generated, PRISM, textOf, WORLD } from "./caves.js";

const PINNED = { ...generated(7), name: "Mine", placement: { wumpus: 3, pits: [4] } };
const SAMPLES = {
  text: [PRISM, textOf(generated(5)), PRISM.replace(/(\d)\n(?=\D)/g, "$1 "), PRISM.replaceAll("\n", "\n\n")],
  json: [textOf(PINNED, "json"), textOf(WORLD, "json")],
  holder: [textOf(WORLD, "holder")],
  uci: [textOf(WORLD, "uci")],
  graph6: [textOf(generated(10), "graph6"), textOf(generated(6), "graph6").repeat(2)],
  sparse6: [textOf(generated(9), "sparse6"), textOf(generated(8), "sparse6")],
  graphml: [textOf(PINNED, "graphml"), textOf(generated(5, 1, { odd: "one-way" }), "graphml")],
};
const SCRAPS = [
  "",
  "\n",
  "\r",
  " ",
  "\t",
  ",",
  '"',
  "0",
  "1",
  "7",
  "-",
  "l",
  "#",
  ".5",
  "e9",
  "99999999999999999999",
  "\x1b[1m",
  "\0",
  "\ufeff",
  "\u00a0",
  "\ud83d",
  "😀",
  "{",
  "]",
  "<",
  "&",
  ":",
  "~",
  "?",
  "null",
  "pit",
  "```",
];

/** A sample with a few characters replaced, or a few lines moved, dropped or doubled. */
function mutationsOf(samples) {
  const splice = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...SCRAPS)).map(([at, length, scrap]) => (text) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + scrap + text.slice(start + length);
  });
  const moveLine = fc.tuple(fc.nat(), fc.nat(), fc.nat(2)).map(([from, to, copies]) => (text) => {
    const lines = text.split("\n");
    const [line] = lines.splice(from % lines.length, 1);
    return lines.toSpliced(to % (lines.length + 1), 0, ...Array(copies).fill(line)).join("\n");
  });
  const cut = fc.nat().map((at) => (text) => text.slice(0, at % (text.length + 1)));
  const edits = fc.array(
    fc.oneof({ arbitrary: splice, weight: 6 }, { arbitrary: moveLine, weight: 3 }, { arbitrary: cut, weight: 1 }),
    { maxLength: 5 },
  );
  return fc
    .tuple(fc.constantFrom(...samples), edits)
    .map(([sample, all]) => Buffer.from(all.reduce((text, edit) => edit(text), sample)));
}

const inOrder = (cave) =>
  cave.kind === "grid" ? cave : { ...cave, rooms: cave.rooms.toSorted((a, b) => a.id - b.id) };

function expectSound(bytes) {
  const file = readFile(bytes);
  const lines = file.decoded.text.split("\n");
  for (const { valid, cave, format, diagnostics } of readCaves(bytes)) {
    expect(valid).toBe(cave !== undefined && diagnostics.every(({ severity }) => severity !== "error"));
    for (const { line, column, endColumn, message, help = "" } of diagnostics.flatMap((each) => [
      each,
      ...each.related,
    ])) {
      expect(1 <= column && column <= endColumn && endColumn <= lines[line - 1].length + 1).toBe(true);
      expect(message + help).not.toMatch(/undefined|NaN|\[object/);
    }
    if (!cave) continue;
    for (const to of new Set(["json", format])) {
      const written = writeCave(cave, to);
      // A broken cave's graph6 may spell a word, which is read only on request.
      if (written.ok)
        expect(inOrder(readCave(written.value.text, { allow: ["unclear-layout"] }).cave)).toEqual(inOrder(cave));
      else expect(written.error.code).toBe("cannot-write");
    }
    if ((cave.kind === "grid" ? startGridGame(cave) : startTunnelGame(cave, { seed: 1 })).ok === false)
      expect(valid).toBe(false);
  }
  for (const reading of file.readings()) {
    const repair = reading.draft?.kind === "tunnels" && repairDraft(reading.draft, reading);
    if (repair?.cave?.rooms.length >= 4)
      expect(errorsOf(validateCave(repair.cave)).filter(({ code }) => !/hazards|placement/.test(code))).toEqual([]);
  }
}

test.each(Object.keys(SAMPLES))(
  "a damaged %s file never crashes, its diagnostics are inside it, and what is accepted round-trips",
  (format) => {
    fc.assert(fc.property(mutationsOf(SAMPLES[format]), expectSound));
  },
);

test("so it is with any bytes, and any jumble of the formats' pieces", () => {
  const jumble = fc
    .array(fc.constantFrom(...SCRAPS, "1 2 3 4\n", "size 4\n", "4 4\n", "<graphml>"), { maxLength: 30 })
    .map((scraps) => Buffer.from(scraps.join("")));
  fc.assert(fc.property(fc.oneof(fc.uint8Array({ maxLength: 60 }), jumble), expectSound));
});
