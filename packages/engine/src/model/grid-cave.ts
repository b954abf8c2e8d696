import type { About } from "./cave.js";

/** A cell as `[x, y]`. `[0, 0]` is at the lower left. */
export type Cell = readonly [x: number, y: number];

/** The size of a grid, in cells. */
export interface GridSize {
  readonly width: number;
  readonly height: number;
}

/** A Wumpus World as plain data. The Wumpus, the gold and a pit may share a cell. */
export interface GridCave extends GridSize, About {
  readonly kind: "grid";
  readonly $schema?: string;
  readonly name?: string;
  readonly wumpus: Cell;
  readonly gold: Cell;
  readonly pits: readonly Cell[];
  /** Where the player begins, if not at `[0, 0]`. */
  readonly start?: Cell;
  /** The Wumpuses after the first. The player has an arrow for each Wumpus. */
  readonly moreWumpuses?: readonly Cell[];
  /** The gold after the first. Grabbing the last gold wins. */
  readonly moreGold?: readonly Cell[];
}

/** A way to walk or shoot. Up is towards larger y. */
export type Direction = "up" | "down" | "left" | "right";

const STEPS: Readonly<Record<Direction, Cell>> = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

/** All four directions. */
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

/** Where the player begins, unless the world says otherwise. */
export const START_CELL: Cell = [0, 0];

/** Where the player begins. */
export function startOf(cave: GridCave): Cell {
  return cave.start ?? START_CELL;
}

/** Every Wumpus's cell. */
export function wumpusesOf(cave: GridCave): readonly Cell[] {
  return [cave.wumpus].concat(cave.moreWumpuses ?? []);
}

/** Every gold's cell. */
export function goldOf(cave: GridCave): readonly Cell[] {
  return [cave.gold].concat(cave.moreGold ?? []);
}

/** The features of a world that the classic game lacks, in words. */
export function beyondClassic(cave: GridCave): string[] {
  return [
    ...(isSameCell(startOf(cave), START_CELL) ? [] : ["a start outside the lower left corner"]),
    ...(cave.moreWumpuses?.length ? ["more than one Wumpus"] : []),
    ...(cave.moreGold?.length ? ["more than one gold"] : []),
  ];
}

/** The chance that a cell other than the start holds a pit, in the standard game. */
export const PIT_CHANCE = 0.2;

/** Whether two cells have the same x and y. */
export function isSameCell(first: Cell, second: Cell): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

/** Whether a list has this cell. */
export function hasCell(cells: readonly Cell[] | undefined, cell: Cell): boolean {
  return cells?.some((other) => isSameCell(other, cell)) ?? false;
}

/** Whether a cell is on the grid. */
export function isInside({ width, height }: GridSize, [x, y]: Cell): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height;
}

/** The next cell in a direction, which may lie outside the grid. */
export function stepFrom([x, y]: Cell, direction: Direction): Cell {
  return [x + STEPS[direction][0], y + STEPS[direction][1]];
}

/** The cells that share a wall with this one. */
export function cellsAround(size: GridSize, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => stepFrom(cell, direction)).filter((next) => isInside(size, next));
}

/** A cell's number, counting row by row from the lower left. */
export function indexOfCell({ width }: GridSize, [x, y]: Cell): number {
  return y * width + x;
}

/** The reverse of `indexOfCell`. */
export function cellAt({ width }: GridSize, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

/** "(2, 3)". `base` is 1 for a format that counts from 1. */
export function nameCell([x, y]: Cell, base = 0): string {
  return `(${x + base}, ${y + base})`;
}

/** The way from a cell to one next to it. */
export function directionTo(from: Cell, to: Cell): Direction {
  return DIRECTIONS.find((direction) => isSameCell(stepFrom(from, direction), to)) as Direction;
}

/** What a cell can hold, as bits. */
export const Layer = { Pit: 1, Wumpus: 2, Gold: 4, Breeze: 8, Stench: 16 } as const;

// The engine never changes a cave in place, so each is worked out once.
const known = new WeakMap<GridCave, Uint8Array>();

/** Drops what was worked out about a cave that a caller may have changed in place. */
export function forgetLayers(cave: GridCave): void {
  known.delete(cave);
}

/** Each cell's `Layer` bits, by its index. What lies outside the grid is left out. The result is shared: only read it. */
export function layersOf(cave: GridCave): Uint8Array {
  const cached = known.get(cave);
  if (cached) return cached;
  const layers = new Uint8Array(cave.width * cave.height);
  const sources = [
    [cave.pits, Layer.Pit, Layer.Breeze],
    [wumpusesOf(cave), Layer.Wumpus, Layer.Stench],
    [goldOf(cave), Layer.Gold, 0],
  ] as const;
  for (const [cells, layer, aura] of sources) {
    for (const cell of cells) {
      if (!isInside(cave, cell)) continue;
      layers[indexOfCell(cave, cell)] |= layer;
      for (const next of cellsAround(cave, cell)) layers[indexOfCell(cave, next)] |= aura;
    }
  }
  known.set(cave, layers);
  return layers;
}

const counted = new WeakMap<Uint8Array, { wumpuses: number; gold: number }>();

/** How many cells hold a Wumpus, and how many gold, in a world that can be played. */
export function countsOf(cave: GridCave): { readonly wumpuses: number; readonly gold: number } {
  if (!cave.moreWumpuses?.length && !cave.moreGold?.length) return { wumpuses: 1, gold: 1 };
  const layers = layersOf(cave);
  const count = (layer: number): number => layers.reduce((sum, bits) => sum + (bits & layer ? 1 : 0), 0);
  const counts = counted.get(layers) ?? { wumpuses: count(Layer.Wumpus), gold: count(Layer.Gold) };
  counted.set(layers, counts);
  return counts;
}

/** The `Layer` bits of a cell that is on the grid. */
export function layersAt(cave: GridCave, cell: Cell): number {
  return layersOf(cave)[indexOfCell(cave, cell)];
}
