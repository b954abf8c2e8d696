// Building and running students' games. This needs Node.

export { gradeHandIn, type HandInOptions } from "./hand-in.js";
export { staysInCopy } from "./launcher.js";
