// The report on a class's caves, and the maps to hand out.

export { ClassReport, MOST_LISTED } from "./class-report.js";
export { type Handout, handoutPage } from "./handout-page.js";
