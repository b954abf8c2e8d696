import { mkdtempSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { allUnknown, type Check } from "../grade/checks.js";
import { gradeProgram } from "../grade/grade.js";
import type { GradeOptions, PlayableProgram } from "../grade/runner.js";
import { scratchFolder } from "../system/cleanup.js";
import { Failure } from "../system/failure.js";
import { build, buildWith, type Starter, starterOf } from "./build.js";
import { namesIn, ownCaves, workingFolder } from "./cave-file.js";
import { copyFolder } from "./copy.js";
import { type Attempt, bestOf, findLaunchPlan } from "./find-launch-plan.js";
import { Launcher, staysInCopy } from "./launcher.js";
import { hasMain, rankMains, readersAmong, readSources } from "./sources.js";

/** How to grade a folder. Whatever is left out is found from the folder or from play. */
export interface HandInOptions extends GradeOptions {
  readonly build?: string;
  readonly run?: string;
  readonly caveFile?: string;
  /** The seconds for one program. */
  readonly timeLimit: number;
  onNote(message: string): void;
  /** For a hand-in that is not a folder on disk: writes its files into an empty folder. */
  unpackInto?(folder: string): Promise<void>;
}

/** A folder's checks, and whether there was a program to play at all. */
export interface HandInResult {
  readonly checks: Check[];
  readonly wasPlayed: boolean;
}

const MOST_MAINS = 3;
/** How a shell says that a command is not executable, or not there. */
const NOT_STARTED = [126, 127];

/** Builds the program in a copy of a hand-in, and finds how to give it a cave. */
async function prepare(
  folder: string,
  files: string[],
  scratch: string,
  options: HandInOptions & Pick<PlayableProgram, "isOutOfTime">,
): Promise<Attempt> {
  const sources = readSources(folder, files);
  const literals = sources.flatMap((source) => source.literals);
  const caves = ownCaves(folder, files);
  const tryOut = (starter: Starter, cwd: string): Promise<Attempt> => {
    const own = caves.map((file) => posix.relative(cwd, file));
    const names = options.caveFile === undefined ? namesIn(literals) : [];
    // A program may loop for ever on a missing file, so it is not started without the likeliest.
    const likeliest = names
      .slice(0, 1)
      .filter((name) => staysInCopy(cwd, name) && !files.includes(posix.join(cwd, name)));
    const caveFiles = options.caveFile === undefined ? (own.length > 0 ? own : likeliest) : [options.caveFile];
    return findLaunchPlan({ starter, cwd, caveFiles }, { ...options, folder, scratch, names });
  };
  if (options.build !== undefined) await buildWith(options.build, folder);
  if (options.run !== undefined) return tryOut(await starterOf(options.run, scratch), ".");

  const mains = rankMains(sources);
  if (mains.length === 0)
    throw new Failure(
      "the folder has no Java, Python, C++ or JavaScript program",
      "say how to start it with --run, and how to build it with --build.",
    );
  const tries: (Attempt & { main: string })[] = [];
  for (const main of mains.slice(0, MOST_MAINS)) {
    try {
      const cwd = options.caveFile === undefined ? workingFolder(main.path, literals, files) : ".";
      tries.push({ ...(await tryOut(await build(main, sources, folder, scratch), cwd)), main: main.path });
    } catch (error) {
      // If the likeliest program is broken, a less likely one must not be graded in its place.
      if (tries.length === 0 || !(error instanceof Failure)) throw error;
    }
    if (bestOf(tries).reached === "cave" || options.isOutOfTime()) break;
  }
  const best = bestOf(tries);
  const readers = readersAmong(sources);
  const other = mains.find((main) => main.path !== best.main && hasMain(main) && readers.has(main));
  if (other)
    options.onNote(`Cave is grading ${best.main}. To grade ${other.path} instead, give its command with --run`);
  return best;
}

/** The checks of a program that could not be played. The first carries the compiler's or the program's own words. */
function unplayed({ message, help, quoted }: Failure): HandInResult {
  const [first, ...rest] = allUnknown(help ? `${message}; ${help.replace(/\.$/, "")}` : message);
  return { checks: [{ ...first, transcript: quoted.join("\n") }, ...rest], wasPlayed: false };
}

/** Grades the program in a folder, which is only read. No process and no file is left behind. */
export async function gradeHandIn(path: string, options: HandInOptions): Promise<HandInResult> {
  const scratch = scratchFolder();
  const deadline = performance.now() + 1000 * options.timeLimit;
  const isOutOfTime = (): boolean => performance.now() > deadline;
  let launcher: Launcher | undefined;
  try {
    const root = realpathSync(scratch.path);
    const folder = join(root, "hand-in");
    const source = options.unpackInto ? mkdtempSync(join(root, "zip-")) : path;
    await options.unpackInto?.(source);
    const { plan, reached, opening } = await prepare(folder, copyFolder(source, folder), root, {
      ...options,
      isOutOfTime,
    });
    const lastWords = opening.text.trimEnd().split("\n").slice(-20);
    if (reached !== "cave" && options.run !== undefined && NOT_STARTED.includes(opening.exitCode ?? 0))
      throw new Failure("the command after --run cannot be started", undefined, undefined, lastWords);
    if (reached !== "cave" && plan.caveFiles.length === 0)
      throw new Failure(
        opening.exitCode
          ? "the program stopped with an error before Cave found out which cave file it reads"
          : "Cave could not find out which cave file the program reads",
        "name the file with --cave-file.",
        undefined,
        lastWords,
      );
    launcher = new Launcher(folder, root, plan, isOutOfTime);
    return { checks: await gradeProgram(launcher, options), wasPlayed: true };
  } catch (error) {
    if (error instanceof Failure) return unplayed(error);
    throw error;
  } finally {
    launcher?.close();
    scratch.remove();
  }
}
