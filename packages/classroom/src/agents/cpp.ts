import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { compileFailure, runFirstInstalled, shimPath } from "../system/toolchain.js";
import { AGENT_CLASS, type AgentFile, declares, isFile, readSource, type Source, sourcesBeside } from "./agent-file.js";

const HEADER = /\.(hpp|hh|h)$/i;
const BODY_EXTENSIONS = [".cpp", ".cc", ".cxx"];

/** The old standard is tried first, because newer ones add names such as `std::size` that clash with a student's own. */
const STANDARDS = ["gnu++14", "gnu++20"];

const DEFINES_AGENT = /\b(?:MyAI\s*::\s*getAction|Agent\s*::\s*Process)\s*\([^;{]*\{/;
const SIMULATOR = /^(?:Wumpus)?World\./;
const DEFINES_MAIN = /\bint\s+main\s*\(/;

/** The files to give the compiler. */
export interface CppSources {
  /** The file that the shim is appended to: the agent's body if it has one, since its header may not stand alone. */
  readonly declaration: string;
  readonly units: readonly string[];
  /** Files beside it that no header leads to, in case the linker misses something. */
  readonly spares: readonly string[];
}

/** Follows the agent's includes through the folders, taking with each header the file of the same name that defines it. */
export function cppSources(agent: AgentFile, folders: readonly string[]): CppSources {
  const find = (name: string, from: string) => [from, ...folders].map((folder) => resolve(folder, name)).find(isFile);
  const sources = new Map<string, Source>([[agent.path, agent]]);
  const included = new Set<string>();
  for (const { path, text } of sources.values()) {
    for (const [, name] of text.matchAll(/^[ \t\xef\xbb\xbf]*#\s*include\s*"([^"]+)"/gm)) {
      const found = find(name, dirname(path));
      if (found) included.add(found);
      if (found && !sources.has(found)) sources.set(found, readSource(found));
    }
    if (!HEADER.test(path)) continue;
    const stem = basename(path).replace(HEADER, "");
    const bodyPath = [dirname(path), ...folders]
      .flatMap((folder) => BODY_EXTENSIONS.map((extension) => join(folder, stem + extension)))
      .find(isFile);
    if (!bodyPath || sources.has(bodyPath)) continue;
    const body = readSource(bodyPath);
    const isSecondAgent =
      DEFINES_AGENT.test(body.code) && [...sources.values()].some(({ code }) => DEFINES_AGENT.test(code));
    if (!isSecondAgent && !DEFINES_MAIN.test(body.code)) sources.set(bodyPath, body);
  }
  const all = [...sources.values()];
  const bodies = all.filter(({ path }) => !HEADER.test(path) && !included.has(path));
  const { path: declaration } =
    bodies.find(({ code }) => DEFINES_AGENT.test(code)) ??
    all.find(({ code }) => declares(code, AGENT_CLASS[agent.course])) ??
    agent;
  const units = bodies.map(({ path }) => path).filter((path) => path !== declaration);
  const spares = sourcesBeside(agent)
    .filter(
      ({ path, code }) =>
        !sources.has(path) && !HEADER.test(path) && !DEFINES_AGENT.test(code) && !DEFINES_MAIN.test(code),
    )
    .map(({ path }) => path)
    .filter((path) => !SIMULATOR.test(basename(path)));
  return { declaration, units, spares };
}

/** Compiles a C++ agent into the build folder, and gives the command that plays it. */
export async function prepareCpp(agent: AgentFile, buildFolder: string): Promise<string[]> {
  const { course, folder, path } = agent;
  // Only the missing ones are copied, so that a stand-in that includes another gets the student's if there is one.
  for (const name of readdirSync(shimPath(course)))
    if (!isFile(join(folder, name))) copyFileSync(shimPath(course, name), join(buildFolder, name));
  const { declaration, units, spares } = cppSources(agent, [folder, buildFolder]);
  const program = join(buildFolder, process.platform === "win32" ? "agent.exe" : "agent");
  const shim = join(buildFolder, "cave-shim.cpp");
  const defines = course === "uci" ? ["#define CAVE_UCI"] : [];
  const lines = [...defines, `#include "${declaration}"`, `#include "${shimPath("shim.cpp")}"`];
  writeFileSync(shim, `${lines.join("\n")}\n`);
  // No optimising, as in the courses: it turns slips that are harmless there, such as a missing return, into crashes.
  const args = ["-w", "-I", folder, "-I", buildFolder, "-o", program, shimPath("protocol.cpp"), shim, ...units];
  const compile = (standard: string, more: readonly string[]) =>
    runFirstInstalled(
      ["g++", "clang++", "c++"],
      [`-std=${standard}`, ...args, ...more],
      buildFolder,
      "g++ or clang++",
      { readable: [folder] },
    );
  let message = "";
  for (const standard of STANDARDS) {
    let run = await compile(standard, []);
    if (spares.length > 0 && /undefined (reference|symbol)/i.test(run.message)) run = await compile(standard, spares);
    if (run.status === "done") return [program];
    message = run.message;
  }
  const header = course === "uci" ? "MyAI.hpp" : "Agent.h";
  const isStandIn = !isFile(join(folder, header)) && agent.text.includes(`"${header}"`);
  throw compileFailure(
    path,
    message,
    isStandIn
      ? `${header} is not in the same folder, so Cave used the course's original. If you changed it, put your copy there.`
      : undefined,
  );
}
