import { ok, type Result, refuse } from "../result.js";
import { list } from "../wording/phrases.js";
import { GRID_RULES, type GridRules } from "./grid/rules.js";
import { TUNNEL_RULE_NAMES, type TunnelRuleName } from "./tunnels/rule-sets.js";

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

/** Passes the name of a rule set on, if this kind of cave can be played by it. */
export function rulesFor<Kind extends keyof NamesByKind>(
  kind: Kind,
  name: RuleName | undefined,
): Result<NamesByKind[Kind] | undefined> {
  const { plural, names } = KINDS[kind];
  if (name === undefined || names.includes(name)) return ok(name as NamesByKind[Kind] | undefined);
  const other = KINDS[kind === "grid" ? "tunnels" : "grid"];
  return refuse(
    "bad-request",
    `the ${name} rules are for ${other.plural}, not for ${plural}`,
    `choose ${list([...names], "or")}.`,
  );
}
