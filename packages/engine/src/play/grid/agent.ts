import type { Cell, GridCave, GridSize } from "../../model/grid-cave.js";
import { ok, type Result } from "../../model/result.js";
import type { Status } from "../either-game.js";
import type { GridAction, Senses } from "./game.js";
import { GRID_RULE_SETS } from "./rules.js";
import { advanceTrial, startTrial } from "./trial.js";

/** All that an agent is told before each action. `bump` and `scream` are about its last action. */
export interface Percept extends Senses, GridSize {
  readonly bump: boolean;
  readonly scream: boolean;
  readonly hasArrow: boolean;
}

/** Chooses an action from a percept, or returns undefined to give up. It keeps its own memory. */
export type Agent = (percept: Percept) => GridAction | undefined;

/** How an agent did. The status is still "playing" if it gave up or ran out of steps. */
export interface AgentRun {
  readonly status: Status;
  readonly steps: number;
  /** The textbook's measure: +1000 for winning, -1000 for dying, -1 for each action and -10 for each arrow. */
  readonly score: number;
}

/** Lets an agent play one world from percepts alone, for at most `maxSteps` actions. */
export function runAgent(cave: GridCave, agent: Agent, maxSteps = GRID_RULE_SETS.cave.maxSteps): Result<AgentRun> {
  const started = startTrial(cave, "cave");
  if (!started.ok) return started;
  const ruleSet = { ...GRID_RULE_SETS.cave, maxSteps };
  const { width, height } = cave;
  let trial = started.value;
  while (!trial.outcome && maxSteps > 0) {
    const { stench, breeze, glitter, bump, scream } = trial.signals;
    // The cell is a copy, so that an agent which changes it cannot move itself.
    const cell: Cell = [...trial.cell];
    const action = agent({ cell, stench, breeze, glitter, width, height, bump, scream, hasArrow: trial.arrows > 0 });
    trial = advanceTrial(trial, action ?? { type: "quit" }, ruleSet).trial;
  }
  return ok({ status: trial.game.status, steps: trial.steps, score: trial.score });
}
