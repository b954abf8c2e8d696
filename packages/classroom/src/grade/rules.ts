// The rules that each reply is checked against, and how much it takes to say that a program breaks one.
import type { CheckCode } from "./checks.js";
import type { Turn } from "./game.js";

/** One thing that a correct program always does. */
interface Rule<Name> {
  /** The check that fails if it is broken. A rule without one only tells what other rules may rely on. */
  readonly check?: CheckCode;
  /** Whether a hazard or an extra may break it now and then, so that it takes a failure on every try. */
  readonly allowsLuck?: true;
  /** If one of these is ever broken, that may be the cause, so this rule accuses nobody. */
  readonly reliesOn?: readonly Name[];
}

const rules = <Name extends string>(table: Record<Name, Rule<NoInfer<Name>>>) => table;

/** The rules that must hold before a hazard can be placed by its clue. */
export const CLUE_RULES = ["deathIsWarned", "clueIsTrue", "hazardsStay"] as const;
const MISS_RULES = ["missGoesOn", "moveAfterMiss"] as const;

/** Every rule. Of those that fail one check, the first is reported. */
export const RULES = rules({
  opensInRoomOne: {},
  startsWithoutCrash: { check: "loads-cave" },
  showsDescription: { check: "loads-cave" },
  showsTunnels: { check: "loads-cave" },
  moveArrives: { check: "loads-cave", allowsLuck: true },
  roomOneIsEmpty: { check: "safe-start", reliesOn: ["hazardsStay"] },
  wordsAreKnown: {},
  hazardsStay: { check: "clues" },
  deathIsWarned: { check: "clues" },
  clueIsTrue: { check: "clues" },
  clueComesOnce: { check: "one-clue-per-kind" },
  hazardsAreApart: { check: "hazard-counts", reliesOn: ["clueIsTrue", "hazardsStay"] },
  hazardKills: { check: "hazards-kill", reliesOn: ["clueIsTrue", "hazardsStay"] },
  missGoesOn: { check: "hit-wins", allowsLuck: true },
  moveAfterMiss: { check: "hit-wins", allowsLuck: true },
  hitWins: { check: "hit-wins", allowsLuck: true, reliesOn: ["clueIsTrue", "hazardsStay"] },
  secondMissGoesOn: { check: "three-arrows", allowsLuck: true, reliesOn: MISS_RULES },
  // In some games a miss wakes the Wumpus, and it then escapes any later arrow.
  secondArrowWins: {},
  thirdArrowWins: { check: "three-arrows", allowsLuck: true, reliesOn: ["secondArrowWins", ...MISS_RULES] },
  noFourthArrow: { check: "three-arrows", allowsLuck: true, reliesOn: ["refillGivesThree"] },
  countStopsAtZero: { check: "three-arrows" },
  farMoveIsRefused: { check: "far-move", reliesOn: ["hazardsStay"] },
  moveAfterFarMove: { check: "far-move", reliesOn: ["hazardsStay", "moveArrives"] },
  shotAfterFarMove: { check: "far-move", allowsLuck: true, reliesOn: ["moveArrives", ...MISS_RULES] },
  farShotMisses: { check: "far-shot" },
  farShotIsRefused: { check: "far-shot", reliesOn: ["hazardsStay", ...MISS_RULES] },
  moveAfterFarShot: { check: "far-shot", allowsLuck: true, reliesOn: ["hazardsStay", ...MISS_RULES] },
  shotAfterFarShot: { check: "far-shot", allowsLuck: true, reliesOn: ["secondMissGoesOn", ...MISS_RULES] },
  flightEnds: { check: "bats" },
  flightLeaves: { check: "bats" },
  flightCanKill: { check: "bats", reliesOn: ["clueIsTrue", "hazardsStay"] },
  refillGivesThree: { check: "supplies", reliesOn: ["thirdArrowWins", "secondMissGoesOn"] },
  refillWorksAgain: { check: "supplies" },
});

/** The name of a rule. */
export type RuleName = keyof typeof RULES;

/** A reply that does not fit, with the turns that show it. */
export interface Fault {
  readonly message: string;
  readonly turns: readonly Turn[];
}

/** The rules that one game put to the test. Each is kept apart by its cases, such as the kind of hazard. */
export class Findings {
  private readonly byRule = new Map<RuleName, Map<string, Fault | undefined>>();

  /** Records that a rule was kept, or how it was broken. Gives whether it was kept. */
  note(rule: RuleName, message: string | false | undefined, turns: readonly Turn[], inCase = ""): boolean {
    const cases = this.byRule.get(rule) ?? new Map<string, Fault | undefined>();
    this.byRule.set(rule, cases.set(inCase, cases.get(inCase) ?? (message ? { message, turns } : undefined)));
    return !message;
  }

  /** Each case of a rule that came up, with its fault if it had one. */
  of(rule: RuleName): [string, Fault | undefined][] {
    return [...(this.byRule.get(rule) ?? [])];
  }

  /** The first fault under a rule. */
  faultOf(rule: RuleName): Fault | undefined {
    return this.of(rule).find(([, fault]) => fault)?.[1];
  }
}
