import { expect, test } from "vitest";
import { drawWorld } from "../../engine/src/generate/grid-cave.js";
import { type Cell, type GridCave, hasCell } from "../../engine/src/model/grid-cave.js";
import { Random } from "../../engine/src/model/random.js";
import type { Result } from "../../engine/src/model/result.js";
import { deathIn, shotsOf, slainBy } from "../../engine/src/play/grid/arrows.js";
import { actionsOf, GRID_RULES, type GridRules } from "../../engine/src/play/grid/rules.js";
import { type Signals, startTrial, stepTrial } from "../../engine/src/play/grid/trial.js";
import { baselineBot } from "../src/score/baseline-bot.js";
import { diedWithSafeMove, reviewTrial } from "../src/score/review.js";

function valueIn<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function play(cave: GridCave, rules: GridRules, agent: (signals: Signals) => string = baselineBot(rules), most = 2000) {
  let trial = valueIn(startTrial(cave, rules));
  const actions: string[] = [];
  while (!trial.outcome && actions.length < most) {
    actions.push(agent(trial.signals));
    trial = valueIn(stepTrial(trial, actions[actions.length - 1]));
  }
  return { ...trial, actions };
}

const world = (parts: Partial<GridCave>): GridCave => ({
  kind: "grid",
  width: 4,
  height: 4,
  wumpus: [3, 3],
  gold: [2, 2],
  pits: [],
  ...parts,
});

function worlds(count: number, isUnusual = false) {
  const random = Random.from(count, "par");
  return Array.from({ length: count }, () => {
    const size = { width: (isUnusual ? 2 : 4) + random.below(4), height: (isUnusual ? 2 : 4) + random.below(4) };
    const cave = drawWorld({ ...size, goldOffStart: true, pitChance: isUnusual ? 0.1 : 0.2 }, random);
    const anywhere = (): Cell => [random.below(size.width), random.below(size.height)];
    if (!isUnusual) return cave;
    const some = () => Array.from({ length: random.below(3) }, anywhere);
    return { ...cave, start: anywhere(), moreWumpuses: some(), moreGold: some() };
  }).filter((cave) => startTrial(cave, "cave").ok);
}

test("the bot leaves at once when the start is breezy", () => {
  const cave = world({ pits: [[1, 0]] });
  expect(GRID_RULES.map((rules) => play(cave, rules).actions)).toEqual([["quit"], ["climb"], ["climb"]]);
});

test("the bot fetches the gold and walks home by the fewest actions", () => {
  expect(play(world({ gold: [1, 0] }), "uci").actions.join(" ")).toBe("forward grab left left forward climb");
});

test("a miss tells the bot where the Wumpus is", () => {
  const { actions, outcome } = play(world({ wumpus: [0, 1] }), "uci");
  expect([actions[0], outcome]).toEqual(["shoot", "won"]);
});

test.each(GRID_RULES)("under %s rules the bot scores well, and never dies with a safe move known", (rules) => {
  const trials = worlds(400).map((cave) => play(cave, rules));
  expect(trials.reduce((sum, { score }) => sum + score, 0) / trials.length).toBeGreaterThan(200);
  expect(trials.filter(({ cave, actions }) => diedWithSafeMove(cave, rules, actions))).toEqual([]);
  expect(play(trials[0].cave, rules).actions).toEqual(trials[0].actions);
});

test.each(GRID_RULES)("under %s rules the bot ends a huge world, and unusual ones, by itself", (rules) => {
  const huge = world({ width: 300, height: 300, wumpus: [299, 299], gold: [298, 298] });
  expect(play(huge, rules).outcome).toBe("left");
  expect(worlds(200, true).map((cave) => play(cave, rules).outcome)).not.toContain("out-of-steps");
});

test.each(GRID_RULES)("under %s rules what a review calls safe or certain is so in the real world", (rules) => {
  const random = Random.from(1, "walk");
  const words = actionsOf(rules).filter((word) => word !== "quit" && word !== "climb");
  const wrong: unknown[] = [];
  let claims = 0;
  for (const cave of [...worlds(100), ...worlds(300, true)])
    for (const agent of [baselineBot(rules), () => words[random.below(words.length)]])
      for (const { trial, known } of reviewTrial(cave, rules, play(cave, rules, agent, 80).actions)) {
        const slain = slainBy(cave, shotsOf(trial.game));
        claims += known.safe.length;
        wrong.push(...known.safe.filter((cell) => deathIn(cave, cell, slain)));
        wrong.push(...known.risks.filter(({ cell, risk }) => risk === 1 && !deathIn(cave, cell, slain)));
        wrong.push(...known.risks.filter(({ cell, pit }) => pit === 0 && hasCell(cave.pits, cell)));
      }
  expect(wrong).toEqual([]);
  expect(claims).toBeGreaterThan(5000);
});

test("a death is blamed only when a safe cell was known", () => {
  const walk = ["forward", "forward"];
  expect(diedWithSafeMove(world({ pits: [[2, 0]] }), "uci", walk)).toBe(true);
  expect(diedWithSafeMove(world({ pits: [[1, 0]] }), "uci", walk)).toBe(false);
  expect(diedWithSafeMove(world({}), "uci", walk)).toBe(false);
});

test("a wall that was never bumped into proves nothing, and is no safe move", () => {
  const corridor = world({ height: 1, wumpus: [3, 0], gold: [3, 0], pits: [[2, 0]] });
  const actions = ["forward", "forward", "climb"];
  const steps = reviewTrial(corridor, "uci", actions);
  expect(steps.map(({ action }) => action)).toEqual(["forward", "forward", undefined]);
  expect(steps[1].known.risks[0].pit).toBeCloseTo(5 / 9);
  expect(diedWithSafeMove(corridor, "uci", actions)).toBe(false);
  const bumped = reviewTrial(corridor, "uci", ["left", "forward", "right", "forward"]);
  expect(bumped[4].known.risks[0].pit).toBe(1);
});
