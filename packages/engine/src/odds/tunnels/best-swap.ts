import { swapsOf, withSwap } from "../../edit/reshape.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { finePercent } from "../narrate.js";
import { analyzeTunnelCave } from "./analyze.js";
import type { AnalyzeOptions } from "./count-odds.js";
import { narrowness, OddsEstimator, whyNotTunable } from "./estimate.js";

/** Which way the odds should move. */
export type Nudge = "harder" | "easier";

/** A cave after one swap, with the bot's odds before and after. */
interface Nudged {
  readonly cave: TunnelCave;
  readonly before: number;
  readonly after: number;
}

/** Each round keeps the most promising swaps, and plays more games with each of them. */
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
  const refusal = whyNotTunable(cave);
  if (refusal) return refusal;
  const analysis = analyzeTunnelCave(cave, game);
  if (!analysis.ok) return analysis;
  const [before, sign] = [analysis.value.bot, nudge === "easier" ? 1 : -1];

  let candidates = swapsOf(cave).map((swap) => ({ swap, score: 0 }));
  const rank = (most: number, scoreOf: (swapped: TunnelCave) => number): void => {
    candidates = candidates
      .slice(0, most)
      .map(({ swap }) => ({ swap, score: scoreOf(withSwap(cave, swap)) }))
      .filter(({ score }) => Number.isFinite(score))
      .sort((a, b) => b.score - a.score);
  };
  rank(candidates.length, (swapped) => -sign * narrowness(swapped));
  for (const { swaps, games } of ROUNDS) {
    // Each round has steps of its own. If they run out, the less promising swaps drop out unplayed.
    const [estimator, entrants] = [new OddsEstimator(game), candidates];
    rank(swaps, (swapped) => sign * estimator.estimate(swapped, games));
    if (candidates.length === 0) candidates = entrants;
  }
  rank(FINALISTS, (swapped) => sign * new OddsEstimator(game).measure(swapped));

  const [best] = candidates;
  if (best && best.score > sign * before + 1e-9)
    return ok({ cave: withSwap(cave, best.swap), before, after: sign * best.score });
  return refuse(
    "out-of-reach",
    `no swap was found that makes this cave ${nudge}: the bot wins ${finePercent(before)}`,
    `try ${nudge === "harder" ? "more" : "fewer"} hazards.`,
  );
}
