// The public functions of the grid game. A game may come back from storage, so it is checked like any argument.

import { type Cell, DIRECTIONS, type GridCave, type GridSize, isInside, PIT_CHANCE } from "../model/grid-cave.js";
import { sizeFault } from "../model/limits.js";
import type { Refusal, Result } from "../model/result.js";
import * as hints from "../odds/grid/hint.js";
import type { Hint } from "../odds/hint.js";
import type { Agent, AgentRun } from "../play/grid/agent.js";
import * as agents from "../play/grid/agent.js";
import type { GridAction, GridEvent, GridGame, GridTurn } from "../play/grid/game.js";
import * as rules from "../play/grid/game.js";
import * as narrating from "../play/grid/narrate.js";
import type { GridView } from "../play/grid/view.js";
import * as viewing from "../play/grid/view.js";
import { admitGrid, isAdmittedWorld } from "./admit-cave.js";
import {
  amount,
  andThen,
  bound,
  byType,
  callback,
  chance,
  faultIn,
  flag,
  is,
  listOf,
  type OrEmpty,
  oneOf,
  optional,
  record,
  text,
  whole,
} from "./checks.js";
import { noHint, STATUS, sentence } from "./play.js";

const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && Number.isInteger(value[0]) && Number.isInteger(value[1]);

/** A cell, as `[x, y]`. */
export const CELL = is("a cell, [x, y]", isCell);
const DIRECTION = oneOf(DIRECTIONS);
const SENSES = { cell: CELL, stench: flag, breeze: flag, glitter: flag };
const SHOT = { from: CELL, direction: DIRECTION, screamed: flag };
const PROGRESS = {
  status: STATUS,
  cell: CELL,
  shot: optional(record(SHOT)),
  earlierShots: optional(listOf(record(SHOT))),
};

const ACTION = byType({ move: { direction: DIRECTION }, shoot: { direction: DIRECTION }, grab: {} });
const GAME = record({ cave: record({}), ...PROGRESS, visited: listOf(CELL), grabbed: optional(listOf(CELL)) });
const VIEW = record({
  width: amount,
  height: amount,
  ...PROGRESS,
  seen: listOf(record(SENSES)),
  wumpuses: optional(whole(1)),
  goldLeft: optional(amount),
});
const EVENT = byType({
  sensed: SENSES,
  shot: { ...SHOT, wumpusesLeft: optional(amount) },
  grabbed: { goldLeft: amount },
  bumped: {},
  refused: { reason: text, message: optional(text) },
  won: {},
  lost: { cause: oneOf(["pit", "wumpus"]) },
});

function faultInCells(name: string, size: GridSize, cells: readonly Cell[]): Refusal | undefined {
  if (cells.every((cell) => isInside(size, cell))) return undefined;
  return { code: "bad-request", message: `the ${name} has a cell that is off its grid`, help: "start a new game." };
}

/** Why a game that a caller hands back cannot go on, if it cannot. */
export function faultInGame(game: GridGame): Refusal | undefined {
  const fault = faultIn("game", game, GAME);
  if (fault) return fault;
  if (!isAdmittedWorld(game.cave)) {
    const world = admitGrid(game.cave, "game.cave");
    if (!world.ok) return world.error;
  }
  return sizeFault(game.cave) ?? faultInCells("game", game.cave, [game.cell]);
}

function faultInView(view: GridView): Refusal | undefined {
  const cellsSeen = (): Cell[] => view.seen.map(({ cell }) => cell);
  return faultIn("view", view, VIEW) ?? sizeFault(view) ?? faultInCells("view", view, cellsSeen());
}

/** The first turn in a world. Refuses one whose start, Wumpus or gold is off the grid, or whose start is not safe. */
export function startGridGame(cave: GridCave): Result<GridTurn> {
  return andThen(admitGrid(cave), rules.startGridGame);
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepGridGame(game: GridGame, action: GridAction): GridTurn {
  const fault = faultInGame(game) ?? (game.status === "playing" && faultIn("action", action, ACTION));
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
  const fault = faultIn("event", event, EVENT);
  return fault ? [sentence(fault)] : narrating.narrateGridEvent(event);
}

/** Each reachable cell's true risk, over all worlds with this pit chance that fit the view. */
export function hintForGrid(view: GridView, pitChance?: number): OrEmpty<Hint<Cell>> {
  const prior = pitChance ?? PIT_CHANCE;
  return noHint(view, faultInView(view) ?? faultIn("pitChance", prior, chance)) ?? hints.hintForGrid(view, prior);
}

/** Lets an agent play one world from percepts alone, for at most `maxSteps` actions, 1000 by default. */
export function runAgent(cave: GridCave, agent: Agent, maxSteps?: number): Result<AgentRun> {
  const most = maxSteps ?? undefined;
  const error = faultIn("agent", agent, callback) ?? faultIn("maxSteps", most, optional(bound));
  if (error) return { ok: false, error };
  let steps = 0;
  let fault = undefined as Refusal | undefined;
  const checked: Agent = (percept) => {
    const action = agent(percept);
    fault = faultIn("action", action, optional(ACTION));
    steps++;
    return fault ? undefined : action;
  };
  const run = andThen(admitGrid(cave), (world) => agents.runAgent(world, checked, most));
  if (!fault) return run;
  return { ok: false, error: { ...fault, message: `the agent's action ${steps} is no action: ${fault.message}` } };
}
