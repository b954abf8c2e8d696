import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { atExit, descendantsOf, HAS_GROUPS, killTree } from "./cleanup.js";
import { codeOf, Failure } from "./failure.js";

/** A program to start, with no shell between. `env` adds to Cave's own environment. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** How a program ended by itself. */
export interface Exit {
  readonly status: number | null;
  readonly signal: string | null;
}

/** Why a wait is over: the output is as wanted, or it has ended, passed its limit or not come in time. */
export type Waited = "ready" | "ended" | "flooded" | "timed-out";

/** The most characters of output that may lie unread. Past it, no more is read. */
export const OUTPUT_LIMIT = 1 << 16;
const STDERR_TAIL = 2000;
/** How long a dead program's pipes may stay open, in the hands of something that it started. */
const DRAIN_MS = 250;

const START_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such program",
  EACCES: "it is not executable",
  ENOEXEC: "it is not a program",
};

/** A running program that is not trusted to behave: its output is bounded, each wait has a limit,
 * and it ends with Cave at the latest. This is no sandbox. */
export class Child {
  /** What the program has written and `take` has not taken. */
  output = "";
  /** The end of its standard error. */
  stderr = "";
  /** How many characters it has written in all, to either stream. */
  written = 0;
  exit?: Exit;
  /** Whether the unread output has ever passed its limit. */
  isFlooded = false;
  /** Ends the program and all that it started, at once. */
  readonly kill: () => void;
  private hasOutputEnded = false;
  private isClosed = false;
  private strays: number[] = [];
  private onChange?: () => void;

  /** Starts a program. One that cannot be started at all is a Failure. */
  static async start({ command: [name = "", ...args], cwd, env }: Launch): Promise<Child> {
    // Signals are caught from before the start, so that none can come between it and the duty to kill.
    atExit(() => {})();
    try {
      const started = spawn(name, args, {
        cwd,
        env: { ...process.env, ...env },
        detached: HAS_GROUPS,
        windowsHide: true,
      });
      if (started.pid === undefined) throw (await once(started, "error"))[0];
      return new Child(started, started.pid);
    } catch (error) {
      throw new Failure(
        `cannot start ${name || '""'}: ${START_FAULTS[codeOf(error)] ?? (error as Error).message}`,
        "name the program and then each argument as its own word, such as python3 agent.py.",
      );
    }
  }

  private constructor(
    private readonly process: ChildProcessWithoutNullStreams,
    readonly pid: number,
  ) {
    const { stdin, stdout, stderr } = process;
    const endTree = atExit(() => killTree(pid, !this.exit, this.strays));
    this.kill = () => {
      endTree();
      for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    };
    // A program that stops reading shows it by ending or by falling silent.
    for (const pipe of [stdin, stdout, stderr]) pipe.on("error", () => {});
    stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output += text;
      this.written += text.length;
      this.isFlooded ||= this.output.length > OUTPUT_LIMIT;
      if (this.isFlooded) stdout.pause();
      this.onChange?.();
    });
    stdout.on("close", () => {
      this.hasOutputEnded = true;
      this.onChange?.();
    });
    stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_TAIL);
      this.written += text.length;
      this.onChange?.();
    });
    process.on("exit", (status, signal) => {
      this.exit = { status, signal };
      endTree();
      setTimeout(() => setImmediate(this.kill), DRAIN_MS).unref();
    });
    process.on("close", () => {
      this.isClosed = true;
      this.onChange?.();
    });
  }

  write(text: string): void {
    if (this.process.stdin.writable) this.process.stdin.write(text);
  }

  /** Removes and returns the start of the output, or all of it. */
  take(length = this.output.length): string {
    const taken = this.output.slice(0, length);
    this.output = this.output.slice(length);
    return taken;
  }

  /** Removes and returns the end of its standard error. */
  takeErrors(): string {
    const taken = this.stderr;
    this.stderr = "";
    return taken;
  }

  /** Waits until the program writes more or ends, for at most `ms`. */
  waitForNews(ms: number): Promise<Waited> {
    const { written } = this;
    return this.until(ms, () => (this.isClosed || this.isFlooded || this.written > written ? "ready" : undefined));
  }

  /** Waits until the unread output is as wanted, for at most `ms`. Only one wait may be under way. */
  waitFor(isWanted: (output: string) => boolean, ms: number): Promise<Waited> {
    return this.until(ms, () => {
      if (this.isFlooded) return "flooded";
      if (isWanted(this.output)) return "ready";
      return this.hasOutputEnded ? "ended" : undefined;
    });
  }

  /** Waits until the program has ended and all that it wrote is read, for at most `ms`. */
  waitForExit(ms: number): Promise<Waited> {
    return this.until(ms, () => (this.isFlooded ? "flooded" : this.isClosed ? "ended" : undefined));
  }

  /** Closes the program's input, gives it `ms` to end by itself, and then kills what is left. */
  async stop(ms: number): Promise<void> {
    if (!this.exit) this.strays = descendantsOf(this.pid);
    this.process.stdin.end();
    await this.waitForExit(ms);
    this.kill();
  }

  private until(ms: number, verdict: () => Waited | undefined): Promise<Waited> {
    return new Promise((resolve) => {
      const settle = (waited: Waited | undefined): void => {
        if (!waited || this.onChange !== check) return;
        this.onChange = undefined;
        clearTimeout(timer);
        resolve(waited);
      };
      const check = (): void => settle(verdict());
      // If Cave itself was busy, the answer may lie in the pipe. Pipes are read between a timer and an immediate.
      const timer = setTimeout(() => setImmediate(settle, "timed-out"), ms);
      this.onChange = check;
      check();
    });
  }
}

/** How a program ended, in words that follow its name. */
export function describeExit({ status, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with status ${status}`;
}
