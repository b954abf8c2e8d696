import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import {
  type AgentProgram,
  foldersNamedBy,
  requireOwnFolders,
  type World,
  type WrappedAgent,
  wrapAgent,
} from "@cave/classroom/agents";
import { scratchFolder } from "@cave/classroom/system";
import type { GridRules } from "@cave/engine/play";
import pMap from "p-map";
import { asFailure, Failure } from "../failure.js";
import { complain } from "../terminal/remarks.js";

/** The flags of `cave score` that name the agents and say how they play. */
export interface AgentFlags {
  /** The words after `--`. */
  readonly command: readonly string[];
  readonly run?: readonly string[];
  readonly agent?: readonly string[];
  readonly bot?: boolean;
  readonly rules?: GridRules;
  readonly timeout?: number;
  readonly sandbox?: boolean;
}

const USUAL_TIMEOUT = 2;
/** The bot's score must not depend on the time limit that students are given. */
const BOT_TIMEOUT = 600;

const LONGEST_NAME = 60;

/** A command as a name for a table. It may hold a whole program, so a long one keeps only its ends. */
function nameOf(command: readonly string[]): string {
  const letters = [...command.join(" ").replace(/\s+/g, " ")];
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME / 3, letters.length - LONGEST_NAME + 1, "…");
  return letters.join("");
}

/** Builds the agents. One that cannot be built is named and left out, so that it does not stop a class's ranking. */
async function wrapAll({ agent = [], rules }: AgentFlags): Promise<WrappedAgent[]> {
  const build = (file: string) => wrapAgent(file, rules, scratchFolder().path).catch(asFailure);
  const outcomes = await pMap(agent, build, { concurrency: availableParallelism() });
  const failures = outcomes.filter((outcome) => outcome instanceof Failure);
  const wrapped = outcomes.filter((outcome): outcome is WrappedAgent => !(outcome instanceof Failure));
  const last = wrapped.length === 0 ? failures.pop() : undefined;
  for (const { message, help, quoted, status } of failures) {
    complain(message, help, quoted);
    process.exitCode = status;
  }
  if (last) throw last;
  return wrapped;
}

/** Gets each agent ready to run. Without stated rules, they are those of the course that the agents' files are for. */
export async function prepareAgents(
  flags: AgentFlags,
  worlds: readonly World[],
): Promise<{ programs: AgentProgram[]; rules: GridRules }> {
  const { agent: files = [], command, run = [], timeout = USUAL_TIMEOUT, sandbox } = flags;
  const commands = [...run, ...(command.length > 0 ? [command] : [])].map((each) => ({
    name: nameOf([each].flat()),
    command: each,
    readable: sandbox ? foldersNamedBy(each) : [],
    writable: sandbox ? [scratchFolder().path] : [],
  }));
  if (sandbox)
    requireOwnFolders(
      [...files.map((name) => ({ name, readable: [dirname(name)] })), ...commands],
      worlds.map(({ path }) => path),
    );
  const wrapped = await wrapAll(flags);
  const rules = flags.rules ?? wrapped[0]?.rules ?? "cave";
  const odd = wrapped.find((agent) => agent.rules !== rules);
  if (odd)
    throw new Failure(
      `${wrapped[0]?.name} is for the ${rules} rules, but ${odd.name} is for the ${odd.rules} rules`,
      "all agents must play by the same rules. Choose them with --rules.",
    );

  const programs: AgentProgram[] = [...wrapped, ...commands].map((agent) => ({ ...agent, timeout }));
  const cave = [process.execPath, realpathSync(process.argv[1])];
  if (flags.bot) programs.push({ name: "bot", command: [...cave, "baseline-bot", rules], timeout: BOT_TIMEOUT });
  return { programs, rules };
}
