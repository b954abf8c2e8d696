import { type Cell, cellAt, type GridCave, type GridSize, PIT_CHANCE } from "../cave/grid-cave.js";
import { sizeFault } from "../cave/limits.js";
import { drawUntilFair, type Fairness } from "../fair/fairness.js";
import { goldOutOfReach } from "../play/grid/route.js";
import { Random, type Seed } from "../random/random.js";
import { ok, type Result, refuse } from "../result.js";
import { explore } from "../solve/grid/bot.js";

/** What world to generate. */
export interface GridCaveRequest extends GridSize {
  readonly seed: Seed;
  /** From 0 to 1. It is 0.2 by default. */
  readonly pitChance?: number;
  /** Draws again until the world is so. */
  readonly fair?: Fairness;
  /** Keeps the gold out of the start, as the course simulators need. */
  readonly goldOffStart?: boolean;
}

/** The tests that a fair world passes. */
export const FAIR_WORLD: Record<Fairness, (cave: GridCave) => boolean> = {
  winnable: (cave) => goldOutOfReach(cave).size === 0,
  "no-guess": (cave) => explore(cave, false).isWon,
};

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
  const help = "lower the pit chance, or try another seed.";
  return drawUntilFair(
    request.fair,
    request.width * request.height,
    () => drawWorld(request, random),
    FAIR_WORLD,
    help,
  );
}
