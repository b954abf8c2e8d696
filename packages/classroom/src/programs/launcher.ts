import { randomInt } from "node:crypto";
import { mkdtempSync, realpathSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { PlayableProgram, RunningProgram } from "../grade/runner.js";
import { canWatch } from "../system/activity.js";
import { adaptiveConcurrency } from "../system/capacity.js";
import { Child } from "../system/child.js";
import { removeFolder } from "../system/cleanup.js";
import { shimPath } from "../system/toolchain.js";
import type { Starter } from "./build.js";
import { asksForFile } from "./cave-file.js";
import { copyFolder, isInside, type PlacedFile, place, refill, stampOf } from "./copy.js";
import { Dialogue, Habits, lastLine } from "./dialogue.js";
import { NEXT_GAME } from "./signals.js";

/** How to start a program so that it reads a given cave. */
export interface LaunchPlan {
  readonly starter: Starter;
  /** The folder that it runs in, relative to the top of the hand-in. */
  readonly cwd: string;
  /** The files that the cave is written to, relative to that folder. */
  readonly caveFiles: readonly string[];
  /** A file's name to type if it opens by asking for one. */
  readonly answer?: string;
}

/** Copies lie this deep in their slots, so that a name such as ../cave.txt stays inside. */
const DEPTH = "up/up/program";
const ENV = {
  PYTHONPATH: [shimPath("grade"), process.env.PYTHONPATH].filter(Boolean).join(delimiter),
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(shimPath("grade", "preload.cjs"))}`,
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  TERM: "dumb",
};
/** Each game's clock is moved by up to this many seconds (ten years), so that games seeded by the time differ. */
const CLOCK_SHIFTS = 3e8;
const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS: .*\n/gm;

/** Whether the cave can be put under this name without writing outside the copy. */
export function staysInCopy(cwd: string, name: string): boolean {
  const slot = resolve("/slot");
  return !name.includes("\0") && isInside(join(slot, "up"), resolve(slot, DEPTH, cwd, name));
}

/** A copy of the hand-in, and the process that waits there to play another game, if there is one. */
interface Slot {
  readonly path: string;
  readonly caves: readonly PlacedFile[];
  readonly child?: Child;
}

function discard({ path, child }: Slot): void {
  child?.kill();
  removeFolder(path);
}

/** Starts a built hand-in. Each open game has a slot: its own copy of the folder, and so its own cave file. */
export class Launcher implements PlayableProgram {
  private readonly gamesAtOnce = adaptiveConcurrency();
  private readonly idleSlots: Slot[] = [];
  private readonly open = new Set<RunningProgram>();
  private readonly habits = new Habits();
  private readonly env = { ...ENV, CAVE_REPORT_USAGE: canWatch() ? undefined : "1" };

  constructor(
    private readonly folder: string,
    private readonly scratch: string,
    private readonly plan: LaunchPlan,
    readonly isOutOfTime: () => boolean,
  ) {}

  get concurrency(): number {
    return this.gamesAtOnce();
  }

  async start(caveText: string): Promise<RunningProgram> {
    const { starter, answer } = this.plan;
    const { path: slot, caves, child: waiting } = this.slotWith(caveText);
    const copy = join(slot, DEPTH);
    const cwd = join(copy, this.plan.cwd);
    const launch = starter(copy);
    // The user's own command may build as it starts, and must not have to do so for every game.
    const stamp = (): string => (typeof launch.command === "string" ? "" : stampOf(slot));
    const before = stamp();
    const env = { ...this.env, ...launch.env, PWD: cwd, CAVE_CLOCK_SHIFT: String(randomInt(CLOCK_SHIFTS)) };
    waiting?.write(NEXT_GAME);
    const child = waiting ?? (await Child.start({ ...launch, cwd, env, readable: [this.scratch], writable: [slot] }));
    const dialogue = new Dialogue(child, this.habits);
    // The copy's place differs from run to run, and means nothing to the reader of a transcript.
    const tidy = <Said extends { text: string; errors?: string }>(reply: Said): Said => {
      const [text, errors] = [reply.text, reply.errors].map((said) =>
        said?.replace(JAVA_NOTICE, "").replaceAll(join(cwd, "/"), "").replaceAll(join(copy, "/"), ""),
      );
      return { ...reply, text, errors };
    };
    const run: RunningProgram = {
      async read() {
        const opening = await dialogue.read();
        if (!answer || opening.state !== "waiting" || !asksForFile(lastLine(opening.text))) return tidy(opening);
        const next = await dialogue.send(answer);
        return tidy({ ...next, text: `${opening.text}${answer}\n${next.text}` });
      },
      send: (line) => dialogue.send(line).then(tidy),
      stop: () => {
        if (!this.open.delete(run)) return;
        // What a game has saved must not reach the next one.
        const isUnchanged = stamp() === before;
        const staysOpen = isUnchanged && dialogue.canPlayAgain;
        if (!staysOpen) dialogue.stop();
        if (isUnchanged) this.idleSlots.push({ path: slot, caves, child: staysOpen ? child : undefined });
        else removeFolder(slot);
      },
    };
    this.open.add(run);
    return run;
  }

  /** Ends every game, and deletes the slots. */
  close(): void {
    for (const run of this.open) run.stop();
    for (const slot of this.idleSlots.splice(0)) discard(slot);
  }

  private slotWith(caveText: string): Slot {
    const idle = this.idleSlots.pop();
    // A process that died while it waited must not count as the next game's crash.
    if (idle && !idle.child?.exit && idle.caves.every((file) => refill(file, caveText))) return idle;
    if (idle) discard(idle);
    const slot = realpathSync(mkdtempSync(join(this.scratch, "lane-")));
    copyFolder(this.folder, join(slot, DEPTH));
    const cwd = join(slot, DEPTH, this.plan.cwd);
    const caves = this.plan.caveFiles.map((name) => place(slot, cwd, name, caveText));
    return { path: slot, caves };
  }
}
