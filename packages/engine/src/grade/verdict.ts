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
