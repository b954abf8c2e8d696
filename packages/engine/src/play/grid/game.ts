import {
  type Cell,
  countsOf,
  type Direction,
  type GridCave,
  goldOf,
  hasCell,
  isInside,
  Layer,
  layersAt,
  startOf,
  stepFrom,
  wumpusesOf,
} from "../../model/grid-cave.js";
import { sizeFault } from "../../model/limits.js";
import { ok, type Refusal, type Result } from "../../model/result.js";
import type { Status } from "../either-game.js";
import { arrowsLeft, deathIn, type Shot, shootFrom, shotsOf, slainBy } from "./arrows.js";
import { GRID_RULE_SETS, type GridRuleSet } from "./rules.js";

/** What can be sensed in a cell. */
export interface Senses {
  readonly cell: Cell;
  readonly stench: boolean;
  readonly breeze: boolean;
  readonly glitter: boolean;
}

/** A turn in the grid game. */
export type GridAction = { readonly type: "move" | "shoot"; readonly direction: Direction } | { readonly type: "grab" };

/** Something that the player sees happen. `narrateGridEvent` puts it into words. */
export type GridEvent =
  | ({ readonly type: "sensed" } & Senses)
  /** `wumpusesLeft` is there only in a world with several. */
  | ({ readonly type: "shot"; readonly wumpusesLeft?: number } & Shot)
  /** Gold was grabbed, and the game goes on. */
  | { readonly type: "grabbed"; readonly goldLeft: number }
  | { readonly type: "bumped"; readonly direction: Direction }
  | { readonly type: "refused"; readonly reason: "no-arrow" | "no-gold" | "bad-request"; readonly message?: string }
  | { readonly type: "won" }
  | { readonly type: "lost"; readonly cause: "pit" | "wumpus" };

/** The whole state of a game, secrets included, as plain JSON. Give players `viewGridGame` of it instead. */
export interface GridGame {
  readonly cave: GridCave;
  readonly status: Status;
  readonly cell: Cell;
  /** The cells stood in, in order of first visit. */
  readonly visited: readonly Cell[];
  /** The latest shot. Absent until there is one. */
  readonly shot?: Shot;
  /** The shots before that one, in a world with several Wumpuses. */
  readonly earlierShots?: readonly Shot[];
  /** The cells whose gold has been taken. The grab that wins the game is not listed. */
  readonly grabbed?: readonly Cell[];
}

/** A game after a step, and what the player saw happen. */
export interface GridTurn {
  readonly game: GridGame;
  readonly events: readonly GridEvent[];
}

/** What is sensed in a cell. A dead Wumpus smells as a live one does, and the glitter goes with the gold. */
export function sense(cave: GridCave, cell: Cell, grabbed?: readonly Cell[]): Senses {
  const has = (layer: number): boolean => (layersAt(cave, cell) & layer) !== 0;
  return {
    cell,
    stench: has(Layer.Stench),
    breeze: has(Layer.Breeze),
    glitter: has(Layer.Gold) && !hasCell(grabbed, cell),
  };
}

/** How much gold is still to be grabbed. */
export function goldLeft({ cave, status, grabbed = [] }: GridGame): number {
  return status === "won" ? 0 : countsOf(cave).gold - grabbed.length;
}

function enter(game: GridGame, cell: Cell): GridTurn {
  const cause = deathIn(game.cave, cell, slainBy(game.cave, shotsOf(game)));
  if (cause) return { game: { ...game, cell, status: "lost" }, events: [{ type: "lost", cause }] };
  const visited = hasCell(game.visited, cell) ? game.visited : [...game.visited, cell];
  return { game: { ...game, cell, visited }, events: [{ type: "sensed", ...sense(game.cave, cell, game.grabbed) }] };
}

function move(game: GridGame, direction: Direction): GridTurn {
  const next = stepFrom(game.cell, direction);
  return isInside(game.cave, next) ? enter(game, next) : { game, events: [{ type: "bumped", direction }] };
}

function shoot(game: GridGame, direction: Direction): GridTurn {
  if (arrowsLeft(game) <= 0) return { game, events: [{ type: "refused", reason: "no-arrow" }] };
  const { cave, cell } = game;
  const earlierShots = shotsOf(game);
  const slain = slainBy(cave, earlierShots);
  const shot = shootFrom(cave, cell, direction, slain);
  const next = { ...game, shot, ...(game.shot && { earlierShots }) };
  const { wumpuses } = countsOf(cave);
  const left = wumpuses > 1 && { wumpusesLeft: wumpuses - slain.size - Number(shot.screamed) };
  return { game: next, events: [{ type: "shot", ...shot, ...left }] };
}

function grab(game: GridGame, { winsBy }: GridRuleSet): GridTurn {
  const { cave, cell, grabbed = [] } = game;
  if (!sense(cave, cell, grabbed).glitter) return { game, events: [{ type: "refused", reason: "no-gold" }] };
  if (winsBy === "grab" && goldLeft(game) <= 1) return { game: { ...game, status: "won" }, events: [{ type: "won" }] };
  const next = { ...game, grabbed: [...grabbed, cell] };
  return { game: next, events: [{ type: "grabbed", goldLeft: goldLeft(next) }] };
}

/** Why a world cannot be played, if it cannot. It can be played with repeated pits, pits off the grid, or gold out of reach. */
export function whyGridUnplayable(cave: GridCave): Refusal | undefined {
  const fault = sizeFault(cave);
  if (fault) return fault;
  const start = startOf(cave);
  const needed = { gold: goldOf(cave), Wumpus: wumpusesOf(cave), start: [start] };
  for (const [what, cells] of Object.entries(needed)) {
    if (cells.every((cell) => isInside(cave, cell))) continue;
    const message = `${cells.length > 1 ? "a" : "the"} ${what} is off the grid`;
    return { code: "out-of-bounds", message, help: "move it to a cell inside the grid." };
  }
  if (!hasCell(needed.Wumpus, start) && !hasCell(cave.pits, start)) return undefined;
  return { code: "unsafe-start", message: "the start is not safe", help: "move the Wumpus or the pit out of it." };
}

/** The first turn in a world. Refuses one whose start, Wumpus or gold is off the grid, or whose start is not safe. */
export function startGridGame(cave: GridCave): Result<GridTurn> {
  const error = whyGridUnplayable(cave);
  // A copy, since a caller who changes this game's cell must not move the start of every other.
  const cell: Cell = [...startOf(cave)];
  return error ? { ok: false, error } : ok(enter({ cave, status: "playing", cell, visited: [] }, cell));
}

/** What a move, a shot or a grab does to the world. Every way of playing the grid game comes through here. */
export function actInGrid(game: GridGame, action: GridAction, ruleSet: GridRuleSet): GridTurn {
  if (action.type === "grab") return grab(game, ruleSet);
  return action.type === "move" ? move(game, action.direction) : shoot(game, action.direction);
}

/** Plays one action, without changing `game`. A finished game ignores all actions. */
export function stepGridGame(game: GridGame, action: GridAction): GridTurn {
  return game.status === "playing" ? actInGrid(game, action, GRID_RULE_SETS.cave) : { game, events: [] };
}
