import { CommanderError } from "commander";
import { EXIT, Failure } from "./failure.js";
import { buildProgram } from "./program.js";
import { complain } from "./terminal/remarks.js";

function exitStatusOf(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.badCall;
  if (error instanceof Failure) {
    complain(error.message, error.help, error.quoted);
    return error.status;
  }
  if (process.env.CAVE_DEBUG) throw error;
  const cause = error instanceof Error ? error.message : String(error);
  complain(`Cave failed unexpectedly: ${cause}`, "this is a bug in Cave. Set CAVE_DEBUG=1 to see where it is.");
  return EXIT.badCall;
}

buildProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = exitStatusOf(error);
  });
