import type { Signals } from "@cave/engine/play";
import { GRID_RULE_SETS, type GridRuleSet, type GridRules, POINTS } from "@cave/engine/play";
import { Chart, type Spot, WAYS } from "./chart.js";
import { cellsOpened, floorChance, goldChance } from "./prospects.js";
import { type Move, movesTo, type Pose, posesFrom } from "./walks.js";

/** Of two safe cells that are as near, the one nearer home is taken. */
const HOMEWARD = 0.1;
/** A shot that risks nothing also clears cells that the look-ahead does not reach. It was tuned on generated worlds. */
const SAFE_SHOT = 4;
/** Every rule set ends a world near 1,000 actions, and the way home must fit. */
const MOST_ACTIONS = 960;

/** A walk to a pose, then a step or a shot straight ahead. */
interface Venture {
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

/** The next place to try, or nothing if leaving is worth more. What is safe comes first, since it also informs. */
function chooseVenture(
  chart: Chart,
  poses: readonly Pose[],
  ruleSet: GridRuleSet,
  hasArrow: boolean,
): Venture | undefined {
  const ahead = ({ spot, way }: Pose): Spot => chart.around(spot)[way];
  const doors = poses.filter((pose) => chart.frontier.has(ahead(pose)));
  const prize = POINTS.win * goldChance(chart);
  const walkHome = (spot: Spot): number => (ruleSet.winsBy === "climb" ? Math.abs(spot.x) + Math.abs(spot.y) : 0);
  const detour = (pose: Pose): number => pose.cost + 1 + walkHome(ahead(pose)) - walkHome(poses[0].spot);

  const safe = doors.filter((pose) => chart.isSafe(ahead(pose)));
  const nearest = bestOf(safe, (pose) => -pose.cost - HOMEWARD * walkHome(ahead(pose)), -Infinity);
  if (nearest && prize * safe.length > detour(nearest)) return { pose: nearest, type: "step" };

  // Hit or miss, a shot clears the cell ahead, and a miss also narrows down where the Wumpus is.
  const targets = hasArrow ? doors.filter((pose) => chart.wumpusChance(ahead(pose)) > 0) : [];
  const ventures = [
    ...doors.map((pose): Venture => ({ pose, type: "step" })),
    ...targets.map((pose): Venture => ({ pose, type: "shoot" })),
  ];
  const worthOf = ({ pose, type }: Venture): number => {
    const spot = ahead(pose);
    const survival = (1 - chart.pitChance(spot)) * (type === "shoot" ? 1 : 1 - chart.wumpusChance(spot));
    // The gold wins no more than a death loses, so even odds never pay.
    if (survival <= 0.5) return -Infinity;
    const gain = Math.min(
      POINTS.win,
      prize * cellsOpened(chart, spot) * (type === "shoot" && spot.isPitFree ? SAFE_SHOT : 1),
    );
    const cost = detour(pose) + (type === "shoot" ? 1 + ruleSet.arrowCost : 0);
    return floorChance(chart, spot) * (survival * gain + (1 - survival) * POINTS.death) - cost;
  };
  return bestOf(ventures, worthOf, 0);
}

/**
 * A fresh agent for one world, which is given the five signals and answers with an action's word. It knows the rules
 * but not the grid's size, takes a risk only when the gold is likely enough to repay it, and otherwise leaves.
 */
export function parBot(rules: GridRules): (signals: Signals) => string {
  const ruleSet = GRID_RULE_SETS[rules];
  // The courses' agents start in the corner, turn, and must walk back to climb out.
  const isCourse = ruleSet.winsBy === "climb";
  const chart = new Chart(isCourse);
  let [spot, way] = [chart.start, 0];
  let [actions, hasArrow, isLeaving] = [0, true, false];
  let plan: Move[] = [];
  let last: Move | undefined;

  function learn(signals: Signals): void {
    if (last?.type === "shoot") chart.hear(spot, way, signals.scream);
    if (last?.type === "step" && signals.bump) chart.bump(spot, way);
    else if (last?.type === "step") spot = chart.around(spot)[way];
    // A short cut home is a new cell too, and may show a shorter one.
    if (!spot.isVisited) plan = [];
    chart.see(spot, signals);
  }

  function makePlan(): Move[] {
    const here = { spot, way, cost: 0 };
    const isHome = (pose: Pose): boolean => pose.spot === chart.start;
    if (!isLeaving) {
      const poses = posesFrom(chart, here, Number(isCourse));
      const venture = chooseVenture(chart, poses, ruleSet, hasArrow);
      const wayBack = isCourse ? (venture?.pose.cost ?? 0) + (poses.find(isHome) as Pose).cost : 0;
      if (venture && actions + venture.pose.cost + wayBack < MOST_ACTIONS)
        return [{ type: venture.type, way: venture.pose.way }, ...movesTo(venture.pose)];
      isLeaving = true;
    }
    return isCourse ? movesTo(posesFrom(chart, here, 1, true).find(isHome) as Pose) : [];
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
