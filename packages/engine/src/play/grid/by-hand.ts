// A trial as a person plays it: with a map of what was seen, and words for what happens.
import { countsOf, type GridCave } from "../../model/grid-cave.js";
import { ok, type Result } from "../../model/result.js";
import type { Status } from "../either-game.js";
import { narrateGridEvent, welcomeTo } from "./narrate.js";
import { GRID_RULE_SETS, type GridRules, POINTS, type TrialAction } from "./rules.js";
import { advanceTrial, senseUnder, startTrial, type Trial, type TrialEvent } from "./trial.js";
import { type GridView, viewGridGame } from "./view.js";

/** A trial with the status that the tunnel game has too. Any end but a win is "lost". */
export interface HandGame extends Trial {
  readonly status: Status;
}

/** Something that a person is told. */
export type HandEvent =
  | TrialEvent
  | { readonly type: "stopped" }
  /** A climb out with only part of the gold. */
  | { readonly type: "left-early"; readonly grabbed: number; readonly gold: number };

/** A game after a step, and what the player saw happen. */
export interface HandTurn {
  readonly game: HandGame;
  readonly events: readonly HandEvent[];
}

/** Cave's limit on steps is there to stop an agent that loops, so a person has none. A course's limits are its rules. */
const HAND_RULE_SETS = { ...GRID_RULE_SETS, cave: { ...GRID_RULE_SETS.cave, maxSteps: Infinity } };

function turnOf(trial: Trial, events: readonly TrialEvent[]): HandTurn {
  const { outcome, signals } = trial;
  const grabbed = trial.game.grabbed?.length;
  const told = events.map((event): HandEvent => {
    if (event.type === "sensed") return { ...event, stench: signals.stench };
    const isEarly = event.type === "climbed" && !event.hasGold && grabbed;
    return isEarly ? { type: "left-early", grabbed, gold: countsOf(trial.cave).gold } : event;
  });
  return {
    game: { ...trial, status: !outcome ? "playing" : outcome === "won" ? "won" : "lost" },
    events: outcome === "out-of-steps" ? [...told, { type: "stopped" }] : told,
  };
}

/** The first turn in a world. Refuses the worlds that `startGridGame` does. */
export function startByHand(cave: GridCave, rules: GridRules = "cave"): Result<HandTurn> {
  const started = startTrial(cave, rules);
  return started.ok ? ok(senseAround(started.value)) : started;
}

/** A turn in which nothing happens, and the player is told what their cell is like now. */
export function senseAround(trial: Trial): HandTurn {
  const { cell, ...senses } = senseUnder(trial.rules, trial.game, trial.cell);
  return turnOf({ ...trial, signals: { ...trial.signals, ...senses } }, [{ type: "sensed", cell, ...senses }]);
}

/** Plays one action, without changing `game`. */
export function stepByHand(game: HandGame, action: TrialAction): HandTurn {
  const { trial, events } = advanceTrial(game, action, HAND_RULE_SETS[game.rules]);
  return turnOf(trial, events);
}

/** What the player may see of a trial, with each cell as it is sensed under its rules. */
export function viewTrial({ rules, game }: Trial): GridView {
  return { ...viewGridGame(game), seen: game.visited.map((cell) => senseUnder(rules, game, cell)) };
}

/** The greeting, which tells what a course's rules ask and charge. */
export function welcomeToTrial({ cave, rules }: Trial): string {
  const { winsBy, arrowCost } = GRID_RULE_SETS[rules];
  if (winsBy === "grab") return welcomeTo(cave);
  const costs = `An action costs ${-POINTS.action}, an arrow ${arrowCost} more, and dying ${-POINTS.death}.`;
  return `${welcomeTo(cave)} Climb out with it where you began, for ${POINTS.win} points. ${costs}`;
}

/** An event as the lines that the player reads. */
export function narrateHandEvent(event: HandEvent): string[] {
  switch (event.type) {
    case "turned":
      return [`You turn to face ${event.facing}.`];
    case "climbed":
      return [`You climb out ${event.hasGold ? "with" : "without"} the gold.`];
    case "left-early":
      return [`You climb out with ${event.grabbed} of the ${event.gold} piles of gold. You need them all to win.`];
    case "no-way-out":
      return ["The only way out is where you began."];
    case "stopped":
      return ["You have used all the actions that these rules allow."];
    default:
      return narrateGridEvent(event);
  }
}
