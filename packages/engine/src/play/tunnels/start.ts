import type { TunnelCave } from "../../cave/tunnel-cave.js";
import { Random, type Seed } from "../../random/random.js";
import { ok, type Result } from "../../result.js";
import { dealer } from "./deal.js";
import { beginGame, type TunnelTurn } from "./game.js";
import { setUp, type TunnelRules } from "./setup.js";

/** What decides a game before its first move. */
export interface TunnelGameOptions extends TunnelRules {
  readonly seed: Seed;
}

/** Deals a game, the same for the same cave and options in every release. Refuses a cave that cannot be played. */
export function startTunnelGame(cave: TunnelCave, options: TunnelGameOptions): Result<TunnelTurn> {
  const setup = setUp(cave, options);
  if (!setup.ok) return setup;
  const deal = dealer(setup.value)(Random.from(options.seed, "deal"));
  return ok(beginGame(setup.value, deal, Random.from(options.seed, "bats").state));
}
