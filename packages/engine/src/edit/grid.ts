import { type Cell, type GridCave, type GridSize, isInside, isSameCell, START_CELL } from "../cave/grid-cave.js";
import { sizeFault } from "../cave/limits.js";
import { ok, type Result, refuse } from "../result.js";

/** What can be painted into a cell. "floor" fills in a pit. */
export type Paint = "pit" | "floor" | "wumpus" | "gold";

export function hasPit(cave: GridCave, cell: Cell): boolean {
  return cave.pits.some((pit) => isSameCell(pit, cell));
}

/** Paints one cell. There is one Wumpus and one gold, so painting either moves it. */
export function paintCell(cave: GridCave, cell: Cell, paint: Paint): Result<GridCave> {
  if (paint === "floor")
    return ok(hasPit(cave, cell) ? { ...cave, pits: cave.pits.filter((pit) => !isSameCell(pit, cell)) } : cave);
  if (paint !== "gold" && isSameCell(cell, START_CELL))
    return refuse("unsafe-start", "the start must stay safe", "choose another cell.");
  if (paint === "pit") return ok(hasPit(cave, cell) ? cave : { ...cave, pits: [...cave.pits, cell] });
  return ok(isSameCell(cave[paint], cell) ? cave : { ...cave, [paint]: cell });
}

/** Resizes about the start. Pits that fall outside go, and the Wumpus and the gold are pushed inside. */
export function resizeGrid(cave: GridCave, size: GridSize): Result<GridCave> {
  const error = sizeFault(size);
  if (error) return { ok: false, error };
  const farCorner: Cell = [size.width - 1, size.height - 1];
  const pushed = ([x, y]: Cell): Cell => [
    Math.max(0, Math.min(x, farCorner[0])),
    Math.max(0, Math.min(y, farCorner[1])),
  ];
  const wumpus = isSameCell(pushed(cave.wumpus), START_CELL) ? farCorner : pushed(cave.wumpus);
  return ok({
    ...cave,
    ...size,
    wumpus,
    gold: pushed(cave.gold),
    pits: cave.pits.filter((pit) => isInside(size, pit)),
  });
}
