// Judging a student's game by playing it.

export { byReason, CHECKS, type Check, type CheckCode, linesOf, summariseChecks, withStatus } from "./checks.js";
