import { expect, test } from "vitest";
import { sampleOdds } from "../src/odds/odds.js";
import { Effort } from "../src/play/bots/effort.js";

function oddsWithin(steps) {
  const effort = new Effort(steps);
  return sampleOdds(10_000, effort, () => {
    effort.spend(10);
    return { winnable: true, noGuess: false, bot: 1 };
  });
}

test("sampling stops when the steps are spent, and the margin widens even at 0% and 100%", () => {
  expect(oddsWithin(100_000).margin).toBeCloseTo(0.0098, 9);
  expect(oddsWithin(1005)).toMatchObject({ winnable: 1, noGuess: 0, bot: 1, margin: expect.closeTo(0.108, 9) });
  expect(oddsWithin(10).margin).toBe(1);
});

test("with no game finished, the margin covers every share", () => {
  expect(oddsWithin(5)).toMatchObject({ winnable: 0.5, noGuess: 0.5, bot: 0.5, margin: 0.5 });
});

test("an attempt hides no other error", () => {
  expect(() => new Effort(1).attempt(() => JSON.parse("{"))).toThrow(SyntaxError);
});
