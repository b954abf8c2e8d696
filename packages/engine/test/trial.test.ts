import fc from "fast-check";
import { expect, test } from "vitest";
import * as api from "../src/index.js";
import { hintForTrial } from "../src/odds/grid/hint.js";
import { deathIn, shotsOf, slainBy } from "../src/play/grid/arrows.js";
import { GRID_RULE_SETS } from "../src/play/grid/rules.js";
import { forfeit, signalDigits } from "../src/play/grid/trial.js";

const WORLD = { kind: "grid", width: 4, height: 4, wumpus: [2, 0], gold: [3, 0], pits: [[0, 2]] };
const FETCH = "shoot,forward,forward,forward,grab,left,left,forward,forward,forward,climb";

function play(rules, actions, world = WORLD) {
  const words = typeof actions === "string" ? actions.split(",") : actions;
  return words.reduce((trial, word) => api.stepTrial(trial, word).value, api.startTrial(world, rules).value);
}

test.each([
  ["uci", FETCH, "won", 979],
  ["holder", FETCH, "won", 980],
  ["uci", "climb", "left", -1],
  ["uci", "forward,climb", undefined, -2],
  ["uci", "shoot,shoot", undefined, -12],
  ["holder", "forward,forward", "wumpus", -1002],
  ["uci", "left,forward,forward,climb", "pit", -1003],
  ["cave", "shoot right,right,right,right,grab", "won", 985],
  ["cave", "up,quit", "left", -1],
])("under %s, %s ends as %s with %i", (rules, actions, outcome, score) => {
  const trial = play(rules, actions);
  expect([trial.outcome, trial.score]).toEqual([outcome, score]);
});

test.each([
  ["cave", 1000],
  ["holder", 1000],
  ["uci", 1001],
])("%s stops an agent that loops after %i actions", (rules, steps) => {
  expect(play(rules, Array(1100).fill("left"))).toMatchObject({ outcome: "out-of-steps", steps, score: -steps });
});

test("a bump and a scream last one step, and only a course's dead Wumpus smells in its own cell", () => {
  const digits = (rules, actions) => signalDigits(play(rules, actions).signals);
  expect(["right,forward", "right,forward,grab", "shoot", "shoot,left"].map((each) => digits("uci", each))).toEqual([
    "00010",
    "00000",
    "00001",
    "00000",
  ]);
  expect([digits("uci", "shoot,forward,forward"), digits("cave", "shoot right,right,right")]).toEqual([
    "10000",
    "00000",
  ]);
});

test("a course's way out is the world's own start, and its prize needs all the gold", () => {
  const world = { ...WORLD, start: [1, 3], gold: [1, 3], moreGold: [[2, 3]], moreWumpuses: [[3, 3]] };
  expect(play("uci", "grab,climb", world)).toMatchObject({ outcome: "left", score: -2, arrows: 2 });
  expect(play("uci", "grab,forward,grab,left,left,forward,climb", world)).toMatchObject({ outcome: "won", score: 993 });
});

test("a forfeit scores as a death, once", () => {
  expect(forfeit(forfeit(play("uci", "left"), "crashed"), "timed-out")).toMatchObject({
    outcome: "crashed",
    score: -1001,
  });
});

test("a trial goes on from JSON, and bad words and arguments are refused by name", () => {
  const trial = JSON.parse(JSON.stringify(play("uci", "left")));
  expect(api.stepTrial(trial, "forward").value).toEqual(play("uci", "left,forward"));
  expect(api.stepTrial(trial, "up").error.help).toContain("forward, left, right, shoot, grab, climb");
  expect(api.stepTrial(trial, Promise.resolve("left")).error.message).toContain("a promise");
  expect(api.startTrial(WORLD, "UCI").error.message).toContain("rules must be");
});

const walks = (rules) =>
  fc.array(fc.constantFrom(...api.actionsOf(rules).filter((word) => !/quit|climb/.test(word))), {
    minLength: 30,
    maxLength: 60,
  });
const worldOf = (seed) => api.generateGridCave({ width: 3, height: 3, seed, pitChance: 0.1 }).value;

test("runAgent, stepGridGame and a trial under Cave's rules agree", () => {
  const agree = (seed, words) => {
    const trial = play("cave", words, worldOf(seed));
    const actions = words.map((word) => GRID_RULE_SETS.cave.actions.get(word));
    const first = api.startGridGame(worldOf(seed)).value.game;
    expect(actions.reduce((game, action) => api.stepGridGame(game, action).game, first)).toEqual(trial.game);
    expect(api.runAgent(worldOf(seed), () => actions.shift()).value).toEqual({
      status: trial.game.status,
      steps: trial.steps,
      score: trial.score,
    });
  };
  fc.assert(fc.property(fc.nat(), walks("cave"), agree), { seed: 1 });
});

test("under a course's rules a cell that a hint calls safe is safe, with one Wumpus or two", () => {
  const holds = (seed, words, hasTwo) => {
    const world = { ...worldOf(seed), ...(hasTwo && { moreWumpuses: [[2, 1]] }) };
    let trial = api.startTrial(world, "uci").value;
    for (const word of words) {
      if (trial.outcome) return;
      for (const { place, isSafe, risk } of hintForTrial(trial).places) {
        expect(risk).toBeLessThanOrEqual(1);
        if (isSafe) expect(deathIn(world, place, slainBy(world, shotsOf(trial.game)))).toBeUndefined();
      }
      trial = api.stepTrial(trial, word).value;
    }
  };
  fc.assert(fc.property(fc.nat(), walks("uci"), fc.boolean(), holds), { seed: 1, numRuns: 200 });
});

test("a course's hint never promises a win for grabbing, and then points home", () => {
  expect(hintForTrial(play("uci", "shoot,forward,forward,forward")).grab).toBe("The gold is here. Grab it.");
  expect(hintForTrial(play("uci", "shoot,forward,forward,forward,grab")).grab).toContain("Walk back to (0, 0)");
});

test("a world has exactly the pits asked for, none at the start", () => {
  for (const pits of [0, 3, 15]) {
    const cells = api.generateGridCave({ width: 4, height: 4, seed: pits, pits }).value.pits.map(String);
    expect([new Set(cells).size, cells.includes("0,0")]).toEqual([pits, false]);
  }
  expect(api.generateGridCave({ width: 4, height: 4, seed: 1, pits: 16 }).error.message).toContain("15");
});
