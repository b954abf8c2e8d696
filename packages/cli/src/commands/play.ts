import { FAIR_WORLD, generateGridCave, generateTunnelCave } from "@cave/engine/generate";
import {
  byKind,
  type Cave,
  type Cell,
  COUNTED_KINDS,
  type CountedKind,
  EXTRA_KINDS,
  type GridCave,
  type GridSize,
  nameCell,
  OCCUPANTS,
  type TunnelCave,
} from "@cave/engine/model";
import { analyzeGridCave } from "@cave/engine/odds";
import {
  type Fairness,
  isRenumberedForPlay,
  type RuleName,
  rulesFor,
  setUp,
  startByHand,
  startTunnelGame,
  type TunnelRules,
  whyUnplayable,
} from "@cave/engine/play";
import { EXIT, Failure, orFail } from "../failure.js";
import {
  type Allowing,
  failWithDiagnostics,
  load,
  mentionFaults,
  readableCave,
  withGameChoices,
} from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { Console } from "../play/console.js";
import { playGrid } from "../play/grid.js";
import { playTunnels } from "../play/tunnels.js";
import { remark } from "../terminal/remarks.js";
import { mentionIgnored, refuseFlags, withSeed } from "./options.js";

type PinFlags = { readonly [Kind in CountedKind as `${Kind}At`]?: number[] };

interface PlayOptions extends Omit<TunnelRules, "placement" | "rules">, PinFlags, Allowing {
  readonly seed?: string;
  readonly rules?: RuleName;
  readonly grid?: GridSize;
  readonly pitChance?: number;
  readonly fair?: Fairness;
  readonly wumpusAt?: number;
  readonly startAt?: number | Cell;
}

const GENERATED_ROOMS = 20;
/** What both courses deal when they are given no world. */
const COURSE_WORLD: GridSize = { width: 4, height: 4 };

function rulesOf(options: PlayOptions): TunnelRules {
  const placement = { wumpus: options.wumpusAt, ...byKind(COUNTED_KINDS, (kind) => options[`${kind}At`]) };
  return { ...options, rules: orFail(rulesFor("tunnels", options.rules)), placement };
}

async function loadPlayable(path: string, flags: PlayOptions): Promise<[Cave, PlayOptions]> {
  if (path === STANDARD_STREAM)
    throw new Failure(
      "the cave cannot be piped in, because the game reads your moves from there",
      "save the cave to a file first.",
    );
  const loaded = await load(path, { allow: flags.allow, pick: flags.pick });
  const cave = readableCave(loaded);
  // In a grid's game, the seed and the fairness are for its random worlds only.
  const options = withGameChoices(
    loaded,
    flags,
    cave.kind === "grid" ? ["rules"] : ["rules", "classic", "arrows", "fair", "seed"],
  );
  // The flags may fix a cave's hazards or break them. It is the cave's fault only if it fails without them too.
  const obstacle = whyUnplayable(cave);
  if (obstacle && (cave.kind === "grid" || !setUp(cave, rulesOf(options)).ok))
    failWithDiagnostics(loaded, `${path} cannot be played: ${obstacle.message}`);
  mentionFaults(loaded);
  if (cave.kind === "tunnels" && isRenumberedForPlay(cave))
    remark("note", "for this game the rooms are renumbered from 1");
  return [cave, options];
}

async function playTunnelCave(given: TunnelCave | undefined, options: PlayOptions): Promise<void> {
  const { startAt } = options;
  if (typeof startAt === "object")
    throw new Failure("--start-at names a cell, and this is a tunnel cave", "name one room, such as --start-at 7.");
  const { turn, seed } = withSeed(options.seed, (seed) => {
    const shape = options.rules === "yob" ? "dodecahedron" : undefined;
    const cave = given ?? orFail(generateTunnelCave({ rooms: GENERATED_ROOMS, shape, seed }));
    const started = startTunnelGame(cave, { ...rulesOf(options), seed }, startAt);
    return {
      turn: orFail(started, !started.ok && started.error.code === "no-fair-deal" ? EXIT.badCave : EXIT.badCall),
      seed,
    };
  });
  await Console.run(seed, (console) => playTunnels(turn, console));
}

function startingAt(world: GridCave, start: PlayOptions["startAt"]): GridCave {
  if (start === undefined) return world;
  if (typeof start === "number")
    throw new Failure("--start-at names a room, and this is a grid", "name a cell, such as --start-at 2,3.");
  const obstacle = whyUnplayable({ ...world, start });
  if (obstacle) throw new Failure(`cannot start at ${nameCell(start)}: ${obstacle.message}`, "choose another cell.");
  return { ...world, start };
}

async function playGridCave(world: GridCave, options: PlayOptions, seed?: string): Promise<void> {
  const cave = startingAt(world, options.startAt);
  refuseFlags(
    options,
    ["classic", "arrows", ...EXTRA_KINDS, ...OCCUPANTS.map((kind) => `${kind}At` as const)],
    "is for tunnel caves, and this is a grid",
  );
  const turn = orFail(startByHand(cave, orFail(rulesFor("grid", options.rules))), EXIT.badCave);
  if (options.fair && !FAIR_WORLD[options.fair](cave)) {
    const help = `a world from a file is fixed, so Cave cannot deal a fairer one. Play it without --fair, or play --grid ${cave.width}x${cave.height} --fair ${options.fair}.`;
    const isUndecided = orFail(analyzeGridCave(cave)).notComputed !== undefined;
    throw new Failure(
      isUndecided
        ? "Cave cannot tell whether this world, with several Wumpuses, can be won without a guess"
        : `this world cannot be won${options.fair === "no-guess" ? " without a guess" : ""}`,
      help,
      EXIT.badCave,
    );
  }
  await Console.run(seed, (console) => playGrid(turn, console, options.pitChance));
}

/** `cave play`. */
export async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  const { pitChance, fair, rules = "cave" } = options;
  const isCourse = !rulesFor("tunnels", rules).ok;
  const grid = options.grid ?? (isCourse ? COURSE_WORLD : undefined);
  if (path === undefined) mentionIgnored(options, ["allow"], "without a cave file");
  if (path === undefined && grid) {
    refuseFlags(options, ["startAt"], "needs a world from a file, since a random one may have a pit in that cell");
    const { cave, seed } = withSeed(options.seed, (seed) => ({
      cave: orFail(generateGridCave({ ...grid, pitChance, fair, seed, goldOffStart: isCourse })),
      seed,
    }));
    // The generator has already tested this world for fairness.
    return playGridCave(cave, { ...options, fair: undefined }, seed);
  }
  refuseFlags(
    options,
    ["grid", "pitChance"],
    path === undefined ? "needs --grid" : "is for a random world, so it cannot be used with a file",
  );
  const [given, chosen] = path === undefined ? [undefined, options] : await loadPlayable(path, options);
  if (given?.kind === "grid")
    mentionIgnored(options, ["seed"], "on a grid from a file, where nothing is left to chance");
  return given?.kind === "grid" ? playGridCave(given, chosen) : playTunnelCave(given, chosen);
}
