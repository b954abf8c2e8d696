import {
  type Cell,
  countsOf,
  type Direction,
  type GridCave,
  type GridSize,
  indexOfCell,
  isInside,
  Layer,
  layersOf,
  stepFrom,
} from "../../model/grid-cave.js";

/** Where an arrow was shot from, which way, and whether a Wumpus screamed. */
export interface Shot {
  readonly from: Cell;
  readonly direction: Direction;
  readonly screamed: boolean;
}

/** The shots that a game or a view records. */
export interface Shots {
  readonly shot?: Shot;
  readonly earlierShots?: readonly Shot[];
}

/** Every shot so far, in order. */
export function shotsOf({ shot, earlierShots = [] }: Shots): readonly Shot[] {
  return shot ? [...earlierShots, shot] : [];
}

/** There is an arrow for each Wumpus. */
export function arrowsLeft(game: Shots & { readonly cave: GridCave }): number {
  return countsOf(game.cave).wumpuses - shotsOf(game).length;
}

/** The cells that an arrow would pass through if it hit nothing. */
export function lineOfFire(size: GridSize, from: Cell, direction: Direction): Cell[] {
  const line: Cell[] = [];
  for (let cell = stepFrom(from, direction); isInside(size, cell); cell = stepFrom(cell, direction)) line.push(cell);
  return line;
}

/** The index of the first live Wumpus in an arrow's way. */
function victim(cave: GridCave, from: Cell, direction: Direction, slain: ReadonlySet<number>): number | undefined {
  const layers = layersOf(cave);
  return lineOfFire(cave, from, direction)
    .map((cell) => indexOfCell(cave, cell))
    .find((index) => layers[index] & Layer.Wumpus && !slain.has(index));
}

/** The indexes of the cells whose Wumpus these shots killed, added to those that were `slain` before. */
export function slainBy(cave: GridCave, shots: readonly Shot[], slain = new Set<number>()): Set<number> {
  for (const { from, direction, screamed } of shots) {
    const index = screamed ? victim(cave, from, direction, slain) : undefined;
    if (index !== undefined) slain.add(index);
  }
  return slain;
}

/** What comes of shooting from a cell. The arrow passes over the dead, and stops at the first live Wumpus. */
export function shootFrom(cave: GridCave, from: Cell, direction: Direction, slain: ReadonlySet<number>): Shot {
  return { from, direction, screamed: victim(cave, from, direction, slain) !== undefined };
}

/** What kills a player who enters a cell, if anything does. */
export function deathIn(cave: GridCave, cell: Cell, slain: ReadonlySet<number>): "pit" | "wumpus" | undefined {
  const index = indexOfCell(cave, cell);
  const layers = layersOf(cave)[index];
  if (layers & Layer.Pit) return "pit";
  return layers & Layer.Wumpus && !slain.has(index) ? "wumpus" : undefined;
}
