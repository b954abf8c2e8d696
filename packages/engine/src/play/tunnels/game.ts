import { Random, type RandomState, type Seed } from "../../model/random.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { Referee } from "../bots/referee.js";
import { drawUntilFair, type Fairness } from "../fairness.js";
import { type Deal, dealer, dealStart, START } from "./deal.js";
import { advance, enter, isHeldByBats } from "./kernel.js";
import { QUIVER, ruleSetOf } from "./rule-sets.js";
import { type Setup, setUp, type TunnelRules } from "./setup.js";
import type { TunnelAction, TunnelGame, TunnelTurn } from "./state.js";

/** What decides a game before its first move. */
export interface TunnelGameOptions extends TunnelRules {
  readonly seed: Seed;
  /** Deals again until the game is fair in this way. It refuses if a limited number of tries finds none. */
  readonly fair?: Fairness;
}

interface Opening {
  readonly deal: Deal;
  readonly start: number;
}

/**
 * Deals a game, the same for the same cave and options in every release. Refuses a cave that cannot be played.
 * With `start` the player begins in that room, and the hazards are dealt around it.
 */
export function startTunnelGame(cave: TunnelCave, options: TunnelGameOptions, start?: number): Result<TunnelTurn> {
  const setup = setUp(cave, options, start);
  if (!setup.ok) return setup;
  const rules = ruleSetOf(setup.value);
  if (options.fair === "no-guess" && (rules.wumpusWakes || rules.arrows < QUIVER)) {
    const game = rules.wumpusWakes ? "under Yob's rules" : `with fewer than ${QUIVER} arrows`;
    return refuse(
      "bad-request",
      `Cave cannot tell whether a deal needs a guess ${game}`,
      "ask for a winnable deal instead.",
    );
  }
  const [deal, random] = [dealer(setup.value, start), Random.from(options.seed, "deal")];
  const referee = new Referee(setup.value);
  const draw = (): Opening => {
    const drawn = deal(random);
    return { deal: drawn, start: start ?? dealStart(setup.value, drawn, random) };
  };
  const tests = {
    winnable: (drawn: Opening) => referee.place(drawn.deal).isWinnable(drawn.start),
    "no-guess": (drawn: Opening) => referee.place(drawn.deal).isNoGuess(drawn.start),
  };
  const dealt = drawUntilFair(options.fair, cave.rooms.length, draw, tests, "use fewer hazards, or pin fewer.");
  if (!dealt.ok) return dealt;
  return ok(beginGame(setup.value, dealt.value.deal, Random.from(options.seed, "bats").state, dealt.value.start));
}

/** The first turn of a game with this deal, from an empty room. `random` decides all that is left to chance. */
export function beginGame(cave: Setup, deal: Deal, random: RandomState, room = START): TunnelTurn {
  const { arrows, startIsDealt } = ruleSetOf(cave);
  const opening = (startIsDealt || room !== START) && { opening: { room, wumpus: deal.wumpus } };
  const progress = { room, arrows, visited: [], batRooms: [], missed: [] };
  return enter({ cave, deal, random, status: "playing", ...progress, ...opening }, room, [], () => 0);
}

/** The first turn again, with everything where it began. Bats and stray arrows may go elsewhere this time. */
export function restartTunnelGame({ cave, deal, random, opening }: TunnelGame): TunnelTurn {
  return beginGame(cave, { ...deal, wumpus: opening?.wumpus ?? deal.wumpus }, random, opening?.room);
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepTunnelGame(game: TunnelGame, action: TunnelAction): TunnelTurn {
  let random: Random | undefined;
  const choose = (ways: number): number => {
    random ??= new Random(game.random);
    return random.below(ways);
  };
  let turn = advance(game, action, choose);
  const events = [...turn.events];
  while (isHeldByBats(turn.game)) {
    turn = advance(turn.game, action, choose);
    events.push(...turn.events);
  }
  return { game: random ? { ...turn.game, random: random.state } : turn.game, events };
}
