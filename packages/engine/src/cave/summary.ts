import { count } from "../wording/phrases.js";
import type { Cave } from "./cave.js";
import { COUNTED_KINDS, countHazard, hazardsOf } from "./hazards.js";

/** A cave in a few words, such as "25 rooms, 5 spider rooms, 3 pits". */
export function summarise(cave: Cave): string {
  if (cave.kind === "grid") return `${cave.width}×${cave.height} grid, ${count(cave.pits.length, "pit")}`;
  const hazards = hazardsOf(cave);
  const counts = COUNTED_KINDS.flatMap((kind) => (hazards[kind] ? countHazard(kind, hazards[kind]) : []));
  return [count(cave.rooms.length, "room"), ...counts].join(", ");
}
