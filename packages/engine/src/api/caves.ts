// The public functions that make, edit, draw and analyse caves.

import type { CaveEdit } from "../edit/edit-cave.js";
import * as editing from "../edit/edit-cave.js";
import { CELL_PAINTS } from "../edit/grid-cave.js";
import type { GridCaveRequest } from "../generate/grid-cave.js";
import * as worlds from "../generate/grid-cave.js";
import { SHAPES } from "../generate/shapes.js";
import type { TunnelCaveRequest } from "../generate/tunnel-cave.js";
import * as tunnels from "../generate/tunnel-cave.js";
import type { LayoutOptions } from "../map/layout/layout.js";
import * as layout from "../map/layout/layout.js";
import * as render from "../map/render.js";
import type { SvgOptions } from "../map/tunnel-svg.js";
import type { Cave } from "../model/cave.js";
import type { GridCave } from "../model/grid-cave.js";
import { OCCUPANTS } from "../model/hazards.js";
import { type Result, refuse } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import type { GridAnalysis, GridOddsRequest } from "../odds/grid/analyze.js";
import * as gridOdds from "../odds/grid/analyze.js";
import type { Odds } from "../odds/odds.js";
import type { AnalyzeOptions, TunnelAnalysis } from "../odds/tunnels/analyze.js";
import * as tunnelOdds from "../odds/tunnels/analyze.js";
import { FAIRNESS } from "../play/fairness.js";
import { admitCave, admitGrid, admitTunnels } from "./admit-cave.js";
import {
  amount,
  andThen,
  byType,
  callback,
  chance,
  faultIn,
  flag,
  is,
  listOf,
  number,
  oneOf,
  optional,
  record,
  seed,
  settings,
  text,
  unlessIndex,
} from "./checks.js";
import { CELL } from "./grid-game.js";
import { PLACEMENT, RULES } from "./tunnel-game.js";

const coordinate = is("a finite number", Number.isFinite);
const POINT = record({ x: coordinate, y: coordinate });
const EDIT = byType({
  "add-room": { description: text, position: optional(POINT) },
  "delete-room": { room: amount },
  describe: { room: amount, description: text },
  "move-room": { room: amount, position: POINT },
  pin: { room: amount, occupant: optional(oneOf(OCCUPANTS)) },
  dig: { room: amount, to: amount },
  fill: { room: amount, to: amount },
  paint: { cell: CELL, paint: oneOf(CELL_PAINTS) },
  resize: { width: amount, height: amount },
});
const SAMPLING = { seed: optional(seed), onProgress: optional(callback) };
// The generators judge the sizes and counts themselves, since they can name the nearest that would work.
const WORLDS = { width: number, height: number, pitChance: optional(chance), seed: optional(seed) };

const tunnelRequest = settings<TunnelCaveRequest>("request", {
  rooms: number,
  seed: optional(seed),
  spiders: optional(amount),
  pits: optional(amount),
  bats: optional(amount),
  supplies: optional(amount),
  shape: optional(oneOf(SHAPES)),
  odd: optional(oneOf(["loop", "one-way"])),
  descriptions: optional(listOf(text)),
});
const worldRequest = settings<GridCaveRequest>("request", {
  ...WORLDS,
  fair: optional(oneOf(FAIRNESS)),
  pits: optional(amount),
  goldOffStart: optional(flag),
});
const oddsRequest = settings<GridOddsRequest>("request", { ...WORLDS, ...SAMPLING });
const oddsOptions = settings<AnalyzeOptions>("options", { ...RULES, ...SAMPLING, pinned: optional(flag) });
const layoutOptions = settings<LayoutOptions>("options", SAMPLING);
const svgOptions = settings<SvgOptions>("options", {
  descriptions: optional(flag),
  reveal: optional(PLACEMENT),
  start: optional(amount),
});

/** Makes a valid cave, the same for the same request in every release. An impossible request is refused. */
export function generateTunnelCave(request: TunnelCaveRequest): Result<TunnelCave> {
  const made = andThen(tunnelRequest(request), tunnels.generateTunnelCave);
  // The refusal's `suggestions` are for the command, and are not public.
  return made.ok ? made : refuse(made.error.code, made.error.message, made.error.help);
}

/** Makes a Wumpus World, the same for the same request in every release. */
export function generateGridCave(request: GridCaveRequest): Result<GridCave> {
  return andThen(worldRequest(request), worlds.generateGridCave);
}

/** Gives each room of a tunnel cave, broken or not, a position. A later release may give a seed a better map. */
export function layOutCave(cave: TunnelCave, options?: LayoutOptions): Result<TunnelCave> {
  return andThen(admitTunnels(cave), (given) =>
    andThen(layoutOptions(unlessIndex(options)), (chosen) => layout.layOutCave(given, chosen)),
  );
}

/** Any cave as a self-contained SVG file. A tunnel cave without positions is laid out first, and a grid is revealed. */
export function renderSvg(cave: Cave, options?: SvgOptions): Result<string> {
  return andThen(admitCave(cave), (given) =>
    andThen(svgOptions(unlessIndex(options)), (chosen) => render.renderSvg(given, chosen)),
  );
}

/** A cave's odds and shape. It must be valid, though it may have one-way tunnels; `noGuess` is then a lower bound. */
export function analyzeTunnelCave(cave: TunnelCave, options?: AnalyzeOptions): Result<TunnelAnalysis> {
  return andThen(admitTunnels(cave), (given) =>
    andThen(oddsOptions(unlessIndex(options)), (chosen) => tunnelOdds.analyzeTunnelCave(given, chosen)),
  );
}

/** Whether one world can be won, with and without guessing, and by which actions. */
export function analyzeGridCave(cave: GridCave): Result<GridAnalysis> {
  return andThen(admitGrid(cave), gridOdds.analyzeGridCave);
}

/** The odds over all random worlds of one size. */
export function analyzeRandomGrids(request: GridOddsRequest): Result<Odds> {
  return andThen(oddsRequest(request), gridOdds.analyzeRandomGrids);
}

/** The cave after one of the editor's edits, or why it cannot be made. `reviseDocument` carries it into a file. */
export function editCave<Kind extends Cave>(cave: Kind, edit: CaveEdit): Result<Kind> {
  const error = faultIn("edit", edit, EDIT);
  return andThen(admitCave(cave), (given) =>
    error ? { ok: false, error } : editing.editCave(given, edit),
  ) as Result<Kind>;
}
