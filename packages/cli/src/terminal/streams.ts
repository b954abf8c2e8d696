import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { codeOf, fileFailure } from "../failure.js";

/** Whether standard input is a terminal. */
export function isInteractive(): boolean {
  return isatty(0);
}

/** Waits a moment for a non-blocking pipe. */
export function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

/** Standard output or error, written synchronously so that memory stays flat. Writes to a closed pipe are dropped. */
export class Output {
  readonly isTerminal: boolean;
  isClosed = false;

  constructor(
    private readonly descriptor: number,
    private readonly stream: () => NodeJS.WriteStream,
  ) {
    this.isTerminal = isatty(descriptor);
  }

  /** Follows https://no-color.org, and FORCE_COLOR for logs that can show colour. */
  get hasColour(): boolean {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR) return false;
    return FORCE_COLOR ? !/^(0|false)$/i.test(FORCE_COLOR) : this.isTerminal && TERM !== "dumb";
  }

  write(data: string | Uint8Array): void {
    // A Windows console needs Node's own stream to show more than ASCII.
    if (this.isTerminal) return void this.stream().write(data);
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    for (let written = 0; written < bytes.length && !this.isClosed; ) {
      try {
        written += writeSync(this.descriptor, bytes, written);
      } catch (error) {
        if (codeOf(error) === "EAGAIN") pause();
        else this.isClosed = true;
        if (this.descriptor === 1 && !["EAGAIN", "EPIPE", "EOF", "ECONNRESET"].includes(codeOf(error))) {
          throw fileFailure("write", "the output", error);
        }
      }
    }
  }

  writeLines(lines: readonly string[]): void {
    if (lines.length > 0) this.write(`${lines.join("\n")}\n`);
  }
}

/** Where data goes. */
export const stdout = new Output(1, () => process.stdout);

/** Where remarks go. */
export const stderr = new Output(2, () => process.stderr);
