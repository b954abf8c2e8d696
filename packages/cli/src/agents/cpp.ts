import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { AGENT_CLASS, declares, type HandIn, isFile, readSource, type Source } from "./hand-in.js";
import { compileFailure, runFirstInstalled, shimPath } from "./toolchain.js";

const HEADER = /\.(hpp|hh|h)$/i;
const BODY_EXTENSIONS = [".cpp", ".cc", ".cxx"];

/** An old one first, since newer ones take names such as `size` from a `using namespace std` program. */
const STANDARDS = ["gnu++14", "gnu++20"];

/** What to hand the compiler. */
export interface CppSources {
  /** The file with the agent's class, which the shim includes. */
  readonly declaration: string;
  readonly units: readonly string[];
}

/** Follows the agent's includes through the folders, taking with each header the file of the same name that defines it. */
export function cppSources(handIn: HandIn, folders: readonly string[]): CppSources {
  const find = (name: string, from: string) => [from, ...folders].map((folder) => resolve(folder, name)).find(isFile);
  const sources = new Map<string, Source>([[handIn.path, handIn]]);
  const included = new Set<string>();
  const agentClass = AGENT_CLASS[handIn.course];
  const definesAgent = new RegExp(`\\b${agentClass}\\s*::\\s*(getAction|Process)\\s*\\([^;{]*\\{`);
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
    const isRival = definesAgent.test(body.code) && definesAgent.test(handIn.code);
    if (!isRival && !/\bint\s+main\s*\(/.test(body.code)) sources.set(bodyPath, body);
  }
  const declaration = [...sources.values()].find(({ code }) => declares(code, agentClass))?.path ?? handIn.path;
  const units = [...sources.keys()].filter((path) => !HEADER.test(path) && !included.has(path) && path !== declaration);
  return { declaration, units };
}

/** Compiles a C++ agent into the build folder, and gives the command that plays it. */
export async function prepareCpp(handIn: HandIn, buildFolder: string): Promise<string[]> {
  const { course, folder, path } = handIn;
  // Only the missing ones are copied, so that a stand-in that includes another gets the hand-in's if there is one.
  for (const name of readdirSync(shimPath(course)))
    if (!isFile(join(folder, name))) copyFileSync(shimPath(course, name), join(buildFolder, name));
  const { declaration, units } = cppSources(handIn, [folder, buildFolder]);
  const program = join(buildFolder, process.platform === "win32" ? "agent.exe" : "agent");
  const shim = join(buildFolder, "cave-shim.cpp");
  const defines = course === "uci" ? ["#define CAVE_UCI"] : [];
  const lines = [...defines, `#include "${declaration}"`, `#include "${shimPath("shim.cpp")}"`];
  writeFileSync(shim, `${lines.join("\n")}\n`);
  // No optimising, as in the courses: it turns slips that are harmless there, such as a missing return, into crashes.
  const args = ["-w", "-I", folder, "-I", buildFolder, "-o", program, shimPath("protocol.cpp"), shim, ...units];
  const compile = (standard: string) =>
    runFirstInstalled(["g++", "clang++", "c++"], [`-std=${standard}`, ...args], buildFolder, "g++ or clang++");
  const usual = await compile(STANDARDS[0]);
  const run = usual.status === "done" ? usual : await compile(STANDARDS[1]);
  if (run.status !== "done") throw compileFailure(path, run);
  return [program];
}
