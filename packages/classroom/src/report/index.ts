// The report on a class's caves, and the maps to hand out.

export { type ClassReport, checkClass } from "./class-report.js";
export type { ClassView, RowView } from "./class-view.js";
export { type Handout, handoutPage } from "./handout-page.js";
