// The shims in shims/grade let a game's own runtime say what it is doing, in the same way on every system.
// A signal is written to standard output, so it keeps its order with the prompt and needs no other pipe.
//
//   [[cave read]]           The game can do nothing more until it gets a line.
//   [[cave used 120 45]]    It has worked for another 120 ms, and holds 45 MB. Sent if CAVE_REPORT_USAGE is set.
//   [[cave exit 0]]         The game has ended with this status, although its process has not.
//
// After `read` or `exit`, the word `again` means that the process would start a new game if it were sent NEXT_GAME.

/** The line that makes a process drop its game and start a new one. */
export const NEXT_GAME = "[[cave next]]\n";

const SIGNAL = /\[\[cave (?:(read)|exit (\d+)|used (\d+) (\d+))( again)?\]\]/g;

/** What a game has signalled since it was last sent a line. */
export class Signals {
  isReading = false;
  exitCode?: number;
  canPlayAgain = false;
  processorMs = 0;
  megabytes = 0;

  /** Takes note of the signals in some output, and returns the output without them. */
  takeFrom(output: string): string {
    return output.replace(SIGNAL, (_, read?: string, status?: string, ms = "0", megabytes = "0", again?: string) => {
      if (read) this.isReading = true;
      if (status) this.exitCode = Number(status);
      if (again) this.canPlayAgain = true;
      this.processorMs += Number(ms);
      this.megabytes = Math.max(this.megabytes, Number(megabytes));
      return "";
    });
  }
}
