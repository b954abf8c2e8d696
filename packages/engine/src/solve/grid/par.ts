import type { GridRules, Trial } from "../../play/grid/trial.js";
import { Chart, isInLine, type Spot, WAYS } from "./chart.js";
import { cellsOpened, floorChance, goldChance, T } from "./prospects.js";
import { type Move, movesTo, type Pose, posesFrom } from "./walks.js";

/** What the gold wins and a death loses, and what a shot costs. */
const STAKE = 1000;
const SHOT_COST = 11;
/** Every rule set ends a world near 1,000 actions, and the way home must fit. */
const MOST_ACTIONS = 960;

/** A walk to a pose, then a step or a shot straight ahead. */
interface Venture {
  readonly pose: Pose;
  readonly type: "step" | "shoot";
}

const distanceHome = ({ x, y }: Spot): number => Math.abs(x) + Math.abs(y);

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
  hasArrow: boolean,
  mustWalkHome: boolean,
): Venture | undefined {
  const ahead = ({ spot, way }: Pose): Spot => chart.around(spot)[way];
  const doors = poses.filter((pose) => chart.frontier.has(ahead(pose)));
  const prize = STAKE * goldChance(chart);
  const detour = (pose: Pose): number =>
    pose.cost + 1 + (mustWalkHome ? distanceHome(pose.spot) - distanceHome(poses[0].spot) + T.back : 0);

  const safe = doors.filter((pose) => chart.isSafe(ahead(pose)));
  const appeal = (pose: Pose): number => {
    const spot = ahead(pose);
    const unknown = chart.around(spot).filter((next) => !next.isPitFree && !chart.isWall(next)).length;
    const open = chart.around(spot).filter((next) => !next.isVisited && next.isPitFree && !chart.isWall(next)).length;
    return (
      T.edge * floorChance(chart, spot) +
      T.lure * unknown +
      T.near * open -
      pose.cost -
      (mustWalkHome ? T.home * distanceHome(spot) : 0)
    );
  };
  const nearest = bestOf(safe, appeal, -Infinity);
  if (nearest && prize * safe.length > detour(nearest)) return { pose: nearest, type: "step" };

  const worthOfEntering = (spot: Spot, wumpusChance: number): number => {
    const survival = (1 - chart.pitChance(spot)) * (1 - wumpusChance);
    if (survival < 0.5) return -STAKE;
    const gain = prize * cellsOpened(chart, spot) * (survival < 1 ? T.risky : T.shotGain);
    return floorChance(chart, spot) * (survival * Math.min(STAKE, gain) - (1 - survival) * STAKE);
  };
  const lairs = [...chart.frontier].filter((spot) => chart.wumpusChance(spot) > 0);
  const worthOfShooting = ({ spot, way }: Pose): number => {
    const hit = lairs.reduce((sum, lair) => sum + (isInLine(spot, way, lair) ? chart.wumpusChance(lair) : 0), 0);
    // A lair in the line of fire is opened either way, and the others by a kill.
    const opened = (lair: Spot): number => (isInLine(spot, way, lair) ? 1 : Math.min(1, hit) * T.others);
    return lairs.reduce((sum, lair) => sum + opened(lair) * Math.max(0, worthOfEntering(lair, 0)), -SHOT_COST);
  };
  const aims = hasArrow ? poses.filter(({ spot, way }) => lairs.some((lair) => isInLine(spot, way, lair))) : [];
  const ventures = [
    ...doors.map((pose): Venture => ({ pose, type: "step" })),
    ...aims.filter((pose) => chart.frontier.has(ahead(pose))).map((pose): Venture => ({ pose, type: "shoot" })),
  ];
  const worthOf = ({ pose, type }: Venture): number =>
    (type === "shoot" ? worthOfShooting(pose) : worthOfEntering(ahead(pose), chart.wumpusChance(ahead(pose)))) -
    detour(pose);
  return bestOf(ventures, worthOf, 0);
}

/**
 * A fresh agent for one world, which is given the five signals and answers with an action's word. It knows the rules
 * but not the grid's size, takes a risk only when the gold is likely enough to repay it, and otherwise leaves.
 */
export function parBot(rules: GridRules): (signals: Trial["signals"]) => string {
  const isCourse = rules !== "cave";
  const chart = new Chart(isCourse);
  let [spot, way] = [chart.start, 0];
  let [actions, hasArrow, isLeaving] = [0, true, false];
  let plan: Move[] = [];
  let last: Move | undefined;

  function learn(signals: Trial["signals"]): void {
    if (last?.type === "shoot") chart.hear(spot, way, signals.scream);
    if (last?.type === "step" && signals.bump) chart.bump(spot, way);
    else if (last?.type === "step") spot = chart.around(spot)[way];
    if (!spot.isVisited) plan = [];
    chart.see(spot, signals);
  }

  function makePlan(): Move[] {
    const here = { spot, way, cost: 0 };
    const isHome = (pose: Pose): boolean => pose.spot === chart.start;
    if (!isLeaving) {
      const poses = posesFrom(chart, here, Number(isCourse));
      const venture = chooseVenture(chart, poses, hasArrow, isCourse);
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
