import { expect, test } from "vitest";
import { swapsOf, withSwap } from "../src/edit/reshape.js";
import { analyzeTunnelCave } from "../src/odds/tunnels/analyze.js";
import { bestSwap } from "../src/odds/tunnels/best-swap.js";
import { tuneOdds } from "../src/odds/tunnels/tune.js";
import { generated } from "./caves.js";

const LIGHT = { spiders: 1, pits: 1, bats: 0, supplies: 0 };

function sure(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

test("a tuned cave has the odds that were asked for, and a seed gives the same again", () => {
  const tuned = () => sure(tuneOdds(generated(15, 1, LIGHT), 0.7, { seed: 1 }));
  const { cave, odds } = tuned();
  expect(Math.abs(odds - 0.7)).toBeLessThanOrEqual(0.02);
  expect(sure(analyzeTunnelCave(cave)).bot).toBe(odds);
  expect(tuned().cave).toEqual(cave);
});

test("a target out of reach is refused with what is in reach, and a large cave at once", () => {
  expect(tuneOdds(generated(4, 1, LIGHT), 0.5, { seed: 1 })).toMatchObject({
    error: { code: "out-of-reach", help: expect.stringContaining("only 100.0% is in reach") },
  });
  expect(tuneOdds(generated(102, 1), 0.5, { seed: 1 })).toMatchObject({ error: { code: "too-large" } });
});

test("the best swap is the best of all, in a cave small enough to try them all", () => {
  const cave = generated(10, 1, LIGHT);
  const all = swapsOf(cave).flatMap((swap) => {
    const analysis = analyzeTunnelCave(withSwap(cave, swap));
    return analysis.ok ? analysis.value.bot : [];
  });
  expect(sure(bestSwap(cave, "harder")).after).toBe(Math.min(...all));
  expect(sure(bestSwap(cave, "easier")).after).toBeCloseTo(Math.max(...all), 2);
  expect(bestSwap(generated(4, 1, LIGHT), "harder").ok).toBe(false);
});
