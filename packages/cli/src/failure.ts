import type { Result } from "@cave/engine";

/** The command's exit statuses. */
export const EXIT = { fine: 0, badCave: 1, badCall: 2 } as const;

/** Ends the command with a message for the user and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly help?: string,
    readonly status: number = EXIT.badCall,
  ) {
    super(message);
  }
}

/** The result's value. A refusal ends the command with the given status. */
export function orFail<T>(result: Result<T>, status: number = EXIT.badCall): T {
  if (result.ok) return result.value;
  throw new Failure(result.error.message, result.error.help, status);
}
