import { seconds } from "../arguments.js";
import { type CaveCommand, choice, exclude, NO_SANDBOX } from "./shared.js";

const SCORE_HELP = `
The agent reads "new", then lines of five digits (stench, breeze, glitter, bump,
scream) and answers each with one action, then reads "over SCORE".

Examples:
  cave score worlds -- python3 agent.py
  cave score worlds --agent ada/MyAI.py --agent bo/MyAI.java --bot -o report.html

${NO_SANDBOX}`;

/** Declares `cave score`. */
export function addScoreCommand(program: CaveCommand): void {
  program
    .command("score")
    .description("run agents over Wumpus Worlds, and rank them")
    .usage("<worlds...> [options] [-- command...]")
    .argument("<worlds...>", "files or folders; after --, the command that starts an agent")
    .option(
      "--agent <file>",
      "a course's agent class in Python, Java or C++; may be repeated",
      (file, earlier: string[] = []) => [...new Set([...earlier, file])],
    )
    .option("--bot", "also score Cave's own bot, for comparison")
    .addOption(
      choice("--rules <rules>", "which rules to use; by default cave, or with --agent the rules of its course", [
        "cave",
        "uci",
        "holder",
      ]),
    )
    .addOption(choice("--format <format>", "how to report", ["pretty", "json", "csv"]).default("pretty"))
    .option(
      "--timeout <seconds>",
      "the time limit for each answer; an agent gets 5 more seconds to start (default: 2)",
      seconds,
    )
    .option("-o, --output <file>", "also write an .html page with the ranking and replays, or a .csv file for Excel")
    .addOption(exclude())
    .addHelpText("after", SCORE_HELP)
    .action(async (words, options) => (await import("../commands/score.js")).score(words, options));

  // What `score --bot` starts.
  program
    .command("baseline-bot <rules>", { hidden: true })
    .action(async (rules) => (await import("../score/bot.js")).serveBot(rules));
}
