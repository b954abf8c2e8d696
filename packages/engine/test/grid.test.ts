import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { paintCell, resizeGrid } from "../src/edit/grid-cave.js";
import {
  generateGridCave,
  readCave,
  runAgent,
  startGridGame,
  stepGridGame,
  validateCave,
  viewGridGame,
  writeCave,
} from "../src/index.js";
import { codesIn, errorsIn, PRISM, textOf, unwrap, WORLD } from "./caves.js";

const worlds = (count, request) =>
  Array.from({ length: count }, (_, seed) => unwrap(generateGridCave({ width: 4, height: 4, seed, ...request })));
const isWinnable = (world) => validateCave(world).diagnostics.length === 0;

function play(moves, world = WORLD) {
  let turn = unwrap(startGridGame(world));
  for (const move of moves.split(" ").filter(Boolean)) {
    const [type, direction] =
      move === "grab" ? [move] : move.startsWith("!") ? ["shoot", move.slice(1)] : ["move", move];
    turn = stepGridGame(turn.game, { type, direction });
  }
  return turn;
}

describe("generating", () => {
  test("on 4×4 a fifth of the cells are pits, and the gold can be reached in 75.3% of caves", () => {
    const sample = worlds(30_000);
    const share = (test) => sample.filter(test).length / sample.length;
    expect(Math.abs(share(isWinnable) - 0.753)).toBeLessThan(0.008);
    expect(sample.reduce((sum, { pits }) => sum + pits.length, 0) / sample.length / 15).toBeCloseTo(0.2, 2);
    expect(share(({ gold }) => `${gold}` === "0,0")).toBeCloseTo(1 / 16, 2);
    expect(share((world) => validateCave(world).valid)).toBe(1);
  });

  test("a winnable world is guaranteed, or refused after a bounded search", () => {
    expect(worlds(200, { fair: "winnable", pitChance: 0.5 }).every(isWinnable)).toBe(true);
    expect(
      generateGridCave({ width: 2, height: 1, seed: 1, pitChance: 1, goldOffStart: true, fair: "winnable" }).error.code,
    ).toBe("no-fair-deal");
  });

  test("a seed gives the same world in every release", () => {
    const all = [{}, { fair: "winnable" }, { goldOffStart: true, width: 7 }].flatMap((request) => worlds(20, request));
    expect(createHash("sha256").update(JSON.stringify(all)).digest("hex")).toMatchInlineSnapshot(
      `"5d706740de799d5ca619e949d8ae4f294a93eb1e1beeb324b7103f703321e2ce"`,
    );
  });

  test.each([
    [0, 4, "whole number"],
    [1, 1, "no cell for the Wumpus"],
    [2.5, 4, "whole number"],
    [1_000_001, 1, "limit"],
  ])("%d×%d is refused", (width, height, words) => {
    expect(generateGridCave({ width, height, seed: 1 }).error.message).toContain(words);
    expect(errorsIn(textOf({ ...WORLD, width, height }, "json"))).toHaveLength(1);
  });
});

describe.each(["holder", "uci"])("a %s file", (format) => {
  const text = textOf(WORLD, format);
  test.each(
    Object.entries({
      "as written": text,
      "with CRLF and no final newline": text.replaceAll("\n", "\r\n").trimEnd(),
      "in UTF-16": Buffer.from(`\ufeff${text}`, "utf16le"),
      "with commas": text.replace(/(\d)[ \t]/g, "$1, "),
      "with blanks everywhere": `\n ${text.replace(/[ \t]/g, " \u00a0").replaceAll("\n", " \n\n")}`,
      "with a title and comments": `Wumpus World test 3\n# easy\n${text.replace("\n", " // size\n")}`,
      "in capitals": text.toUpperCase(),
    }),
  )("%s is the same world", (_, input) => {
    expect(readCave(input)).toMatchObject({ valid: true, format, cave: WORLD });
  });
});

test.each([
  ["size 4 wumpus 1 4 gold 2 4 pit 3 1 pit 4 3", "holder"],
  [`Wumpus 2\nsize 6\n${PRISM.replace("Ash covers the floor.", "gold 2 3")}`, "text"],
  [PRISM.replace("6 1 1", "6 1"), "text"],
  ["2\n1 2\n0 3\n2\n2 0\n", "text"],
  ["4\n0 2\n1 2\n1\n2 0\n", "uci"],
  ["4 4 size\n0 2 wumpus\n1 2 gold\n1 pit\n2 0\n", "uci"],
])("%j is told apart by its content", (text, format) => {
  expect(readCave(text).format).toBe(format);
});

test.each([
  ["size 4\nwumpus 1 4\ngodl 2 4\n", 3, 'did you mean "gold"'],
  ["size 4\nwumpus 1\ngold 2 4\n", 2, "needs two numbers"],
  ["size 2.5\nwumpus 1 2\ngold 2 2\n", 1, '"2.5"'],
  ["size 4\nwumpus 1 4\n", 1, 'no "gold" line'],
  ["size 4\nwumpus 1 4\ngold 0 2\n", 3, "the gold at (0, 2) is outside the 4×4 grid"],
  ["4 4\n0 3\n1 3\n2\n2 0\n", 4, "says 2 pits, but lists 1"],
  ["4 4\n0 3\nl 3\n0\n", 3, '"l"'],
  ["4 4\n0 3\n", 2, "ends before the gold"],
])("%j is one error, in the format's own terms", (text, line, words) => {
  const errors = errorsIn(text);
  expect(errors).toMatchObject([{ line }]);
  expect(`${errors[0].message} ${errors[0].help}`).toContain(words);
});

test("a uci pit off the grid is dropped with a warning", () => {
  expect(readCave("4 4\n0 3\n1 3\n3\n2 0\n4 1\n3 2")).toMatchObject({
    valid: true,
    cave: WORLD,
    counts: { warning: 1 },
  });
});

test("holder refuses an oblong world and gold in the start, and no format takes the other kind of cave", () => {
  for (const change of [{ width: 5 }, { gold: [0, 0] }])
    expect(writeCave({ ...WORLD, ...change }, "holder").error.code).toBe("cannot-write");
  expect([writeCave(WORLD, "text").ok, writeCave(readCave(PRISM).cave, "uci").ok]).toEqual([false, false]);
});

test("the Wumpus does not cut the gold off, since the arrow counts, but pits do", () => {
  const corridor = { ...WORLD, height: 1, wumpus: [1, 0], gold: [3, 0] };
  expect(codesIn(textOf({ ...corridor, pits: [] }, "json"))).toEqual([]);
  expect(codesIn(textOf({ ...corridor, pits: [[2, 0]] }, "json"))).toEqual(["gold-unreachable"]);
});

test.each([
  ["up up", { type: "sensed", stench: true, breeze: false, glitter: false }],
  ["right", { type: "sensed", stench: false, breeze: true }],
  ["right up", { type: "sensed", breeze: false }],
  ["left", { type: "bumped" }],
  ["right right", { type: "lost", cause: "pit" }],
  ["up up up", { type: "lost", cause: "wumpus" }],
  ["!up", { type: "shot", screamed: true }],
  ["!right", { type: "shot", screamed: false }],
  ["!right !up", { type: "refused", reason: "no-arrow" }],
  ["grab", { type: "refused", reason: "no-gold" }],
  ["!up up up up right", { type: "sensed", glitter: true }],
  ["!up up up up right grab", { type: "won" }],
])("playing %j ends in %o", (moves, event) => {
  expect(play(moves).events).toMatchObject([event]);
});

test("worlds that look alike give equal views", () => {
  expect(viewGridGame(play("up").game)).toEqual(viewGridGame(play("up", { ...WORLD, wumpus: [3, 3], pits: [] }).game));
});

test("an agent is told of bumps and screams, and is scored", () => {
  const script = [
    ["move", "left"],
    ["shoot", "up"],
    ["move", "up"],
  ];
  const heard = [];
  const run = runAgent(WORLD, ({ bump, scream, hasArrow }) => {
    heard.push([bump, scream, hasArrow].map(Number).join(""));
    const [type, direction] = script.shift() ?? [];
    return type && { type, direction };
  });
  expect([heard, run.value]).toEqual([["001", "101", "010", "000"], { status: "playing", steps: 3, score: -13 }]);
  expect(runAgent(WORLD, () => "up").error.message).toContain("is not valid");
});

test("painting and resizing keep a world valid", () => {
  expect(paintCell(WORLD, [0, 0], "pit").ok).toBe(false);
  expect(unwrap(resizeGrid(WORLD, { width: 3, height: 1 }))).toMatchObject({
    wumpus: [2, 0],
    gold: [1, 0],
    pits: [[2, 0]],
  });
});
