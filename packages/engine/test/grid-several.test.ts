import { expect, test } from "vitest";
import { readDocument } from "../src/edit/open-document.js";
import { reviseDocument } from "../src/edit/revise-document.js";
import {
  analyzeGridCave,
  editCave,
  generateGridCave,
  hintForGrid,
  narrateGridEvent,
  narrateHint,
  readCave,
  repairCave,
  runAgent,
  startGridGame,
  stepGridGame,
  validateCave,
  viewGridGame,
  writeCave,
} from "../src/index.js";
import { Random } from "../src/model/random.js";
import { textOf, unwrap, WORLD } from "./caves.js";

const SEVERAL = {
  kind: "grid",
  width: 4,
  height: 4,
  start: [0, 1],
  wumpus: [2, 1],
  moreWumpuses: [[1, 1]],
  gold: [3, 1],
  moreGold: [[0, 2]],
  pits: [[3, 3]],
};

const actionsOf = (moves) =>
  moves
    .split(" ")
    .map((move) =>
      move === "grab" ? { type: move } : { type: move[0] === "!" ? "shoot" : "move", direction: move.replace("!", "") },
    );
const follow = (world, actions) =>
  actions.reduce(
    (turn, action) => stepGridGame(JSON.parse(JSON.stringify(turn.game)), action),
    unwrap(startGridGame(world)),
  );
const play = (moves) => follow(SEVERAL, actionsOf(moves));
const told = (moves) => play(moves).events.flatMap(narrateGridEvent).join(" ");
const paint = (world, cell, what) => editCave(world, { type: "paint", cell, paint: what });

test("each Wumpus has an arrow, which stops at the first live one", () => {
  expect(told("!right")).toContain("A Wumpus is dead, and 1 is left");
  expect(play("!right right").game.status).toBe("playing");
  expect(told("!right right right")).toContain("eaten");
  expect(told("!right !right")).toContain("The last Wumpus is dead");
  expect(told("!right !right !right")).toBe("You have no arrow left.");
});

test("a gold is grabbed once, the last wins, and each arrow costs 10", () => {
  expect(told("up grab")).toBe("You grab the gold. There is 1 more to find.");
  expect(told("up grab grab")).toBe("There is no gold here.");
  expect(told("up grab down up")).not.toContain("glitter");
  const actions = actionsOf("up grab down !right !right right right right grab");
  expect(unwrap(runAgent(SEVERAL, () => actions.shift()))).toEqual({ status: "won", steps: 9, score: 971 });
});

test("a classic game has no new fields", () => {
  const { game, events } = follow(WORLD, actionsOf("!up"));
  expect(Object.keys(game)).toEqual(["cave", "status", "cell", "visited", "shot"]);
  expect(Object.keys(viewGridGame(game))).toEqual(["width", "height", "status", "cell", "seen", "shot"]);
  expect(events).toEqual([{ type: "shot", from: [0, 0], direction: "up", screamed: true }]);
});

test("the rules point at each thing, and the repair removes doubles", () => {
  const faults = (change) =>
    readCave(textOf({ ...SEVERAL, ...change }, "json")).diagnostics.map(({ message }) => message);
  expect(faults({ pits: [[0, 0]] })).toEqual([]);
  expect(faults({ start: [4, 0] })).toEqual(["the start at (4, 0) is outside the 4×4 grid"]);
  expect(faults({ start: [1, 1] })).toEqual(["a Wumpus is in the start cell, (1, 1)"]);
  expect(faults({ moreGold: [[3, 3]] })).toEqual(["the gold at (3, 3) cannot be reached: it is in a pit"]);
  expect(faults({ moreGold: [[3, 1]] })).toEqual(["the gold at (3, 1) is listed twice"]);
  expect(
    repairCave({
      ...SEVERAL,
      moreWumpuses: [
        [2, 1],
        [1, 1],
        [1, 1],
      ],
    }).cave,
  ).toEqual(SEVERAL);
});

test.each(["holder", "uci"])("%s refuses what it cannot hold", (format) => {
  for (const extra of [{ start: [1, 0] }, { moreWumpuses: [[1, 1]] }, { moreGold: [[1, 1]] }]) {
    expect(writeCave({ ...WORLD, ...extra }, format).error.code).toBe("cannot-write");
    expect(reviseDocument(readDocument(textOf(WORLD, format)), { ...WORLD, ...extra }).error.code).toBe("cannot-write");
  }
  expect(writeCave({ ...WORLD, start: [0, 0], moreGold: [] }, format).ok).toBe(true);
});

test("painting keeps the start safe, and one Wumpus and one gold", () => {
  expect(paint(SEVERAL, [1, 1], "start").error.code).toBe("unsafe-start");
  expect(paint(SEVERAL, [0, 1], "add-wumpus").error.code).toBe("unsafe-start");
  const one = unwrap(paint(SEVERAL, [2, 1], "remove-wumpus"));
  expect([one.wumpus, "moreWumpuses" in one]).toEqual([[1, 1], false]);
  expect(paint(one, [1, 1], "remove-wumpus").error.message).toBe("a world needs at least one Wumpus");
});

test("in random worlds files follow edits, routes win, safe cells are safe, and any size stays valid", () => {
  const seen = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const random = Random.from(seed, "several");
    let world = unwrap(generateGridCave({ width: 5, height: 4, seed, pitChance: 0.08 }));
    let document = readDocument(`// Mine\n${textOf(world, "json")}`);
    for (const what of ["start", "add-gold", "add-gold", "floor", ...Array(seed % 4).fill("add-wumpus")]) {
      world = paint(world, [random.below(5), random.below(4)], what).value ?? world;
      document = unwrap(reviseDocument(document, world)).document;
    }
    expect([document.draft, document.file.decoded.text.slice(0, 7)]).toEqual([world, "// Mine"]);

    const { route, noGuessRoute, noGuess, notComputed } = unwrap(analyzeGridCave(world));
    expect(route !== null).toBe(validateCave(world).diagnostics.length === 0);
    expect(Number.isNaN(noGuess)).toBe(notComputed !== undefined);
    seen.add(`${"moreWumpuses" in world} ${noGuess}`);
    for (const actions of [route, noGuessRoute].filter(Boolean)) {
      let { game } = unwrap(startGridGame(world));
      for (const action of actions) {
        for (const { place } of hintForGrid(viewGridGame(game)).places.filter(({ isSafe }) => isSafe))
          expect(
            stepGridGame(
              { ...game, cell: [place[0] - 1 < 0 ? 1 : place[0] - 1, place[1]] },
              { type: "move", direction: place[0] > 0 ? "right" : "left" },
            ).game.status,
          ).toBe("playing");
        game = stepGridGame(game, action).game;
      }
      expect(game.status).toBe("won");
    }
    expect(validateCave(unwrap(editCave(world, { type: "resize", width: 2, height: 1 + (seed % 3) }))).valid).toBe(
      true,
    );
  }
  expect([...seen]).toEqual(expect.arrayContaining(["true 1", "true NaN", "false 1", "false 0"]));
});

test("hints give no risks while one of several Wumpuses lives", () => {
  const hint = (moves) => hintForGrid(viewGridGame(play(moves).game));
  expect(hint("!right").places.map(({ message }) => message)).toEqual([
    "(1, 1) is safe: no breeze at (0, 1), and your arrow cleared it",
  ]);
  expect(narrateHint(hint("!right")).at(-1)).toContain("not computed");
  expect(hint("!right !right").notComputed).toBeUndefined();
  expect(hint("up").grab).toBe("The gold is here. Grab it, which leaves 1 more.");
});
