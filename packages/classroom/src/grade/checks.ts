// The checks of `cave grade`: what they are, how each can come out, and how much evidence a failure needs.

/** Each check, in the order of every report, with what a program does to pass it. */
export const CHECKS = {
  "loads-cave": "reads caves of 10 and of many more rooms, and shows each room's own description and tunnels",
  "safe-start": "deals nothing to room 1",
  "deals-everywhere": "can deal a hazard to any room but room 1",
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
  /** The cave in which that play was made. */
  readonly probe?: Probe;
}

/** A cave that Cave wrote to test a program. */
export interface Probe {
  /** The whole cave file. */
  readonly text: string;
  /** Why the cave looks as it does, in sentences for the student. */
  readonly purpose: string;
}

/** How a check came out, before it is given its code. */
export type CheckResult = Omit<Check, "code">;

/** A result, with the play that shows it if there is any. */
export function resultOf(
  status: Check["status"],
  message: string,
  shown?: Pick<Check, "transcript" | "probe">,
): CheckResult {
  return { status, message, transcript: shown?.transcript ?? "", ...(shown?.probe && { probe: shown.probe }) };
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

/** The checks that came out one way. */
export const withStatus = (checks: readonly Check[], status: Check["status"]): Check[] =>
  checks.filter((check) => check.status === status);

/** The lines of a message or a transcript. */
export const linesOf = (text: string): string[] => (text.trim() === "" ? [] : text.trimEnd().split(/\r?\n/));

const STATUS_WORDS = { pass: "passed", fail: "failed", unknown: "unknown", absent: "absent" } as const;

/** The results counted, as in "10 passed, 1 failed, 3 absent". */
export function summariseChecks(checks: readonly Check[]): string {
  return Object.entries(STATUS_WORDS)
    .flatMap(([status, word]) => {
      const { length } = withStatus(checks, status as Check["status"]);
      return length > 0 ? `${length} ${word}` : [];
    })
    .join(", ");
}

/** The checks grouped by their reason, so that a compiler's message is told once. */
export function byReason(checks: readonly Check[]): [Check, ...Check[]][] {
  const groups: [Check, ...Check[]][] = [];
  for (const check of checks) {
    const group = groups.find(
      ([{ status, message, transcript }]) =>
        status === check.status && message === check.message && [transcript, ""].includes(check.transcript),
    );
    if (group) group.push(check);
    else groups.push([check]);
  }
  return groups;
}

/**
 * A check fails on statistics, and a word is taken for a clue, only if luck is less likely than this.
 * It is so small because a grading makes some fifty such tests, and looks at each after every few games.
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
