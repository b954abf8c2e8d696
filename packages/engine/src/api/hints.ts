// The public functions that give hints in either game.
import { type Cell, PIT_CHANCE } from "../model/grid-cave.js";
import { sizeFault } from "../model/limits.js";
import type { OrEmpty, Refusal } from "../model/result.js";
import * as gridHints from "../odds/grid/hint.js";
import type { Hint } from "../odds/hint.js";
import * as advice from "../odds/hint.js";
import * as tunnelHints from "../odds/tunnels/hint.js";
import type { GridView } from "../play/grid/view.js";
import type { TunnelView } from "../play/tunnels/view.js";
import { checkArgument, sentence } from "./arguments.js";
import { faultInCells } from "./grid-game.js";

/** If the value is an empty answer from an earlier call, its `error` is the real cause. */
function causeOf(name: string, value: object, fault: Refusal | undefined): Refusal | undefined {
  return checkArgument(name, value, "orEmpty") ?? (value as OrEmpty<object>).error ?? fault;
}

/** The empty hint, if the view is at fault or is itself empty. */
function noHint(view: object, fault: Refusal | undefined): OrEmpty<Hint<never>> | undefined {
  const error = causeOf("view", view, fault);
  return error && { places: [], isExact: false, error };
}

function faultInView(view: GridView): Refusal | undefined {
  const cellsSeen = (): Cell[] => view.seen.map(({ cell }) => cell);
  return checkArgument("view", view, "gridView") ?? sizeFault(view) ?? faultInCells("view", view, cellsSeen());
}

/** Each reachable cell's true risk, over all worlds with this pit chance that fit the view. */
export function hintForGrid(view: GridView, pitChance?: number): OrEmpty<Hint<Cell>> {
  const prior = pitChance ?? PIT_CHANCE;
  return (
    noHint(view, faultInView(view) ?? checkArgument("pitChance", prior, "chance")) ?? gridHints.hintForGrid(view, prior)
  );
}

/** Each reachable room's true risk, over all deals that fit the view. Equal views give equal tunnelHints. */
export function hintForTunnels(view: TunnelView): OrEmpty<Hint<number>> {
  return noHint(view, checkArgument("view", view, "tunnelView")) ?? tunnelHints.hintForTunnels(view);
}

/** A hint as the lines that the player reads. */
export function narrateHint(hint: Hint<unknown>): string[] {
  const fault = causeOf("hint", hint, checkArgument("hint", hint, "hint"));
  return fault ? [sentence(fault)] : advice.narrateHint(hint);
}

/** Says whether a loss could have been avoided, given the hint for the position just before it. */
export function reviewLoss(hint: Hint<unknown>): string {
  const fault = causeOf("hint", hint, checkArgument("hint", hint, "hint"));
  return fault ? sentence(fault) : advice.reviewLoss(hint);
}
