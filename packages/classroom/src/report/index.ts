// The report on a class's caves, and the maps to hand out.

export { classPage, type Unchecked } from "./class-page.js";
export { type Handout, handoutPage } from "./handout-page.js";
export { caveMadeOut, type HandIn, studyCave } from "./study.js";
