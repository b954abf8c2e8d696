import type { GridCave } from "./grid-cave.js";
import type { TunnelCave } from "./tunnel-cave.js";

/** A cave of either game; `kind` tells which. */
export type Cave = TunnelCave | GridCave;

/** How many rooms or cells a cave has. */
export function sizeOf(cave: Cave): number {
  return cave.kind === "grid" ? cave.width * cave.height : cave.rooms.length;
}
