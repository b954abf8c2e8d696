import {
  type Cell,
  type Direction,
  type GridCave,
  isSameCell,
  Layer,
  layersAt,
  startOf,
} from "../../model/grid-cave.js";
import { ok, type Result, refuse } from "../../model/result.js";
import { arrowsLeft } from "./arrows.js";
import { actInGrid, type GridEvent, type GridGame, goldLeft, type Senses, sense, startGridGame } from "./game.js";
import {
  actionsOf,
  GRID_RULE_SETS,
  type GridRuleSet,
  type GridRules,
  POINTS,
  type TrialAction,
  turned,
} from "./rules.js";

/** The five things that an agent is told. `bump` and `scream` are about its last action. */
export interface Signals {
  readonly stench: boolean;
  readonly breeze: boolean;
  readonly glitter: boolean;
  readonly bump: boolean;
  readonly scream: boolean;
}

/** The ways in which an agent's program can lose a world without dying in it. */
export type Forfeit = "crashed" | "timed-out" | "bad-action";

/** How a trial ended. "left" is quitting, or climbing out without the gold. */
export type Outcome = "won" | "left" | "pit" | "wumpus" | "out-of-steps" | Forfeit;

/** A scored game under a rule set, secrets included, as plain JSON. Give an agent only its `signals`. */
export interface Trial {
  readonly rules: GridRules;
  readonly cave: GridCave;
  readonly cell: Cell;
  /** Absent under rules that have no turning. */
  readonly facing?: Direction;
  readonly signals: Signals;
  readonly steps: number;
  readonly score: number;
  /** Whether all the gold has been grabbed. */
  readonly hasGold: boolean;
  readonly arrows: number;
  /** Absent while the trial goes on. */
  readonly outcome?: Outcome;
  /** What has been visited, shot and grabbed. */
  readonly game: GridGame;
}

/** Something that the player sees happen in a trial. */
export type TrialEvent =
  | GridEvent
  | { readonly type: "turned"; readonly facing: Direction }
  | { readonly type: "climbed"; readonly hasGold: boolean }
  /** A climb anywhere but at the start. */
  | { readonly type: "no-way-out" };

/** A trial after a step, and what the player saw happen. */
export interface TrialTurn {
  readonly trial: Trial;
  readonly events: readonly TrialEvent[];
}

/** What is sensed in a cell under a rule set. */
export function senseUnder(rules: GridRules, { cave, grabbed }: GridGame, cell: Cell): Senses {
  const senses = sense(cave, cell, grabbed);
  const isOnWumpus = GRID_RULE_SETS[rules].stenchOnWumpus && layersAt(cave, cell) & Layer.Wumpus;
  return isOnWumpus ? { ...senses, stench: true } : senses;
}

/** The parts of a trial that follow from its game and the last thing that happened. */
function stateOf(rules: GridRules, game: GridGame, event?: TrialEvent): Omit<Trial, "steps" | "score"> {
  const { stench, breeze, glitter } = senseUnder(rules, game, game.cell);
  const bump = event?.type === "bumped";
  const scream = event?.type === "shot" && event.screamed;
  return {
    rules,
    cave: game.cave,
    cell: game.cell,
    signals: { stench, breeze, glitter, bump, scream },
    hasGold: goldLeft(game) === 0,
    arrows: arrowsLeft(game),
    game,
  };
}

/** The start of a trial. Refuses the worlds that `startGridGame` does. */
export function startTrial(cave: GridCave, rules: GridRules): Result<Trial> {
  const started = startGridGame(cave);
  if (!started.ok) return started;
  const { facing } = GRID_RULE_SETS[rules];
  return ok(Object.assign(stateOf(rules, started.value.game), facing && { facing }, { steps: 0, score: 0 }));
}

function perform(
  { game, facing = "right", hasGold }: Trial,
  action: TrialAction,
  ruleSet: GridRuleSet,
): { game: GridGame; events: readonly TrialEvent[] } {
  switch (action.type) {
    case "turn":
      return { game, events: [{ type: "turned", facing: turned(facing, action.side) }] };
    case "climb":
      if (!isSameCell(game.cell, startOf(game.cave))) return { game, events: [{ type: "no-way-out" }] };
      return { game: hasGold ? { ...game, status: "won" } : game, events: [{ type: "climbed", hasGold }] };
    case "move":
    case "shoot":
      return actInGrid(game, { type: action.type, direction: action.direction ?? facing }, ruleSet);
    default:
      return actInGrid(game, { type: "grab" }, ruleSet);
  }
}

function endingOf(event: TrialEvent): Outcome | undefined {
  if (event.type === "climbed") return event.hasGold ? "won" : "left";
  if (event.type === "lost") return event.cause;
  return event.type === "won" ? "won" : undefined;
}

/** Plays one action. `ruleSet` may be the trial's own with other limits. A finished trial ignores all actions. */
export function advanceTrial(trial: Trial, action: TrialAction, ruleSet = GRID_RULE_SETS[trial.rules]): TrialTurn {
  if (trial.outcome) return { trial, events: [] };
  if (action.type === "quit") return { trial: { ...trial, outcome: "left" }, events: [] };
  const { game, events } = perform(trial, action, ruleSet);
  const [event] = events;
  const facing = event.type === "turned" ? event.facing : trial.facing;
  const steps = trial.steps + 1;
  const prize = { won: POINTS.win, lost: POINTS.death, playing: 0 }[game.status];
  const score = trial.score + POINTS.action + prize - (event.type === "shot" ? ruleSet.arrowCost : 0);
  const isSpent = steps >= ruleSet.maxSteps || score < ruleSet.minScore;
  const outcome = endingOf(event) ?? (isSpent ? "out-of-steps" : undefined);
  const next: { -readonly [Key in keyof Trial]: Trial[Key] } = Object.assign(stateOf(trial.rules, game, event), {
    steps,
    score,
  });
  if (facing) next.facing = facing;
  if (outcome) next.outcome = outcome;
  return { trial: next, events };
}

/** Plays one of `actionsOf(trial.rules)`, without changing `trial`. Refuses any other word. */
export function stepTrial(trial: Trial, word: string): Result<Trial> {
  const action = GRID_RULE_SETS[trial.rules].actions.get(word);
  if (action) return ok(advanceTrial(trial, action).trial);
  const message = `${JSON.stringify(word.slice(0, 40))} is not an action under the ${trial.rules} rules`;
  return refuse("bad-action", message, `use one of: ${actionsOf(trial.rules).join(", ")}.`);
}

/** Ends a trial for an agent that failed, which scores as a death. A finished trial stays as it is. */
export function forfeit(trial: Trial, outcome: Forfeit): Trial {
  return trial.outcome ? trial : { ...trial, score: trial.score + POINTS.death, outcome };
}

/** The signals as the protocol writes them, such as "01000": stench, breeze, glitter, bump, scream. */
export function signalDigits({ stench, breeze, glitter, bump, scream }: Signals): string {
  return `${+stench}${+breeze}${+glitter}${+bump}${+scream}`;
}
