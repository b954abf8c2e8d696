import type { Cave } from "../model/cave.js";
import { sizeFault } from "../model/limits.js";
import { ok, type Result } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import { withUsablePositions } from "./cave-map.js";
import { gridSvg } from "./draw-grid.js";
import { type LayoutOptions, layOutCave } from "./layout/layout.js";
import { type SvgOptions, tunnelSvg } from "./tunnel-svg.js";

/** The cave with its own positions if every room has one, and otherwise laid out afresh. */
export function withPositions(cave: TunnelCave, options?: LayoutOptions): Result<TunnelCave> {
  const given = withUsablePositions(cave);
  return given.rooms.every(({ position }) => position) ? ok(given) : layOutCave(cave, options);
}

/** Any cave as a self-contained SVG file. A tunnel cave without positions is laid out first, and a grid is revealed. */
export function renderSvg(cave: Cave, options: SvgOptions = {}): Result<string> {
  if (cave.kind === "grid") {
    const error = sizeFault(cave);
    return error ? { ok: false, error } : ok([...gridSvg(cave)].join(""));
  }
  const placed = withPositions(cave);
  return placed.ok ? ok(tunnelSvg(placed.value, options)) : placed;
}
