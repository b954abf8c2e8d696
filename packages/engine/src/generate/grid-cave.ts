import { type Cell, cellAt, type GridCave, type GridSize, PIT_CHANCE } from "../model/grid-cave.js";
import { sizeFault } from "../model/limits.js";
import { Random, type Seed } from "../model/random.js";
import { ok, type Result, refuse } from "../model/result.js";
import { explore } from "../play/bots/grid-bot.js";
import { drawUntilFair, type Fairness } from "../play/fairness.js";
import { goldOutOfReach } from "../play/grid/route.js";
import { count, grouped } from "../wording/phrases.js";

/** What world to generate. */
export interface GridCaveRequest extends GridSize {
  readonly seed: Seed;
  /** From 0 to 1. It is 0.2 by default. */
  readonly pitChance?: number;
  /** An exact number of pits, in place of a chance for each cell. */
  readonly pits?: number;
  /** Keeps drawing worlds until one is fair in this way. */
  readonly fair?: Fairness;
  /** Keeps the gold out of the start, as the course simulators need. */
  readonly goldOffStart?: boolean;
}

/** The tests that a fair world passes. */
export const FAIR_WORLD: Record<Fairness, (cave: GridCave) => boolean> = {
  winnable: (cave) => goldOutOfReach(cave).size === 0,
  "no-guess": (cave) => explore(cave, false).isWon,
};

/** Which of the cells after the start get the pits. Each is taken with the chance that makes every choice as likely. */
function drawPits(size: GridSize, chance: number, exactly: number | undefined, random: Random): Cell[] {
  const cells = size.width * size.height;
  const pits: Cell[] = [];
  for (let index = 1; index < cells; index++) {
    const isPit =
      exactly === undefined ? random.fraction() < chance : random.below(cells - index) < exactly - pits.length;
    if (isPit) pits.push(cellAt(size, index));
  }
  return pits;
}

/** Draws one world, with no regard to fairness. */
export function drawWorld(
  { width, height, pitChance = PIT_CHANCE, pits, goldOffStart }: Omit<GridCaveRequest, "seed">,
  random: Random,
): GridCave {
  const size = { width, height };
  const cellFrom = (first: number): Cell => cellAt(size, first + random.below(width * height - first));
  const [wumpus, gold] = [cellFrom(1), cellFrom(goldOffStart ? 1 : 0)];
  return { kind: "grid", width, height, wumpus, gold, pits: drawPits(size, pitChance, pits, random) };
}

/** Draws a width and a height, each from `least` to `most`. It takes no draw from the world of the same seed. */
export function drawSize(least: GridSize, most: GridSize, seed: Seed, isSquare = false): GridSize {
  const random = Random.from(seed, "grid-size");
  const side = (name: keyof GridSize): number => least[name] + random.below(most[name] - least[name] + 1);
  const width = side("width");
  return { width, height: isSquare ? width : side("height") };
}

/** Refuses a size, a pit chance or a number of pits that no world can have. */
export function checkWorldRequest(request: Omit<GridCaveRequest, "seed">): Result<undefined> {
  const { width, height, pits, pitChance = PIT_CHANCE } = request;
  const error = sizeFault({ width, height });
  if (error) return { ok: false, error };
  if (pits !== undefined && request.pitChance !== undefined)
    return refuse("bad-request", "you cannot give both a number of pits and a pit chance", "give only one of them.");
  const room = width * height - 1;
  if (pits !== undefined && pits > room) {
    const message = `a ${width}x${height} world has room for ${count(room, "pit")}, not ${grouped(pits)}`;
    return refuse("bad-request", message, "ask for fewer pits, or a larger world.");
  }
  if (pitChance >= 0 && pitChance <= 1) return ok(undefined);
  return refuse("bad-request", `the pit chance must be from 0 to 1, not ${pitChance}`, "0.2 stands for 20%.");
}

/** Makes a Wumpus World, the same for the same request in every release. */
export function generateGridCave(request: GridCaveRequest): Result<GridCave> {
  const checked = checkWorldRequest(request);
  if (!checked.ok) return checked;
  const random = Random.from(request.seed, "grid");
  const help = `${request.pits === undefined ? "lower the pit chance" : "ask for fewer pits"}, or try another seed.`;
  return drawUntilFair(
    request.fair,
    request.width * request.height,
    () => drawWorld(request, random),
    FAIR_WORLD,
    help,
  );
}
