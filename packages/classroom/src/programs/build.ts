import { mkdtempSync } from "node:fs";
import { join, posix } from "node:path";
import { PYTHONS, pythonFailure } from "../agents/python.js";
import { canWatch } from "../system/activity.js";
import type { Launch } from "../system/child.js";
import { Failure } from "../system/failure.js";
import { compileFailure, runFirstInstalled, runTool, shimPath } from "../system/toolchain.js";
import { buildJava, javaAgentIn } from "./build-java.js";
import { place } from "./copy.js";
import { hasMain, type Language, type ProgramSource, sourcesNear } from "./sources.js";

/** A main file to build. `folder` is the hand-in's copy, and what is built goes in `output`. */
export interface Job {
  readonly main: ProgramSource;
  readonly others: readonly ProgramSource[];
  readonly folder: string;
  readonly output: string;
}

/** How to start a program, given the copy of the hand-in that it is to run in, and its arguments. */
export type Starter = (copy: string, ...args: string[]) => Launch;

async function buildPython({ main, others, folder }: Job): Promise<Starter> {
  for (const { path, text } of [main, ...others]) if (!/^#.*coding[:=]/m.test(text)) place(folder, folder, path, text);
  const check = [shimPath("check-syntax.py"), main.path];
  const current = await runFirstInstalled(PYTHONS, check, folder, "Python 3");
  const isOld = current.status !== "done" || /\braw_input\s*\(/.test(main.code);
  const old = isOld ? await runTool(["python2", ...check], folder) : undefined;
  const python = [old, current].find((run) => run?.status === "done")?.message;
  if (python === undefined) throw pythonFailure(main.path, current.message);
  return (copy, ...args) => ({ command: [python || current.program, join(copy, main.path), ...args] });
}

/** The functions that the shims take over on Windows. MinGW's own scanf reads through them, unlike that of Windows. */
const WRAPPED = ["getc", "fgetc", "getchar", "ungetc", "fgets", "nanosleep", "system"];

/** The compiler's arguments that build the shims into a C++ game. */
function cppShims(): string[] {
  const forMinGw = ["-D__USE_MINGW_ANSI_STDIO=1", ...WRAPPED.map((name) => `-Wl,--wrap=${name}`)];
  const flags = process.platform === "win32" ? forMinGw : ["-pthread"];
  return [...flags, shimPath("grade", "clock.cpp"), shimPath("grade", "signals.cpp")];
}

async function buildCpp({ main, others, folder, output }: Job): Promise<Starter> {
  const all = [main, ...others];
  const included = new Set(all.flatMap(({ literals }) => literals.map((name) => posix.basename(name))));
  const units = others.filter(
    (each) => /\.c\w*$/i.test(each.path) && !hasMain(each) && !included.has(posix.basename(each.path)),
  );
  for (const { path, text } of all) place(folder, folder, path, text);
  const program = join(output, process.platform === "win32" ? "game.exe" : "game");
  const includes = [...new Set(all.map(({ path }) => `-I./${posix.dirname(path)}`))];
  // Some compilers include these headers unasked, and students rely on that.
  const usual = ["cstdlib", "ctime", "cstring", "climits", "limits"].flatMap((name) => ["-include", name]);
  const compile = (files: readonly ProgramSource[], flags: readonly string[]) =>
    runFirstInstalled(
      ["g++", "clang++", "c++"],
      ["-w", ...flags, ...includes, "-o", program, ...cppShims(), ...files.map(({ path }) => `./${path}`)],
      folder,
      "g++ or clang++",
      { writable: [output, folder] },
    );
  const starter: Starter = (_, ...args) => ({ command: [program, ...args] });
  const first = await compile([main, ...units], ["-std=gnu++17"]);
  if (first.status === "done") return starter;
  const lenient = ["-fpermissive", ...usual];
  const retries = [
    () => compile([main, ...units], ["-std=gnu++20", ...lenient]),
    () => compile([main, ...units], ["-std=gnu++11", ...lenient]),
    ...(units.length > 0 ? [() => compile([main], ["-std=gnu++17", ...lenient])] : []),
  ];
  for (const retry of retries) if ((await retry()).status === "done") return starter;
  throw compileFailure(main.path, first.message);
}

async function buildJavaScript({ main, folder }: Job): Promise<Starter> {
  const run = await runTool([process.execPath, "--check", `./${main.path}`], folder);
  if (run.status !== "done")
    throw compileFailure(main.path, run.message.replaceAll(join(folder, "/"), "").replace(/\n\s+at [\s\S]*/, ""));
  return (copy, ...args) => ({ command: [process.execPath, join(copy, main.path), ...args] });
}

const BUILDERS: Readonly<Record<Language, (job: Job) => Promise<Starter>>> = {
  java: buildJava,
  python: buildPython,
  cpp: buildCpp,
  javascript: buildJavaScript,
};

/** Builds the program that starts at `main`, below `scratch`. One that does not compile is a Failure. */
export function build(
  main: ProgramSource,
  sources: readonly ProgramSource[],
  folder: string,
  scratch: string,
): Promise<Starter> {
  const output = mkdtempSync(join(scratch, "built-"));
  return BUILDERS[main.language]({ main, others: sourcesNear(main, sources), folder, output });
}

/** Runs the user's own build command in the hand-in's copy. */
export async function buildWith(line: string, folder: string): Promise<void> {
  const run = await runTool(line, folder);
  if (run.status !== "done")
    throw new Failure(
      "the command after --build failed",
      undefined,
      undefined,
      compileFailure(line, run.message).quoted,
    );
}

/** On Linux with a C++ compiler, the environment that gives any program a clock of its own and shows its prompts. */
async function clockIn(folder: string): Promise<Record<string, string>> {
  const clock = join(folder, "clock.so");
  const args = ["-shared", "-fPIC", "-DCAVE_KEEPS_PAUSES", "-o", clock, shimPath("grade", "clock.cpp")];
  const canPreload = process.platform === "linux" && !/[\s:]/.test(clock);
  if (!canPreload || (await runTool(["c++", ...args], folder)).status !== "done") return {};
  // The address sanitizer refuses to start after another library unless it is told not to mind.
  return { LD_PRELOAD: clock, ASAN_OPTIONS: "verify_asan_link_order=0" };
}

/** Starts the user's own command, with no arguments added, and with the shims that its environment can load. */
export async function starterOf(line: string, scratch: string): Promise<Starter> {
  const output = mkdtempSync(join(scratch, "built-"));
  // Gradle and its like read ahead of the game, so their signals would be false. An agent also slows each start.
  const agent = !canWatch() && /\bjava(\.exe)?["']?\s/.test(line) ? await javaAgentIn(output) : {};
  const env = { ...(await clockIn(output)), ...agent };
  return () => ({ command: line, env });
}
