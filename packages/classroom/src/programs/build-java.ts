import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { javaSources } from "../agents/java.js";
import { capacity } from "../system/capacity.js";
import { SetupFailure } from "../system/failure.js";
import { compileFailure, runFirstInstalled, runTool, shimPath } from "../system/toolchain.js";
import type { Job, Starter } from "./build.js";
import { type ProgramSource, stemOf } from "./sources.js";

/** Makes Java start quickly. A game is too short to gain from the optimising compiler or a parallel collector. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"];
const JAVAC_OPTIONS = [
  ...[...QUICK_JVM, "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"].map((flag) => `-J${flag}`),
  ...["-nowarn", "-proc:none", "-encoding", "UTF-8", "-cp", ".", "-d", "."],
  // Joining strings through invokedynamic costs each game tens of milliseconds.
  "-XDstringConcat=inline",
];

/** Half of a game's memory is left for the JVM itself. */
const heapLimit = (): string => `-Xmx${capacity().megabytesEach >> 1}m`;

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

const PROSE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/;
const PAUSE = /(?:java\.[a-z.]+)?(?:Thread(?:\.currentThread\(\))?|TimeUnit\.[A-Z]+)\.sleep(?=\s*\()/;
const EXIT = /(?:java\.lang\.)?System\s*\.\s*exit(?=\s*\()/;
const CONSOLE = /(?:java\.lang\.)?System\s*\.\s*console(?=\s*\()/;

/** Java source that calls the shims in place of Thread.sleep, System.exit and System.console. `code` is all of the
 * program's code. Every line keeps its number. */
export function withShims(text: string, code: string): string {
  const hasOwnConsole = /\b(?:class|enum|interface|record)\s+Console\b/.test(code);
  const swaps: [RegExp, string][] = [
    [PAUSE, "cavegrade.Host.sleep"],
    [EXIT, "cavegrade.Host.exit"],
    [CONSOLE, "cavegrade.Console.get"],
    [hasOwnConsole ? /java\.io\.Console\b/ : /(?:java\.io\.)?Console\b/, "cavegrade.Console"],
  ];
  return swaps.slice(0, CONSOLE.test(code) ? undefined : 2).reduce((swapped, [old, shim]) => {
    const pattern = new RegExp(`(${PROSE.source})|(?<![\\w.])${old.source}`, "g");
    return swapped.replace(pattern, (found, prose?: string) => prose ?? shim + found.replace(/[^\n]/g, ""));
  }, text);
}

/** Whatever might outlive a game, in the parts of the library that are allowed below. */
const LASTING =
  /\b(?:Thread(?!\s*\.\s*(?:sleep|currentThread))|Runtime|ProcessBuilder|Timer|IO|FileDescriptor|FileChannel|synchronized|parallel\w*|set(?:Default|Propert|Security)\w*|getProperties|forName)\b/;
/** Any part of the library but those that a plain game needs. */
const UNUSUAL_PACKAGE =
  /\b(?:javax|javafx|jdk|sun)\.|\bimport\s+module\b|\bjava\.(?!(?:io|lang|math|nio|security|text|time|util)\.(?:[A-Z*]|(?:charset|file|format|function|regex|stream)\.|concurrent\.(?:ThreadLocalRandom|TimeUnit|atomic)))/;

/** Whether one JVM can play this program again and again, which saves most of the time that a game takes. All that a
 * game changes must then lie in its own classes, which are loaded anew. */
export const canShareJvm = (code: string): boolean => !LASTING.test(code) && !UNUSUAL_PACKAGE.test(code);

/** Compiles a Java game together with the host that runs it. */
export async function buildJava({ main, others, output }: Job): Promise<Starter> {
  const sources = javaSources(main, others) as ProgramSource[];
  const code = sources.map((source) => source.code).join("\n");
  // javac wants a public class in a file of its name, in one encoding and with no byte order mark, so it gets copies.
  const copies = sources.map((source) => {
    const copy = posix.join("source", posix.dirname(source.path), javaFileName(source));
    mkdirSync(join(output, copy, ".."), { recursive: true });
    writeFileSync(join(output, copy), withShims(source.text, code));
    return copy;
  });
  const args = [...JAVAC_OPTIONS, ...copies, shimPath("grade", "Host.java"), shimPath("grade", "Console.java")];
  const run = await runFirstInstalled(["javac"], args, output, "a Java Development Kit");
  if (run.status !== "done") throw compileFailure(main.path, run.message.replace(/^source[\\/]/gm, ""));
  const trial = await runTool(["java", ...QUICK_JVM, "-cp", ".", "cavegrade.Host"], output);
  if (trial.status !== "done")
    throw new SetupFailure(
      "java cannot run what javac compiles on this computer",
      "put the java and the javac of one Java Development Kit first on the PATH.",
      undefined,
      trial.message.trimEnd().split("\n"),
    );
  const packages = packageOf(main.code);
  const mainClass = typesAround(main.code, main.code.search(/\bvoid\s+main\s*\(/)).join("$") || stemOf(main);
  // A program may load its cave as a resource, from beside its source.
  const sourceRoot = posix.join(posix.dirname(main.path), ...packages.map(() => ".."));
  const resources = [sourceRoot, posix.join(sourceRoot, "../resources"), "."];
  const host = ["cavegrade.Host", canShareJvm(code) ? "again" : "once", output, [...packages, mainClass].join(".")];
  const options = [...QUICK_JVM, "-Xms16m", heapLimit(), "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"];
  return (copy, ...args) => {
    const classPath = [output, ...resources.map((each) => join(copy, each))].join(delimiter);
    return { command: ["java", ...options, "-cp", classPath, ...host, ...args] };
  };
}

/** The environment that makes any JVM signal its reads. It is empty if there are no tools to build the agent with. */
export async function javaAgentIn(folder: string): Promise<Record<string, string>> {
  writeFileSync(join(folder, "manifest"), "Premain-Class: cavegrade.Host\n");
  for (const step of [
    ["javac", ...JAVAC_OPTIONS, "--release", "8", shimPath("grade", "Host.java")],
    ["jar", "cfm", "agent.jar", "manifest", "cavegrade"],
  ])
    if ((await runTool(step, folder)).status !== "done") return {};
  const own = process.env.JAVA_TOOL_OPTIONS ?? "";
  return { JAVA_TOOL_OPTIONS: `${heapLimit()} ${own} "-javaagent:${join(folder, "agent.jar")}"` };
}
