import { swapsOf, withSwap } from "../../edit/reshape.js";
import { Random, type Seed } from "../../model/random.js";
import { ok, type Result, refuse } from "../../model/result.js";
import { shapeKey } from "../../model/shape-key.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { finePercent } from "../narrate.js";
import { narrowness, OddsEstimator, whyNotTunable } from "./estimate.js";

/** How often Cave's bot should win: a share from 0 to 1, or an extreme. */
export type OddsTarget = number | "hardest" | "easiest";

/** A cave, with the bot's odds as `analyzeTunnelCave` gives them by default. */
interface Tuned {
  readonly cave: TunnelCave;
  readonly odds: number;
}

interface TuneOptions {
  readonly seed: Seed;
  /** The `shapeKey`s that the answer may not have. */
  readonly taken?: ReadonlySet<string>;
}

const TOLERANCE = 0.02;
const QUICK_GAMES = 600;
/** How many caves are tried, for a share and for an extreme. */
const TRIES = { share: 600, extreme: 90 };
/** The most caves that are analysed in full on the way to a share, and at the end of a search. */
const MOST_CHECKS = 12;
const FINALISTS = 3;
/** Each try is the most promising of so many swaps, in turn. A choice of one is random, which helps where `narrowness` misleads. */
const BREADTHS = [40, 8, 1];
/** A try is kept even if it is this much worse, so that a lucky sample does not stall the search. */
const SLACK = 0.004;

/** The bot's choices follow the order of a room's tunnels, so they are put in the order that every format keeps. */
function inOrder(cave: TunnelCave): TunnelCave {
  return { ...cave, rooms: cave.rooms.map((room) => ({ ...room, tunnels: [...room.tunnels].sort((a, b) => a - b) })) };
}

function propose(cave: TunnelCave, breadth: number, isHarder: boolean, random: Random): TunnelCave {
  const swaps = swapsOf(cave);
  let best = { cave, score: -Infinity };
  for (let drawn = 0; drawn < Math.min(breadth, swaps.length); drawn++) {
    const swapped = withSwap(cave, swaps[random.below(swaps.length)]);
    const score = (isHarder ? 1 : -1) * narrowness(swapped);
    if (Number.isFinite(score) && score > best.score) best = { cave: swapped, score };
  }
  return inOrder(best.cave);
}

/** Walks towards a share by swaps. Returns the caves that it analysed in full, the nearest first. */
function search(start: TunnelCave, target: OddsTarget, { seed, taken }: TuneOptions): Tuned[] {
  const isShare = typeof target === "number";
  const aim = isShare ? target : Number(target === "easiest");
  const miss = ({ odds }: Tuned): number => Math.abs(odds - aim);
  const [estimator, random] = [new OddsEstimator(), Random.from(seed, "odds")];
  const isFree = (cave: TunnelCave): boolean => !taken?.has(shapeKey(cave) ?? "");
  const tried = new Map<string, Tuned>();
  const checked: Tuned[] = [];
  let current: Tuned | undefined;
  // The same deals are played in every cave, so the last full analysis tells how lucky they are.
  let luck = 0;
  for (let step = 0; step < TRIES[isShare ? "share" : "extreme"]; step++) {
    const breadth = BREADTHS[step % BREADTHS.length];
    const cave: TunnelCave = current ? propose(current.cave, breadth, current.odds - luck > aim, random) : start;
    const tunnels = cave.rooms.map((room) => room.tunnels).join(";");
    const isNew = !tried.has(tunnels);
    const next: Tuned = tried.get(tunnels) ?? { cave, odds: estimator.estimate(cave, QUICK_GAMES) };
    if (current && Number.isNaN(next.odds)) break;
    tried.set(tunnels, next);
    const gap = ({ odds }: Tuned): number => Math.abs(odds - luck - aim);
    const isNear = isShare && gap(next) <= TOLERANCE;
    if (!current || isNear || gap(next) <= gap(current) + SLACK) current = next;
    if (!isNear || !isNew || checked.length >= MOST_CHECKS || !isFree(cave)) continue;
    const exact = { cave, odds: estimator.measure(cave) };
    if (miss(exact) <= TOLERANCE) return [exact];
    checked.push(exact);
    luck = next.odds - exact.odds;
  }
  const finalists = [...tried.values()].sort((a, b) => miss(a) - miss(b)).filter(({ cave }) => isFree(cave));
  for (const { cave } of finalists.slice(0, FINALISTS)) checked.push({ cave, odds: estimator.measure(cave) });
  return checked.sort((a, b) => miss(a) - miss(b));
}

/**
 * Swaps a valid cave's tunnels until Cave's bot wins as often as asked, within 2 points. The search is bounded by
 * steps, so a seed gives one answer. If it fails, the refusal gives the odds that it did reach.
 */
export function tuneOdds(start: TunnelCave, target: OddsTarget, options: TuneOptions): Result<Tuned> {
  const refusal = whyNotTunable(start);
  if (refusal) return refusal;
  const [nearest] = search(start, target, options);
  if (nearest && (typeof target !== "number" || Math.abs(nearest.odds - target) <= TOLERANCE)) return ok(nearest);
  if (!nearest || typeof target !== "number")
    return refuse("out-of-reach", "the search found no other shape", "ask for fewer caves, or more rooms.");

  const extremes = (["hardest", "easiest"] as const).map((end) => search(start, end, { seed: options.seed })[0].odds);
  const [least, most] = [Math.min(nearest.odds, ...extremes), Math.max(nearest.odds, ...extremes)].map(finePercent);
  const sought = `${options.taken?.size ? "other shape" : "cave"} of ${start.rooms.length} rooms with these hazards`;
  return refuse(
    "out-of-reach",
    `the search found no ${sought} that Cave's bot wins ${finePercent(target)} of the time; the nearest was ${finePercent(nearest.odds)}`,
    `${least === most ? `only ${least} is` : `from ${least} to ${most} is`} in reach. More hazards or fewer rooms lower the odds.`,
  );
}
