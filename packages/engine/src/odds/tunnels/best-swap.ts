import { swapsOf, withSwap } from "../../edit/reshape.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { finePercent } from "../narrate.js";
import { type AnalyzeOptions, analyzeTunnelCave } from "./analyze.js";
import { narrowness, OddsEstimator, whyTooLargeToTune } from "./estimate.js";

/** Which way the odds should move. */
export type Nudge = "harder" | "easier";

/** A cave after one swap, with the bot's odds before and after. */
export interface Nudged {
  readonly cave: TunnelCave;
  readonly before: number;
  readonly after: number;
}

/** A knock-out: so many of the most promising swaps play so many games each. */
const ROUNDS = [
  { swaps: 256, games: 200 },
  { swaps: 64, games: 800 },
  { swaps: 16, games: 3200 },
];
const FINALISTS = 4;

/** Makes the swap of two tunnels that moves the bot's odds furthest, as far as sampling can tell. The cave stays valid. */
export function bestSwap(
  cave: TunnelCave,
  nudge: Nudge,
  game: Pick<AnalyzeOptions, "classic" | "pinned"> = {},
): Result<Nudged> {
  const refusal = whyTooLargeToTune(cave);
  if (refusal) return refusal;
  const analysis = analyzeTunnelCave(cave, game);
  if (!analysis.ok) return analysis;
  const [before, sign] = [analysis.value.bot, nudge === "easier" ? 1 : -1];

  let field = swapsOf(cave).map((swap) => ({ swap, merit: 0 }));
  const rank = (most: number, meritOf: (swapped: TunnelCave) => number): void => {
    field = field
      .slice(0, most)
      .map(({ swap }) => ({ swap, merit: meritOf(withSwap(cave, swap)) }))
      .filter(({ merit }) => Number.isFinite(merit))
      .sort((a, b) => b.merit - a.merit);
  };
  rank(field.length, (swapped) => -sign * narrowness(swapped));
  for (const { swaps, games } of ROUNDS) {
    // Each round has steps of its own. If they run out, the less promising swaps drop out unplayed.
    const [estimator, entrants] = [new OddsEstimator(game), field];
    rank(swaps, (swapped) => sign * estimator.estimate(swapped, games));
    if (field.length === 0) field = entrants;
  }
  rank(FINALISTS, (swapped) => sign * new OddsEstimator(game).measure(swapped));

  const [best] = field;
  if (best && best.merit > sign * before + 1e-9)
    return ok({ cave: withSwap(cave, best.swap), before, after: sign * best.merit });
  return refuse(
    "out-of-reach",
    `no swap was found that makes this cave ${nudge}: the bot wins ${finePercent(before)}`,
    `try ${nudge === "harder" ? "more" : "fewer"} hazards.`,
  );
}
