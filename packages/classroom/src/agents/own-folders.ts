// Which folders belong to an agent, and so are shown to it in the sandbox.
import { existsSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import type { Command } from "../system/child.js";
import { Failure } from "../system/failure.js";
import { holds, isInstalled, realPath } from "../system/sandbox.js";

/** An agent's name, and the folders that hold its files. */
export interface AgentFolders {
  readonly name: string;
  readonly readable: readonly string[];
}

const SHELL_WORD = /"([^"]*)"|'([^']*)'|([^\s"';&|<>()]+)/g;

/** The folders that a command names, and those of the files that it names. A link could lead anywhere, so none is followed. */
export function foldersNamedBy(command: Command): string[] {
  const words =
    typeof command === "string"
      ? [...command.matchAll(SHELL_WORD)].map(([, ...forms]) => forms.join("").replace(/^~(?=\/)/, homedir()))
      : command;
  return words
    .flatMap((word) => [word, ...word.split(/[:=]/)])
    .flatMap((word) => (word ? resolve(word) : []))
    .filter((path) => existsSync(path) && realPath(path) === path && !isInstalled(path) && !holds("/dev", path))
    .map((path) => (statSync(path).isDirectory() ? path : dirname(path)));
}

/** Throws a Failure if an agent's folder would show it a world, another agent or the user's own files. */
export function requireOwnFolders(agents: readonly AgentFolders[], worlds: readonly string[]): void {
  const guarded = [
    { what: "your home folder", path: realPath(homedir()) },
    ...worlds.map((world) => ({ what: `the world ${world}`, path: realPath(world) })),
    { what: "the temporary folder", path: realPath(tmpdir()) },
  ];
  for (const agent of agents) {
    const rivals = agents
      .filter((other) => other !== agent)
      .flatMap(({ name, readable }) =>
        readable.map((folder) => ({ what: `the agent ${name}`, path: realPath(folder) })),
      );
    for (const folder of agent.readable.map(realPath)) {
      const seen = [...guarded, ...rivals].find(({ path }) => holds(folder, path));
      if (seen)
        throw new Failure(
          `--sandbox cannot hide ${seen.what} from ${agent.name}, because both are in ${folder}`,
          "move each agent into a folder of its own, such as ada/agent.py.",
        );
    }
  }
}
