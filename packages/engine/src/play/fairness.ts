import { type Result, refuse } from "../model/result.js";
import { count } from "../wording/phrases.js";

/** What a game is guaranteed to be: winnable by one who sees everything, or by one who never has to guess. */
export type Fairness = "winnable" | "no-guess";

export const FAIRNESS: readonly Fairness[] = ["winnable", "no-guess"];

// The search is bounded by the rooms or cells that it deals, so that it ends alike on every machine.
const BUDGET = 10_000_000;
const MOST_ATTEMPTS = 20_000;

/** Draws until a draw is fair, which leaves all fair ones as likely as they were. `help` is for when none turns up. */
export function drawUntilFair<T>(
  fair: Fairness | undefined,
  size: number,
  draw: () => T,
  tests: Record<Fairness, (drawn: T) => boolean>,
  help: string,
): Result<T> {
  if (fair !== undefined && !FAIRNESS.includes(fair))
    return refuse("bad-request", `there is no fairness "${fair}"`, "choose winnable or no-guess.");
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(BUDGET / size));
  for (let attempt = 0; attempt < attempts; attempt++) {
    const value = draw();
    if (fair === undefined || tests[fair](value)) return { ok: true, value };
  }
  return refuse("no-fair-deal", `no ${fair} deal turned up in ${count(attempts, "try", "tries")}`, help);
}
