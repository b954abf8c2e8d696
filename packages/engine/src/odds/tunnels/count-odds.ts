import { amountOf, DANGERS, isDeadly, pinnedRooms, roomsHolding } from "../../model/hazards.js";
import { Random, type Seed } from "../../model/random.js";
import type { Effort } from "../../play/bots/effort.js";
import { Referee } from "../../play/bots/referee.js";
import { DANGER } from "../../play/bots/tunnel-risks.js";
import { dealer, START } from "../../play/tunnels/deal.js";
import { QUIVER, ruleSetOf } from "../../play/tunnels/rule-sets.js";
import type { Setup, TunnelRules } from "../../play/tunnels/setup.js";
import { effortFor, type Odds, OddsCounter, sampleOdds, samplesFor } from "../odds.js";
import { type CaveShape, shapeOf } from "../shape.js";
import { BEST_PLAY_ROOMS, countBestPlayWins } from "./best-play.js";
import { DeathCounter, type Deaths } from "./deaths.js";

/** Which game is analysed, and how. */
export interface AnalyzeOptions extends Omit<TunnelRules, "placement" | "arrows"> {
  /** Counts only the placements that keep the cave's pins. The player does not know about the pins. */
  readonly pinned?: boolean;
  /** For sampling. It is 1 by default. */
  readonly seed?: Seed;
  /** Called with how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** A tunnel cave's odds and its shape. */
export interface TunnelAnalysis extends Odds {
  /** The ways to place the Wumpus, spiders, pits and bats. Null if there are too many to count exactly. */
  readonly placements: number | null;
  readonly shape: CaveShape;
  /** How and where Cave's bot dies. Absent if the cave is so large that not one game ended. */
  readonly deaths?: Deaths;
  /** In Yob's game: says in words that `noGuess`, which is NaN, and `bestPlay` are not computed. */
  readonly notComputed?: string;
}

type OddsWithDeaths = Odds & Pick<TunnelAnalysis, "deaths">;

/** The work, in placements times rooms, up to which every placement is played. Each bat room multiplies it. */
const EXACT_BUDGET = 3_000_000;
const RIDE_COST = 8;

/** How many of each danger are left to the deal. */
function unpinnedDangers({ hazards, placement }: Setup): (readonly [bit: number, count: number])[] {
  return DANGERS.map((clue) => [DANGER[clue], amountOf(hazards, clue) - roomsHolding(placement, clue).length]);
}

function countPlacements(setup: Setup): number {
  let free = setup.rooms.length - (ruleSetOf(setup).startIsDealt ? 0 : 1) - pinnedRooms(setup).length;
  let ways = 1;
  for (const [, count] of unpinnedDangers(setup)) {
    let choices = 1;
    for (let taken = 0; taken < Math.min(count, free - count) && choices < Infinity; taken++)
      choices = (choices * (free - taken)) / (taken + 1);
    ways *= choices;
    free -= count;
  }
  return Math.round(ways);
}

/** The ways to place the dangers, or null if there are too many to count exactly. */
export function placementsOf(setup: Setup): number | null {
  const placements = countPlacements(setup);
  return Number.isSafeInteger(placements) ? placements : null;
}

function forEachPlacement(setup: Setup, holds: Uint8Array, effort: Effort, visit: () => void): void {
  const bits = unpinnedDangers(setup).flatMap(([bit, count]) => new Array<number>(count).fill(bit));
  for (const clue of DANGERS) for (const room of roomsHolding(setup.placement, clue)) holds[room] = DANGER[clue];
  const lastOfKind = bits.map((bit) => bits.lastIndexOf(bit));
  const pinned = new Set(pinnedRooms(setup));
  const place = (index: number, previous: number): void => {
    effort.spend(1);
    if (index === bits.length) {
      visit();
      return;
    }
    // Hazards of one kind are alike, so each goes in a later room than the last, with space for those to come.
    const last = holds.length - 1 - (lastOfKind[index] - index);
    for (let room = (bits[index] === bits[index - 1] ? previous : START) + 1; room <= last; room++) {
      if (holds[room] !== 0 || pinned.has(room)) continue;
      holds[room] = bits[index];
      place(index + 1, room);
      holds[room] = 0;
    }
  };
  place(0, START);
}

function enumerate(setup: Setup, placements: number, effort: Effort, { onProgress }: AnalyzeOptions): OddsWithDeaths {
  const deaths = new DeathCounter(setup);
  const referee = new Referee(setup, effort, deaths.add);
  const counter = new OddsCounter(placements, onProgress);
  // A search over pinned placements would find a strategy that knows the pins, which no player does.
  const isSolvable =
    pinnedRooms(setup).length === 0 &&
    setup.hazards.bats === 0 &&
    referee.isTwoWay &&
    setup.rooms.every(({ tunnels }) => tunnels.length <= QUIVER) &&
    setup.rooms.length <= BEST_PLAY_ROOMS;
  const deadly = DANGERS.filter((kind) => isDeadly(kind) && amountOf(setup.hazards, kind) > 0);
  const winnable = deadly.map((): number[] => []);
  const bitsOf = (danger: number): number => {
    let bits = 0;
    for (let room = 1; room < referee.holds.length; room++) if (referee.holds[room] === danger) bits |= 1 << (room - 1);
    return bits;
  };
  forEachPlacement(setup, referee.holds, effort, () => {
    const result = referee.judgeExactly();
    counter.add(result);
    if (!isSolvable || !result.winnable) return;
    for (let kind = 0; kind < deadly.length; kind++) winnable[kind].push(bitsOf(DANGER[deadly[kind]]));
  });
  const wins = isSolvable ? countBestPlayWins(setup, winnable) : undefined;
  return { ...counter.toOdds("exact", wins === undefined ? null : wins / placements), deaths: deaths.toDeaths() };
}

function sample(setup: Setup, effort: Effort, { seed = 1, onProgress }: AnalyzeOptions): OddsWithDeaths {
  const deaths = new DeathCounter(setup);
  const referee = new Referee(setup, effort, deaths.add);
  const size = setup.rooms.length;
  // With one-way tunnels the bot must look afresh after every step.
  const samples = samplesFor(referee.isTwoWay ? size : size * Math.ceil(size / 50));
  const [deal, random] = [dealer(setup), Random.from(seed, "analysis")];
  const odds = sampleOdds(samples, effort, () => referee.place(deal(random)).judgeOnce(random), onProgress);
  return { ...odds, deaths: deaths.toDeaths() };
}

/** The odds of Cave's own game, once `setUpForOdds` has accepted it. It checks nothing, so a worker needs no validator for it. */
export function countOdds(setup: Setup, options: AnalyzeOptions = {}): TunnelAnalysis {
  const placements = countPlacements(setup);
  // Pins can put bats in the way of every game, and each ride can end in any room.
  const rideCost = pinnedRooms(setup).length > 0 ? Math.max(RIDE_COST, setup.rooms.length) : RIDE_COST;
  const isQuick = placements * setup.rooms.length * rideCost ** setup.hazards.bats <= EXACT_BUDGET;
  const effort = effortFor(setup.rooms.length);
  const exact = isQuick ? effort.attempt(() => enumerate(setup, placements, effort, options)) : undefined;
  const odds = exact ?? sample(setup, isQuick ? effortFor(setup.rooms.length, 0.5) : effort, options);
  return { ...odds, placements: placementsOf(setup), shape: shapeOf(setup) };
}
