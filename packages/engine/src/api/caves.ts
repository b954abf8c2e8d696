// The public functions that make, edit, draw and analyse caves.

import type { CaveEdit } from "../edit/edit-cave.js";
import * as editing from "../edit/edit-cave.js";
import type { GridCaveRequest } from "../generate/grid-cave.js";
import * as worlds from "../generate/grid-cave.js";
import type { TunnelCaveRequest } from "../generate/tunnel-cave.js";
import * as tunnels from "../generate/tunnel-cave.js";
import type { LayoutOptions } from "../map/layout/layout.js";
import * as layout from "../map/layout/layout.js";
import * as render from "../map/render.js";
import type { SvgOptions } from "../map/tunnel-svg.js";
import type { Cave } from "../model/cave.js";
import type { GridCave } from "../model/grid-cave.js";
import { type Result, refuse } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import type { GridAnalysis, GridOddsRequest } from "../odds/grid/analyze.js";
import * as gridOdds from "../odds/grid/analyze.js";
import type { Odds } from "../odds/odds.js";
import * as tunnelOdds from "../odds/tunnels/analyze.js";
import type { AnalyzeOptions, TunnelAnalysis } from "../odds/tunnels/count-odds.js";
import { andThen, asOptions, checkArgument, unlessIndex } from "./arguments.js";
import { asCave, asGridCave, asTunnelCave } from "./cave-argument.js";

/** Makes a valid cave, the same for the same request in every release. An impossible request is refused. */
export function generateTunnelCave(request: TunnelCaveRequest): Result<TunnelCave> {
  const made = andThen(asOptions("request", request, "tunnelRequest"), tunnels.generateTunnelCave);
  // The refusal's `suggestions` are for the command, and are not public.
  return made.ok ? made : refuse(made.error.code, made.error.message, made.error.help);
}

/** Makes a Wumpus World, the same for the same request in every release. */
export function generateGridCave(request: GridCaveRequest): Result<GridCave> {
  return andThen(asOptions("request", request, "gridRequest"), worlds.generateGridCave);
}

/** Gives each room of a tunnel cave, broken or not, a position. A later release may give a seed a better map. */
export function layOutCave(cave: TunnelCave, options?: LayoutOptions): Result<TunnelCave> {
  return andThen(asTunnelCave(cave), (given) =>
    andThen(asOptions("options", unlessIndex(options), "layoutOptions"), (chosen) => layout.layOutCave(given, chosen)),
  );
}

/** Any cave as a self-contained SVG file. A tunnel cave without positions is laid out first, and a grid is revealed. */
export function renderSvg(cave: Cave, options?: SvgOptions): Result<string> {
  return andThen(asCave(cave), (given) =>
    andThen(asOptions("options", unlessIndex(options), "svgOptions"), (chosen) => render.renderSvg(given, chosen)),
  );
}

/** A cave's odds and shape. It must be valid, though it may have one-way tunnels; `noGuess` is then a lower bound. */
export function analyzeTunnelCave(cave: TunnelCave, options?: AnalyzeOptions): Result<TunnelAnalysis> {
  return andThen(asTunnelCave(cave), (given) =>
    andThen(asOptions("options", unlessIndex(options), "analyzeOptions"), (chosen) =>
      tunnelOdds.analyzeTunnelCave(given, chosen),
    ),
  );
}

/** Whether one world can be won, with and without guessing, and by which actions. */
export function analyzeGridCave(cave: GridCave): Result<GridAnalysis> {
  return andThen(asGridCave(cave), gridOdds.analyzeGridCave);
}

/** The odds over all random worlds of one size. */
export function analyzeRandomGrids(request: GridOddsRequest): Result<Odds> {
  return andThen(asOptions("request", request, "gridOddsRequest"), gridOdds.analyzeRandomGrids);
}

/** The cave after one of the editor's edits, or why it cannot be made. `reviseDocument` carries it into a file. */
export function editCave<Kind extends Cave>(cave: Kind, edit: CaveEdit): Result<Kind> {
  const error = checkArgument("edit", edit, "caveEdit");
  return andThen(asCave(cave), (given) =>
    error ? { ok: false, error } : editing.editCave(given, edit),
  ) as Result<Kind>;
}
