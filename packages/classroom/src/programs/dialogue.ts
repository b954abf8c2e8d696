import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reply, RunningProgram } from "../grade/runner.js";
import { type Activity, ActivityWatch } from "../system/activity.js";
import type { Child } from "../system/child.js";

/** How long a program is given, in milliseconds. */
export interface TimeLimits {
  /** The silence after which a line is taken for a prompt, when the system cannot tell. */
  readonly newPrompt: number;
  /** The same for a line that has been a prompt before. */
  readonly knownPrompt: number;
  /** The processor time, and the time on the clock, after which a reply has hung. */
  readonly work: number;
  readonly reply: number;
}

const TIME_LIMITS: TimeLimits = { newPrompt: 6000, knownPrompt: 25, work: 3000, reply: 30_000 };
/** An endless loop that fills a list is ended before it fills the machine. */
const MOST_MEGABYTES = 1024;
/** How often to look again without a timer, since the next prompt usually comes sooner than the shortest one. */
const EAGER_LOOKS = 2;

/** The last line that is not blank. */
export const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1)?.trim() ?? "";

/** Talks to a running program, and sends a line only when it is asked for. */
export class Dialogue implements RunningProgram {
  private ending?: Reply;

  /** `prompts` gathers what has proved to be a prompt, and is shared by all the runs of a program. */
  constructor(
    private readonly child: Child,
    private readonly prompts: Set<string>,
    private readonly limits = TIME_LIMITS,
    private readonly watch: Pick<ActivityWatch, "look" | "usage"> = new ActivityWatch(child.pid),
  ) {}

  async read(): Promise<Reply> {
    if (this.ending) return this.ending;
    const state = await this.waitForReply();
    const { child } = this;
    const [output, errors] = [child.take(), child.takeErrors()].map((text) => text.replaceAll("\r\n", "\n"));
    // The order between two pipes is lost, so the one with the prompt or the crash goes last.
    const endsInErrors = state !== "waiting" || (output.endsWith("\n") && !errors.endsWith("\n"));
    const text = endsInErrors ? output + errors : errors + output;
    if (state === "waiting") return { text, state, errors };
    const exitCode = child.exit && (child.exit.status ?? 128);
    this.ending = { text: "", state, exitCode };
    child.kill();
    return { text, state, errors, exitCode };
  }

  send(line: string): Promise<Reply> {
    this.child.write(`${line}\n`);
    return this.read();
  }

  stop(): void {
    this.child.kill();
  }

  private async waitForReply(): Promise<Reply["state"]> {
    const { child, watch, limits } = this;
    const began = performance.now();
    let heardAt = began;
    let workBefore: number | undefined;
    let eagerLooks = 0;
    for (;;) {
      const { written } = child;
      const quiet = performance.now() - heardAt;
      if (eagerLooks-- > 0) await nextTurn();
      else await child.waitForOutput(Math.min(20, 1 + quiet / 10));
      if (child.isFlooded) return "flooded";
      if (child.exit) return (await child.waitForExit(limits.reply)) === "flooded" ? "flooded" : "exited";
      if (child.written > written) {
        heardAt = performance.now();
        eagerLooks = EAGER_LOOKS;
      }
      const activity = watch.look();
      if (activity !== "busy" && (await this.isAsking(activity, performance.now() - heardAt))) return "waiting";
      if (child.written > written) heardAt = performance.now();
      const spent = performance.now() - began;
      if (spent < limits.work / 10) continue;
      if (spent > limits.reply) return "hung";
      const usage = watch.usage();
      if (!usage) continue;
      workBefore ??= usage.processorMs;
      if (usage.processorMs - workBefore > limits.work || usage.megabytes > MOST_MEGABYTES) return "hung";
    }
  }

  private async isAsking(activity: Activity, quiet: number): Promise<boolean> {
    const { child, prompts, limits } = this;
    const prompt = activity === "reading" ? "" : lastLine(child.output || child.stderr).replace(/\d+/g, "0");
    if (activity !== "reading" && quiet < (prompts.has(prompt) ? limits.knownPrompt : limits.newPrompt)) return false;
    // Its last output may still be in the pipes, which are read between two turns of the event loop.
    const { written } = child;
    await nextTurn();
    await nextTurn();
    if (child.exit || child.isFlooded || (activity !== "reading" && child.written > written)) return false;
    if (prompt) prompts.add(prompt);
    return true;
  }
}
