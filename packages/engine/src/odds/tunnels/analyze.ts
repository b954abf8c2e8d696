import { validateCave } from "../../check/validate.js";
import { byKind, EXTRA_KINDS } from "../../model/hazards.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { type Setup, setUp } from "../../play/tunnels/setup.js";
import { type AnalyzeOptions, countOdds, type TunnelAnalysis } from "./count-odds.js";
import { withOwnNumbers } from "./deaths.js";
import { sampleYobOdds } from "./yob-odds.js";

/** The game whose odds are asked for, or why it has none. */
export function setUpForOdds(given: TunnelCave, options: AnalyzeOptions): Result<Setup> {
  const cave = { ...given, rules: undefined, placement: options.pinned ? given.placement : undefined };
  const rules = { classic: options.classic, ...byKind(EXTRA_KINDS, (kind) => options[kind]) };
  // Yob's game is sampled through the kernel, which can play in any cave that can be dealt.
  if ((options.rules ?? given.rules) === "yob") return setUp(cave, { ...rules, rules: "yob" });
  const { valid, diagnostics } = validateCave(cave, { allow: ["one-way-tunnel"], limit: 1 });
  if (!valid) return refuse(diagnostics[0].code, diagnostics[0].message, diagnostics[0].help);
  return setUp(cave, rules);
}

/**
 * The odds over all placements, or with `pinned` those that keep the pins: exactly where that is quick, and otherwise by sampling.
 * The cave must be valid, though it may have one-way tunnels; `noGuess` is then a lower bound.
 * So are `noGuess` and `bot` where a room is allowed more tunnels than the player has arrows.
 */
export function analyzeTunnelCave(cave: TunnelCave, options: AnalyzeOptions = {}): Result<TunnelAnalysis> {
  const setup = setUpForOdds(cave, options);
  if (!setup.ok) return setup;
  const analyze = setup.value.rules === "yob" ? sampleYobOdds : countOdds;
  return ok(withOwnNumbers(analyze(setup.value, options), cave));
}
