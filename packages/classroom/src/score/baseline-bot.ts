import { GRID_RULE_SETS, type GridRuleSet, type GridRules, POINTS, type Signals } from "@cave/engine/play";
import { AgentMap, along, type Spot, WAYS } from "./agent-map.js";
import { cellsOpened, floorChance, goldChance } from "./estimates.js";

/** Breaks a tie between two safe cells in favour of the one nearer the start. */
const HOMEWARD = 0.1;
/** A risk-free shot counts this many times more, as it also clears far cells. The value was tuned on generated worlds. */
const SAFE_SHOT = 4;
/** Every rule set ends a world near 1,000 actions, and the way home must fit. */
const MOST_ACTIONS = 960;

/** Where an agent stands and which way it faces, with the cheapest actions that bring it there. */
interface Pose {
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
function posesFrom(map: AgentMap, from: Pose, turnCost: number, takesShortCuts = false): Pose[] {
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
    map.isSafe(spot) && WAYS.every((_, way) => along(spot, way) <= map.reached[way]);
  add(from.spot, from.way, 0);
  for (const pose of poses) {
    const { spot, way, cost } = pose;
    const ahead = map.around(spot)[way];
    if (ahead.isVisited || (takesShortCuts && isShortCut(ahead))) add(ahead, way, cost + 1, pose);
    add(spot, (way + 1) % 4, cost + 1, pose);
    add(spot, (way + 3) % 4, cost + 1, pose);
  }
  return poses;
}

/** One action of a walk: to face a way, or to step or shoot in it. */
interface Move {
  readonly type: "turn" | "step" | "shoot";
  readonly way: number;
}

/** The moves that lead to a pose, the last first. Turns that cost nothing are left out. */
function movesTo(pose: Pose): Move[] {
  const moves: Move[] = [];
  for (let at = pose; at.before; at = at.before)
    if (at.cost > at.before.cost) moves.push({ type: at.spot === at.before.spot ? "turn" : "step", way: at.way });
  return moves;
}

/** A walk to a pose, then a step or a shot straight ahead. */
interface NextTry {
  readonly pose: Pose;
  readonly type: "step" | "shoot";
}

/** The first of the items with the highest worth, if that is above `least`. */
function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number, least: number): Item | undefined {
  let [best, most]: [Item | undefined, number] = [undefined, least];
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > most) [best, most] = [item, worth];
  }
  return best;
}

/** The next place to try, or undefined if leaving is worth more. Safe cells come first, as they reveal more for free. */
function chooseNextTry(
  map: AgentMap,
  poses: readonly Pose[],
  ruleSet: GridRuleSet,
  hasArrow: boolean,
): NextTry | undefined {
  const ahead = ({ spot, way }: Pose): Spot => map.around(spot)[way];
  const edges = poses.filter((pose) => map.frontier.has(ahead(pose)));
  const prize = POINTS.win * goldChance(map);
  const walkHome = (spot: Spot): number => (ruleSet.winsBy === "climb" ? Math.abs(spot.x) + Math.abs(spot.y) : 0);
  const detour = (pose: Pose): number => pose.cost + 1 + walkHome(ahead(pose)) - walkHome(poses[0].spot);

  const safe = edges.filter((pose) => map.isSafe(ahead(pose)));
  const nearest = bestOf(safe, (pose) => -pose.cost - HOMEWARD * walkHome(ahead(pose)), -Infinity);
  if (nearest && prize * safe.length > detour(nearest)) return { pose: nearest, type: "step" };

  // Hit or miss, a shot clears the cell ahead, and a miss also narrows down where the Wumpus is.
  const targets = hasArrow ? edges.filter((pose) => map.wumpusChance(ahead(pose)) > 0) : [];
  const tries = [
    ...edges.map((pose): NextTry => ({ pose, type: "step" })),
    ...targets.map((pose): NextTry => ({ pose, type: "shoot" })),
  ];
  const worthOf = ({ pose, type }: NextTry): number => {
    const spot = ahead(pose);
    const survival = (1 - map.pitChance(spot)) * (type === "shoot" ? 1 : 1 - map.wumpusChance(spot));
    // The gold wins no more points than a death loses, so a risk of a half or more is never worth taking.
    if (survival <= 0.5) return -Infinity;
    const gain = Math.min(
      POINTS.win,
      prize * cellsOpened(map, spot) * (type === "shoot" && spot.isPitFree ? SAFE_SHOT : 1),
    );
    const cost = detour(pose) + (type === "shoot" ? 1 + ruleSet.arrowCost : 0);
    return floorChance(map, spot) * (survival * gain + (1 - survival) * POINTS.death) - cost;
  };
  return bestOf(tries, worthOf, 0);
}

/**
 * A fresh agent for one world, which is given the five signals and answers with an action's word. It knows the rules
 * but not the grid's size, takes a risk only when the gold is likely enough to repay it, and otherwise leaves.
 * It uses one arrow, and may walk into a second Wumpus before the stenches show that there are several. Under course
 * rules it assumes a start in the lower left corner, and goes home with the first gold even if there is more.
 */
export function baselineBot(rules: GridRules): (signals: Signals) => string {
  const ruleSet = GRID_RULE_SETS[rules];
  // The courses' agents start in the corner, turn, and must walk back to climb out.
  const isCourse = ruleSet.winsBy === "climb";
  const map = new AgentMap(isCourse);
  let [spot, way] = [map.start, 0];
  let [actions, hasArrow, isLeaving] = [0, true, false];
  let plan: Move[] = [];
  let last: Move | undefined;

  function learn(signals: Signals): void {
    if (last?.type === "shoot") map.hear(spot, way, signals.scream);
    if (last?.type === "step" && signals.bump) map.bump(spot, way);
    else if (last?.type === "step") spot = map.around(spot)[way];
    // A short cut home is a new cell too, and may show a shorter one.
    if (!spot.isVisited) plan = [];
    map.see(spot, signals);
  }

  function makePlan(): Move[] {
    const here = { spot, way, cost: 0 };
    const isHome = (pose: Pose): boolean => pose.spot === map.start;
    if (!isLeaving) {
      const poses = posesFrom(map, here, Number(isCourse));
      const next = chooseNextTry(map, poses, ruleSet, hasArrow);
      const wayBack = isCourse ? (next?.pose.cost ?? 0) + (poses.find(isHome) as Pose).cost : 0;
      if (next && actions + next.pose.cost + wayBack < MOST_ACTIONS)
        return [{ type: next.type, way: next.pose.way }, ...movesTo(next.pose)];
      isLeaving = true;
    }
    return isCourse ? movesTo(posesFrom(map, here, 1, true).find(isHome) as Pose) : [];
  }

  function wordFor(move: Move): string {
    if (!isCourse) return move.type === "shoot" ? `shoot ${WAYS[move.way]}` : WAYS[move.way];
    if (move.type === "turn") return move.way === (way + 1) % 4 ? "left" : "right";
    return move.type === "shoot" ? "shoot" : "forward";
  }

  return (signals) => {
    learn(signals);
    actions++;
    last = undefined;
    if (signals.glitter) {
      // Under Cave's rules the last gold ends the game, so there is more to find if it goes on.
      [isLeaving, plan] = [isCourse, []];
      return "grab";
    }
    if (plan.length === 0) plan = makePlan();
    last = plan.pop();
    if (!last) return isCourse ? "climb" : "quit";
    const word = wordFor(last);
    way = last.way;
    hasArrow &&= last.type !== "shoot";
    return word;
  };
}
