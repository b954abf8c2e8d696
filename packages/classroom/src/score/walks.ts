import { along, type Chart, type Spot, WAYS } from "./chart.js";

/** Where an agent stands and which way it faces, with the cheapest actions that bring it there. */
export interface Pose {
  readonly spot: Spot;
  readonly way: number;
  /** How many actions it takes. */
  readonly cost: number;
  readonly before?: Pose;
}

/**
 * Every pose that can be reached without risk, cheapest first. `turnCost` is 1 where turning is an action, and 0 where
 * it is not. With `takesShortCuts` the walks also cross unvisited cells that are proved safe and are surely no wall.
 */
export function posesFrom(chart: Chart, from: Pose, turnCost: number, takesShortCuts = false): Pose[] {
  const poses: Pose[] = [];
  const isFound: boolean[] = [];
  const add = (spot: Spot, way: number, cost: number, before?: Pose): void => {
    if (isFound[spot.id * 4 + way]) return;
    isFound[spot.id * 4 + way] = true;
    const pose = { spot, way, cost, before };
    poses.push(pose);
    if (turnCost === 0) add(spot, (way + 1) % 4, cost, pose);
  };
  const isShortCut = (spot: Spot): boolean =>
    chart.isSafe(spot) && WAYS.every((_, way) => along(spot, way) <= chart.reached[way]);
  add(from.spot, from.way, 0);
  for (const pose of poses) {
    const { spot, way, cost } = pose;
    const ahead = chart.around(spot)[way];
    if (ahead.isVisited || (takesShortCuts && isShortCut(ahead))) add(ahead, way, cost + 1, pose);
    add(spot, (way + 1) % 4, cost + 1, pose);
    add(spot, (way + 3) % 4, cost + 1, pose);
  }
  return poses;
}

/** One action of a walk: to face a way, or to step or shoot in it. */
export interface Move {
  readonly type: "turn" | "step" | "shoot";
  readonly way: number;
}

/** The moves that lead to a pose, the last first. Turns that cost nothing are left out. */
export function movesTo(pose: Pose): Move[] {
  const moves: Move[] = [];
  for (let at = pose; at.before; at = at.before)
    if (at.cost > at.before.cost) moves.push({ type: at.spot === at.before.spot ? "turn" : "step", way: at.way });
  return moves;
}
