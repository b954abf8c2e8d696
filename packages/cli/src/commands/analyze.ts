import {
  CODES,
  EXITS,
  EXTRA_KINDS,
  type GridCave,
  type GridSize,
  pinnedRooms,
  summarise,
  type TunnelCave,
  withAllowed,
} from "@cave/engine/model";
import {
  type AnalyzeOptions,
  analyzeGridCave,
  analyzeRandomGrids,
  analyzeTunnelCave,
  finePercent,
  isComputed,
  narrateRoute,
  narrateShape,
  ODDS_WORDS,
  type Odds,
  type TunnelAnalysis,
} from "@cave/engine/odds";
import { type GridAction, setUp } from "@cave/engine/play";
import { grouped, wrap } from "@cave/engine/wording";
import { Failure, orFail } from "../failure.js";
import { Batch, isBatch } from "../files/batch.js";
import type { SearchOptions } from "../files/find.js";
import {
  type Allowing,
  failWithDiagnostics,
  type Loaded,
  load,
  mentionFaults,
  readableCave,
  withGameChoices,
} from "../files/load.js";
import { displayName } from "../files/read.js";
import { emitCsv, formatWithOutput } from "../files/save.js";
import { deathsTable, type FileOdds, NAME_WIDTH, oddsCsv, oddsTable } from "../report/odds-table.js";
import { withProgress } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";
import { mentionIgnored, refuseFlags } from "./options.js";

interface Flags extends Omit<AnalyzeOptions, "onProgress">, Allowing, SearchOptions {
  readonly format: "pretty" | "json" | "csv";
  readonly grid?: GridSize;
  readonly pitChance?: number;
}

/** An analysis as data and as words. */
interface Findings {
  readonly data: NonNullable<FileOdds["odds"]>;
  /** What was analysed, in a few words. */
  readonly summary: string;
  readonly lines: readonly string[];
  /** Whether the odds keep any hazard in its pinned room. */
  readonly isPinned?: boolean;
}

const TUNNEL_FLAGS = ["classic", ...EXTRA_KINDS, "pinned", "rules"] as const;

const NOTES = {
  pins: "these odds ignore the hazards that the cave pins to rooms; add `--pinned` to keep them there",
  oneWay: "with one-way tunnels, the true odds without a guess may be higher",
  manyTunnels:
    "a room has more tunnels than the player has arrows, so best play is not computed, and the true odds for the bot and without a guess may be higher",
  islands:
    "some rooms cannot be reached, so the longest walk is measured within one part of the cave, and chokepoints are found only in the part with the start",
};

function failAsBroken(loaded: Loaded, help?: string): never {
  return failWithDiagnostics(loaded, `${loaded.name} must be fixed before it can be analysed`, help);
}

/** Why a figure is missing. */
const WHY_NONE = {
  usual: "computed only for small tunnel caves without bats",
  pins: "not computed with pins, which the player does not know",
  yob: "not computed for Yob's game, where the danger moves",
};

function oddsLines(odds: Odds, population: string, whyNone = WHY_NONE.usual): string[] {
  const paint = painterFor(stdout);
  const rows = ODDS_WORDS.map(({ key, name, meaning }) => {
    const share = odds[key];
    if (!isComputed(share)) return `  ${name.padEnd(NAME_WIDTH)}${"–".padStart(6)}  ${paint("dim", whyNone)}`;
    return `  ${name.padEnd(NAME_WIDTH)}${paint("bold", finePercent(share).padStart(6))}  ${paint("dim", meaning)}`;
  });
  return [
    ...rows,
    "",
    odds.method === "exact"
      ? `Exact, over all ${population}.`
      : `Sampled from the ${population}: each is within ±${finePercent(odds.margin)}, with 95% confidence.`,
  ];
}

function shapeLines(shape: TunnelAnalysis["shape"]): string[] {
  return narrateShape(shape).map(([name, value]) => `  ${name.padEnd(NAME_WIDTH)}${value}`);
}

function analyzeTunnels(cave: TunnelCave, loaded: Loaded, flags: Flags): Findings {
  const result = withProgress("analysing", (onProgress) => analyzeTunnelCave(cave, { ...flags, onProgress }));
  if (!result.ok && !loaded.report.valid && CODES.some((code) => code === result.error.code))
    failAsBroken(loaded, "`cave fix` repairs most faults.");
  const data = orFail(result);
  mentionFaults(loaded);
  const hasFault = (code: string): boolean => loaded.report.diagnostics.some((fault) => fault.code === code);
  if (cave.placement && !flags.pinned) remark("note", NOTES.pins);
  const played = orFail(setUp(flags.pinned ? cave : { ...cave, placement: undefined }, flags));
  const isYob = played.rules === "yob";
  if (!isYob && hasFault("one-way-tunnel")) remark("note", NOTES.oneWay);
  if (!isYob && cave.rooms.some(({ tunnels }) => tunnels.length > EXITS)) remark("note", NOTES.manyTunnels);
  if (hasFault("unreachable-room")) remark("note", NOTES.islands);
  const isPinned = pinnedRooms(played).length > 0;
  const placements = data.placements === null ? "placements" : `${grouped(data.placements)} placements`;
  const population = !isPinned
    ? placements
    : data.placements === 1
      ? "games of the one pinned placement"
      : `${placements} that keep the pins`;
  return {
    data,
    isPinned,
    summary: summarise(played),
    lines: [
      ...oddsLines(data, population, WHY_NONE[isYob ? "yob" : isPinned ? "pins" : "usual"]),
      "",
      ...shapeLines(data.shape),
      ...(data.deaths ? ["", ...deathsTable(data.deaths, cave, painterFor(stdout))] : []),
    ],
  };
}

function analyzeWorld(cave: GridCave, loaded: Loaded, flags: Flags): Findings {
  refuseFlags(flags, TUNNEL_FLAGS, "is for tunnel caves, and this is a grid");
  const result = analyzeGridCave(cave);
  const data = result.ok ? result.value : failAsBroken(loaded);
  mentionFaults(loaded);
  const routeLines = (route: readonly GridAction[] | null): string[] =>
    wrap(narrateRoute(route ?? []).join(", ")).map((line) => `  ${line}`);
  const careful = data.noGuess
    ? ["It can be won without a guess.", ...routeLines(data.noGuessRoute)]
    : [data.notComputed ?? `It takes a guess, and Cave's bot guesses ${data.bot ? "right" : "wrong"}.`];
  const lines = data.winnable ? ["It can be won.", ...routeLines(data.route), ...careful] : ["It cannot be won."];
  return { data, summary: summarise(cave), lines };
}

async function findingsFor(path: string | undefined, flags: Flags): Promise<Findings> {
  if (path !== undefined) {
    const loaded = await load(path, { allow: flags.allow, pick: flags.pick });
    const cave = withAllowed(readableCave(loaded), flags.allow);
    if (cave.kind === "grid") return analyzeWorld(cave, loaded, flags);
    return analyzeTunnels(cave, loaded, withGameChoices(loaded, flags, ["rules", "classic"]));
  }
  const { grid } = flags;
  if (!grid)
    throw new Failure("there is nothing to analyse", "name a cave file, or add `--grid 4x4` for random worlds.");
  refuseFlags(flags, TUNNEL_FLAGS, "is for tunnel caves, not for --grid");
  const data = orFail(withProgress("analysing", (onProgress) => analyzeRandomGrids({ ...flags, ...grid, onProgress })));
  return { data, summary: `Random ${grid.width}×${grid.height} worlds`, lines: oddsLines(data, "worlds") };
}

function mentionIgnoredFlags(results: readonly Findings[], flags: Flags): void {
  if (results.length === 0) return;
  if (!results.some(({ data }) => data.method === "sampled"))
    mentionIgnored(flags, ["seed"], "here, because no games were sampled");
  if (!results.some(({ isPinned }) => isPinned))
    mentionIgnored(flags, ["pinned"], "here, because no game with a pinned hazard was counted");
}

async function analyzeAll(batch: Batch, flags: Flags): Promise<void> {
  const results = await batch.map(({ path }) => findingsFor(path, flags));
  mentionIgnoredFlags(
    results.filter((found): found is Findings => !(found instanceof Failure)),
    flags,
  );
  const files = results.map((found, index): FileOdds => {
    const { path } = batch.members[index];
    return found instanceof Failure
      ? { path, summary: found.message }
      : { path, summary: found.summary, odds: found.data };
  });
  if (flags.format === "pretty") stdout.writeLines(oddsTable(files, painterFor(stdout)));
  else if (flags.format === "csv") await emitCsv(oddsCsv(files), flags.output);
  else
    stdout.writeLines([
      JSON.stringify({ files: files.map(({ path, summary, odds }) => ({ path, ...(odds ?? { error: summary }) })) }),
    ]);
}

/** `cave analyze`. */
export async function analyze(paths: readonly string[], given: Flags): Promise<void> {
  const flags = { ...given, format: formatWithOutput(given) };
  if (paths.length > 0)
    refuseFlags(flags, ["grid", "pitChance"], "is for random worlds, so it cannot be used with a file");
  else mentionIgnored(flags, ["allow", "exclude"], "without a cave file");
  if (isBatch(paths)) return analyzeAll(await Batch.of(paths, flags), flags);
  const findings = await findingsFor(paths[0], flags);
  mentionIgnoredFlags([findings], flags);
  const { data, summary, lines } = findings;
  const heading = paths.length > 0 ? `${displayName(paths[0])}: ${summary}` : summary;
  if (flags.format === "csv") await emitCsv(oddsCsv([{ path: paths[0] ?? "", summary, odds: data }]), flags.output);
  else if (flags.format === "json") stdout.writeLines([JSON.stringify(data)]);
  else stdout.writeLines([painterFor(stdout)("bold", terminalSafe(heading)), "", ...lines]);
}
