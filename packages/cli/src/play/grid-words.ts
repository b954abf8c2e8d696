import { DIRECTIONS, type Direction } from "@cave/engine/model";
import { GRID_RULE_SETS, type GridRules, type TrialAction } from "@cave/engine/play";

/** What a player types under one kind of rules, and how that is explained. */
export interface GridWords {
  readonly opening: string;
  readonly help: readonly string[];
  /** The reply to an answer that is no action. */
  readonly retry: string;
  readonly parse: (answer: string) => TrialAction | undefined;
}

const CLUES =
  "A stench means the Wumpus is next to you, and a breeze means a pit is. Both kill. A glitter means the gold is here.";
const OTHER_COMMANDS = [
  "  hint                     show each cell's risk, from what you have seen",
  "  undo                     take back your last move",
  "  quit                     leave the game",
];
const GRAB = /^(g|grab|take)( (the )?gold)?$/;
const COMPASS: Readonly<Record<Direction, string>> = { up: "north", down: "south", left: "west", right: "east" };

const WALKING: GridWords = {
  opening: "Type up, down, left or right to walk, or help for more.",
  help: [
    CLUES,
    "  up, down, left, right    walk (or u, d, l, r)",
    "  shoot up                 shoot an arrow, which flies until it hits something",
    "  grab                     take the gold; you win once you have it all",
    ...OTHER_COMMANDS,
  ],
  retry: "Please type up, down, left, right, shoot and a direction, grab, hint, help or quit.",
  parse(answer) {
    if (GRAB.test(answer)) return { type: "grab" };
    const [, shoot, word] = /^(?:(s|shoot)\s+|(?:m|move|go)\s+)?(\w+)$/.exec(answer) ?? [];
    const direction = DIRECTIONS.find((way) => [way, way[0], COMPASS[way]].includes(word));
    return direction && { type: shoot ? "shoot" : "move", direction };
  },
};

const TURNING: Omit<GridWords, "parse"> = {
  opening: "Type forward, left, right, shoot, grab or climb, or the first letter, or help for more.",
  help: [
    CLUES,
    "  forward (f)              walk the way that you face",
    "  left, right (l, r)       turn on the spot",
    "  shoot (s)                shoot an arrow the way that you face",
    "  grab (g)                 take the gold",
    "  climb (c)                climb out where you began; you win if you have the gold",
    ...OTHER_COMMANDS,
    "The percept is what an agent is told: stench, breeze, glitter, bump and scream, each as 1 or 0.",
  ],
  retry: "Please type forward, left, right, shoot, grab, climb, hint, help or quit.",
};

/** The words for a rule set. A course's own names for its actions, such as TURN_LEFT and GOFORWARD, are accepted too. */
export function wordsFor(rules: GridRules): GridWords {
  const { facing, actions } = GRID_RULE_SETS[rules];
  if (!facing) return WALKING;
  const parse = (answer: string): TrialAction | undefined => {
    const typed = GRAB.test(answer) ? "grab" : answer.replace(/^(turn[\s_]*(?=[lr])|(go|move)[\s_]*(?=f))/, "");
    return [...actions].find(([word]) => typed === word || typed === word[0])?.[1];
  };
  return { ...TURNING, parse };
}
