import {
  type Cell,
  cellAt,
  cellsAround,
  type GridCave,
  type GridSize,
  goldOf,
  indexOfCell,
  Layer,
  layersOf,
  startOf,
} from "../../model/grid-cave.js";

type Test = (index: number) => boolean;

/** Spreads from a cell until it meets a goal. `cameFrom` leads back from each cell that was reached. */
function search(
  size: GridSize,
  from: Cell,
  isGoal: Test,
  isOpen: Test,
): { goal?: number; cameFrom: Map<number, number> } {
  const start = indexOfCell(size, from);
  const cameFrom = new Map([[start, start]]);
  if (isGoal(start)) return { goal: start, cameFrom };
  for (const index of cameFrom.keys()) {
    for (const cell of cellsAround(size, cellAt(size, index))) {
      const next = indexOfCell(size, cell);
      if (cameFrom.has(next) || !isOpen(next)) continue;
      cameFrom.set(next, index);
      if (isGoal(next)) return { goal: next, cameFrom };
    }
  }
  return { cameFrom };
}

function walkToNearest(size: GridSize, from: Cell, isGoal: Test, isOpen: Test): Cell[] | undefined {
  const { goal, cameFrom } = search(size, from, isGoal, isOpen);
  if (goal === undefined) return undefined;
  const walk = [cellAt(size, goal)];
  for (let index = goal; cameFrom.get(index) !== index; walk.push(cellAt(size, index)))
    index = cameFrom.get(index) as number;
  return walk.reverse();
}

/** A shortest walk, both ends included, through cells whose index `isOpen`. Undefined if there is none. */
export function shortestWalk(size: GridSize, from: Cell, to: Cell, isOpen: Test): Cell[] | undefined {
  const goal = indexOfCell(size, to);
  return walkToNearest(size, from, (index) => index === goal, isOpen);
}

/** No Wumpus is an obstacle, since there is an arrow for each. */
function isPassable(cave: GridCave): Test {
  const layers = layersOf(cave);
  return (index) => (layers[index] & Layer.Pit) === 0;
}

const goldIndexes = (cave: GridCave): Set<number> => new Set(goldOf(cave).map((cell) => indexOfCell(cave, cell)));

/** The indexes of the cells whose gold no walk reaches. */
export function goldOutOfReach(cave: GridCave): Set<number> {
  const left = goldIndexes(cave);
  search(cave, startOf(cave), (index) => left.delete(index) && left.size === 0, isPassable(cave));
  return left;
}

/** A walk to all the gold for one who sees everything, always to the nearest. For one gold it is a shortest. */
export function walkToGold(cave: GridCave): Cell[] | undefined {
  const left = goldIndexes(cave);
  const walk = [startOf(cave)];
  while (left.size > 0) {
    const leg = walkToNearest(cave, walk[walk.length - 1], (index) => left.delete(index), isPassable(cave));
    if (!leg) return undefined;
    for (const cell of leg.slice(1)) walk.push(cell);
  }
  return walk;
}
