// The report on a class's caves, and the maps to hand out.

export { type ClassOptions, type ClassReport, checkClass } from "./class-report.js";
export { type Handout, handoutPage } from "./handout-page.js";
export type { ClassRow, UncheckedFile } from "./row.js";
export type { ReportedCave, Study } from "./study.js";
