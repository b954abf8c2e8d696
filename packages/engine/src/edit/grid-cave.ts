import {
  type Cell,
  type GridCave,
  type GridSize,
  goldOf,
  hasCell,
  isInside,
  isSameCell,
  START_CELL,
  startOf,
  wumpusesOf,
} from "../model/grid-cave.js";
import { sizeFault } from "../model/limits.js";
import { ok, type Result, refuse } from "../model/result.js";

/** Every `CellPaint`. */
export const CELL_PAINTS = [
  "pit",
  "floor",
  "wumpus",
  "gold",
  "start",
  "add-wumpus",
  "add-gold",
  "remove-pit",
  "remove-wumpus",
  "remove-gold",
] as const;

/**
 * What can be painted into a cell. "wumpus" and "gold" move the first of their kind there. "floor" fills in a pit,
 * and removes a Wumpus or a gold unless it is the last. Later releases may add paints.
 */
export type CellPaint = (typeof CELL_PAINTS)[number];

type Thing = "wumpus" | "gold";

const THINGS = {
  wumpus: { name: "Wumpus", more: "moreWumpuses", cellsOf: wumpusesOf },
  gold: { name: "gold", more: "moreGold", cellsOf: goldOf },
} as const;

function hasPit(cave: GridCave, cell: Cell): boolean {
  return hasCell(cave.pits, cell);
}

const without = (cells: readonly Cell[], cell: Cell): Cell[] => cells.filter((other) => !isSameCell(other, cell));

/** Puts a kind of thing in these cells. Like `withStart`, it leaves out a field that a classic world does not have. */
function withThings(cave: GridCave, thing: Thing, [first, ...rest]: readonly Cell[]): GridCave {
  const { more } = THINGS[thing];
  const { [more]: _, ...bare } = cave;
  return rest.length > 0 ? { ...cave, [thing]: first, [more]: rest } : { ...bare, [thing]: first };
}

function withStart(cave: GridCave, start: Cell): GridCave {
  if (isSameCell(start, startOf(cave))) return cave;
  const { start: _, ...bare } = cave;
  return isSameCell(start, START_CELL) ? bare : { ...cave, start };
}

function put(cave: GridCave, cell: Cell, thing: Thing, isAdded: boolean): GridCave {
  const cells = THINGS[thing].cellsOf(cave);
  if (hasCell(cells, cell)) return cave;
  return isAdded ? withThings(cave, thing, [...cells, cell]) : { ...cave, [thing]: cell };
}

function remove(cave: GridCave, cell: Cell, thing: Thing): Result<GridCave> {
  const { name, cellsOf } = THINGS[thing];
  if (!hasCell(cellsOf(cave), cell)) return ok(cave);
  const others = without(cellsOf(cave), cell);
  if (others.length > 0) return ok(withThings(cave, thing, others));
  return refuse("bad-request", `a world needs at least one ${name}`, "add another before you remove this one.");
}

function fill(cave: GridCave, cell: Cell): GridCave {
  return hasPit(cave, cell) ? { ...cave, pits: without(cave.pits, cell) } : cave;
}

function erase(cave: GridCave, cell: Cell): GridCave {
  let erased = fill(cave, cell);
  for (const thing of ["wumpus", "gold"] as const) {
    const removed = remove(erased, cell, thing);
    if (removed.ok) erased = removed.value;
  }
  return erased;
}

/** Paints one cell. It refuses to make the start unsafe, or to remove the last Wumpus or gold. */
export function paintCell(cave: GridCave, cell: Cell, paint: CellPaint): Result<GridCave> {
  const endangersStart =
    paint === "start"
      ? hasPit(cave, cell) || hasCell(wumpusesOf(cave), cell)
      : ["pit", "wumpus", "add-wumpus"].includes(paint) && isSameCell(cell, startOf(cave));
  if (endangersStart) return refuse("unsafe-start", "the start must stay safe", "choose another cell.");
  if (paint === "floor") return ok(erase(cave, cell));
  if (paint === "remove-pit") return ok(fill(cave, cell));
  if (paint === "start") return ok(withStart(cave, cell));
  if (paint === "pit") return ok(hasPit(cave, cell) ? cave : { ...cave, pits: [...cave.pits, cell] });
  const thing = paint.endsWith("gold") ? "gold" : "wumpus";
  return paint.startsWith("remove") ? remove(cave, cell, thing) : ok(put(cave, cell, thing, paint !== thing));
}

/** Resizes from the lower left. What falls outside is removed, but the start and the last Wumpus or gold move inside. */
export function resizeGrid(cave: GridCave, size: GridSize): Result<GridCave> {
  const error = sizeFault(size);
  if (error) return { ok: false, error };
  const farCorner: Cell = [size.width - 1, size.height - 1];
  const pushed = ([x, y]: Cell): Cell => [
    Math.max(0, Math.min(x, farCorner[0])),
    Math.max(0, Math.min(y, farCorner[1])),
  ];
  const inside = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => isInside(size, cell));
  const start = pushed(startOf(cave));
  const [wumpuses, gold] = [without(inside(wumpusesOf(cave)), start), inside(goldOf(cave))];
  const lair = without([pushed(cave.wumpus), farCorner, START_CELL], start)[0];
  const pits = isSameCell(start, startOf(cave)) ? inside(cave.pits) : without(inside(cave.pits), start);
  const resized = withThings(
    withStart({ ...cave, ...size, pits }, start),
    "wumpus",
    wumpuses.length > 0 ? wumpuses : [lair],
  );
  return ok(withThings(resized, "gold", gold.length > 0 ? gold : [pushed(cave.gold)]));
}
