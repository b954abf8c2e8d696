import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import crossSpawn from "cross-spawn";
import { atExit, descendantsOf, HAS_GROUPS, killTree } from "./cleanup.js";
import { codeOf, type Failure, SetupFailure } from "./failure.js";
import { inSandbox, isSandboxed, type OwnFolders } from "./sandbox.js";

/** A program and its arguments, or a line for the system's shell. */
export type Command = readonly string[] | string;

/** A program to start. `env` adds to Cave's own environment. */
export interface Launch extends OwnFolders {
  readonly command: Command;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** How a program ended by itself. */
export interface Exit {
  readonly status: number | null;
  readonly signal: string | null;
}

/** Why a wait is over: the wanted output came, the output ended, there was too much of it, or time ran out. */
export type WaitResult = "ready" | "ended" | "flooded" | "timed-out";

/** The most characters of output that may lie unread. Past it, no more is read. */
export const OUTPUT_LIMIT = 1 << 16;
const STDERR_TAIL = 2000;
/** How long the pipes may stay open after a program has ended, because a process that it started still holds them. */
const DRAIN_MS = 250;

const START_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such program",
  EACCES: "it is not executable",
  ENOEXEC: "it is not a program",
};

function startFailure(command: Command, error: unknown): Failure {
  const name = (typeof command === "string" ? command : command[0]) || '""';
  return new SetupFailure(
    `cannot start ${name}: ${START_FAULTS[codeOf(error)] ?? (error as Error).message}`,
    "give the program and each argument as separate words, with no quotes around them all, as in python3 agent.py.",
  );
}

/** A line as Windows's cmd needs it, which knows neither single quotes nor ./ before a program's name. */
export const forCmd = (line: string): string =>
  line.replace(/"[^"]*"|(?<!\S)'([^'"]*)'(?!\S)|(?<=(?:^|[&|])\s*)\.\/\S+/g, (word, quoted?: string) => {
    if (quoted !== undefined) return `"${quoted}"`;
    return word.startsWith(".") ? word.replaceAll("/", "\\") : word;
  });

/** Starts a process. Every program and tool that Cave runs is started here. */
export function startProcess(launch: Launch, detached = false): ChildProcessWithoutNullStreams {
  const { command, cwd } = launch;
  // Cave reads all output as UTF-8, while Python on Windows would write to a pipe in the local code page.
  const env = { PYTHONIOENCODING: "utf-8", ...launch.env };
  const boxed = inSandbox(command, cwd, env, launch);
  if (boxed) return spawn(boxed.program, boxed.args, { env: boxed.env, detached });
  const options = { cwd, env: { ...process.env, ...env }, detached, windowsHide: true };
  // cross-spawn lets Windows start batch files and scripts too. It would take a line's status 1 for a missing program.
  if (typeof command !== "string")
    return crossSpawn(command[0] ?? "", command.slice(1), options) as ChildProcessWithoutNullStreams;
  // Node refuses an empty line, which a shell would accept.
  return spawn((process.platform === "win32" ? forCmd(command) : command) || " ", { ...options, shell: true });
}

/** The sandbox passes on a program's death by a signal as a status of 128 and the signal's number. */
function exitOf(status: number | null, signal: string | null): Exit {
  const passedOn = isSandboxed() && Object.entries(constants.signals).find(([, number]) => status === 128 + number);
  return passedOn ? { status: null, signal: passedOn[0] } : { status, signal };
}

/** A running program that may misbehave. Its output and each wait have a limit, and it is killed when Cave ends. */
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
  private descendants: number[] = [];
  private failure?: Failure;
  private onChange?: () => void;

  /** Starts a program. One that cannot be started at all is a Failure. */
  static async start(launch: Launch): Promise<Child> {
    // Listen for Ctrl+C first, so that it cannot come between the start and the promise to kill.
    atExit(() => {})();
    try {
      const started = startProcess(launch, HAS_GROUPS);
      if (started.pid === undefined) throw (await once(started, "error"))[0];
      return new Child(started, started.pid, launch.command);
    } catch (error) {
      throw startFailure(launch.command, error);
    }
  }

  private constructor(
    private readonly process: ChildProcessWithoutNullStreams,
    readonly pid: number,
    command: Command,
  ) {
    const { stdin, stdout, stderr } = process;
    const endTree = atExit(() => killTree(pid, !this.exit, this.descendants));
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
      this.exit = exitOf(status, signal);
      endTree();
      setTimeout(() => setImmediate(this.kill), DRAIN_MS).unref();
    });
    // On Windows, a missing program is reported only now, in place of the exit.
    process.on("error", (error) => {
      this.exit = { status: 1, signal: null };
      this.failure = startFailure(command, error);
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
  waitForOutput(ms: number): Promise<WaitResult> {
    const { written } = this;
    return this.until(ms, () => (this.isClosed || this.isFlooded || this.written > written ? "ready" : undefined));
  }

  /** Waits until the unread output is as wanted, for at most `ms`. Only one wait may be under way. */
  waitFor(isWanted: (output: string) => boolean, ms: number): Promise<WaitResult> {
    return this.until(ms, () => {
      if (this.isFlooded) return "flooded";
      if (isWanted(this.output)) return "ready";
      return this.hasOutputEnded ? "ended" : undefined;
    });
  }

  /** Waits until the program has ended and all that it wrote is read, for at most `ms`. */
  waitForExit(ms: number): Promise<WaitResult> {
    return this.until(ms, () => (this.isFlooded ? "flooded" : this.isClosed ? "ended" : undefined));
  }

  /** Closes the program's input, gives it `ms` to end by itself, and then kills what is left. */
  async stop(ms: number): Promise<void> {
    if (!this.exit) this.descendants = descendantsOf(this.pid);
    this.process.stdin.end();
    await this.waitForExit(ms);
    this.kill();
  }

  private until(ms: number, outcome: () => WaitResult | undefined): Promise<WaitResult> {
    return new Promise((resolve, reject) => {
      const settle = (waited: WaitResult | undefined): void => {
        if (!waited || this.onChange !== check) return;
        this.onChange = undefined;
        clearTimeout(timer);
        if (this.failure) reject(this.failure);
        else resolve(waited);
      };
      const check = (): void => settle(outcome());
      // If Cave itself was busy, the answer may be in the pipe. Pipes are read between a timer and an immediate.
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
