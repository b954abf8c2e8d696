import { CommanderError } from "commander";
import { anyAsFailure, EXIT } from "./failure.js";
import { buildProgram } from "./program.js";
import { complain } from "./terminal/remarks.js";

function exitStatusOf(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.badCall;
  const { message, help, quoted, status } = anyAsFailure(error);
  complain(message, help, quoted);
  return status;
}

buildProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = exitStatusOf(error);
  });
