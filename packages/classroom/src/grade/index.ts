// Judging a student's game by playing it.

export { byReason, GRADE_WRITERS, type GradedProgram, linesOf, tally, withStatus } from "./formats.js";
export type { Check } from "./verdict.js";
