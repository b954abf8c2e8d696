import { randomInt } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import type { Run } from "../grade/subject.js";
import { Child } from "../system/child.js";
import { removeFolder } from "../system/cleanup.js";
import { fileFailure } from "../system/failure.js";
import { shimPath } from "../system/toolchain.js";
import type { Starter } from "./build.js";
import { asksForFile } from "./cave-file.js";
import { copyFolder, isInside } from "./copy.js";
import { Dialogue, lastLine } from "./dialogue.js";

/** How to start a program so that it reads a given cave. */
export interface Setup {
  readonly starter: Starter;
  /** The folder that it runs in, from the top of the hand-in. */
  readonly cwd: string;
  /** The files that get the cave, from that folder. */
  readonly caveFiles: readonly string[];
  /** A file's name to type if it opens by asking for one. */
  readonly answer?: string;
}

/** Copies lie this deep in their lanes, so that a name such as ../cave.txt stays inside. */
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
/** About ten years, in seconds. */
const CLOCK_SHIFTS = 3e8;

/** Whether the cave can be put under this name without writing outside the copy. */
export function canPlace(cwd: string, name: string): boolean {
  const lane = resolve("/lane");
  return !name.includes("\0") && isInside(join(lane, "up"), resolve(lane, DEPTH, cwd, name));
}

/** Writes a new file in a lane, through no link that the program may have made. */
function place(lane: string, path: string, text: string): void {
  try {
    let folder = lane;
    for (const part of dirname(path).slice(lane.length).split(/[\\/]/)) {
      folder = join(folder, part);
      mkdirSync(folder, { recursive: true });
      if (!isInside(lane, realpathSync(folder))) throw new Error("it leads out of the program's folder");
    }
    rmSync(path, { force: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw fileFailure("write", path.slice(join(lane, DEPTH).length + 1), error);
  }
}

/** Runs a built hand-in. Each open run has a lane, with its own copy of the folder and so its own cave file. */
export class Stage {
  private readonly idleLanes: string[] = [];
  private readonly open = new Set<Run>();
  private readonly prompts = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly scratch: string,
    private readonly setup: Setup,
  ) {}

  async start(caveText: string): Promise<Run> {
    const { starter, caveFiles, answer } = this.setup;
    const lane = this.idleLanes.pop() ?? this.newLane();
    const copy = join(lane, DEPTH);
    const cwd = join(copy, this.setup.cwd);
    for (const name of caveFiles) place(lane, resolve(cwd, name), caveText);
    const env = { ...ENV, PWD: cwd, CAVE_CLOCK_SHIFT: String(randomInt(CLOCK_SHIFTS)) };
    const dialogue = new Dialogue(await Child.start({ command: starter(copy), cwd, env }), this.prompts);
    // The copy's place differs from run to run, and means nothing to the reader of a transcript.
    const tidy = <Said extends { text: string; errors?: string }>(reply: Said): Said => {
      const [text, errors] = [reply.text, reply.errors].map((said) =>
        said?.replaceAll(join(cwd, "/"), "").replaceAll(join(copy, "/"), ""),
      );
      return { ...reply, text, errors };
    };
    const run: Run = {
      async read() {
        const opening = await dialogue.read();
        if (!answer || opening.state !== "waiting" || !asksForFile(lastLine(opening.text))) return tidy(opening);
        const next = await dialogue.send(answer);
        return tidy({ ...next, text: `${opening.text}${answer}\n${next.text}` });
      },
      send: (line) => dialogue.send(line).then(tidy),
      stop: () => {
        dialogue.stop();
        if (this.open.delete(run)) this.idleLanes.push(lane);
      },
    };
    this.open.add(run);
    return run;
  }

  /** Ends every run, and gives back the room that the lanes took. */
  close(): void {
    for (const run of this.open) run.stop();
    for (const lane of this.idleLanes.splice(0)) removeFolder(lane);
  }

  private newLane(): string {
    const lane = realpathSync(mkdtempSync(join(this.scratch, "lane-")));
    copyFolder(this.folder, join(lane, DEPTH));
    return lane;
  }
}
