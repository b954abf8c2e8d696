// A graded hand-in: its score, and what a teacher should look at by hand.
import { count, list } from "@cave/engine/wording";
import { type Check, linesOf, withStatus } from "../grade/checks.js";
import { pointsFor, type Rubric } from "./rubric.js";

/** What playing a hand-in showed. It does not depend on the rubric's points. */
export interface Findings {
  readonly checks: readonly Check[];
  /** False if not even one check could be settled. The first check then says why. */
  readonly wasPlayed: boolean;
  /** The source file that Cave chose to start, and the others that could be games. */
  readonly main?: string;
  readonly otherMains?: readonly string[];
  /** The name under which the program opens its cave. */
  readonly caveFile?: string;
}

/** A hand-in's points. */
export interface Score {
  readonly score: number;
  readonly outOf: number;
  /** The points of the unknown checks, which are neither earned nor lost. */
  readonly unsettled: number;
}

/** A hand-in, with the result of every check and its points. No two in a run have the same `student`. */
export interface GradedProgram extends Findings, Score {
  readonly path: string;
  readonly student: string;
}

/** A number of points, without the stray digits that adding tenths leaves. */
export const tidy = (points: number): number => Number(points.toPrecision(12));

/** Only a pass earns points. An absent extra earns none, and still counts in `outOf`. */
export function scoreOf(checks: readonly Check[], rubric: Rubric): Score {
  const sum = (some: readonly Check[]): number =>
    tidy(some.reduce((total, { code }) => total + pointsFor(rubric, code), 0));
  return { score: sum(withStatus(checks, "pass")), outOf: sum(checks), unsettled: sum(withStatus(checks, "unknown")) };
}

/** "9 of 14 points, 2 unsettled". */
export function describeScore({ score, outOf, unsettled }: Score): string {
  return `${score} of ${outOf} ${outOf === 1 ? "point" : "points"}${unsettled > 0 ? `, ${unsettled} unsettled` : ""}`;
}

/** A sentence that names the program that was chosen, or nothing if Cave chose none. */
export function describeChoice({ main, otherMains = [] }: Findings): string {
  if (main === undefined) return "";
  return `Cave graded ${main}${otherMains.length > 0 ? `, and not ${list(otherMains, "or", 4)}` : ""}.`;
}

/** Why a teacher should look at a hand-in, a sentence for each reason. */
export function reasonsToLook(program: Findings): string[] {
  const unknown = withStatus(program.checks, "unknown").map(({ code }) => code);
  const reasons = program.otherMains?.length ? [describeChoice(program)] : [];
  if (!program.wasPlayed)
    return [`Not played: ${linesOf(program.checks[0].message)[0].replace(/\.$/, "")}.`, ...reasons];
  if (unknown.length === 0) return reasons;
  return [`${count(unknown.length, "check is", "checks are")} unknown: ${list(unknown, "and", 14)}.`, ...reasons];
}
