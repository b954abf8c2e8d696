import { seconds, tries } from "../arguments.js";
import { type CaveCommand, choice, exclude, NO_SANDBOX, sandbox } from "./shared.js";

const SCORE_HELP = `
The agent reads "new", then lines of five digits (stench, breeze, glitter, bump,
scream) and answers each with one action, then reads "over SCORE". With --tries,
"over SCORE again" says that the next "new" is the same world once more.

Examples:
  cave score worlds --run "python3 agent.py"
  cave score worlds --agent ada/MyAI.py --agent bo/MyAI.java --bot -o report.html

${NO_SANDBOX}`;

const added = (value: string, earlier: string[] = []): string[] => [...new Set([...earlier, value])];

/** Declares `cave score`. */
export function addScoreCommand(program: CaveCommand): void {
  const score = program
    .command("score")
    .description("run agents over Wumpus Worlds, and rank them")
    .usage("<worlds...> [options] [-- command...]")
    .argument("<worlds...>", "files or folders; after --, the command that starts an agent")
    .option("--run <command>", "the shell command that starts an agent; may be repeated", added)
    .option("--agent <file>", "a course's agent class in Python, Java or C++; may be repeated", added)
    .option("--bot", "also score Cave's own bot, for comparison")
    .addOption(
      choice("--rules <rules>", "which rules to use; by default cave, or with --agent the rules of its course", [
        "cave",
        "uci",
        "holder",
      ]),
    )
    .option("--tries <count>", "play each world this many times, for agents that learn it (default: 1)", tries)
    .addOption(choice("--format <format>", "how to report", ["pretty", "json", "csv"]).default("pretty"))
    .option(
      "--timeout <seconds>",
      "the time limit for each answer; an agent gets 5 more seconds to start (default: 2)",
      seconds,
    )
    .option("-o, --output <file>", "also write an .html page with the ranking and replays, or a .csv file for Excel")
    .addOption(exclude())
    .addOption(sandbox())
    .addHelpText("after", SCORE_HELP)
    .action(async (worlds, options) => (await import("../commands/score.js")).score(worlds, options));

  const dashes = process.argv.indexOf("--");
  program.hook("preSubcommand", async ({ args }, chosen) => {
    if (chosen !== score || dashes >= 0) return;
    (await import("../score/lost-dashes.js")).refuseLostDashes(args.slice(1), score.options);
  });
  // Commander hands over the worlds and the words after `--` as one list.
  program.hook("preAction", (_, chosen) => {
    if (chosen !== score) return;
    const [words] = score.processedArgs;
    const length = dashes < 0 ? 0 : process.argv.length - dashes - 1;
    score.setOptionValue("command", words.splice(words.length - length));
  });

  // What `score --bot` starts.
  program
    .command("baseline-bot <rules>", { hidden: true })
    .action(async (rules) => (await import("../score/bot.js")).serveBot(rules));
}
