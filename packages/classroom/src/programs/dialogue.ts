import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reply, RunningProgram } from "../grade/runner.js";
import { type Activity, ActivityWatch } from "../system/activity.js";
import { capacity } from "../system/capacity.js";
import type { Child } from "../system/child.js";
import { Signals } from "./signals.js";

/** How long a program is given, in milliseconds. */
export interface TimeLimits {
  /** The silence after which a line is taken for a prompt, when neither a signal nor the system tells. */
  readonly newPrompt: number;
  /** The same for a line that has been a prompt before. */
  readonly knownPrompt: number;
  /** The processor time, and the time on the clock, after which a reply has hung. */
  readonly work: number;
  readonly reply: number;
}

/** What is learned about a program, and shared by all its runs. */
export class Habits {
  /** Whether it has ever signalled a read. From then on, silence is no prompt. */
  signalsReads = false;
  /** The lines that silence has followed. */
  readonly prompts = new Set<string>();
}

const TIME_LIMITS: TimeLimits = { newPrompt: 6000, knownPrompt: 25, work: 3000, reply: 30_000 };
const LOOK_MS = 20;
/** If Cave itself is held up for longer, as on a throttled or sleeping machine, the rest does not count as waiting. */
const LONGEST_STEP_MS = 2 * LOOK_MS;
/** A reply that takes longer than this is watched more closely. */
const SLOW_MS = 100;
/** How often to look again without a timer, since the next prompt usually comes sooner than the shortest one. */
const EAGER_LOOKS = 2;

/** The last line that is not blank. */
export const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1)?.trim() ?? "";

/** Talks to a running program, and sends a line only when it is asked for. */
export class Dialogue implements RunningProgram {
  private ending?: Reply;
  private signals = new Signals();
  /** An endless loop that fills a list is ended before it fills the machine. */
  private readonly megabytes = capacity().megabytesEach;

  constructor(
    private readonly child: Child,
    private readonly habits: Habits,
    private readonly limits = TIME_LIMITS,
    private readonly watch: Pick<ActivityWatch, "look" | "usage"> = new ActivityWatch(child.pid),
  ) {}

  /** Whether the process is at rest, and offers to play a new game. */
  get canPlayAgain(): boolean {
    return this.signals.canPlayAgain && !this.child.exit;
  }

  async read(): Promise<Reply> {
    if (this.ending) return this.ending;
    const state = await this.waitForReply();
    const { child } = this;
    const [output, errors] = [child.take(), child.takeErrors()].map((text) => text.replaceAll("\r\n", "\n"));
    // The order between two pipes is lost, so the one with the prompt or the crash goes last.
    const endsInErrors = state !== "waiting" || (output.endsWith("\n") && !errors.endsWith("\n"));
    const text = endsInErrors ? output + errors : errors + output;
    if (state === "waiting") return { text, state, errors };
    const exitCode = this.signals.exitCode ?? (child.exit && (child.exit.status ?? 128));
    this.ending = { text: "", state, exitCode };
    if (state !== "exited") this.signals.canPlayAgain = false;
    if (!this.canPlayAgain) child.kill();
    return { text, state, errors, exitCode };
  }

  async send(line: string): Promise<Reply> {
    if (this.ending) return this.ending;
    this.signals = new Signals();
    this.child.write(`${line}\n`);
    return this.read();
  }

  stop(): void {
    this.child.kill();
  }

  private async waitForReply(): Promise<Reply["state"]> {
    const { child, habits, signals, watch, limits } = this;
    let [spent, quiet, eagerLooks] = [0, 0, 0];
    let workBefore: number | undefined;
    let lookedAt = performance.now();
    child.output = signals.takeFrom(child.output);
    for (;;) {
      const { written } = child;
      const isAtRest = signals.isReading || signals.exitCode !== undefined;
      // A program that signals is watched too, since it may also read in a way that its shim does not cover.
      const activity = isAtRest || (habits.signalsReads && quiet < SLOW_MS) ? "busy" : watch.look();
      const isAsking = isAtRest || activity === "reading" || this.isSilentPrompt(activity, quiet);
      if (isAsking) await this.drain();
      else if (!habits.signalsReads && eagerLooks-- > 0) await nextTurn();
      else await child.waitForOutput(habits.signalsReads ? LOOK_MS : Math.min(LOOK_MS, 1 + quiet / 10));
      if (child.exit) await child.waitForExit(limits.reply);

      child.output = signals.takeFrom(child.output);
      habits.signalsReads ||= signals.isReading;
      if (child.isFlooded) return "flooded";
      if (signals.processorMs > limits.work || signals.megabytes > this.megabytes) return "hung";
      if (child.exit || (isAsking && signals.exitCode !== undefined)) return "exited";
      const hasWritten = child.written > written;
      if (isAtRest || activity === "reading") return "waiting";
      if (isAsking && !hasWritten) {
        if (this.prompt()) habits.prompts.add(this.prompt());
        return "waiting";
      }

      const step = Math.min(LONGEST_STEP_MS, performance.now() - lookedAt);
      lookedAt = performance.now();
      spent += step;
      quiet = hasWritten ? 0 : quiet + step;
      if (hasWritten) eagerLooks = EAGER_LOOKS;
      if (spent > limits.reply) return "hung";
      const usage = spent < SLOW_MS ? undefined : watch.usage();
      if (!usage) continue;
      workBefore ??= usage.processorMs;
      if (usage.processorMs - workBefore > limits.work || usage.megabytes > this.megabytes) return "hung";
    }
  }

  /** The last line, whatever its numbers. */
  private prompt(): string {
    return lastLine(this.child.output || this.child.stderr).replace(/\d+/g, "0");
  }

  private isSilentPrompt(activity: Activity, quiet: number): boolean {
    const { habits, limits } = this;
    if (activity === "busy" || habits.signalsReads) return false;
    return quiet >= (habits.prompts.has(this.prompt()) ? limits.knownPrompt : limits.newPrompt);
  }

  /** Its last output may still be in the pipes, which are read between two turns of the event loop. */
  private async drain(): Promise<void> {
    await nextTurn();
    await nextTurn();
  }
}
