import { checkWorldRequest, drawWorld } from "../../generate/grid-cave.js";
import {
  type Cell,
  cellAt,
  countsOf,
  type Direction,
  directionTo,
  type GridCave,
  type GridSize,
  goldOf,
  indexOfCell,
  PIT_CHANCE,
  startOf,
  wumpusesOf,
} from "../../model/grid-cave.js";
import { Random, type Seed } from "../../model/random.js";
import { ok, type Result } from "../../model/result.js";
import type { Effort } from "../../play/bots/effort.js";
import { type BotRun, explore } from "../../play/bots/grid-bot.js";
import type { DealResult } from "../../play/either-game.js";
import { type GridAction, whyGridUnplayable } from "../../play/grid/game.js";
import { shortestWalk, walkToGold } from "../../play/grid/route.js";
import { effortFor, type Odds, OddsCounter, sampleOdds, samplesFor } from "../odds.js";

/** What can be done in one world. Its odds are each 0 or 1. */
export interface GridAnalysis extends Odds {
  /** A win for a player who sees everything, if there is one. With one gold it takes the fewest moves. */
  readonly route: readonly GridAction[] | null;
  /** A win that never enters an unproved cell, if the bot finds one. It is left out above 10,000 cells. */
  readonly noGuessRoute: readonly GridAction[] | null;
  /** Says so in words when `noGuess` and `bot` are not computed, and are NaN. That takes several Wumpuses, or a very long game. */
  readonly notComputed?: string;
}

/** Which random worlds are analysed, and how. */
export interface GridOddsRequest extends GridSize {
  readonly pitChance?: number;
  /** For sampling. It is 1 by default. */
  readonly seed?: Seed;
  /** Called with how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const ROUTE_LIMIT = 10_000;
const EXACT_CELLS = 9;
/** A cell of a random world costs about as much as this many rooms of a tunnel cave. */
const CELL_COST = 5;

const UNDECIDED = "With several Wumpuses, Cave cannot tell whether winning takes a guess.";
const TOO_LONG = "Cave's bot would take too long in this world, so its result is not computed.";

/** The actions along a walk. Each gold is grabbed when it is first met. `shotAt` gives a shot to take before a step. */
function actionsAlong(
  cave: GridCave,
  walk: readonly Cell[],
  shotAt: (step: number) => Direction | undefined,
): GridAction[] {
  const gold = new Set(goldOf(cave).map((cell) => indexOfCell(cave, cell)));
  const route: GridAction[] = [];
  walk.forEach((cell, step) => {
    const direction = shotAt(step);
    if (direction) route.push({ type: "shoot", direction });
    if (step > 0) route.push({ type: "move", direction: directionTo(walk[step - 1], cell) });
    if (gold.delete(indexOfCell(cave, cell))) route.push({ type: "grab" });
  });
  return route;
}

function seeingRoute(cave: GridCave, walk: readonly Cell[]): GridAction[] {
  const alive = new Set(wumpusesOf(cave).map((cell) => indexOfCell(cave, cell)));
  return actionsAlong(cave, walk, (step) =>
    alive.delete(indexOfCell(cave, walk[step])) ? directionTo(walk[step - 1], walk[step]) : undefined,
  );
}

/** The bot's steps with the walks between them, which pass only through cells that it has visited. */
function walkedRoute(cave: GridCave, { steps }: BotRun): GridAction[] {
  const walk = [startOf(cave)];
  const visited = new Set([indexOfCell(cave, walk[0])]);
  const shots = new Map<number, Direction>();
  const walkTo = (cell: Cell): void => {
    visited.add(indexOfCell(cave, cell));
    walk.push(...(shortestWalk(cave, walk[walk.length - 1], cell, (index) => visited.has(index)) as Cell[]).slice(1));
  };
  for (const { cell, shot } of steps) {
    if (shot) {
      walkTo(shot.from);
      shots.set(walk.length, shot.direction);
    }
    walkTo(cell);
  }
  return actionsAlong(cave, walk, (step) => shots.get(step));
}

/** A world's result, with the walk of a player who sees everything and the bot's run, if it can be won at all. */
type Judged = DealResult & { readonly walk?: Cell[]; readonly run?: BotRun };

function judge(cave: GridCave, pitChance?: number, effort?: Effort): Judged {
  effort?.spend(CELL_COST * cave.width * cave.height);
  const walk = walkToGold(cave);
  const run = walk && explore(cave, countsOf(cave).wumpuses === 1, pitChance, effort);
  const isWon = run?.isWon === true;
  return { winnable: walk !== undefined, noGuess: isWon && !run.hasGuessed, bot: Number(isWon), walk, run };
}

/** Whether one world can be won, and won without a guess, with the routes. Refuses a world that cannot be played. */
export function analyzeGridCave(cave: GridCave): Result<GridAnalysis> {
  const error = whyGridUnplayable(cave);
  if (error) return { ok: false, error };
  const cells = cave.width * cave.height;
  const effort = effortFor(cells);
  const judged = effort.attempt(() => judge(cave, PIT_CHANCE, effort));
  const walk = judged ? judged.walk : walkToGold(cave);
  // Among several Wumpuses the bot draws only simple conclusions, so a win proves something and a loss does not.
  const isUndecided = walk && !judged?.noGuess && countsOf(cave).wumpuses > 1;
  const isKnown = judged && !isUndecided;
  return ok({
    method: "exact",
    winnable: Number(walk !== undefined),
    noGuess: isKnown ? Number(judged.noGuess) : NaN,
    bestPlay: null,
    bot: isKnown ? judged.bot : NaN,
    margin: 0,
    ...(!isKnown && { notComputed: judged ? UNDECIDED : TOO_LONG }),
    route: walk ? seeingRoute(cave, walk) : null,
    noGuessRoute: judged?.run && judged.noGuess && cells <= ROUTE_LIMIT ? walkedRoute(cave, judged.run) : null,
  });
}

function enumerate({ width, height, pitChance = PIT_CHANCE, onProgress }: GridOddsRequest): Odds {
  const cells = Array.from({ length: width * height }, (_, index) => cellAt({ width, height }, index));
  const others = cells.slice(1);
  const counter = new OddsCounter(2 ** others.length * others.length * cells.length, onProgress);
  for (let pattern = 0; pattern < 2 ** others.length; pattern++) {
    const pits = others.filter((_, index) => pattern & (1 << index));
    const weight = pitChance ** pits.length * (1 - pitChance) ** (others.length - pits.length);
    for (const wumpus of others)
      for (const gold of cells)
        counter.add(judge({ kind: "grid", width, height, wumpus, gold, pits }, pitChance), weight);
  }
  return counter.toOdds("exact");
}

/** The odds over random worlds of one size: exactly up to nine cells, and otherwise by sampling. */
export function analyzeRandomGrids(request: GridOddsRequest): Result<Odds> {
  const checked = checkWorldRequest(request);
  if (!checked.ok) return checked;
  const cells = request.width * request.height;
  if (cells <= EXACT_CELLS) return ok(enumerate(request));
  const effort = effortFor(cells);
  const random = Random.from(request.seed ?? 1, "analysis");
  const play = (): DealResult => judge(drawWorld(request, random), request.pitChance, effort);
  return ok(sampleOdds(samplesFor(CELL_COST * cells), effort, play, request.onProgress));
}
