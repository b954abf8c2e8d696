// The public functions of the grid game, and of the scored trials that agents play.

import { type Cell, type GridCave, type GridSize, isInside } from "../model/grid-cave.js";
import { sizeFault } from "../model/limits.js";
import type { OrEmpty, Refusal, Result } from "../model/result.js";
import type { Agent, AgentRun } from "../play/grid/agent.js";
import * as agents from "../play/grid/agent.js";
import type { GridAction, GridEvent, GridGame, GridTurn } from "../play/grid/game.js";
import * as rules from "../play/grid/game.js";
import * as narrating from "../play/grid/narrate.js";
import type { GridRules } from "../play/grid/rules.js";
import * as ruleSets from "../play/grid/rules.js";
import type { Trial } from "../play/grid/trial.js";
import * as trials from "../play/grid/trial.js";
import type { GridView } from "../play/grid/view.js";
import * as viewing from "../play/grid/view.js";
import { andThen, checkArgument, finiteLimit, sentence } from "./arguments.js";
import { asGridCave, isUnchangedWorld } from "./cave-argument.js";

/** Refuses a game or a view that has a cell outside its grid. */
export function faultInCells(name: string, size: GridSize, cells: readonly Cell[]): Refusal | undefined {
  if (cells.every((cell) => isInside(size, cell))) return undefined;
  return { code: "bad-request", message: `the ${name} has a cell that is outside its grid`, help: "start a new game." };
}

/** Why a game that a caller hands back cannot go on, if it cannot. */
function faultInGame(game: GridGame): Refusal | undefined {
  const fault = checkArgument("game", game, "gridGame");
  if (fault) return fault;
  if (!isUnchangedWorld(game.cave)) {
    const world = asGridCave(game.cave, "game.cave");
    if (!world.ok) return world.error;
  }
  return sizeFault(game.cave) ?? faultInCells("game", game.cave, [game.cell]);
}

/** The first turn in a world. Refuses one whose start, Wumpus or gold is off the grid, or whose start is not safe. */
export function startGridGame(cave: GridCave): Result<GridTurn> {
  return andThen(asGridCave(cave), rules.startGridGame);
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepGridGame(game: GridGame, action: GridAction): GridTurn {
  const fault = faultInGame(game) ?? (game.status === "playing" && checkArgument("action", action, "gridAction"));
  if (!fault) return rules.stepGridGame(game, action);
  return { game, events: [{ type: "refused", reason: "bad-request", message: sentence(fault) }] };
}

/** What the player may see of a game. Two worlds that look alike give equal views. */
export function viewGridGame(game: GridGame): OrEmpty<GridView> {
  const error = faultInGame(game);
  return error ? { width: 0, height: 0, status: "lost", cell: [0, 0], seen: [], error } : viewing.viewGridGame(game);
}

/** An event as the lines that the player reads. */
export function narrateGridEvent(event: GridEvent): string[] {
  const fault = checkArgument("event", event, "gridEvent");
  return fault ? [sentence(fault)] : narrating.narrateGridEvent(event);
}

/** Lets an agent play one world from percepts alone, for at most `maxSteps` actions, 1000 by default. */
export function runAgent(cave: GridCave, agent: Agent, maxSteps?: number): Result<AgentRun> {
  const most = maxSteps ?? undefined;
  const error =
    checkArgument("agent", agent, "callback") ?? checkArgument("maxSteps", finiteLimit(most ?? 0), "amount");
  if (error) return { ok: false, error };
  let steps = 0;
  let fault = undefined as Refusal | undefined;
  const checked: Agent = (percept) => {
    const action = agent(percept);
    fault = action === undefined ? undefined : checkArgument("action", action, "gridAction");
    steps++;
    return fault ? undefined : action;
  };
  const run = andThen(asGridCave(cave), (world) => agents.runAgent(world, checked, most));
  if (!fault) return run;
  return { ok: false, error: { ...fault, message: `the agent's action ${steps} is not valid: ${fault.message}` } };
}

/** The words that `stepTrial` takes under these rules, "cave" by default. There are none for unknown rules. */
export function actionsOf(rules?: GridRules): readonly string[] {
  return checkArgument("rules", rules ?? "cave", "gridRules") ? [] : ruleSets.actionsOf(rules ?? "cave");
}

/** Starts a scored game under these rules, "cave" by default. Refuses the worlds that `startGridGame` does. */
export function startTrial(cave: GridCave, rules?: GridRules): Result<Trial> {
  const chosen = rules ?? "cave";
  const error = checkArgument("rules", chosen, "gridRules");
  return error ? { ok: false, error } : andThen(asGridCave(cave), (world) => trials.startTrial(world, chosen));
}

/** Plays one action, without changing `trial`. Refuses an unknown word, and a finished trial stays as it is. */
export function stepTrial(trial: Trial, action: string): Result<Trial> {
  const error =
    checkArgument("trial", trial, "trial") ?? faultInGame(trial.game) ?? checkArgument("action", action, "text");
  return error ? { ok: false, error } : trials.stepTrial(trial, action);
}
