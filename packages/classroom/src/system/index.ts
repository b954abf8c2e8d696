// Starting and ending other programs, and the failures that come of it. This needs Node.

export { scratchFolder } from "./cleanup.js";
export { anyAsFailure, asFailure, codeOf, EXIT, Failure, fileFailure } from "./failure.js";
export { useSandbox } from "./sandbox.js";
