import type { Entrant } from "@cave/classroom/agents";
import { type WrappedAgent, wrapAgent } from "@cave/classroom/agents";
import { inParallel, scratchFolder } from "@cave/classroom/system";
import type { GridRules } from "@cave/engine/play";
import { asFailure, Failure } from "../failure.js";
import { complain } from "../terminal/remarks.js";

/** The agents that a call names, and the terms on which they play. */
export interface Lineup {
  readonly command: readonly string[];
  readonly agent?: readonly string[];
  readonly bot?: boolean;
  readonly rules?: GridRules;
  readonly timeout: number;
}

/** Par must not depend on the time that students are given. */
const BOT_TIMEOUT = 600;

const LONGEST_NAME = 60;

/** A command as a name for a table. It may hold a whole program, so a long one keeps only its ends. */
function nameOf(command: readonly string[]): string {
  const letters = [...command.join(" ").replace(/\s+/g, " ")];
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME / 3, letters.length - LONGEST_NAME + 1, "…");
  return letters.join("");
}

/** Builds the agents. One that cannot be built is named and left out, so that it does not stop a class's ranking. */
async function wrapAll({ agent = [], rules }: Lineup): Promise<WrappedAgent[]> {
  const outcomes = await inParallel(agent, (file) => wrapAgent(file, rules, scratchFolder().path).catch(asFailure));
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
export async function enter(lineup: Lineup): Promise<{ entrants: Entrant[]; rules: GridRules }> {
  const { command, timeout } = lineup;
  const wrapped = await wrapAll(lineup);
  const rules = lineup.rules ?? wrapped[0]?.rules ?? "cave";
  const odd = wrapped.find((agent) => agent.rules !== rules);
  if (odd)
    throw new Failure(
      `${wrapped[0]?.name} is for the ${rules} rules, and ${odd.name} for ${odd.rules}`,
      "a ranking needs one set of rules. Choose it with --rules.",
    );

  const entrants: Entrant[] = wrapped.map((agent) => ({ ...agent, timeout }));
  if (command.length > 0) entrants.push({ name: nameOf(command), command, timeout });
  if (lineup.bot)
    entrants.push({ name: "bot", command: [...process.argv.slice(0, 2), "par-bot", rules], timeout: BOT_TIMEOUT });
  return { entrants, rules };
}
