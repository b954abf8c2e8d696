import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compileFailure, runFirstInstalled, shimPath } from "../system/toolchain.js";
import { AGENT_CLASS, type AgentFile, declares, readSource, type Source, sourcesBeside } from "./agent-file.js";

const namesIn = (code: string): string[] => [...new Set(code.match(/\b[A-Za-z_]\w*/g))];

/** The names of a file's outermost types. */
function typesOf({ code }: Source): string[] {
  let depth = 0;
  return [...code.matchAll(/[{}]|\b(?:class|enum|interface|record)\s+(\w+)/g)].flatMap(([token, name]) => {
    if (name) return depth === 0 ? [name] : [];
    depth += token === "{" ? 1 : -1;
    return [];
  });
}

/** The agent's file and only those that it needs. If two candidates define a type, the earlier one is used. */
export function javaSources(agent: Source, candidates: readonly Source[]): Source[] {
  const owners = new Map<string, Source>();
  for (const source of [agent, ...candidates])
    for (const name of typesOf(source)) if (!owners.has(name)) owners.set(name, source);
  const needed = new Set([agent]);
  for (const { code } of needed)
    for (const name of namesIn(code)) {
      const owner = owners.get(name);
      if (owner && !declares(code, name) && !typesOf(owner).some((type) => typesOf(agent).includes(type)))
        needed.add(owner);
    }
  return [...needed];
}

/** Compiles a Java agent into the build folder, and gives the command that plays it. */
export async function prepareJava(agent: AgentFile, buildFolder: string): Promise<string[]> {
  const { course, code, path, folder } = agent;
  const packageName = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1];
  const standIns = readdirSync(shimPath(course))
    .filter((name) => name.endsWith(".java"))
    .map((name) => readSource(shimPath(course, name)))
    .map((source) => (packageName ? { ...source, text: `package ${packageName}; ${source.text}` } : source));
  // Both courses have a class Agent, and one folder may hold agents of both.
  const beside = sourcesBeside(agent).filter((each) => !declares(each.code, "Agent") || /getAction/.test(each.code));
  const classes = join(buildFolder, "classes");
  mkdirSync(classes);
  // javac wants a public class in a file of its name, in one encoding and with no byte order mark, so it gets copies.
  const copies = javaSources(agent, [...beside, ...standIns]).map((source) => {
    const name = source === agent ? `${AGENT_CLASS[course]}.java` : basename(source.path);
    writeFileSync(join(buildFolder, name), new TextDecoder().decode(Buffer.from(source.text, "latin1")));
    return `./${name}`;
  });
  const options = ["-nowarn", "-proc:none", "-encoding", "UTF-8", "-Xprefer:source"];
  const args = [...options, "-sourcepath", folder, "-cp", classes, "-d", classes, ...copies, shimPath("CaveShim.java")];
  const run = await runFirstInstalled(["javac"], args, buildFolder, "a Java Development Kit", { readable: [folder] });
  if (run.status !== "done") throw compileFailure(path, run.message);
  const agentClass = [packageName, AGENT_CLASS[course]].filter(Boolean).join(".");
  return ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classes, "CaveShim", course, agentClass];
}
