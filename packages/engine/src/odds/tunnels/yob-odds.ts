import { Random } from "../../model/random.js";
import type { Effort } from "../../play/bots/effort.js";
import { type Ending, Referee } from "../../play/bots/referee.js";
import { YobBot } from "../../play/bots/yob-bot.js";
import type { DealResult } from "../../play/either-game.js";
import { dealer, dealStart } from "../../play/tunnels/deal.js";
import { beginGame } from "../../play/tunnels/game.js";
import { advance, isHeldByBats } from "../../play/tunnels/kernel.js";
import type { Setup } from "../../play/tunnels/setup.js";
import type { TunnelAction, TunnelTurn } from "../../play/tunnels/state.js";
import { effortFor, sampleOdds, samplesFor } from "../odds.js";
import { shapeOf } from "../shape.js";
import { type AnalyzeOptions, placementsOf, type TunnelAnalysis } from "./count-odds.js";
import { DeathCounter } from "./deaths.js";

/** A step through the kernel costs about as much as looking along this many tunnels. */
const TURN_EFFORT = 400;

const NOT_COMPUTED =
  "The odds without a guess and with best play are not computed for Yob's game, where the danger moves.";

/** Lets the bot play a game to its end through the kernel, and says how and where it ended. */
function playOut(first: TunnelTurn, random: Random, effort: Effort): [Ending, room: number] {
  const { rooms, hazards } = first.game.cave;
  const bot = new YobBot({ roomCount: rooms.length, hazards }, random, effort);
  const choose = (ways: number): number => random.below(ways);
  for (let { game, events } = first; ; ) {
    effort.spend(TURN_EFFORT);
    const last = events.at(-1);
    if (last?.type === "won") return ["won", game.room];
    // The bot's arrows follow known tunnels away from it, so none of them ever comes back.
    if (last?.type === "lost") return [last.cause === "eaten" ? "wumpus" : (last.cause as Ending), last.room];
    bot.observe(events);
    const action: TunnelAction | undefined = isHeldByBats(game) ? { type: "move", room: game.room } : bot.choose();
    if (!action) return ["gave-up", game.room];
    // The bot has its own memory. The game's would be copied at every step, which is slow in a large cave.
    ({ game, events } = advance({ ...game, visited: [], sinceWaking: [] }, action, choose));
  }
}

/** The odds of Yob's game, from seeded games that the bot plays by the same rules as a person. */
export function sampleYobOdds(setup: Setup, { seed = 1, onProgress }: AnalyzeOptions = {}): TunnelAnalysis {
  const size = setup.rooms.length;
  const [effort, random] = [effortFor(size), Random.from(seed, "analysis")];
  const [draw, referee, deaths] = [dealer(setup), new Referee(setup), new DeathCounter(setup)];
  const play = (): DealResult => {
    effort.spend(10 * size);
    const deal = draw(random);
    const start = dealStart(setup, deal, random);
    const [ending, room] = playOut(beginGame(setup, deal, random.state, start), random, effort);
    deaths.add(ending, room);
    return { winnable: referee.place(deal).isWinnable(start), noGuess: false, bot: Number(ending === "won") };
  };
  return {
    ...sampleOdds(samplesFor(size), effort, play, onProgress),
    noGuess: NaN,
    notComputed: NOT_COMPUTED,
    placements: placementsOf(setup),
    shape: shapeOf(setup),
    deaths: deaths.toDeaths(),
  };
}
