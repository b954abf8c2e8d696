// Turning verdicts into marks: the rubric, the formats, and the pages for students and their teacher.

export { explainCheck } from "./explanations.js";
export { marksFileNames, marksFiles } from "./folder.js";
export { GRADE_WRITERS } from "./formats.js";
export { describeChoice, describeScore, type Findings, type GradedProgram, scoreOf } from "./graded.js";
export { type Rubric, readRubric } from "./rubric.js";
