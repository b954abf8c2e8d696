import type { Cave } from "../cave/cave.js";
import { sizeFault } from "../cave/limits.js";
import type { TunnelCave } from "../cave/tunnel-cave.js";
import { withUsablePositions } from "../layout/given-positions.js";
import { type LayoutOptions, layOutCave } from "../layout/layout.js";
import { ok, type Result } from "../result.js";
import { gridSvg } from "./draw-grid.js";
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
