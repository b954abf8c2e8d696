// Judging a student's game by playing it.

export { byReason, type Check, linesOf, summariseChecks, withStatus } from "./checks.js";
export { GRADE_WRITERS, type GradedProgram } from "./formats.js";
