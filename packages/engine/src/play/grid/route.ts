import {
  type Cell,
  cellAt,
  cellsAround,
  type GridCave,
  type GridSize,
  indexOfCell,
  Layer,
  layersOf,
  START_CELL,
} from "../../cave/grid-cave.js";

/** A shortest walk, both ends included, through cells whose index `isOpen`. Undefined if there is none. */
export function shortestWalk(
  size: GridSize,
  from: Cell,
  to: Cell,
  isOpen: (index: number) => boolean,
): Cell[] | undefined {
  const [start, goal] = [indexOfCell(size, from), indexOfCell(size, to)];
  const cameFrom = new Map([[start, start]]);
  for (const index of cameFrom.keys()) {
    if (cameFrom.has(goal)) break;
    for (const cell of cellsAround(size, cellAt(size, index))) {
      const next = indexOfCell(size, cell);
      if (!cameFrom.has(next) && isOpen(next)) cameFrom.set(next, index);
    }
  }
  if (!cameFrom.has(goal)) return undefined;
  const walk = [to];
  for (let index = goal; index !== start; walk.push(cellAt(size, index))) index = cameFrom.get(index) as number;
  return walk.reverse();
}

/** A shortest walk to the gold for one who sees everything. The Wumpus is no obstacle: the one arrow clears it. */
export function walkToGold(cave: GridCave): Cell[] | undefined {
  const layers = layersOf(cave);
  return shortestWalk(cave, START_CELL, cave.gold, (index) => (layers[index] & Layer.Pit) === 0);
}
