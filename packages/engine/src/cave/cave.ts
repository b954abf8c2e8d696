import { count, list } from "../wording/phrases.js";
import { type GridCave, goldOf, wumpusesOf } from "./grid-cave.js";
import { COUNTED_KINDS, countHazard, hazardsOf } from "./hazards.js";
import type { TunnelCave } from "./tunnel-cave.js";

/** A cave of either game; `kind` tells which. */
export type Cave = TunnelCave | GridCave;

/** How many rooms or cells a cave has. */
export function sizeOf(cave: Cave): number {
  return cave.kind === "grid" ? cave.width * cave.height : cave.rooms.length;
}

/** A cave in a few words, such as "25 rooms, 5 spider rooms, 3 pits". */
export function summarise(cave: Cave): string {
  if (cave.kind === "grid") {
    return [
      `${cave.width}×${cave.height} grid`,
      count(cave.pits.length, "pit"),
      ...(cave.moreWumpuses?.length ? [`${wumpusesOf(cave).length} Wumpuses`] : []),
      ...(cave.moreGold?.length ? [`${goldOf(cave).length} gold`] : []),
    ].join(", ");
  }
  if (cave.rules === "yob") return `${count(cave.rooms.length, "room")}, Yob's rules`;
  const hazards = hazardsOf(cave);
  const counts = COUNTED_KINDS.flatMap((kind) => (hazards[kind] ? countHazard(kind, hazards[kind]) : []));
  return [count(cave.rooms.length, "room"), ...counts].join(", ");
}

/** A report's errors and warnings in words, such as "2 errors and 1 warning". It is empty if there are none. */
export function summariseFaults(counts: { readonly error: number; readonly warning: number }): string {
  return list((["error", "warning"] as const).flatMap((kind) => (counts[kind] > 0 ? count(counts[kind], kind) : [])));
}
