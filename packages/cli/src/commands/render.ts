import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { type Handout, handoutPage } from "@cave/classroom/report";
import { gamePage, gridSvg, renderSvg, withPositions } from "@cave/engine/map";
import { type Cave, type TunnelCave, withAllowed } from "@cave/engine/model";
import { analyzeGridCave } from "@cave/engine/odds";
import {
  type Fairness,
  playableCave,
  type RuleName,
  rulesFor,
  startTunnelGame,
  type TunnelGame,
  whyUnplayable,
} from "@cave/engine/play";
import { count } from "@cave/engine/wording";
import { EXIT, Failure, orFail } from "../failure.js";
import { Batch, type BatchFile, isBatch, withEnding } from "../files/batch.js";
import { isPagePath, type SearchOptions } from "../files/find.js";
import { type Allowing, load, mentionFaults, readableCave, withGameChoices } from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { emit } from "../files/save.js";
import { withProgress } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { mentionIgnored, refuseFlags, titled, withSeed } from "./options.js";

interface RenderOptions extends Allowing, SearchOptions {
  readonly force?: boolean;
  readonly name?: string;
  readonly seed?: string;
  readonly fair?: Fairness;
  readonly rules?: RuleName;
  readonly reveal?: boolean;
  readonly classic?: boolean;
  readonly arrows?: number;
  readonly descriptions?: boolean;
  readonly undo?: boolean;
}

function placed(cave: Cave): Cave {
  if (cave.kind === "grid") return cave;
  return orFail(
    withProgress("laying out", (onProgress) => withPositions(cave, { onProgress })),
    EXIT.badCave,
  );
}

function dealOrFail(cave: TunnelCave, options: RenderOptions & { seed: string }): TunnelGame {
  const started = startTunnelGame(cave, { ...options, rules: orFail(rulesFor("tunnels", options.rules)) });
  return orFail(started, !started.ok && started.error.code === "bad-request" ? EXIT.badCall : EXIT.badCave).game;
}

/** Checks now that the game can start with these flags, so that the author sees any error and not the players. */
function checkDeal(cave: Cave, path: string, options: RenderOptions): void {
  const { seed = "", classic, fair, rules, arrows } = options;
  if (cave.kind === "tunnels") {
    dealOrFail(cave, { seed, classic, fair, rules, arrows });
    return;
  }
  refuseFlags(options, ["classic", "arrows"], "is for a tunnel cave, not for a grid");
  if (!fair) return;
  const { winnable, noGuess } = orFail(analyzeGridCave(cave), EXIT.badCave);
  if ((fair === "winnable" ? winnable : noGuess) === 1) return;
  throw new Failure(
    `${path} cannot be won${fair === "no-guess" ? " without a guess" : ""}`,
    `move its pits, or make a world with \`cave generate --grid ${cave.width}x${cave.height} --fair ${fair}\`.`,
    EXIT.badCave,
  );
}

function renderGame(cave: Cave, path: string, options: RenderOptions): string {
  refuseFlags(options, ["reveal", "descriptions"], "is for a map, not for a game");
  const obstacle = whyUnplayable(cave, { rules: options.rules === "yob" ? options.rules : undefined });
  if (obstacle) throw new Failure(`${path} cannot be played: ${obstacle.message}`, obstacle.help, EXIT.badCave);
  checkDeal(cave, path, options);
  const player = readFileSync(join(__dirname, "..", "editor", "player.js"), "utf8");
  const title = path === STANDARD_STREAM ? "Cave" : basename(path, extname(path));
  return gamePage(placed(cave), title, player, options);
}

function renderMap(cave: Cave, options: RenderOptions): string {
  if (cave.kind === "grid" || !options.reveal) {
    // Yob's game has no fixed start to mark.
    const ruled =
      cave.kind === "tunnels" && options.rules
        ? { ...cave, rules: options.rules === "yob" ? options.rules : undefined }
        : cave;
    return orFail(renderSvg(placed(ruled), { descriptions: options.descriptions }), EXIT.badCave);
  }
  // The key is for the game, so it has the game's room numbers even if the file counts from 0.
  const played = orFail(playableCave(cave), EXIT.badCave);
  const { deal, room } = withSeed(options.seed, (seed) => dealOrFail(played, { ...options, seed }));
  return orFail(renderSvg(placed(played), { descriptions: options.descriptions, reveal: deal, start: room }));
}

/** Warns once about the flags that changed none of the maps, which were of these kinds of cave. */
function mentionIgnoredOnMaps(kinds: ReadonlySet<Cave["kind"]>, options: RenderOptions): void {
  const dealing = ["seed", "fair", "classic", "arrows"] as const;
  mentionIgnored(options, ["undo"], "on a map, since it is for a one-file game");
  if (!kinds.has("tunnels")) {
    if (kinds.has("grid")) mentionIgnored(options, ["descriptions", "rules", ...dealing], "on the map of a grid");
  } else if (!options.reveal) mentionIgnored(options, dealing, "on a map without --reveal, which shows no hazards");
  else if (!options.fair) mentionIgnored(options, ["arrows"], "on where the hazards are, unless you add --fair");
}

/** The cave in a file, and the flags with any choices that it was published with. */
async function caveToDraw(path: string, options: RenderOptions, number?: number): Promise<[Cave, RenderOptions]> {
  const loaded = await load(path, { allow: options.allow, pick: options.pick });
  const cave = titled(withAllowed(readableCave(loaded), options.allow), options.name, number);
  mentionFaults(loaded);
  orFail(rulesFor(cave.kind, options.rules));
  return [cave, withGameChoices(loaded, options, ["rules", "classic", "arrows", "fair", "seed", "undo"])];
}

/** The flags that make `cave play` put the hazards where an answer key shows them. */
function dealFlags({ seed, classic, fair, rules, arrows }: RenderOptions): string {
  const given = Object.entries({ seed, classic, fair, rules, arrows }).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => (value === true ? `--${name}` : `--${name} ${value}`)).join(" ");
}

function handoutOf(cave: Cave, { shortPath }: BatchFile, options: RenderOptions): Handout {
  const map = renderMap(cave, options);
  const isGrid = cave.kind === "grid";
  const key = isGrid ? "answer key" : `answer key for ${dealFlags(options)}`;
  return {
    // A grid's map would give the answer away, so the handout hides what is in it.
    svg: isGrid && !options.reveal ? [...gridSvg(cave, { isHidden: true })].join("") : map,
    heading: isGrid ? cave.name : undefined,
    caption: options.reveal ? `${shortPath} · ${key}` : shortPath,
  };
}

/** Draws several caves, and returns the kinds of cave that they were. */
async function renderAll(batch: Batch, options: RenderOptions): Promise<Set<Cave["kind"]>> {
  const { output, force } = options;
  const kinds = new Set<Cave["kind"]>();
  const caveOf = async ({ path, number }: BatchFile): Promise<Cave> => {
    const [cave] = await caveToDraw(path, options, number);
    kinds.add(cave.kind);
    return cave;
  };
  if (output === undefined)
    throw new Failure(
      "to draw several caves, say where the maps should go",
      "add `-o handouts.html`, or `-o FOLDER` for SVG files.",
    );
  if (!isPagePath(output)) {
    await batch.writeInto(
      output,
      ({ shortPath }) => withEnding(shortPath, ".svg"),
      async (member, file) => emit([renderMap(await caveOf(member), options)], file, force),
    );
    return kinds;
  }
  const handouts = (await batch.map(async (member) => handoutOf(await caveOf(member), member, options))).filter(
    (each): each is Handout => !(each instanceof Failure),
  );
  if (handouts.length === 0) return kinds;
  const kind = options.reveal ? "Answer keys" : "Handouts";
  await emit([handoutPage(options.name ? `${options.name}: ${kind}` : kind, handouts)], output, force);
  remark("note", `wrote ${count(handouts.length, "page")} to ${output}`);
  return kinds;
}

async function renderFile(path: string, options: RenderOptions): Promise<void> {
  const ending = extname(options.output ?? "").toLowerCase();
  if (!["", ".svg", ".html", ".htm"].includes(ending)) {
    throw new Failure(
      `cannot render a ${ending} file`,
      "name an .svg for a map, or an .html for a game. The editor also exports PNG.",
    );
  }
  const isGame = ending.startsWith(".htm");
  const [cave, chosen] = await caveToDraw(path, options);
  await emit([isGame ? renderGame(cave, path, chosen) : renderMap(cave, chosen)], options.output, options.force);
  if (!isGame) mentionIgnoredOnMaps(new Set([cave.kind]), options);
}

/** `cave render`. The seed picks the deal and never the map, so a handout and its answer key match. */
export async function render(paths: readonly string[], options: RenderOptions): Promise<void> {
  if (!isBatch(paths)) return renderFile(paths[0], options);
  const draw = async (seed?: string) => renderAll(await Batch.of(paths, options), { ...options, seed });
  mentionIgnoredOnMaps(await (options.reveal ? withSeed(options.seed, draw) : draw()), options);
}
