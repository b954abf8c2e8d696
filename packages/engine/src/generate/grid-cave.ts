import { type Cell, cellAt, type GridCave, type GridSize, PIT_CHANCE } from "../cave/grid-cave.js";
import { sizeFault } from "../cave/grid-size.js";
import { walkToGold } from "../play/grid/route.js";
import { Random, type Seed } from "../random/random.js";
import { ok, type Result, refuse } from "../result.js";
import { count } from "../wording/phrases.js";

/** What world to generate. */
export interface GridCaveRequest extends GridSize {
  readonly seed: Seed;
  /** From 0 to 1. It is 0.2 by default. */
  readonly pitChance?: number;
  /** Draws again until the world is so. */
  readonly fair?: "winnable";
  /** Keeps the gold out of the start, as the course simulators need. */
  readonly goldOffStart?: boolean;
}

// The search for a fair world is bounded by the cells that it draws, so that it ends alike on every machine.
const CELL_BUDGET = 10_000_000;
const MOST_ATTEMPTS = 20_000;

/** Draws one world, with no regard to fairness. */
export function drawWorld(
  { width, height, pitChance = PIT_CHANCE, goldOffStart }: Omit<GridCaveRequest, "seed">,
  random: Random,
): GridCave {
  const size = { width, height };
  const cellFrom = (first: number): Cell => cellAt(size, first + random.below(width * height - first));
  const [wumpus, gold] = [cellFrom(1), cellFrom(goldOffStart ? 1 : 0)];
  const pits: Cell[] = [];
  for (let index = 1; index < width * height; index++)
    if (random.fraction() < pitChance) pits.push(cellAt(size, index));
  return { kind: "grid", width, height, wumpus, gold, pits };
}

/** Refuses a size or a pit chance that no world can have. */
export function checkWorldRequest({
  pitChance = PIT_CHANCE,
  ...size
}: GridSize & { pitChance?: number }): Result<undefined> {
  const error = sizeFault(size);
  if (error) return { ok: false, error };
  if (pitChance >= 0 && pitChance <= 1) return ok(undefined);
  return refuse("bad-request", `the pit chance must be from 0 to 1, not ${pitChance}`, "0.2 stands for 20%.");
}

/** Makes a Wumpus World, the same for the same request in every release. */
export function generateGridCave(request: GridCaveRequest): Result<GridCave> {
  const checked = checkWorldRequest(request);
  if (!checked.ok) return checked;
  const random = Random.from(request.seed, "grid");
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(CELL_BUDGET / (request.width * request.height)));
  for (let attempt = 0; attempt < attempts; attempt++) {
    const cave = drawWorld(request, random);
    if (!request.fair || walkToGold(cave)) return ok(cave);
  }
  return refuse(
    "no-fair-deal",
    `no ${request.fair} world turned up in ${count(attempts, "try", "tries")}`,
    "lower the pit chance, or try another seed.",
  );
}
