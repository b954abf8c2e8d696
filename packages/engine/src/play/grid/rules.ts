import { DIRECTIONS, type Direction } from "../../model/grid-cave.js";

/** The rule sets of the grid game: Cave's own, UC Irvine's CS 171 simulator's, and Larry Holder's simulator's. */
export type GridRules = "cave" | "uci" | "holder";

/** What an action's word means. A move or a shot with no direction goes the way that the player faces. */
export type TrialAction =
  | { readonly type: "move" | "shoot"; readonly direction?: Direction }
  | { readonly type: "turn"; readonly side: "left" | "right" }
  | { readonly type: "grab" | "climb" | "quit" };

/** Everything that can differ between rule sets. */
export interface GridRuleSet {
  readonly actions: ReadonlyMap<string, TrialAction>;
  /** The way that the player faces at first, where facing matters. */
  readonly facing?: Direction;
  /** What wins: grabbing the last gold, or climbing out at the start with all of it. */
  readonly winsBy: "grab" | "climb";
  /** Whether a Wumpus's own cell has a stench, besides those next to it. */
  readonly stenchOnWumpus: boolean;
  /** What an arrow costs, on top of the action that shoots it. */
  readonly arrowCost: number;
  /** The game stops after this many actions. */
  readonly maxSteps: number;
  /** The game stops once the score is below this. */
  readonly minScore: number;
}

/** What an action costs, and what a win and a death are worth, under every rule set. */
export const POINTS = { action: -1, win: 1000, death: -1000 } as const;

const COURSE = {
  actions: new Map<string, TrialAction>([
    ["forward", { type: "move" }],
    ["left", { type: "turn", side: "left" }],
    ["right", { type: "turn", side: "right" }],
    ["shoot", { type: "shoot" }],
    ["grab", { type: "grab" }],
    ["climb", { type: "climb" }],
  ]),
  facing: "right",
  winsBy: "climb",
  stenchOnWumpus: true,
} as const;

/** Each rule set, by its name. */
export const GRID_RULE_SETS: Readonly<Record<GridRules, GridRuleSet>> = {
  cave: {
    actions: new Map<string, TrialAction>([
      ...DIRECTIONS.map((direction): [string, TrialAction] => [direction, { type: "move", direction }]),
      ...DIRECTIONS.map((direction): [string, TrialAction] => [`shoot ${direction}`, { type: "shoot", direction }]),
      ["grab", { type: "grab" }],
      ["quit", { type: "quit" }],
    ]),
    winsBy: "grab",
    stenchOnWumpus: false,
    arrowCost: 10,
    maxSteps: 1000,
    minScore: -Infinity,
  },
  uci: { ...COURSE, arrowCost: 10, maxSteps: Infinity, minScore: -1000 },
  holder: { ...COURSE, arrowCost: 9, maxSteps: 1000, minScore: -Infinity },
};

/** The names of the rule sets, the default first. */
export const GRID_RULES: readonly GridRules[] = ["cave", "uci", "holder"];

/** The words that an agent may answer with. */
export function actionsOf(rules: GridRules): readonly string[] {
  return [...GRID_RULE_SETS[rules].actions.keys()];
}

const ANTICLOCKWISE: readonly Direction[] = ["right", "up", "left", "down"];

/** The way that one faces after a quarter turn. */
export function turned(facing: Direction, side: "left" | "right"): Direction {
  return ANTICLOCKWISE[(ANTICLOCKWISE.indexOf(facing) + (side === "left" ? 1 : 3)) % 4];
}

/** The fewest turns that bring one from facing one way to facing another. */
export function turnsToFace(facing: Direction, wanted: Direction): TrialAction[] {
  if (facing === wanted) return [];
  const side = turned(facing, "right") === wanted ? "right" : "left";
  return [{ type: "turn", side }, ...turnsToFace(turned(facing, side), wanted)];
}
