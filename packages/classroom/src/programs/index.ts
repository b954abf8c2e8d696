// Building and running students' games. This needs Node.

export { gradeHandIn, type HandInOptions, type HandInResult } from "./hand-in.js";
export { staysInCopy } from "./launcher.js";
export { isNamedBy } from "./sources.js";
