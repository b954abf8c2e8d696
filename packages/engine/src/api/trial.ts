// The public functions of a scored trial. A trial may come back from storage, so it is checked like any argument.
import { DIRECTIONS, type GridCave } from "../model/grid-cave.js";
import type { Result } from "../model/result.js";
import type { GridRules } from "../play/grid/rules.js";
import * as ruleSets from "../play/grid/rules.js";
import type { Trial } from "../play/grid/trial.js";
import * as trials from "../play/grid/trial.js";
import { admitGrid } from "./admit-cave.js";
import { amount, andThen, faultIn, flag, is, oneOf, optional, record, text } from "./checks.js";
import { faultInGame } from "./grid-game.js";

const RULES = oneOf(ruleSets.GRID_RULES);
const TRIAL = record({
  rules: RULES,
  facing: optional(oneOf(DIRECTIONS)),
  steps: amount,
  score: is("a whole number", Number.isInteger),
  hasGold: flag,
  outcome: optional(text),
  game: record({}),
});

/** The words that `stepTrial` takes under these rules, "cave" by default. There are none for unknown rules. */
export function actionsOf(rules?: GridRules): readonly string[] {
  return RULES(rules ?? "cave") ? [] : ruleSets.actionsOf(rules ?? "cave");
}

/** Starts a scored game under these rules, "cave" by default. Refuses the worlds that `startGridGame` does. */
export function startTrial(cave: GridCave, rules?: GridRules): Result<Trial> {
  const chosen = rules ?? "cave";
  const error = faultIn("rules", chosen, RULES);
  return error ? { ok: false, error } : andThen(admitGrid(cave), (world) => trials.startTrial(world, chosen));
}

/** Plays one action, without changing `trial`. Refuses an unknown word, and a finished trial stays as it is. */
export function stepTrial(trial: Trial, action: string): Result<Trial> {
  const error = faultIn("trial", trial, TRIAL) ?? faultInGame(trial.game) ?? faultIn("action", action, text);
  return error ? { ok: false, error } : trials.stepTrial(trial, action);
}
