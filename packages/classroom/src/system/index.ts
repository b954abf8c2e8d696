// Starting and ending other programs, and the failures that come of it. This needs Node.

export { scratchFolder } from "./cleanup.js";
export { asFailure, codeOf, EXIT, Failure, fileFailure } from "./failure.js";
export { useSandbox } from "./sandbox.js";
