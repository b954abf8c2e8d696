/**
 * The chance below which luck is ruled out. A grading makes at most 50 tests whose error could accuse a correct
 * program (11 of where it deals, and the rest of its phrases, clues and bats), and looks at each after every few
 * games. Allowing 10 times the chance for those repeated looks gives 50 × 10 × 2e-7 = 1 in 10,000 runs.
 */
export const BEYOND_LUCK = 2e-7;

/** The chance of at least `hits` in `tries`, when each has the given chance. */
export function chanceOfAtLeast(hits: number, tries: number, chance: number): number {
  if (chance >= 1 || hits <= 0) return 1;
  let logWays = 0;
  let sum = 0;
  for (let count = 1; count <= tries; count++) {
    logWays += Math.log((tries - count + 1) / count);
    if (count >= hits) sum += Math.exp(logWays + count * Math.log(chance) + (tries - count) * Math.log1p(-chance));
  }
  return sum;
}
