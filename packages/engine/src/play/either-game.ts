// What the tunnel game and the grid game share, and questions that can be asked of either.

import type { Cave } from "../model/cave.js";
import { ok, type Refusal, type Result, refuse } from "../model/result.js";
import { count, list } from "../wording/phrases.js";
import { whyGridUnplayable } from "./grid/game.js";
import { GRID_RULES, type GridRules } from "./grid/rules.js";
import { TUNNEL_RULE_NAMES, type TunnelRuleName } from "./tunnels/rule-sets.js";
import { setUp, type TunnelRules } from "./tunnels/setup.js";

/** Whether a game goes on, or how it ended. */
export type Status = "playing" | "won" | "lost";

/** Who wins one deal or world. `bot` is 1 or 0, or a chance in between where bats decide it. */
export interface DealResult {
  readonly winnable: boolean;
  readonly noGuess: boolean;
  readonly bot: number;
}

/** The name of a rule set of either game. Both have one called "cave". */
export type RuleName = GridRules | TunnelRuleName;

interface NamesByKind {
  readonly grid: GridRules;
  readonly tunnels: TunnelRuleName;
}

const KINDS: Readonly<Record<keyof NamesByKind, { plural: string; names: readonly RuleName[] }>> = {
  grid: { plural: "grids", names: GRID_RULES },
  tunnels: { plural: "tunnel caves", names: TUNNEL_RULE_NAMES },
};

/** Returns the name of a rule set, or refuses it if it is for the other kind of cave. */
export function rulesFor<Kind extends keyof NamesByKind>(
  kind: Kind,
  name: RuleName | undefined,
): Result<NamesByKind[Kind] | undefined> {
  const { plural, names } = KINDS[kind];
  if (name === undefined || names.includes(name)) return ok(name as NamesByKind[Kind] | undefined);
  const message = `the ${name} rules are for ${KINDS[kind === "grid" ? "tunnels" : "grid"].plural}, not for ${plural}`;
  return refuse("bad-request", message, `choose ${list(names, "or")}.`);
}

/** Why a cave of either kind cannot be played as it stands, if it cannot. */
export function whyUnplayable(cave: Cave, rules?: TunnelRules): Refusal | undefined {
  if (cave.kind === "grid") return whyGridUnplayable(cave);
  const setup = setUp(cave, rules);
  return setup.ok ? undefined : setup.error;
}

/** What the player reads after an undo. */
export const UNDONE = "You take back your last move.";

/** The line of an ending that counts the undos. */
export function narrateUndos(undos: number): string {
  return `You used ${count(undos, "undo")}.`;
}
