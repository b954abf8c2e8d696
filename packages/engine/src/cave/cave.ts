import type { TunnelCave } from "./tunnel-cave.js";

/** A cave of any kind; `kind` tells which. */
export type Cave = TunnelCave;
