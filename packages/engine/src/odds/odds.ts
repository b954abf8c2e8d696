import { Effort } from "../play/bots/effort.js";
import type { DealResult } from "../play/either-game.js";

/** How often a game can be won, each as a share from 0 to 1 of all placements. */
export interface Odds {
  readonly method: "exact" | "sampled";
  /** By a player who sees everything, without riding bats. */
  readonly winnable: number;
  /** By a player who enters only places that the clues so far prove safe. */
  readonly noGuess: number;
  /** By the best possible strategy; null where that cannot be computed. */
  readonly bestPlay: number | null;
  /** By Cave's own player, which sees only what a player sees. */
  readonly bot: number;
  /** The half-width of the 95% confidence interval; 0 when exact. */
  readonly margin: number;
}

/** Whether one of the odds has a figure. One that is not computed is null or NaN, and null in JSON. */
export function isComputed(share: number | null | undefined): share is number {
  return Number.isFinite(share);
}

/** Adds results up into odds, and tells how far along the work is. */
export class OddsCounter {
  private readonly sums = { winnable: 0, noGuess: 0, bot: 0, weight: 0 };
  private added = 0;

  constructor(
    private readonly expected: number,
    private readonly onProgress?: (share: number) => void,
  ) {}

  add({ winnable, noGuess, bot }: DealResult, weight = 1): void {
    this.sums.winnable += weight * Number(winnable);
    this.sums.noGuess += weight * Number(noGuess);
    this.sums.bot += weight * bot;
    this.sums.weight += weight;
    if (++this.added % Math.ceil(this.expected / 100) === 0) this.onProgress?.(this.added / this.expected);
  }

  /** The margin for a share of a half, which is the widest, so it holds for all the odds, 0 and 1 too. */
  private get margin(): number {
    // A game that was broken off could have gone either way.
    const unfinished = this.added < this.expected ? 1 / this.added : 0;
    return Math.min(1, 0.98 / Math.sqrt(this.added) + unfinished);
  }

  toOdds(method: Odds["method"], bestPlay: number | null = null): Odds {
    const { winnable, noGuess, bot, weight } = this.sums;
    if (this.added === 0) return { method, winnable: 0.5, noGuess: 0.5, bestPlay, bot: 0.5, margin: 0.5 };
    const margin = method === "exact" ? 0 : this.margin;
    return { method, winnable: winnable / weight, noGuess: noGuess / weight, bestPlay, bot: bot / weight, margin };
  }
}

/** How many samples to take when each costs about `size` steps: 10,000, which gives ±1%, unless that is too slow. */
export function samplesFor(size: number): number {
  return Math.max(100, Math.min(10_000, Math.floor(10_000_000 / size)));
}

const STEPS = 250_000_000;
/** Above this many rooms or cells, an analysis may take twice the steps. */
const LARGE = 10_000;

/** The steps, or a share of them, that the analysis of so many rooms or cells may take. */
export function effortFor(size: number, share = 1): Effort {
  return new Effort(share * STEPS * (size > LARGE ? 2 : 1));
}

/** The odds from so many games, or from those that are over when the effort is spent. */
export function sampleOdds(
  samples: number,
  effort: Effort,
  play: () => DealResult,
  onProgress?: (share: number) => void,
): Odds {
  const counter = new OddsCounter(samples, onProgress);
  effort.attempt(() => {
    for (let taken = 0; taken < samples; taken++) counter.add(play());
  });
  return counter.toOdds("sampled");
}
