import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Decoded, FORMATS, type Format } from "@cave/engine/formats";
import {
  checkShapeCount,
  checkWorldRequest,
  DistinctSet,
  drawSize,
  fixedSizeOf,
  generateGridCave,
  generateTunnelCave,
  type TunnelCaveRequest,
} from "@cave/engine/generate";
import { type Cave, COUNTED_KINDS, type TunnelCave } from "@cave/engine/model";
import { finePercent, type OddsTarget, tuneOdds } from "@cave/engine/odds";
import type { Fairness } from "@cave/engine/play";
import { count, grouped, plainLine } from "@cave/engine/wording";
import type { SizeRange } from "../arguments.js";
import { Failure, orFail } from "../failure.js";
import { mentionGuess } from "../files/load.js";
import { protectInput, readBytes, STANDARD_STREAM } from "../files/read.js";
import { chooseFormat, emit, mentionMissingCounts, type SaveOptions, serialise } from "../files/save.js";
import { makeFolder } from "../files/write.js";
import { withProgress } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { mentionIgnored, mentionIgnoredHeader, refuseFlags, titled, withSeed } from "./options.js";

interface GenerateOptions extends SaveOptions, Partial<Omit<TunnelCaveRequest, "seed" | "descriptions">> {
  readonly seed?: string;
  readonly descriptions?: string;
  readonly grid?: SizeRange;
  readonly pitChance?: number;
  readonly fair?: Fairness;
  readonly name?: string;
  readonly count?: number;
  readonly odds?: OddsTarget;
  readonly distinct?: boolean;
}

const MOST_IN_A_SET = 100_000;
const MOST_TUNED = 1000;

function readDescriptions(path: string, rooms: number): string[] {
  const bytes = readBytes(path);
  if (!bytes) throw new Failure(`${path} is too large to be a list of descriptions`);
  const { refusal, text, encoding } = new Decoded(bytes);
  if (refusal) throw new Failure(`${path}: ${refusal.message}`, refusal.help);
  mentionGuess(path, encoding);
  const lines = text
    .split("\n")
    .map(plainLine)
    .filter((line) => line !== "");
  if (lines.length === 0) throw new Failure(`${path} has no descriptions`, "write one description per line.");
  if (lines.length < rooms)
    remark("note", `${path} has ${count(lines.length, "description")} for ${count(rooms, "room")}, so they repeat`);
  return lines;
}

function mentionSpareEnd({ rooms }: TunnelCave): void {
  if (rooms.length % 2 === 0) return;
  const reason = `with an odd number of rooms, the ${grouped(3 * rooms.length)} exits cannot all be joined in pairs`;
  for (const { id, tunnels } of rooms) {
    const to = tunnels.find((other) => other === id || !rooms[other - 1].tunnels.includes(id));
    if (to === undefined) continue;
    const oneWay = `a one-way tunnel to room ${to}; validate with --allow one-way-tunnel`;
    remark("note", `${reason}, so room ${id} has ${to === id ? "a loop tunnel to itself" : oneWay}`);
    return;
  }
}

function tunnelMaker(options: GenerateOptions): (seed: string) => Cave {
  const rooms = options.rooms ?? fixedSizeOf(options.shape);
  if (rooms === undefined)
    throw new Failure("the cave needs a size", "try `cave generate --rooms 20`, or `--grid 4x4`.");
  refuseFlags(
    options,
    ["pitChance", "fair"],
    "needs --grid: a tunnel cave's hazards are placed only when it is played",
  );
  if (options.shape && options.shape !== "random")
    refuseFlags(options, ["odds"], `changes the tunnels, so it cannot be used with --shape ${options.shape}`);
  if (rooms % 2 === 0) mentionIgnored(options, ["odd"], "with an even number of rooms");
  if (options.distinct) orFail(checkShapeCount(options.count ?? 1, rooms, options.shape));
  const descriptions = options.descriptions === undefined ? undefined : readDescriptions(options.descriptions, rooms);
  return (seed) => orFail(generateTunnelCave({ ...options, rooms, seed, descriptions }));
}

function gridMaker(options: GenerateOptions, { least, most }: SizeRange, format: Format): (seed: string) => Cave {
  refuseFlags(
    options,
    ["rooms", ...COUNTED_KINDS.filter((kind) => kind !== "pits"), "shape", "odd", "descriptions", "header", "odds"],
    "is for tunnel caves, not for --grid",
  );
  const { isSquare, holds } = FORMATS[format];
  const request = {
    pitChance: options.pitChance,
    pits: options.pits,
    fair: options.fair,
    goldOffStart: holds !== "all",
  };
  for (const size of [least, most]) {
    if (isSquare && size.width !== size.height)
      throw new Failure(`the ${format} format holds only square worlds`, "choose a square size, or --to uci.");
    orFail(checkWorldRequest({ ...size, ...request }));
  }
  return (seed) => orFail(generateGridCave({ ...drawSize(least, most, seed, isSquare), ...request, seed }));
}

/**
 * Runs the searches for --odds and --distinct first, so that no file is written if one of them fails.
 * Returns a function for each seed that gives its cave, so that a large set is not held in memory.
 */
function chooseCaves(make: (seed: string) => Cave, seeds: readonly string[], options: GenerateOptions): (() => Cave)[] {
  const { odds: target, distinct } = options;
  if (target !== undefined && seeds.length > MOST_TUNED)
    throw new Failure(`with --odds, --count must be at most ${grouped(MOST_TUNED)}`);
  const set = distinct ? new DistinctSet() : undefined;
  const reached: number[] = [];
  const chooseOne = (first: string): (() => Cave) => {
    const seed = set ? orFail(set.freshSeed(make, first)) : first;
    if (target === undefined) {
      set?.add(make(seed));
      return () => make(seed);
    }
    const { cave, odds } = orFail(tuneOdds(make(seed) as TunnelCave, target, { seed, taken: set?.keys }));
    set?.add(cave);
    reached.push(odds);
    return () => cave;
  };
  const caves = withProgress("searching", (onProgress) =>
    seeds.map((seed, index) => {
      onProgress(index / seeds.length);
      return chooseOne(seed);
    }),
  );
  if (target !== undefined) {
    const ends = new Set([Math.min(...reached), Math.max(...reached)].map(finePercent));
    remark("note", `Cave's bot wins ${[...ends].join(" to ")} of its games`);
  }
  return caves;
}

/** Warns about files left from an earlier set, since other commands would treat them as part of this one. */
function mentionLeftovers(folder: string, paths: readonly string[]): void {
  const written = new Set(paths);
  const left = readdirSync(folder).filter(
    (name) => /^(cave|world)-\d+\.\w+$/.test(name) && !written.has(join(folder, name)),
  );
  if (left.length > 0)
    remark("warning", `${folder} also holds ${count(left.length, "file")} of an earlier set, such as ${left[0]}`);
}

/** Writes a numbered set. Each cave has a seed of its own, so that one can be made again without the others. */
async function saveSet(
  make: (seed: string) => Cave,
  seed: string,
  options: GenerateOptions,
  format: Format,
): Promise<void> {
  const { count: amount = 0, output: folder } = options;
  if (folder === undefined || folder === STANDARD_STREAM)
    throw new Failure("--count needs a folder for its files", "add `-o worlds`.");
  if (amount < 1 || amount > MOST_IN_A_SET) throw new Failure(`--count must be from 1 to ${grouped(MOST_IN_A_SET)}`);
  const paths = Array.from({ length: amount }, (_, index) => {
    const number = String(index + 1).padStart(String(amount).length, "0");
    return join(folder, `${options.grid ? "world" : "cave"}-${number}${FORMATS[format].endings[0]}`);
  });
  // A refusal must come before the first file, not in the middle of the set.
  if (!options.force) for (const path of paths) protectInput(path);
  const seeds = paths.map((_, index) => `${seed}-${index + 1}`);
  const caves = chooseCaves(make, seeds, options);
  const replaced = paths.filter((path) => existsSync(path)).length;
  for (const [index, path] of paths.entries()) {
    const cave = titled(caves[index](), options.name, index + 1);
    const pieces = serialise(cave, format, options);
    if (index === 0) {
      mentionMissingCounts(cave, format, options);
      makeFolder(folder);
    }
    await emit(pieces, path, options.force);
  }
  remark(
    "note",
    `wrote ${count(amount, "file")} to ${folder}${replaced > 0 ? `, replacing ${grouped(replaced)}` : ""}`,
  );
  mentionLeftovers(folder, paths);
}

/** `cave generate`. */
export async function generate(options: GenerateOptions): Promise<void> {
  const format = chooseFormat(options, options.grid || (options.name && !options.header) ? "json" : "text");
  const make = options.grid ? gridMaker(options, options.grid, format) : tunnelMaker(options);
  mentionIgnoredHeader(options, [format]);
  await withSeed(options.seed, async (seed) => {
    if (options.count !== undefined) return saveSet(make, seed, options, format);
    refuseFlags(options, ["distinct"], "only works with --count");
    const cave = titled(chooseCaves(make, [seed], options)[0](), options.name);
    mentionMissingCounts(cave, format, options);
    await emit(serialise(cave, format, options), options.output, options.force);
    if (cave.kind === "tunnels") mentionSpareEnd(cave);
    if (cave.allow && FORMATS[format].holds !== "all")
      remark(
        "note",
        `this cave breaks a rule on purpose, which only JSON can record. Use it with --allow ${cave.allow.join(",")}, or write it as JSON`,
      );
  });
}
