import { type Cell, type GridCave, isInside, isSameCell, START_CELL, startOf } from "@cave/engine/model";
import { GRID_RULE_SETS, type GridRules, startTrial, stepTrial, type Trial } from "@cave/engine/play";
import { AgentMap, type Spot, WAYS } from "./agent-map.js";

/** The chances of each death in an unvisited cell. `risk` is that of either. */
export interface CellRisk {
  readonly cell: Cell;
  readonly pit: number;
  readonly wumpus: number;
  readonly risk: number;
}

/** What the percepts so far prove. Places beyond a wall that has not been bumped into yet are left out. */
export interface Knowledge {
  readonly visited: readonly Cell[];
  /** The unvisited cells next to visited ones that are proved harmless. */
  readonly safe: readonly Cell[];
  /** The other cells next to visited ones. */
  readonly risks: readonly CellRisk[];
}

/** A moment of a trial, and the action taken from it. The last has no action. */
export interface ReviewStep {
  readonly trial: Trial;
  readonly action?: string;
  /** Steps that learnt nothing share one object. */
  readonly known: Knowledge;
}

const isDead = ({ outcome }: Trial): boolean => outcome === "pit" || outcome === "wumpus";

function cellOf(cave: GridCave, { x, y }: Spot): Cell {
  return [startOf(cave)[0] + x, startOf(cave)[1] + y];
}

function frontierOf(cave: GridCave, map: AgentMap): Spot[] {
  return [...map.frontier].filter((spot) => isInside(cave, cellOf(cave, spot)));
}

/**
 * Replays actions until the trial ends or refuses one, and tells whether it was a death with a safe move known.
 * No proof uses a wall that the agent has not bumped into, except the two behind a course's corner start.
 * A harmless step that would only have hit a wall is not held against the agent.
 */
function retrace(
  cave: GridCave,
  rules: GridRules,
  actions: readonly string[],
  onStep?: (trial: Trial, map: AgentMap, hasLearnt: boolean) => void,
): boolean {
  const started = startTrial(cave, rules);
  if (!started.ok) return false;
  let trial = started.value;
  const map = new AgentMap(rules !== "cave" && isSameCell(trial.cell, START_CELL), trial.arrows > 1);
  let spot = map.start;
  map.see(spot, trial.signals);
  onStep?.(trial, map, true);
  for (const action of actions) {
    const stepped = stepTrial(trial, action);
    if (trial.outcome || !stepped.ok) break;
    const [before, command] = [trial, GRID_RULE_SETS[rules].actions.get(action)];
    trial = stepped.value;
    const aim =
      command?.type === "move" || command?.type === "shoot" ? (command.direction ?? before.facing) : undefined;
    const way = aim ? WAYS.indexOf(aim) : 0;
    const hasShot = trial.arrows < before.arrows;
    if (hasShot) map.hear(spot, way, trial.signals.scream);
    if (trial.signals.bump) map.bump(spot, way);
    if (!isDead(trial) && !isSameCell(trial.cell, before.cell)) spot = map.around(spot)[way];
    const hasLearnt = hasShot || trial.signals.bump || !spot.isVisited;
    map.see(spot, trial.signals);
    onStep?.(trial, map, hasLearnt);
  }
  return isDead(trial) && frontierOf(cave, map).some((next) => map.isSafe(next));
}

function knownFrom(cave: GridCave, map: AgentMap): Knowledge {
  const frontier = frontierOf(cave, map);
  const riskOf = (spot: Spot): CellRisk => {
    const [pit, wumpus] = [map.pitChance(spot), map.wumpusChance(spot)];
    return { cell: cellOf(cave, spot), pit, wumpus, risk: 1 - (1 - pit) * (1 - wumpus) };
  };
  return {
    visited: map.visited.map((spot) => cellOf(cave, spot)),
    safe: frontier.filter((spot) => map.isSafe(spot)).map((spot) => cellOf(cave, spot)),
    risks: frontier.filter((spot) => !map.isSafe(spot)).map(riskOf),
  };
}

/**
 * Whether these actions end in a pit or a Wumpus while an unvisited cell was proved harmless. The proof uses only
 * the percepts, the rules and the number of arrows. A harmless step that would only have bumped does not count.
 */
export function diedWithSafeMove(cave: GridCave, rules: GridRules, actions: readonly string[]): boolean {
  return retrace(cave, rules, actions);
}

/** Replays a trial up to its end, or to a word that is not an action. A world that cannot be played has no steps. */
export function reviewTrial(cave: GridCave, rules: GridRules, actions: readonly string[]): ReviewStep[] {
  const moments: { trial: Trial; known: Knowledge }[] = [];
  retrace(cave, rules, actions, (trial, map, hasLearnt) => {
    moments.push({ trial, known: hasLearnt ? knownFrom(cave, map) : moments[moments.length - 1].known });
  });
  return moments.map((moment, at) => (at < moments.length - 1 ? { ...moment, action: actions[at] } : moment));
}
