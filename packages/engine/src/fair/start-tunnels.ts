import type { TunnelCave } from "../cave/tunnel-cave.js";
import { type Deal, dealer } from "../play/tunnels/deal.js";
import { beginGame, type TunnelTurn } from "../play/tunnels/game.js";
import { setUp, type TunnelRules } from "../play/tunnels/setup.js";
import { Random, type Seed } from "../random/random.js";
import { ok, type Result } from "../result.js";
import { Referee } from "../solve/tunnels/referee.js";
import { drawUntilFair, type Fairness } from "./fairness.js";

/** What decides a game before its first move. */
export interface TunnelGameOptions extends TunnelRules {
  readonly seed: Seed;
  /** Deals again until the game is so, or refuses after a bounded search. */
  readonly fair?: Fairness;
}

/** Deals a game, the same for the same cave and options in every release. Refuses a cave that cannot be played. */
export function startTunnelGame(cave: TunnelCave, options: TunnelGameOptions): Result<TunnelTurn> {
  const setup = setUp(cave, options);
  if (!setup.ok) return setup;
  const [deal, random] = [dealer(setup.value), Random.from(options.seed, "deal")];
  const referee = new Referee(setup.value);
  const tests = {
    winnable: (drawn: Deal) => referee.place(drawn).isWinnable(),
    "no-guess": (drawn: Deal) => referee.place(drawn).isNoGuess(),
  };
  const dealt = drawUntilFair(
    options.fair,
    cave.rooms.length,
    () => deal(random),
    tests,
    "use fewer hazards, or pin fewer.",
  );
  return dealt.ok ? ok(beginGame(setup.value, dealt.value, Random.from(options.seed, "bats").state)) : dealt;
}
