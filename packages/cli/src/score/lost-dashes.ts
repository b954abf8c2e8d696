// PowerShell removes the `--` of `cave score worlds -- python3 agent.py`, so the command arrives as more worlds.
import { existsSync } from "node:fs";
import { isCaveName } from "@cave/engine/formats";
import type { Option } from "commander";
import { Failure } from "../failure.js";
import { isFolder } from "../files/patterns.js";

const namesAgent = (word: string): boolean => /^--(agent|bot|run)(=|$)/.test(word);
const needsQuotes = (word: string): boolean => !/^[\p{L}\p{N}_./\\:=*?+-]+$/u.test(word);
const asLine = (words: readonly string[]): string =>
  words.map((word) => (needsQuotes(word) ? `"${word}"` : word)).join(" ");

function mayBeWorlds(word: string): boolean {
  return isCaveName(word) || /[*?]/.test(word) || isFolder(word);
}

/**
 * Ends `cave score` if an agent's command follows the worlds with no `--`, and gives a line that works in any shell.
 * `words` are those after "score", and `flags` are the ones that it has.
 */
export function refuseLostDashes(words: readonly string[], flags: readonly Option[]): void {
  const flagOf = (word = "") => flags.find(({ short, long }) => word === short || word.split("=")[0] === long);
  const isValue = (at: number): boolean => Boolean(flagOf(words[at - 1])?.required) && !words[at - 1].includes("=");
  const places = [...words.keys()].filter((at) => !flagOf(words[at]) && !isValue(at));
  const start = places.slice(1).find((at) => !mayBeWorlds(words[at]));
  if (start === undefined || places.some((at) => at <= start && words[at].startsWith("-"))) return;
  const [before, command] = [words.slice(0, start), words.slice(start)];
  // Beside another agent, a lone word or a file is more likely a world or one more agent.
  const isProgram = command.length > 1 && /^[\w-]+$/.test(command[0]) && !existsSync(command[0]);
  if (command.some(namesAgent) || (before.some(namesAgent) && !isProgram)) return;
  // Windows PowerShell cannot pass quotes inside quotes, but it leaves a quoted -- alone.
  const ending = command.some(needsQuotes) ? `"--" ${asLine(command)}` : `--run "${command.join(" ")}"`;
  throw new Failure(
    `\`${asLine(command)}\` looks like an agent's command, but there is no -- before it`,
    `PowerShell removes a plain --. This works in every shell: cave score ${asLine(before)} ${ending}`,
  );
}
