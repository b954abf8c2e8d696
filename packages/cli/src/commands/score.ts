import { dirname } from "node:path";
import { languageOf, playTournament } from "@cave/classroom/agents";
import { scorePage } from "@cave/classroom/score";
import { useSandbox } from "@cave/classroom/system";
import type { GridCave } from "@cave/engine/model";
import { Failure } from "../failure.js";
import { isPagePath, type SearchOptions } from "../files/find.js";
import { expandPatterns } from "../files/patterns.js";
import { emit, emitCsv, isCsvPath } from "../files/save.js";
import { requireWritable } from "../files/write.js";
import { csvScores, jsonScores, prettyScores } from "../report/scores.js";
import { type AgentFlags, prepareAgents } from "../score/agents.js";
import { loadWorlds, requirePlayable } from "../score/worlds.js";
import { progressLine } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor } from "../terminal/text.js";
import { mentionIgnored } from "./options.js";

interface ScoreOptions extends AgentFlags, SearchOptions {
  readonly format: "pretty" | "json" | "csv";
  readonly tries?: number;
}

/** A run may be long, so a file that could not be saved is refused before it. */
function requirePagePath(path: string): void {
  if (!isPagePath(path) && !isCsvPath(path))
    throw new Failure(
      `-o writes a web page or a spreadsheet, and ${path} does not end in .html or .csv`,
      "name a file such as scores.html or scores.csv.",
    );
  requireWritable(path);
}

/** `cave score`. */
export async function score(named: readonly string[], options: ScoreOptions): Promise<void> {
  // A shell turns `--agent */MyAI.py` into one agent and many more words.
  const moreAgents = options.agent ? named.filter((word) => languageOf(word)) : [];
  const paths = named.filter((word) => !moreAgents.includes(word));
  const agent = [...new Set([...expandPatterns(options.agent ?? []), ...moreAgents])];
  if (paths.length === 0)
    throw new Failure("no worlds are named", "name files or folders of worlds first, as in `cave score worlds --bot`.");
  if (options.command.length === 0 && !options.run && !options.agent) {
    if (!options.bot)
      throw new Failure("there is no agent to score", 'add --bot, --agent FILE, or --run "python3 agent.py".');
    mentionIgnored(options, ["timeout"], "on Cave's own bot");
  }
  if (options.output !== undefined) requirePagePath(options.output);
  if (options.sandbox) useSandbox([...paths, ...agent.map(dirname), options.output ?? []].flat());

  const worlds = await loadWorlds(paths, options);
  const { programs, rules } = await prepareAgents({ ...options, agent }, worlds);
  requirePlayable(worlds, rules);

  const progress = progressLine("Scoring");
  const agents = await playTournament(programs, rules, worlds, options.tries ?? 1, {
    onProgress: progress.show,
    onTrouble(message) {
      progress.clear();
      remark("warning", message);
    },
  }).finally(progress.clear);

  if (options.format === "pretty") stdout.writeLines(prettyScores(rules, agents, painterFor(stdout)));
  else await emit([options.format === "json" ? jsonScores(rules, agents) : csvScores(agents)], undefined);
  if (isCsvPath(options.output)) await emitCsv(csvScores(agents), options.output);
  else if (options.output !== undefined) {
    const caves = new Map(worlds.map(({ path, cave }) => [path, cave]));
    await emit([scorePage(rules, agents, (path) => caves.get(path) as GridCave)], options.output);
  }
}
