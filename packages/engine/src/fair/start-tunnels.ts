import type { TunnelCave } from "../cave/tunnel-cave.js";
import { type Deal, dealer, dealStart } from "../play/tunnels/deal.js";
import { beginGame, type TunnelTurn } from "../play/tunnels/game.js";
import { QUIVER, ruleSetOf } from "../play/tunnels/rule-sets.js";
import { setUp, type TunnelRules } from "../play/tunnels/setup.js";
import { Random, type Seed } from "../random/random.js";
import { ok, type Result, refuse } from "../result.js";
import { Referee } from "../solve/tunnels/referee.js";
import { drawUntilFair, type Fairness } from "./fairness.js";

/** What decides a game before its first move. */
export interface TunnelGameOptions extends TunnelRules {
  readonly seed: Seed;
  /** Deals again until the game is so, or refuses after a bounded search. */
  readonly fair?: Fairness;
}

interface Opening {
  readonly deal: Deal;
  readonly start: number;
}

/** Deals a game, the same for the same cave and options in every release. Refuses a cave that cannot be played. */
export function startTunnelGame(cave: TunnelCave, options: TunnelGameOptions): Result<TunnelTurn> {
  const setup = setUp(cave, options);
  if (!setup.ok) return setup;
  const rules = ruleSetOf(setup.value);
  if (options.fair === "no-guess" && (rules.wumpusWakes || rules.arrows < QUIVER)) {
    const game = rules.wumpusWakes ? "under Yob's rules" : `with fewer than ${QUIVER} arrows`;
    return refuse("bad-request", `whether a deal needs a guess is not computed ${game}`, "ask for a winnable deal.");
  }
  const [deal, random] = [dealer(setup.value), Random.from(options.seed, "deal")];
  const referee = new Referee(setup.value);
  const draw = (): Opening => {
    const drawn = deal(random);
    return { deal: drawn, start: dealStart(setup.value, drawn, random) };
  };
  const tests = {
    winnable: (drawn: Opening) => referee.place(drawn.deal).isWinnable(drawn.start),
    "no-guess": (drawn: Opening) => referee.place(drawn.deal).isNoGuess(),
  };
  const dealt = drawUntilFair(options.fair, cave.rooms.length, draw, tests, "use fewer hazards, or pin fewer.");
  if (!dealt.ok) return dealt;
  return ok(beginGame(setup.value, dealt.value.deal, Random.from(options.seed, "bats").state, dealt.value.start));
}
