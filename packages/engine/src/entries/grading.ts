export { gradeProgram } from "../grade/grade.js";
export type { GradeOptions, Reply, Run, Subject } from "../grade/subject.js";
export { allUnknown, CHECKS, type Check, type CheckCode } from "../grade/verdict.js";
