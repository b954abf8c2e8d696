import { type Result, refuse } from "../model/result.js";
import { count } from "../wording/phrases.js";

/** What a game is guaranteed to be: winnable by one who sees everything, or by one who never has to guess. */
export type Fairness = "winnable" | "no-guess";

/** The kinds of fairness that can be asked for. */
export const FAIRNESS: readonly Fairness[] = ["winnable", "no-guess"];

// The search is bounded by the rooms or cells that it deals, so that it gives the same result on every machine.
const BUDGET = 10_000_000;
const MOST_ATTEMPTS = 20_000;

/** Draws again and again until the result is fair, so no fair result is favoured. `help` is shown if none is found. */
export function drawUntilFair<T>(
  fair: Fairness | undefined,
  size: number,
  draw: () => T,
  tests: Record<Fairness, (drawn: T) => boolean>,
  help: string,
): Result<T> {
  if (fair !== undefined && !FAIRNESS.includes(fair))
    return refuse("bad-request", `"${fair}" is not a kind of fairness`, "choose winnable or no-guess.");
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(BUDGET / size));
  for (let attempt = 0; attempt < attempts; attempt++) {
    const value = draw();
    if (fair === undefined || tests[fair](value)) return { ok: true, value };
  }
  return refuse("no-fair-deal", `no ${fair} deal was found in ${count(attempts, "try", "tries")}`, help);
}
