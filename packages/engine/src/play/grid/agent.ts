import type { GridCave, GridSize } from "../../cave/grid-cave.js";
import { ok, type Result } from "../../result.js";
import type { Status } from "../outcome.js";
import { arrowsLeft, shotsOf } from "./arrows.js";
import { type GridAction, type GridGame, type Senses, sense, startGridGame, stepGridGame } from "./game.js";

/** All that an agent is told before each action. `bump` and `scream` are about its last action. */
export interface Percept extends Senses, GridSize {
  readonly bump: boolean;
  readonly scream: boolean;
  readonly hasArrow: boolean;
}

/** Chooses an action from a percept, or returns undefined to give up. It keeps its own memory. */
export type Agent = (percept: Percept) => GridAction | undefined;

/** How an agent fared. The status is still "playing" if it gave up or ran out of steps. */
export interface AgentRun {
  readonly status: Status;
  readonly steps: number;
  /** The textbook's measure: +1000 for winning, -1000 for dying, -1 for each action and -10 for each arrow. */
  readonly score: number;
}

const STATUS_SCORES: Readonly<Record<Status, number>> = { won: 1000, lost: -1000, playing: 0 };

/** A game's score after so many actions, by the measure of `AgentRun`. */
export function scoreGridGame(game: GridGame, steps: number): number {
  return STATUS_SCORES[game.status] - steps - 10 * shotsOf(game).length;
}

/** Lets an agent play one world from percepts alone, for at most `maxSteps` actions. */
export function runAgent(cave: GridCave, agent: Agent, maxSteps = 1000): Result<AgentRun> {
  const started = startGridGame(cave);
  if (!started.ok) return started;
  let { game, events } = started.value;
  let steps = 0;
  for (; steps < maxSteps && game.status === "playing"; steps++) {
    const bump = events.some(({ type }) => type === "bumped");
    const scream = events.some((event) => event.type === "shot" && event.screamed);
    // The cell is a copy, so that an agent which changes it cannot move itself.
    const action = agent({
      ...sense(cave, [...game.cell], game.grabbed),
      width: cave.width,
      height: cave.height,
      bump,
      scream,
      hasArrow: arrowsLeft(game) > 0,
    });
    if (action === undefined) break;
    ({ game, events } = stepGridGame(game, action));
  }
  return ok({ status: game.status, steps, score: scoreGridGame(game, steps) });
}
