import type { Check } from "@cave/engine/grading";

/** A hand-in, with the verdict on every check. */
export interface GradedProgram {
  readonly path: string;
  readonly checks: readonly Check[];
}

/** The checks that came out one way. */
export const withStatus = (checks: readonly Check[], status: Check["status"]): Check[] =>
  checks.filter((check) => check.status === status);

/** The lines of a message or a transcript. */
export const linesOf = (text: string): string[] => (text.trim() === "" ? [] : text.trimEnd().split(/\r?\n/));

const WORDS = { pass: "passed", fail: "failed", unknown: "unknown", absent: "absent" } as const;

/** The verdicts counted, as in "10 passed, 1 failed, 3 absent". */
export function tally(checks: readonly Check[]): string {
  return Object.entries(WORDS)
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
