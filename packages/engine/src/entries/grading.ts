export { gradeProgram } from "../grade/grade.js";
export type { GradeOptions, Reply, Run, Subject } from "../grade/subject.js";
export { allUnknown, type Check } from "../grade/verdict.js";
