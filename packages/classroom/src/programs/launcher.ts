import { randomInt } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { PlayableProgram, RunningProgram } from "../grade/runner.js";
import { Child } from "../system/child.js";
import { removeFolder } from "../system/cleanup.js";
import { fileFailure } from "../system/failure.js";
import { shimPath } from "../system/toolchain.js";
import type { Starter } from "./build.js";
import { asksForFile } from "./cave-file.js";
import { copyFolder, isInside } from "./copy.js";
import { Dialogue, lastLine } from "./dialogue.js";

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
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  TERM: "dumb",
};
/** Each game's clock is moved by up to this many seconds (ten years), so that games seeded by the time differ. */
const CLOCK_SHIFTS = 3e8;

/** Whether the cave can be put under this name without writing outside the copy. */
export function staysInCopy(cwd: string, name: string): boolean {
  const slot = resolve("/slot");
  return !name.includes("\0") && isInside(join(slot, "up"), resolve(slot, DEPTH, cwd, name));
}

/** Writes a new file in a slot, through no link that the program may have made. */
function place(slot: string, path: string, text: string): void {
  try {
    let folder = slot;
    for (const part of dirname(path).slice(slot.length).split(/[\\/]/)) {
      folder = join(folder, part);
      mkdirSync(folder, { recursive: true });
      if (!isInside(slot, realpathSync(folder))) throw new Error("it leads out of the program's folder");
    }
    rmSync(path, { force: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw fileFailure("write", path.slice(join(slot, DEPTH).length + 1), error);
  }
}

const MOST_GAMES = 16;
const SAMPLE_MS = 500;
const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/** Tells how many games to run at once: two for each core, and more while the cores are mostly idle. */
function adaptiveConcurrency(): () => number {
  const least = Math.min(MOST_GAMES, 2 * availableParallelism());
  let games = least;
  let last = { at: performance.now(), idle: idleMs() };
  return () => {
    if (performance.now() - last.at < SAMPLE_MS) return games;
    const now = { at: performance.now(), idle: idleMs() };
    const idleCores = (now.idle - last.idle) / (now.at - last.at);
    if (idleCores > 0.6 * cpus().length) games = Math.min(MOST_GAMES, 2 * games);
    else if (idleCores < 0.1) games = Math.max(least, Math.floor(games / 2));
    last = now;
    return games;
  };
}

/** Starts a built hand-in. Each open game has a slot: its own copy of the folder, and so its own cave file. */
export class Launcher implements PlayableProgram {
  private readonly gamesAtOnce = adaptiveConcurrency();
  private readonly idleSlots: string[] = [];
  private readonly open = new Set<RunningProgram>();
  private readonly prompts = new Set<string>();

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
    const { starter, caveFiles, answer } = this.plan;
    const slot = this.idleSlots.pop() ?? this.newSlot();
    const copy = join(slot, DEPTH);
    const cwd = join(copy, this.plan.cwd);
    for (const name of caveFiles) place(slot, resolve(cwd, name), caveText);
    const env = { ...ENV, PWD: cwd, CAVE_CLOCK_SHIFT: String(randomInt(CLOCK_SHIFTS)) };
    const dialogue = new Dialogue(await Child.start({ command: starter(copy), cwd, env }), this.prompts);
    // The copy's place differs from run to run, and means nothing to the reader of a transcript.
    const tidy = <Said extends { text: string; errors?: string }>(reply: Said): Said => {
      const [text, errors] = [reply.text, reply.errors].map((said) =>
        said?.replaceAll(join(cwd, "/"), "").replaceAll(join(copy, "/"), ""),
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
        dialogue.stop();
        if (this.open.delete(run)) this.idleSlots.push(slot);
      },
    };
    this.open.add(run);
    return run;
  }

  /** Ends every game, and deletes the slots. */
  close(): void {
    for (const run of this.open) run.stop();
    for (const slot of this.idleSlots.splice(0)) removeFolder(slot);
  }

  private newSlot(): string {
    const slot = realpathSync(mkdtempSync(join(this.scratch, "lane-")));
    copyFolder(this.folder, join(slot, DEPTH));
    return slot;
  }
}
