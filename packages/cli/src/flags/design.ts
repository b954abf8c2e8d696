import { SHAPES } from "@cave/engine/generate";
import { COUNTED_KINDS, type CountedKind, DEFAULT_HAZARDS, EXTRA_KINDS, HAZARDS } from "@cave/engine/model";
import { FAIRNESS, GRID_RULES, TUNNEL_RULE_NAMES } from "@cave/engine/play";
import { list } from "@cave/engine/wording";
import { Option } from "commander";
import { chance, gridSize, oddsTarget, place, roomNumbers, sizeRange, wholeNumber } from "../arguments.js";
import {
  allow,
  type CaveCommand,
  choice,
  csvOutput,
  exclude,
  force,
  header,
  name,
  PATHS,
  pick,
  rooms,
  to,
} from "./shared.js";

const FILE = "a cave file, or - for standard input";
const seed = (what: string): Option =>
  new Option("--seed <seed>", `any text or number; the same seed gives the same ${what}`);
const output = (): Option => new Option("-o, --output <file>", "write to this file instead of standard output");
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

/** Declares the commands that make, play, study and draw a cave. */
export function addDesignCommands(program: CaveCommand): void {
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
    .action(async (file, options) => (await import("../commands/edit.js")).edit(file, options));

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
    .action(async (options) => (await import("../commands/generate.js")).generate(options));

  program
    .command("grid")
    .description("make a Wumpus World, and draw it with everything visible")
    .argument("<rows>", "how many cells high", wholeNumber)
    .argument("<columns>", "how many cells wide", wholeNumber)
    .addOption(seed("world"))
    .addOption(pitChance())
    .option("-o, --output <file>", "draw it as tiles in this SVG file instead")
    .action(async (height, width, options) => (await import("../commands/grid.js")).grid(height, width, options));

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
    .action(async (file, options) => (await import("../commands/play.js")).play(file, options));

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
    .action(async (paths, options) => (await import("../commands/analyze.js")).analyze(paths, options));

  program
    .command("layout")
    .description("give each room a position, and write the cave as JSON")
    .argument("<file>", FILE)
    .option("--seed <seed>", "any text or number; another seed gives another map (default: 1)")
    .addOption(output())
    .addOption(force())
    .addOption(pick())
    .addOption(allow())
    .action(async (file, options) => (await import("../commands/layout.js")).layout(file, options));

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
    .action(async (paths, options) => (await import("../commands/render.js")).render(paths, options));
}
