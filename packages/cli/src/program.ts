import { formatNames } from "@cave/engine/formats";
import { SHAPES } from "@cave/engine/generate";
import { COUNTED_KINDS, type CountedKind, DEFAULT_HAZARDS, EXTRA_KINDS, HAZARDS } from "@cave/engine/model";
import { FAIRNESS, GRID_RULES, TUNNEL_RULE_NAMES } from "@cave/engine/play";
import { list } from "@cave/engine/wording";
import { Command, Option } from "commander";
import { version } from "../../../package.json";
import {
  allowedCodes,
  chance,
  code,
  codeList,
  gridSize,
  keyPair,
  oddsTarget,
  patternList,
  place,
  roomNumbers,
  seconds,
  sizeRange,
  title,
  wholeNumber,
} from "./arguments.js";
import { REPORT_FORMATS } from "./report/reporter.js";
import { beQuiet } from "./terminal/remarks.js";
import { stderr, stdout } from "./terminal/streams.js";
import { terminalSafe } from "./terminal/text.js";

// This file only declares the commands. To keep start-up short, each one is loaded when it runs.

const FILE = "a cave file, or - for standard input";
const PATHS = "cave files, folders, or - for standard input";

const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);
const seed = (what: string): Option =>
  new Option("--seed <seed>", `any text or number; the same seed gives the same ${what}`);
const output = (): Option => new Option("-o, --output <file>", "write to this file instead of standard output");
const outputs = (): Option =>
  new Option("-o, --output <path>", "write to this file instead of standard output; for several caves, a folder");
const name = (): Option =>
  new Option("--name <title>", "give the cave this title; several caves also get a number").argParser(title);
const to = (): Option =>
  choice(
    "--to <format>",
    "the format to write; by default, the ending of the file after -o decides",
    formatNames(({ write }) => write),
  );
const header = (): Option =>
  choice("--header <shape>", "how many numbers start a text file: short is 1, full is 3, five is 5", [
    "short",
    "full",
    "five",
  ]);
const force = (also = ""): Option =>
  new Option("--force", `overwrite the input file, even if the output loses some of it${also}`);
const OR_UNCLEAR = "; also accept a file that does not look like a cave";
const allow = (): Option =>
  new Option("--allow <code>", "treat this problem as intended, so that it is only a note; may be repeated").argParser(
    allowedCodes,
  );
const pick = (): Option =>
  new Option("--pick <number>", "which cave to take, if the file has several").argParser(wholeNumber);
const exclude = (): Option =>
  new Option(
    "--exclude <pattern>",
    'in folders, skip what matches, such as old or "*.json"; may be repeated',
  ).argParser(patternList);
const csvOutput = (): Option =>
  new Option("-o, --output <file>", "save the results as a .csv file that Excel can open");
const classic = (): Option => new Option("--classic", `use the classic game, without ${list(EXTRA_KINDS)}`);
const gameRules = (): Option =>
  choice(
    "--rules <name>",
    "yob for the 1973 game, uci or holder for a course's grid game; by default, the rules that the cave names",
    [...new Set([...TUNNEL_RULE_NAMES, ...GRID_RULES])],
  );
const arrows = (): Option =>
  new Option("--arrows <count>", "how many arrows the player has (default: 3, or 5 with --rules yob)").argParser(
    wholeNumber,
  );
const rooms = (kind: string, what: string): Option =>
  new Option(`--${kind} <count>`, `how many ${what}`).argParser(wholeNumber);
const hazardCount = (kind: CountedKind, remark = ""): Option => rooms(kind, `${HAZARDS[kind].unit}s${remark}`);
const generatedCount = (kind: CountedKind): Option =>
  hazardCount(
    kind,
    HAZARDS[kind].isExtra ? "; the usual text header cannot store this" : ` (default: ${DEFAULT_HAZARDS[kind] ?? 0})`,
  );
const pinned = (kind: CountedKind): Option =>
  new Option(`--${kind}-at <rooms>`, `put the ${kind} in exactly these rooms, such as 6,9`).argParser(roomNumbers);

const grid = (description: string): Option => new Option("--grid <WxH>", description).argParser(gridSize);
const pitChance = (): Option =>
  new Option("--pit-chance <chance>", "the chance of a pit in each cell of a grid (default: 0.2)").argParser(chance);
const fair = (description: string): Option => choice("--fair <kind>", description, FAIRNESS);

const EXAMPLES = `
Examples:
  cave validate mine.txt
  cave fix mine.txt --diff
  cave edit mine.txt
  cave generate --rooms 25 --spiders 5 --pits 3 -o 25.txt
  cave report hand-ins -o class.html

Exit status: 0 on success, 1 if the cave has an error, 2 if the command is wrong
or a file cannot be read or written.`;

const NO_SANDBOX = `Programs are not sandboxed: they can do anything that you can, even delete your files.
Run code that you do not trust in a container or a virtual machine.`;

const GRADE_HELP = `
Java, Python, C++ and JavaScript usually need no flags. Each program
is built and played in a copy of its folder, on caves that Cave writes for it.

Examples:
  cave grade my-wumpus
  cave grade hand-ins/* --pits 2 -o class.csv
  cave grade ada --build make --run ./wumpus

Exit status: 1 if a check fails, or else 2 if a program cannot be built or started.

${NO_SANDBOX}`;

const SCORE_HELP = `
The agent reads "new", then lines of five digits (stench, breeze, glitter, bump,
scream) and answers each with one action, then reads "over SCORE".

Examples:
  cave score worlds -- python3 agent.py
  cave score worlds --agent ada/MyAI.py --agent bo/MyAI.java --bot -o report.html

${NO_SANDBOX}`;

/** A command that can take a list of options, such as one for each kind of hazard. */
class CaveCommand extends Command {
  override createCommand(name?: string): CaveCommand {
    return new CaveCommand(name);
  }

  addOptions(options: readonly Option[]): this {
    for (const option of options) this.addOption(option);
    return this;
  }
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
  program
    .command("validate")
    .description("check caves, and say what is wrong and where")
    .argument("<paths...>", "files, folders, zips, or - for standard input")
    .addOption(choice("--format <format>", "how to report", REPORT_FORMATS).default("pretty"))
    .addOption(csvOutput())
    .addOption(allow())
    .option("--deny <code>", "report this code as an error; may be repeated", codeList)
    .option("--strict", "fail on warnings too")
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/validate.js")).validate(paths, options));

  program
    .command("explain")
    .description("describe a rule, with a bad and a good example")
    .argument("[code]", "a problem's code, such as one-way-tunnel; leave it out to list them all", code)
    .action(async (wanted) => (await import("./commands/explain.js")).explain(wanted));

  program
    .command("fix")
    .description("repair a cave with the fewest changes, and list them")
    .argument("<paths...>", PATHS)
    .addOption(outputs().conflicts(["write", "diff", "check"]))
    .addOption(
      new Option("--write", "repair the file in place if every fix is safe, keeping its titles and comments").conflicts(
        ["diff", "check"],
      ),
    )
    .option("--diff", "show what --write would change as a diff, and write nothing")
    .option("--check", "write nothing, and exit with 1 if --write would change a file or refuse to")
    .option("--standard", "with --write, --diff or --check: use the standard layout, and drop titles and comments")
    .addOption(choice("--format <format>", "how to list the changes", ["pretty", "json"]))
    .option(
      "--force",
      `write unsafe fixes too, and overwrite the input even if the output loses some of it${OR_UNCLEAR}`,
    )
    .addOption(pick())
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/fix.js")).fix(paths, options));

  program
    .command("convert")
    .description("write a cave in another format")
    .argument("<paths...>", PATHS)
    .addOption(to())
    .addOption(outputs())
    .addOption(header())
    .addOption(name())
    .addOption(force(OR_UNCLEAR))
    .addOption(pick())
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/convert.js")).convert(paths, options));

  program.commandsGroup("Design one:");
  program
    .command("edit")
    .description("design and test-play a cave in the browser")
    .argument("[file]", "the cave file that Save writes; it need not exist yet")
    .option("--port <number>", "listen on this port", wholeNumber)
    .option("--no-open", "print the address without opening a browser")
    .addOption(
      new Option("-o, --output <file>", "write the whole editor as one .html file that opens on this cave").conflicts(
        "port",
      ),
    )
    .addOption(pick())
    .addOption(allow())
    .action(async (file, options) => (await import("./commands/edit.js")).edit(file, options));

  program
    .command("generate")
    .description("make a new cave")
    .addOption(rooms("rooms", "rooms, from 4 to 1,000,000"))
    .addOptions(COUNTED_KINDS.map(generatedCount))
    .addOption(choice("--shape <shape>", "the shape of the cave (default: random)", SHAPES))
    .addOption(
      choice(
        "--odd <end>",
        "with an odd number of rooms: add a tunnel from a room to itself (loop, the default) or a one-way tunnel",
        ["loop", "one-way"],
      ),
    )
    .option("--descriptions <file>", "read the room descriptions from this file, one per line")
    .addOption(
      grid(
        "make a Wumpus World of this size, such as 4x4, or 4x4..7x7 for a random size; --pits then sets the exact number of pits",
      ).argParser(sizeRange),
    )
    .addOption(pitChance())
    .addOption(fair("with --grid: make only worlds that can be won, or won without guessing"))
    .option(
      "--odds <target>",
      "how often Cave's bot should win: a percentage such as 55%, hardest or easiest",
      oddsTarget,
    )
    .option("--count <number>", "make this many caves, in the folder after -o", wholeNumber)
    .option("--distinct", "with --count: make every cave different, not just numbered differently")
    .addOption(name())
    .addOption(seed("cave"))
    .addOption(header())
    .addOption(to())
    .addOption(output())
    .addOption(force())
    .action(async (options) => (await import("./commands/generate.js")).generate(options));

  program
    .command("grid")
    .description("make a Wumpus World, and draw it with everything visible")
    .argument("<rows>", "how many cells high", wholeNumber)
    .argument("<columns>", "how many cells wide", wholeNumber)
    .addOption(seed("world"))
    .addOption(pitChance())
    .option("-o, --output <file>", "draw it as tiles in this SVG file instead")
    .action(async (height, width, options) => (await import("./commands/grid.js")).grid(height, width, options));

  program
    .command("play")
    .description("hunt the Wumpus; moves may come from a pipe")
    .argument("[file]", "a cave file; without one, a cave is generated")
    .addOption(seed("game"))
    .addOption(gameRules())
    .addOption(grid("play a random Wumpus World of this size, such as 4x4"))
    .addOption(pitChance())
    .addOption(fair("place the hazards so that the game can be won, or won without guessing"))
    .addOption(classic())
    .addOptions(EXTRA_KINDS.map((kind) => hazardCount(kind)))
    .addOption(arrows())
    .option("--start-at <room>", "begin in this room, or in a grid in this cell, such as 2,3", place)
    .option("--wumpus-at <room>", "put the Wumpus in this room", wholeNumber)
    .addOptions(COUNTED_KINDS.map(pinned))
    .addOption(pick())
    .addOption(allow())
    .action(async (file, options) => (await import("./commands/play.js")).play(file, options));

  program
    .command("analyze")
    .alias("analyse")
    .description("tell how often a cave can be won, and what shape it has")
    .argument("[paths...]", PATHS)
    .addOption(choice("--format <format>", "how to report", ["pretty", "json", "csv"]).default("pretty"))
    .addOption(csvOutput())
    .addOption(classic())
    .addOptions(EXTRA_KINDS.map((kind) => hazardCount(kind)))
    .addOption(
      choice("--rules <name>", "yob for the 1973 game; by default, the rules that the cave names", TUNNEL_RULE_NAMES),
    )
    .option("--pinned", "count only the games in which pinned hazards stay in their rooms")
    .addOption(grid("give the odds over random Wumpus Worlds of this size instead"))
    .addOption(pitChance())
    .option("--seed <seed>", "the seed for picking sample games, when there are too many to try them all (default: 1)")
    .addOption(pick())
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/analyze.js")).analyze(paths, options));

  program
    .command("layout")
    .description("give each room a position, and write the cave as JSON")
    .argument("<file>", FILE)
    .option("--seed <seed>", "any text or number; another seed gives another map (default: 1)")
    .addOption(output())
    .addOption(force())
    .addOption(pick())
    .addOption(allow())
    .action(async (file, options) => (await import("./commands/layout.js")).layout(file, options));

  program
    .command("render")
    .description("draw a map as SVG, or make a one-file game")
    .argument("<paths...>", PATHS)
    .option(
      "-o, --output <file>",
      "an .svg file for a map or an .html file for a game; for several caves, a folder of maps or an .html page to print",
    )
    .option("--descriptions", "list the rooms' descriptions under the map")
    .option("--reveal", "show where the hazards are, as an answer key")
    .option("--undo", "let the players of a one-file game undo moves")
    .addOption(seed("hazard positions as in cave play"))
    .addOption(gameRules())
    .addOption(fair("place the hazards as cave play --fair does"))
    .addOption(arrows())
    .addOption(classic())
    .addOption(name())
    .addOption(force())
    .addOption(pick())
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/render.js")).render(paths, options));

  program.commandsGroup("Run a class:");
  program
    .command("report")
    .description("put a class's caves on one page, with maps, problems and odds")
    .argument("<paths...>", "folders, zips or files")
    .option("-o, --output <file>", "the .html page to write, or a .csv file for Excel")
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("./commands/report.js")).report(paths, options));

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
    .action(async (words, options) => (await import("./commands/score.js")).score(words, options));

  // What `score --bot` starts.
  program
    .command("baseline-bot <rules>", { hidden: true })
    .action(async (rules) => (await import("./score/bot.js")).serveBot(rules));

  program
    .command("grade")
    .description("play students' Wumpus programs, and say which rules they follow")
    .argument("<folders...>", "a folder or zip for each program")
    .option("--build <command>", "the shell command that builds a program")
    .option("--run <command>", "the shell command that starts it")
    .option("--cave-file <name>", "the file that it reads its cave from")
    .addOption(
      choice("--header <shape>", "whether it expects one number (short) or three (full) on the cave's first line", [
        "short",
        "full",
      ]),
    )
    .addOption(rooms("spiders", "spider rooms to expect if the first line has one number (default: 2)"))
    .addOption(rooms("pits", "pits to expect if the first line has one number (default: 1)"))
    .option("--keys <move,shoot>", "what to type to move and to shoot, such as m,s", keyPair)
    .option(
      "--answer <line>",
      "the answer to a question before the game; may be repeated",
      (line, earlier: string[] = []) => [...earlier, line],
    )
    .option(
      "--time-limit <seconds>",
      "the time limit for each program; unfinished checks are reported as unknown",
      seconds,
      300,
    )
    .addOption(
      choice("--format <format>", "how to report", ["pretty", "json", "csv", "junit", "gradescope"]).default("pretty"),
    )
    .addOption(csvOutput())
    .addHelpText("after", GRADE_HELP)
    .action(async (folders, options) => (await import("./commands/grade.js")).grade(folders, options));

  // `explain` prints nothing that --quiet would leave out.
  for (const command of program.commands.filter((each) => each.name() !== "explain"))
    command
      .option("-q, --quiet", "print no notes or progress, only results, warnings and errors")
      .on("option:quiet", beQuiet);

  return program.commandsGroup("More:").helpCommand(true);
}
