import { copyFileSync, mkdirSync, mkdtempSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { GridRules } from "@cave/engine/play";
import { Failure } from "../system/failure.js";
import { type AgentFile, type AgentLanguage, filesIn, readAgentFile } from "./agent-file.js";
import { prepareCpp } from "./cpp.js";
import { prepareJava } from "./java.js";
import { preparePython } from "./python.js";

/** A program that speaks the line protocol on behalf of a student's class. */
export interface WrappedAgent {
  readonly name: string;
  readonly command: string[];
  readonly cwd: string;
  readonly readable: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly rules: GridRules;
}

const PREPARE: Readonly<Record<AgentLanguage, (agent: AgentFile, buildFolder: string) => Promise<string[]>>> = {
  python: preparePython,
  java: prepareJava,
  cpp: prepareCpp,
};

const COPY_LIMITS = { files: 200, bytes: 50e6 };

/** Copies the files beside the agent, smallest first, so that it finds its data and leaves no logs in the original. */
function copyNeighbours(from: string, to: string): void {
  const files = filesIn(from)
    .filter((name) => !name.startsWith("."))
    .map((name) => ({ name, size: statSync(join(from, name)).size }))
    .sort((first, second) => first.size - second.size);
  let bytes = 0;
  for (const { name, size } of files.slice(0, COPY_LIMITS.files)) {
    bytes += size;
    if (bytes > COPY_LIMITS.bytes) return;
    try {
      copyFileSync(join(from, name), join(to, name));
    } catch {
      // What cannot be read here, the agent could not have read either.
    }
  }
}

/** Builds a course's agent inside the scratch folder, leaving its own untouched. The rules default to its course's. */
export async function wrapAgent(
  file: string,
  rules: GridRules | undefined,
  scratchFolder: string,
): Promise<WrappedAgent> {
  const agent = readAgentFile(file);
  if (rules === "cave")
    throw new Failure(
      `${file} is an agent that turns and walks forward, but the cave rules have no actions for that`,
      `use --rules ${agent.course}, or leave --rules out.`,
    );
  mkdirSync(scratchFolder, { recursive: true });
  const home = mkdtempSync(resolve(scratchFolder, "agent-"));
  const [buildFolder, cwd] = [join(home, "build"), join(home, "run")];
  for (const folder of [buildFolder, cwd]) mkdirSync(folder);
  const command = await PREPARE[agent.language](agent, buildFolder);
  copyNeighbours(agent.folder, cwd);
  // A fixed hash seed keeps the order of Python's sets, and so an agent's moves, the same in every process.
  const env = agent.language === "python" ? { PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8" } : undefined;
  return { name: file, command, cwd, readable: [agent.folder, buildFolder], env, rules: rules ?? agent.course };
}
