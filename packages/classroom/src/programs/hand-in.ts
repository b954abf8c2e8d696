import { mkdtempSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { list } from "@cave/engine/wording";
import { allUnknown, type Check } from "../grade/checks.js";
import { gradeProgram } from "../grade/grade.js";
import type { GradeOptions, PlayableProgram } from "../grade/runner.js";
import type { Findings } from "../marks/graded.js";
import { scratchFolder } from "../system/cleanup.js";
import { anyAsFailure, Failure, SetupFailure } from "../system/failure.js";
import { shimPath } from "../system/toolchain.js";
import { build, buildWith, type Starter, starterOf } from "./build.js";
import { namesIn, ownCaves, workingFolder } from "./cave-file.js";
import { copyFolder } from "./copy.js";
import { type Attempt, bestOf, findLaunchPlan } from "./find-launch-plan.js";
import { Launcher, staysInCopy } from "./launcher.js";
import {
  copiesAmong,
  gamesAmong,
  holdsSeveralStudents,
  isNamedBy,
  isNamedIn,
  isSideline,
  type ProgramSource,
  rankMains,
  readSources,
} from "./sources.js";

/** How to grade a folder. Whatever is left out is found from the folder or from play. */
export interface HandInOptions extends GradeOptions {
  readonly build?: string;
  readonly run?: string;
  readonly caveFile?: string;
  /** The seconds for one program. */
  readonly timeLimit: number;
  /** The source file to start. */
  readonly main?: string;
  /** Set if the folder is known to be one student's, whatever it looks like. */
  readonly isOneStudent?: boolean;
  /** For a hand-in that is not a folder on disk: writes its files into an empty folder. */
  unpackInto?(folder: string): Promise<void>;
}

/** What was found out about a folder. */
export interface HandInResult extends Findings {
  /** False if more time or another tool on this computer could change the result. */
  readonly isRepeatable: boolean;
  /** Set if nothing was played because the flags do not fit the folder. */
  readonly wrongCall?: Failure;
}

/** Which program and cave file were chosen. It is filled in as they become known, so a failure can name them too. */
type Choice = { -readonly [Key in "main" | "otherMains" | "caveFile"]?: Findings[Key] };

type Prepared = Attempt & Pick<Findings, "caveFile">;

class WrongCall extends Failure {}

const MOST_MAINS = 3;
/** How a shell says that a command is not executable, or not there. */
const NOT_STARTED = [126, 127];
/** How Python, Node and shells say that something is not installed. */
const NOT_INSTALLED = /No module named|Cannot find (module|package)|: (command )?not found|is not recognized as/;

/** The files to try as the program, in order. */
function mainsToTry(
  ranked: ProgramSource[],
  sources: ProgramSource[],
  files: string[],
  options: HandInOptions,
): ProgramSource[] {
  const { main: name, isOneStudent } = options;
  if (files.length === 0) throw new Failure("the hand-in is empty");
  if (sources.length === 0)
    throw new Failure(
      `the hand-in has no Java, Python, C++ or JavaScript program, only ${list(files, "and", 4)}`,
      "hand in the source code. For another language, give Cave --build and --run.",
    );
  if (ranked.length === 0) {
    const paths = sources.map(({ path }) => path);
    const isBlank = sources.every(({ text }) => text.trim() === "");
    throw new Failure(
      `there is ${isBlank ? "no code" : "no main function"} in ${list(paths, "or", 4)}`,
      "hand in the file that starts the game.",
    );
  }
  if (name !== undefined) {
    const named = ranked.find(({ path }) => path === name) ?? ranked.find(({ path }) => isNamedBy(path, name));
    if (named) return [named];
    const choices = list(
      ranked.map(({ path }) => path),
      "or",
    );
    // One student's main file may be just one of the classes in another's program.
    if (!(isOneStudent && files.some((file) => isNamedBy(file, name))))
      throw new WrongCall(`the hand-in has no program called ${name}`, `after --main, name ${choices}.`);
  }
  if (!isOneStudent && holdsSeveralStudents(sources))
    throw new WrongCall(
      "this looks like the programs of several students",
      "add --class to grade each of them. If it is one student's work, choose the program with --main.",
    );
  // A copy or an old version that works must not be graded in place of a program that does not.
  const copies = copiesAmong(sources);
  return ranked.filter((main, rank) => rank === 0 || !(copies.has(main) || isSideline(main))).slice(0, MOST_MAINS);
}

/** Builds the program in a copy of a hand-in, and finds how to give it a cave. */
async function prepare(
  folder: string,
  files: string[],
  scratch: string,
  options: HandInOptions & Pick<PlayableProgram, "isOutOfTime">,
  choice: Choice,
): Promise<Prepared> {
  const sources = readSources(folder, files);
  const literals = sources.flatMap((source) => source.literals);
  // A program that asks for a file is given the first.
  const caves = ownCaves(folder, files).sort((a, b) => Number(isNamedIn(literals, b)) - Number(isNamedIn(literals, a)));
  const tryOut = async (starter: Starter, cwd: string): Promise<Prepared> => {
    const own = caves.map((file) => posix.relative(cwd, file));
    const names = options.caveFile === undefined ? namesIn(literals) : [];
    // A program may loop for ever on a missing file, so it is not started without the likeliest.
    const likeliest = names
      .slice(0, 1)
      .filter((name) => staysInCopy(cwd, name) && !files.includes(posix.join(cwd, name)));
    const caveFiles = options.caveFile === undefined ? (own.length > 0 ? own : likeliest) : [options.caveFile];
    const found = await findLaunchPlan({ starter, cwd, caveFiles }, { ...options, folder, scratch, names });
    // The cave goes into several files, and the student needs the one that the program opens.
    const { answer, caveFiles: written } = found.plan;
    return { ...found, caveFile: answer ?? names.find((name) => written.includes(name)) ?? written[0] };
  };
  if (options.build !== undefined) await buildWith(options.build, folder);
  if (options.run !== undefined) return tryOut(await starterOf(options.run, scratch), ".");

  const ranked = rankMains(sources, caves);
  const mains = mainsToTry(ranked, sources, files, options);
  const [games, copies] = [gamesAmong(sources), copiesAmong(sources)];
  const choose = (main: string): void => {
    // Once the teacher has chosen, the others need no look.
    const isChosen = options.main !== undefined && isNamedBy(main, options.main);
    const others = isChosen ? [] : ranked.filter((each) => games.includes(each) || copies.has(each));
    Object.assign(choice, { main, otherMains: others.map(({ path }) => path).filter((path) => path !== main) });
  };
  choose(mains[0].path);
  const tries: (Prepared & { main: string })[] = [];
  for (const main of mains) {
    const parts = sources.filter((source) => !copies.has(source));
    try {
      const cwd = options.caveFile === undefined ? workingFolder(main.path, literals, files) : ".";
      tries.push({ ...(await tryOut(await build(main, parts, folder, scratch), cwd)), main: main.path });
    } catch (error) {
      // If the likeliest program is broken, a less likely one must not be graded in its place.
      if (tries.length === 0 || !(error instanceof Failure)) throw error;
    }
    if (bestOf(tries).reached === "cave" || options.isOutOfTime()) break;
  }
  const best = bestOf(tries);
  choose(best.main);
  return best;
}

/** The checks of a program that could not be played. The first carries the compiler's or the program's own words. */
function unplayed({ message, help, quoted }: Failure, only: GradeOptions["only"]): Check[] {
  const [first, ...rest] = allUnknown(help ? `${message}; ${help.replace(/\.$/, "")}` : message).filter(
    ({ code }) => only?.includes(code) ?? true,
  );
  return [{ ...first, transcript: quoted.join("\n") }, ...rest];
}

/** The checks without these folders in their words, since a student must not be shown the teacher's paths. */
function withoutFolders(checks: readonly Check[], folders: readonly string[]): Check[] {
  const clean = (text: string): string =>
    folders.reduce((rest, folder) => rest.replaceAll(join(folder, "/"), ""), text);
  return checks.map((check) => ({ ...check, message: clean(check.message), transcript: clean(check.transcript) }));
}

/** Grades the program in a folder, which is only read. No process and no file is left behind. */
export async function gradeHandIn(path: string, options: HandInOptions): Promise<HandInResult> {
  const scratch = scratchFolder();
  const deadline = performance.now() + 1000 * options.timeLimit;
  const isOutOfTime = (): boolean => performance.now() > deadline;
  let launcher: Launcher | undefined;
  const choice: Choice = {};
  const root = realpathSync(scratch.path);
  const folder = join(root, "hand-in");
  const resultOf = (checks: readonly Check[], wasPlayed: boolean, isLasting = true): HandInResult => {
    const unknown = checks.filter(({ status }) => status === "unknown");
    const mayChange = unknown.some(({ transcript }) => isOutOfTime() || NOT_INSTALLED.test(transcript));
    const folders = [folder, root, resolve(path), resolve(shimPath()), homedir()].filter(
      (each) => dirname(each) !== each,
    );
    return { ...choice, checks: withoutFolders(checks, folders), wasPlayed, isRepeatable: isLasting && !mayChange };
  };
  try {
    const source = options.unpackInto ? mkdtempSync(join(root, "zip-")) : path;
    await options.unpackInto?.(source);
    const { plan, reached, opening, caveFile } = await prepare(
      folder,
      copyFolder(source, folder),
      root,
      {
        ...options,
        isOutOfTime,
      },
      choice,
    );
    choice.caveFile = caveFile;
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
    // Whether a program could be played is told by loads-cave, even if that check was not asked for.
    const { only } = options;
    const all = await gradeProgram(launcher, {
      ...options,
      only: only && [...new Set(["loads-cave" as const, ...only])],
    });
    const wasPlayed = all.some(({ status }) => status !== "unknown");
    const [first, ...rest] = all.filter(({ code }) => only?.includes(code) ?? true);
    return resultOf([wasPlayed ? first : { ...all[0], code: first.code }, ...rest], wasPlayed);
  } catch (caught) {
    // Whatever one hand-in brings about, the rest of the class must still be graded.
    const error = anyAsFailure(caught);
    // A failure that quotes no compiler or program came before anything ran, so it costs nothing to try again.
    const result = resultOf(
      unplayed(error, options.only),
      false,
      error.quoted.length > 0 && !(error instanceof SetupFailure),
    );
    return error instanceof WrongCall ? { ...result, wrongCall: error } : result;
  } finally {
    launcher?.close();
    scratch.remove();
  }
}
