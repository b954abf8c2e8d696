import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reply, Run } from "../grade/subject.js";
import { type Activity, ActivityWatch } from "../system/activity.js";
import type { Child } from "../system/child.js";

/** How long a program is given, in milliseconds. */
export interface Patience {
  /** The silence after which a line is taken for a prompt, when the system cannot tell. */
  readonly newPrompt: number;
  /** The same for a line that has been a prompt before. */
  readonly knownPrompt: number;
  /** The processor time, and the time on the clock, after which a reply has hung. */
  readonly work: number;
  readonly reply: number;
}

const PATIENCE: Patience = { newPrompt: 6000, knownPrompt: 25, work: 3000, reply: 30_000 };
/** An endless loop that fills a list is ended before it fills the machine. */
const MOST_MEGABYTES = 1024;
/** The next prompt mostly comes sooner than the shortest timer. */
const EAGER_LOOKS = 2;

/** The last line that is not blank. */
export const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1)?.trim() ?? "";

/** Talks to a running program, and sends a line only when it is asked for. */
export class Dialogue implements Run {
  private ending?: Reply;

  /** `prompts` gathers what has proved to be a prompt, and is shared by all the runs of a program. */
  constructor(
    private readonly child: Child,
    private readonly prompts: Set<string>,
    private readonly patience = PATIENCE,
    private readonly watch: Pick<ActivityWatch, "look" | "usage"> = new ActivityWatch(child.pid),
  ) {}

  async read(): Promise<Reply> {
    if (this.ending) return this.ending;
    const state = await this.settle();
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

  private async settle(): Promise<Reply["state"]> {
    const { child, watch, patience } = this;
    const began = performance.now();
    let heardAt = began;
    let workBefore: number | undefined;
    let eagerLooks = 0;
    for (;;) {
      const { written } = child;
      const quiet = performance.now() - heardAt;
      if (eagerLooks-- > 0) await nextTurn();
      else await child.waitForNews(Math.min(20, 1 + quiet / 10));
      if (child.isFlooded) return "flooded";
      if (child.exit) return (await child.waitForExit(patience.reply)) === "flooded" ? "flooded" : "exited";
      if (child.written > written) {
        heardAt = performance.now();
        eagerLooks = EAGER_LOOKS;
      }
      const activity = watch.look();
      if (activity !== "busy" && (await this.isAsking(activity, performance.now() - heardAt))) return "waiting";
      if (child.written > written) heardAt = performance.now();
      const spent = performance.now() - began;
      if (spent < patience.work / 10) continue;
      if (spent > patience.reply) return "hung";
      const usage = watch.usage();
      if (!usage) continue;
      workBefore ??= usage.processorMs;
      if (usage.processorMs - workBefore > patience.work || usage.megabytes > MOST_MEGABYTES) return "hung";
    }
  }

  private async isAsking(activity: Activity, quiet: number): Promise<boolean> {
    const { child, prompts, patience } = this;
    const prompt = activity === "reading" ? "" : lastLine(child.output || child.stderr).replace(/\d+/g, "0");
    if (activity !== "reading" && quiet < (prompts.has(prompt) ? patience.knownPrompt : patience.newPrompt))
      return false;
    // Its last words may still lie in the pipes, which are read between two turns of the event loop.
    const { written } = child;
    await nextTurn();
    await nextTurn();
    if (child.exit || child.isFlooded || (activity !== "reading" && child.written > written)) return false;
    if (prompt) prompts.add(prompt);
    return true;
  }
}
