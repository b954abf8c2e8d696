import { EXIT, Failure } from "@cave/classroom/system";
import type { Result } from "@cave/engine/model";
import { helpWithFlags } from "./hints.js";

export { anyAsFailure, asFailure, codeOf, EXIT, Failure, fileFailure } from "@cave/classroom/system";

/** The result's value. A refusal ends the command with the given status. */
export function orFail<T>(result: Result<T>, status: number = EXIT.badCall): T {
  if (result.ok) return result.value;
  throw new Failure(result.error.message, helpWithFlags(result.error), status);
}
