// The rules that a cave must keep, and the repair of one that breaks them.

export { EXPLANATIONS } from "./explanations.js";
export type { CodeTotal } from "./findings.js";
export { type Repair, reasonsAgainst } from "./repair.js";
export { type Inspection, inspect, type Report, readCave, type ValidateOptions, validateCave } from "./validate.js";
