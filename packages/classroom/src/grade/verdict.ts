/** Each check, in the order of every report, with what a program does to pass it. */
export const CHECKS = {
  "loads-cave": "reads caves of 10 and of many more rooms, and shows each room's own description and tunnels",
  "safe-start": "deals nothing to room 1",
  "deals-everywhere": "can deal a hazard to every other room",
  "hazard-counts": "deals one Wumpus and the expected spiders and pits, in distinct rooms",
  clues: "gives a clue for each kind next door, and none otherwise",
  "one-clue-per-kind": "gives a clue once when two of a kind are next door",
  "hazards-kill": "ends the game in a room with the Wumpus, spiders or a pit",
  "far-move": "refuses a move to a room that is not next door, and the player stays put",
  "far-shot": "refuses a shot into a room that is not next door, and the player stays put",
  "three-arrows": "allows three shots and no more",
  "hit-wins": "ends the game on a hit, and goes on after a miss",
  "hazard-header": "takes the counts from a three-number header",
  bats: "has bats, and they follow the rules",
  supplies: "has a supply room, and it follows the rules",
} as const;

/** The stable name of a check. */
export type CheckCode = keyof typeof CHECKS;

/** What was established about one rule. Only the last three checks, which are extras, can be `absent`. */
export interface Check {
  readonly code: CheckCode;
  readonly status: "pass" | "fail" | "unknown" | "absent";
  readonly message: string;
  /** The play that shows it, with each line that was typed after `> `. It may be empty. */
  readonly transcript: string;
}

/** The result for a program that could not be played at all. */
export function allUnknown(reason: string): Check[] {
  return (Object.keys(CHECKS) as CheckCode[]).map((code) => ({
    code,
    status: "unknown",
    message: reason,
    transcript: "",
  }));
}

/** A check without its code. */
export type Verdict = Omit<Check, "code">;

/** A verdict, with the play that shows it if there is any. */
export function verdict(status: Check["status"], message: string, shown?: { readonly transcript: string }): Verdict {
  return { status, message, transcript: shown?.transcript ?? "" };
}

/**
 * The chance below which luck is ruled out. A grading makes at most 50 tests whose error could accuse a correct
 * program (11 of where it deals, and the rest of its phrases, clues and bats), and looks at each after every few
 * games. Allowing 10 times the chance for those repeated looks gives 50 × 10 × 2e-7 = 1 in 10,000 runs.
 */
export const BEYOND_LUCK = 2e-7;

/** The chance of at least `hits` in `tries`, when each has the given chance. */
export function chanceOfAtLeast(hits: number, tries: number, chance: number): number {
  if (chance >= 1 || hits <= 0) return 1;
  let logWays = 0;
  let sum = 0;
  for (let count = 1; count <= tries; count++) {
    logWays += Math.log((tries - count + 1) / count);
    if (count >= hits) sum += Math.exp(logWays + count * Math.log(chance) + (tries - count) * Math.log1p(-chance));
  }
  return sum;
}
