import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { javaSources } from "../agents/java.js";
import { PYTHONS, pythonFailure } from "../agents/python.js";
import type { Command } from "../system/child.js";
import { Failure } from "../system/failure.js";
import { compileFailure, runFirstInstalled, runTool, shimPath } from "../system/toolchain.js";
import { hasMain, type Language, type ProgramSource, sourcesNear, stemOf } from "./sources.js";

/** A main file to build. `folder` is the hand-in's copy, and what is built goes in `output`. */
interface Job {
  readonly main: ProgramSource;
  readonly others: readonly ProgramSource[];
  readonly folder: string;
  readonly output: string;
}

/** The command that starts a program, given the copy of the hand-in that it is to run in, and its arguments. */
export type Starter = (copy: string, ...args: string[]) => Command;

/** Makes Java start quickly. A game is too short to gain from the optimising compiler or a parallel collector. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"];

const packageOf = (code: string): string[] => /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1].split(".") ?? [];

/** The types whose bodies are open at a place in the code, from the outermost. */
function typesAround(code: string, place: number): string[] {
  const open: string[] = [];
  let next = "";
  for (const [token, name] of code.slice(0, place).matchAll(/[{}]|(?<!\.)\b(?:class|enum|interface|record)\s+(\w+)/g)) {
    if (token === "{") open.push(next);
    if (token === "}") open.pop();
    next = name ?? "";
  }
  return open.filter(Boolean);
}

/** The name that javac requires a file to have. */
function javaFileName(source: ProgramSource): string {
  const types = source.code.matchAll(
    /\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|enum|interface|record)\s+(\w+)/g,
  );
  const outermost = [...types].find(({ index }) => typesAround(source.code, index).length === 0);
  return `${outermost?.[1] ?? stemOf(source)}.java`;
}

const JAVA_PAUSE = /(?<![\w.])(?:java\.[a-z.]+)?(?:Thread(?:\.currentThread\(\))?|TimeUnit\.[A-Z]+)\.sleep(?=\s*\()/g;

/** Java source whose pauses take no time. */
export const withoutPauses = (text: string): string => text.replace(JAVA_PAUSE, "cavegrade.Pause.skip");

async function buildJava({ main, others, output }: Job): Promise<Starter> {
  // javac wants a public class in a file of its name, in one encoding and with no byte order mark, so it gets copies.
  const copies = (javaSources(main, others) as ProgramSource[]).map((source) => {
    const copy = posix.join("source", posix.dirname(source.path), javaFileName(source));
    mkdirSync(join(output, copy, ".."), { recursive: true });
    writeFileSync(join(output, copy), withoutPauses(source.text));
    return copy;
  });
  const options = [...QUICK_JVM.map((flag) => `-J${flag}`), "-nowarn", "-proc:none", "-encoding", "UTF-8"];
  // Joining strings through invokedynamic costs each start tens of milliseconds.
  const args = [
    ...options,
    "-XDstringConcat=inline",
    "-cp",
    ".",
    "-d",
    ".",
    ...copies,
    shimPath("grade", "Pause.java"),
  ];
  const run = await runFirstInstalled(["javac"], args, output, "a Java Development Kit");
  if (run.status !== "done") throw compileFailure(main.path, run.message.replace(/^source[\\/]/gm, ""));
  const packages = packageOf(main.code);
  const mainClass = typesAround(main.code, main.code.search(/\bvoid\s+main\s*\(/)).join("$") || stemOf(main);
  // A program may load its cave as a resource, from beside its source.
  const sourceRoot = posix.join(posix.dirname(main.path), ...packages.map(() => ".."));
  const resources = [sourceRoot, posix.join(sourceRoot, "../resources"), "."];
  return (copy, ...args) => [
    "java",
    ...QUICK_JVM,
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-cp",
    [output, ...resources.map((each) => join(copy, each))].join(delimiter),
    [...packages, mainClass].join("."),
    ...args,
  ];
}

/** Prints the interpreter's real path, which starts faster than a version manager's launcher. */
const PYTHON_CHECK = `import sys, traceback
try: compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError): sys.exit("".join(traceback.format_exception_only(*sys.exc_info()[:2])))
print(sys.executable)`;

async function buildPython({ main, others, folder }: Job): Promise<Starter> {
  for (const { path, text } of [main, ...others])
    if (!/^#.*coding[:=]/m.test(text)) writeFileSync(join(folder, path), text);
  const check = ["-c", PYTHON_CHECK, main.path];
  const current = await runFirstInstalled(PYTHONS, check, folder, "Python 3");
  const isOld = current.status !== "done" || /\braw_input\s*\(/.test(main.code);
  const old = isOld ? await runTool(["python2", ...check], folder) : undefined;
  const python = [old, current].find((run) => run?.status === "done")?.message;
  if (python === undefined) throw pythonFailure(main.path, current.message);
  return (copy, ...args) => [python || current.program, join(copy, main.path), ...args];
}

async function buildCpp({ main, others, folder, output }: Job): Promise<Starter> {
  const all = [main, ...others];
  const included = new Set(all.flatMap(({ literals }) => literals.map((name) => posix.basename(name))));
  const units = others.filter(
    (each) => /\.c\w*$/i.test(each.path) && !hasMain(each) && !included.has(posix.basename(each.path)),
  );
  for (const { path, text } of all) writeFileSync(join(folder, path), text);
  const program = join(output, process.platform === "win32" ? "game.exe" : "game");
  const includes = [...new Set(all.map(({ path }) => `-I./${posix.dirname(path)}`))];
  // Some compilers include these headers unasked, and students rely on that.
  const usual = ["cstdlib", "ctime", "cstring", "climits", "limits"].flatMap((name) => ["-include", name]);
  const compile = (files: readonly ProgramSource[], flags: readonly string[]) =>
    runFirstInstalled(
      ["g++", "clang++", "c++"],
      [
        "-w",
        ...flags,
        ...includes,
        "-o",
        program,
        shimPath("grade", "clock.cpp"),
        ...files.map(({ path }) => `./${path}`),
      ],
      folder,
      "g++ or clang++",
    );
  const starter: Starter = (_, ...args) => [program, ...args];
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
  return (copy, ...args) => [process.execPath, join(copy, main.path), ...args];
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

/** Starts the user's own command, with no arguments added. On Linux with a C++ compiler, whatever it starts
 * gets a clock of its own and shows its prompts at once. */
export async function starterOf(line: string, scratch: string): Promise<Starter> {
  const clock = join(scratch, "clock.so");
  const args = ["-shared", "-fPIC", "-DCAVE_KEEPS_PAUSES", "-o", clock, shimPath("grade", "clock.cpp")];
  const canPreload = process.platform === "linux" && !/[\s:]/.test(clock);
  if (!canPreload || (await runTool(["c++", ...args], scratch)).status !== "done") return () => line;
  // The address sanitizer refuses to start after another library unless it is told not to mind.
  return () => ["env", `LD_PRELOAD=${clock}`, "ASAN_OPTIONS=verify_asan_link_order=0", "sh", "-c", line];
}
