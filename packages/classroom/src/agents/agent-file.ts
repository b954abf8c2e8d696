import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { MAX_FILE_BYTES } from "@cave/engine/model";
import { Failure, fileFailure } from "../system/failure.js";
import { holds, isSandboxed, realPath } from "../system/sandbox.js";

/** The courses whose agents can be wrapped. Each has the rules of the same name. */
export type Course = "uci" | "holder";

export type AgentLanguage = "python" | "java" | "cpp";

/** A source file, with its comments and strings blanked in `code`. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly code: string;
}

/** A student's agent: the file that was named, and what its source says about it. */
export interface AgentFile extends Source {
  readonly folder: string;
  readonly language: AgentLanguage;
  readonly course: Course;
}

/** The class that each course asks for. */
export const AGENT_CLASS: Readonly<Record<Course, string>> = { uci: "MyAI", holder: "Agent" };

const EXTENSIONS: Readonly<Record<AgentLanguage, RegExp>> = {
  python: /^\.py$/i,
  java: /^\.java$/i,
  cpp: /^\.(cpp|cc|cxx|hpp|hh|h)$/i,
};

const PYTHON_NON_CODE = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const C_NON_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;

/** The language that a file's ending names, if agents may be written in it. */
export const languageOf = (path: string): AgentLanguage | undefined =>
  (Object.keys(EXTENSIONS) as AgentLanguage[]).find((language) => EXTENSIONS[language].test(extname(path)));

/** Whether a path names a plain file. */
export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The plain files in an agent's folder. A link must not carry a file from elsewhere into the sandbox. */
export function filesIn(folder: string): string[] {
  const isOwn = (path: string): boolean => !isSandboxed() || holds(realPath(folder), realPath(path));
  return readdirSync(folder).filter((name) => isFile(join(folder, name)) && isOwn(join(folder, name)));
}

function readLatin1(path: string): string | undefined {
  try {
    return statSync(path).size > MAX_FILE_BYTES ? undefined : readFileSync(path, "latin1");
  } catch (error) {
    throw fileFailure("read", path, error);
  }
}

/** Reads a source file. Latin-1 keeps every byte, whatever the student's editor saved. */
export function readSource(path: string): Source {
  const text = readLatin1(path);
  if (text === undefined) throw new Failure(`${path} is too large to be an agent's source`);
  return { path, text, code: text.replace(languageOf(path) === "python" ? PYTHON_NON_CODE : C_NON_CODE, " ") };
}

/** The other source files in the agent's folder that are in the same language. */
export function sourcesBeside({ folder, path, language }: AgentFile): Source[] {
  return filesIn(folder)
    .filter((name) => name !== basename(path) && languageOf(name) === language)
    .map((name) => join(folder, name))
    .sort()
    .map(readSource);
}

/** Whether the code has the body of a class of this name. */
export function declares(code: string, name: string): boolean {
  return new RegExp(`\\b(?:class|struct|enum|interface|record)\\s+${name}\\b(?!\\s*;)`).test(code);
}

function courseOf(code: string): Course | undefined {
  if (declares(code, "MyAI") || /\bMyAI\s*::\s*getAction\b/.test(code)) return "uci";
  if (/\bPyAgent_Process\b|\bAgent\s*::\s*Process\b/.test(code)) return "holder";
  return declares(code, "Agent") && /\bProcess\s*\(/.test(code) ? "holder" : undefined;
}

/** Reads an agent's file, and tells its language from its name and its course from its code. */
export function readAgentFile(file: string): AgentFile {
  const language = languageOf(file);
  if (!language)
    throw new Failure(
      `${file} is not a Python, Java or C++ source file`,
      "name the file with the agent's class, such as MyAI.py or Agent.cc. To run any other program, give its command with --run.",
    );
  const source = readSource(file);
  const course = courseOf(source.code);
  if (!course)
    throw new Failure(
      `${file} has no class MyAI with a getAction method, and no class Agent with a Process method`,
      'if it reads percepts and prints actions by itself, give its command, as in --run "python3 agent.py".',
    );
  return { ...source, path: resolve(file), folder: dirname(resolve(file)), language, course };
}
