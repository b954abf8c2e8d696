import {
  type Cell,
  cellAt,
  directionTo,
  type GridCave,
  type GridSize,
  indexOfCell,
  isSameCell,
  PIT_CHANCE,
  START_CELL,
} from "../../cave/grid-cave.js";
import { checkWorldRequest, drawWorld } from "../../generate/grid-cave.js";
import type { GridAction } from "../../play/grid/game.js";
import { whyGridUnplayable } from "../../play/grid/playable.js";
import { shortestWalk, walkToGold } from "../../play/grid/route.js";
import type { Outcome } from "../../play/outcome.js";
import { Random, type Seed } from "../../random/random.js";
import { ok, type Result } from "../../result.js";
import { type Expedition, explore } from "../../solve/grid/bot.js";
import { type Odds, samplesFor, Tally } from "../odds.js";

/** What can be done in one world. Its odds are each 0 or 1. */
export interface GridAnalysis extends Odds {
  /** A shortest win for a player who sees everything, if there is one. */
  readonly route: readonly GridAction[] | null;
  /** A win that never enters an unproved cell, if the bot finds one. It is left out above 10,000 cells. */
  readonly noGuessRoute: readonly GridAction[] | null;
}

/** Which random worlds are analysed, and how. */
export interface GridOddsRequest extends GridSize {
  readonly pitChance?: number;
  /** For sampling. It is 1 by default. */
  readonly seed?: Seed;
  /** Is told how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const ROUTE_LIMIT = 10_000;
const EXACT_CELLS = 9;
/** A cell of a random world costs about as much as this many rooms of a tunnel cave. */
const CELL_COST = 5;

function movesAlong(walk: readonly Cell[]): GridAction[] {
  return walk.slice(1).map((cell, index) => ({ type: "move", direction: directionTo(walk[index], cell) }));
}

function seeingRoute(cave: GridCave, walk: readonly Cell[]): GridAction[] {
  const moves = movesAlong(walk);
  const meeting = walk.findIndex((cell) => isSameCell(cell, cave.wumpus));
  if (meeting > 0)
    moves.splice(meeting - 1, 0, { type: "shoot", direction: directionTo(walk[meeting - 1], cave.wumpus) });
  return [...moves, { type: "grab" }];
}

/** The bot's steps with the walks between them, which pass only through cells that it has visited. */
function walkedRoute(cave: GridCave, { steps }: Expedition): GridAction[] {
  const visited = new Set([indexOfCell(cave, START_CELL)]);
  const route: GridAction[] = [];
  let here = START_CELL;
  const walkTo = (cell: Cell): void => {
    visited.add(indexOfCell(cave, cell));
    route.push(...movesAlong(shortestWalk(cave, here, cell, (index) => visited.has(index)) as Cell[]));
    here = cell;
  };
  for (const { cell, shot } of steps) {
    if (shot) {
      walkTo(shot.from);
      route.push({ type: "shoot", direction: shot.direction });
    }
    walkTo(cell);
  }
  return [...route, { type: "grab" }];
}

function judge(cave: GridCave, pitChance?: number): Outcome & { walk?: Cell[]; expedition?: Expedition } {
  const walk = walkToGold(cave);
  const expedition = walk && explore(cave, true, pitChance);
  const isWon = expedition?.isWon === true;
  return {
    winnable: walk !== undefined,
    noGuess: isWon && !expedition.hasGuessed,
    bot: Number(isWon),
    walk,
    expedition,
  };
}

/** Whether one world can be won, and won without a guess, with the routes. Refuses a world that cannot be played. */
export function analyzeGridCave(cave: GridCave): Result<GridAnalysis> {
  const error = whyGridUnplayable(cave);
  if (error) return { ok: false, error };
  const { walk, expedition, ...outcome } = judge(cave);
  const tally = new Tally(1);
  tally.add(outcome);
  const hasSafeRoute = expedition && outcome.noGuess && cave.width * cave.height <= ROUTE_LIMIT;
  return ok({
    ...tally.toOdds("exact"),
    route: walk ? seeingRoute(cave, walk) : null,
    noGuessRoute: hasSafeRoute ? walkedRoute(cave, expedition) : null,
  });
}

function enumerate({ width, height, pitChance = PIT_CHANCE, onProgress }: GridOddsRequest): Odds {
  const cells = Array.from({ length: width * height }, (_, index) => cellAt({ width, height }, index));
  const others = cells.slice(1);
  const tally = new Tally(2 ** others.length * others.length * cells.length, onProgress);
  for (let pattern = 0; pattern < 2 ** others.length; pattern++) {
    const pits = others.filter((_, index) => pattern & (1 << index));
    const weight = pitChance ** pits.length * (1 - pitChance) ** (others.length - pits.length);
    for (const wumpus of others)
      for (const gold of cells)
        tally.add(judge({ kind: "grid", width, height, wumpus, gold, pits }, pitChance), weight);
  }
  return tally.toOdds("exact");
}

/** The odds over random worlds of one size: exactly up to nine cells, and otherwise by sampling. */
export function analyzeRandomGrids(request: GridOddsRequest): Result<Odds> {
  const checked = checkWorldRequest(request);
  if (!checked.ok) return checked;
  const cells = request.width * request.height;
  if (cells <= EXACT_CELLS) return ok(enumerate(request));
  const samples = samplesFor(CELL_COST * cells);
  const tally = new Tally(samples, request.onProgress);
  const random = Random.from(request.seed ?? 1, "analysis");
  for (let taken = 0; taken < samples; taken++) tally.add(judge(drawWorld(request, random), request.pitChance));
  return ok(tally.toOdds("sampled"));
}
