import type { Cave } from "../cave/cave.js";
import type { Refusal } from "../result.js";
import { whyGridUnplayable } from "./grid/playable.js";
import { setUp, type TunnelRules } from "./tunnels/setup.js";

/** Why a cave of either kind cannot be played as it stands, if it cannot. */
export function whyUnplayable(cave: Cave, rules?: TunnelRules): Refusal | undefined {
  if (cave.kind === "grid") return whyGridUnplayable(cave);
  const setup = setUp(cave, rules);
  return setup.ok ? undefined : setup.error;
}
