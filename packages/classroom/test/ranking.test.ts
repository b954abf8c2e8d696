import { expect, test } from "vitest";
import { rankAgents, summariseScores } from "../src/score/scores.js";

const agent = (name, scores) =>
  summariseScores(
    name,
    scores.map((score) => ({ score })),
  );

/** The lead of an agent that beats another by these gaps, in worlds whose own scores vary far more. */
function leadBy(gaps) {
  const base = gaps.map((_, world) => (world % 2 ? 900 : -1000));
  const better = base.map((score, world) => score + gaps[world]);
  return rankAgents([agent("worse", base), agent("better", better)])[0].lead;
}

// The gaps 1 to n have a standard error of √((n + 1) / 12), and t is from a table of Student's distribution.
test.each([
  [2, 12.706],
  [3, 4.303],
  [4, 3.182],
  [5, 2.776],
  [6, 2.571],
  [11, 2.228],
  [31, 2.042],
  [121, 1.98],
])("the margin over %i worlds is %f standard errors of the gaps", (worlds, t) => {
  const { points, margin } = leadBy(Array.from({ length: worlds }, (_, world) => world + 1));
  expect(points).toBe((worlds + 1) / 2);
  expect(margin / Math.sqrt((worlds + 1) / 12) / t).toBeCloseTo(1, 2);
});

test("a lead is real only when it is larger than its margin", () => {
  // Both margins are 2.48.
  expect([leadBy([1, 2, 3]).isReal, leadBy([2, 3, 4]).isReal]).toEqual([false, true]);
  expect(leadBy([500])).toEqual({ over: "worse", points: 500, isReal: false });
});

test("agents with the same mean share a rank", () => {
  const ranking = rankAgents([agent("c", [0, 0]), agent("a", [1, 3]), agent("b", [3, 1])]);
  expect(ranking.map(({ rank, agent }) => `${rank} ${agent.name}`)).toEqual(["1 a", "1 b", "3 c"]);
});
