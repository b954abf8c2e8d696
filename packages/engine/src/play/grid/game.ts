import {
  type Cell,
  type Direction,
  type GridCave,
  type GridSize,
  indexOfCell,
  isInside,
  isSameCell,
  Layer,
  layersOf,
  START_CELL,
  stepFrom,
} from "../../cave/grid-cave.js";
import { ok, type Result } from "../../result.js";
import type { Status } from "../outcome.js";
import { whyGridUnplayable } from "./playable.js";

/** What can be sensed in a cell. */
export interface Senses {
  readonly cell: Cell;
  readonly stench: boolean;
  readonly breeze: boolean;
  readonly glitter: boolean;
}

/** A turn in the grid game. */
export type GridAction = { readonly type: "move" | "shoot"; readonly direction: Direction } | { readonly type: "grab" };

/** Where the arrow was shot from, which way, and whether the Wumpus screamed. */
export interface Shot {
  readonly from: Cell;
  readonly direction: Direction;
  readonly screamed: boolean;
}

/** Something that the player sees happen. `narrateGridEvent` words it. */
export type GridEvent =
  | ({ readonly type: "sensed" } & Senses)
  | ({ readonly type: "shot" } & Shot)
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
  /** Absent while the player still has the arrow. */
  readonly shot?: Shot;
}

/** A game after a step, and what the player saw happen. */
export interface GridTurn {
  readonly game: GridGame;
  readonly events: readonly GridEvent[];
}

/** What is sensed in a cell. A dead Wumpus smells as a live one does. */
export function sense(cave: GridCave, cell: Cell): Senses {
  const has = (layer: number): boolean => (layersOf(cave)[indexOfCell(cave, cell)] & layer) !== 0;
  return { cell, stench: has(Layer.Stench), breeze: has(Layer.Breeze), glitter: has(Layer.Gold) };
}

/** The cells that an arrow would pass through if it hit nothing. */
export function lineOfFire(size: GridSize, from: Cell, direction: Direction): Cell[] {
  const line: Cell[] = [];
  for (let cell = stepFrom(from, direction); isInside(size, cell); cell = stepFrom(cell, direction)) line.push(cell);
  return line;
}

/** What comes of shooting from a cell. */
export function shootFrom(cave: GridCave, from: Cell, direction: Direction): Shot {
  return {
    from,
    direction,
    screamed: lineOfFire(cave, from, direction).some((passed) => isSameCell(passed, cave.wumpus)),
  };
}

function enter(game: GridGame, cell: Cell): GridTurn {
  const layers = layersOf(game.cave)[indexOfCell(game.cave, cell)];
  const cause = layers & Layer.Pit ? "pit" : layers & Layer.Wumpus && !game.shot?.screamed ? "wumpus" : undefined;
  if (cause) return { game: { ...game, cell, status: "lost" }, events: [{ type: "lost", cause }] };
  const visited = game.visited.some((other) => isSameCell(other, cell)) ? game.visited : [...game.visited, cell];
  return { game: { ...game, cell, visited }, events: [{ type: "sensed", ...sense(game.cave, cell) }] };
}

/** The first turn in a world. Refuses one whose Wumpus or gold is off the grid, or whose start is not safe. */
export function startGridGame(cave: GridCave): Result<GridTurn> {
  const error = whyGridUnplayable(cave);
  // A copy, since a caller who changes this game's cell must not move the start of every other.
  const cell: Cell = [...START_CELL];
  return error ? { ok: false, error } : ok(enter({ cave, status: "playing", cell, visited: [] }, cell));
}

/** Plays one action, without changing `game`. A finished game ignores all actions. */
export function stepGridGame(game: GridGame, action: GridAction): GridTurn {
  const { cave, cell } = game;
  if (game.status !== "playing") return { game, events: [] };
  if (action.type === "grab") {
    if (!isSameCell(cell, cave.gold)) return { game, events: [{ type: "refused", reason: "no-gold" }] };
    return { game: { ...game, status: "won" }, events: [{ type: "won" }] };
  }
  const { direction } = action;
  if (action.type === "move") {
    const next = stepFrom(cell, direction);
    return isInside(cave, next) ? enter(game, next) : { game, events: [{ type: "bumped", direction }] };
  }
  if (game.shot) return { game, events: [{ type: "refused", reason: "no-arrow" }] };
  const shot = shootFrom(cave, cell, direction);
  return { game: { ...game, shot }, events: [{ type: "shot", ...shot }] };
}
