import type { Command } from "commander";
import { version } from "../../../package.json";
import { addCheckCommands } from "./flags/check.js";
import { addDesignCommands } from "./flags/design.js";
import { addGradeCommand } from "./flags/grade.js";
import { addScoreCommand } from "./flags/score.js";
import { allow, CaveCommand, exclude } from "./flags/shared.js";
import { beQuiet } from "./terminal/remarks.js";
import { stderr, stdout } from "./terminal/streams.js";
import { terminalSafe } from "./terminal/text.js";

// This file and `flags` only declare the commands. To keep start-up short, each one is loaded when it runs.

const EXAMPLES = `
Examples:
  cave validate mine.txt
  cave fix mine.txt --diff
  cave edit mine.txt
  cave generate --rooms 25 --spiders 5 --pits 3 -o 25.txt
  cave report hand-ins -o class.html

Exit status: 0 on success, 1 if the cave has an error, 2 if the command is wrong
or a file cannot be read or written.`;

/** Expands the patterns among the paths of any command that takes several. */
async function expandPaths(_: Command, { processedArgs }: Command): Promise<void> {
  const [paths] = processedArgs;
  if (Array.isArray(paths) && paths.some((path) => /[*?]/.test(path)))
    processedArgs[0] = (await import("./files/patterns.js")).expandPatterns(paths);
}

/** The `cave` command, with all its subcommands. */
export function buildProgram(): Command {
  const program = new CaveCommand("cave")
    .description("The toolkit for Hunt the Wumpus caves.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("(add --help to see the options)")
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) => write(`${text.trimEnd().split("\n").map(terminalSafe).join("\n")}\n`),
    })
    .addHelpText("after", EXAMPLES);

  program.commandsGroup("Check a cave:");
  addCheckCommands(program);
  program.commandsGroup("Design one:");
  addDesignCommands(program);
  program.commandsGroup("Run a class:");
  program
    .command("report")
    .description("put a class's caves on one page, with maps, problems and odds")
    .argument("<paths...>", "folders, zips or files")
    .option("-o, --output <file>", "the .html page to write, or a .csv file for Excel")
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/report.js")).report(paths, options));

  addScoreCommand(program);
  addGradeCommand(program);

  // `explain` prints nothing that --quiet would leave out.
  for (const command of program.commands.filter((each) => each.name() !== "explain"))
    command
      .option("-q, --quiet", "print no notes or progress, only results, warnings and errors")
      .on("option:quiet", beQuiet);

  // Hooks run in order, so `score` has taken its agent's command out of the paths by then.
  program.hook("preAction", expandPaths);

  return program.commandsGroup("More:").helpCommand(true);
}
