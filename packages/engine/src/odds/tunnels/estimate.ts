import { refuseAndSuggest } from "../../generate/tunnel-cave.js";
import { Random } from "../../model/random.js";
import { type Result, refuse } from "../../model/result.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { Referee } from "../../play/bots/referee.js";
import { dealer } from "../../play/tunnels/deal.js";
import { playableCave, setUp } from "../../play/tunnels/setup.js";
import { grouped } from "../../wording/phrases.js";
import { effortFor } from "../odds.js";
import { analyzeTunnelCave } from "./analyze.js";
import type { AnalyzeOptions } from "./count-odds.js";

/** The largest cave whose odds are searched over. */
const MOST_TUNED_ROOMS = 100;

/** The refusal for a cave that is too large to search over, or is for Yob's game. */
export function whyNotTunable({ rooms, rules }: TunnelCave): Result<never> | undefined {
  if (rules === "yob")
    return refuse("not-computed", "Cave cannot change the odds of Yob's game", "use Cave's own rules.");
  if (rooms.length <= MOST_TUNED_ROOMS) return undefined;
  const message = `Cave can change the odds only in caves of up to ${MOST_TUNED_ROOMS} rooms, and this one has ${grouped(rooms.length)}`;
  return refuseAndSuggest("too-large", message, { rooms: MOST_TUNED_ROOMS });
}

/**
 * The length of all shortest walks together, those from the start counting most. Caves with long walks have few ways
 * round a hazard, so this is a cheap guide to which swaps are worth playing. Infinity if a room is cut off.
 */
export function narrowness(cave: TunnelCave): number {
  const playable = playableCave(cave);
  if (!playable.ok) return Infinity;
  const { rooms } = playable.value;
  const distances = new Int32Array(rooms.length + 1);
  let sum = 0;
  for (let from = 1; from <= rooms.length; from++) {
    distances.fill(-1)[from] = 0;
    const queue = [from];
    for (const room of queue)
      for (const next of rooms[room - 1].tunnels) {
        if (distances[next] >= 0) continue;
        distances[next] = distances[room] + 1;
        sum += distances[next] * (from === 1 ? rooms.length / 4 : 1);
        queue.push(next);
      }
    if (queue.length < rooms.length) return Infinity;
  }
  return sum;
}

/** Measures the bot's odds in the caves of one search. A cave that cannot be played has NaN. */
export class OddsEstimator {
  private readonly effort = effortFor(MOST_TUNED_ROOMS);

  constructor(private readonly game: Pick<AnalyzeOptions, "classic" | "pinned"> = {}) {}

  /**
   * From a few games, or NaN once the search's steps are spent.
   * Every cave gets the same deals, so luck mostly cancels out when two caves are compared.
   */
  estimate(cave: TunnelCave, games: number): number {
    const setup = setUp(this.game.pinned ? cave : { ...cave, placement: undefined }, { classic: this.game.classic });
    if (!setup.ok) return Number.NaN;
    const [referee, deal] = [new Referee(setup.value, this.effort), dealer(setup.value)];
    const [deals, rides] = [Random.from(1, "deals"), Random.from(1, "rides")];
    const share = this.effort.attempt(() => {
      let wins = 0;
      for (let played = 0; played < games; played++) wins += referee.place(deal(deals)).judgeOnce(rides).bot;
      return wins / games;
    });
    return share ?? Number.NaN;
  }

  /** The same figure that `cave analyze` gives. */
  measure(cave: TunnelCave): number {
    const analysis = analyzeTunnelCave(cave, this.game);
    return analysis.ok ? analysis.value.bot : Number.NaN;
  }
}
