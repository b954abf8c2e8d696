// What tunnel caves and grid caves have in common.
import { count, list } from "../wording/phrases.js";
import { plainLine } from "../wording/safe-text.js";
import { type GridCave, goldOf, wumpusesOf } from "./grid-cave.js";
import { COUNTED_KINDS, countHazard, hazardsOf } from "./hazards.js";
import type { TunnelCave } from "./tunnel-cave.js";

/** A cave of either game; `kind` tells which. */
export type Cave = TunnelCave | GridCave;

/** What a cave of either kind may say about itself. */
export interface About {
  readonly author?: string;
  /** What the player reads before the game. */
  readonly intro?: string;
  /** The diagnostic codes that the author allows. They are reported as notes, and the repair leaves them alone. */
  readonly allow?: readonly string[];
}

/** The cave with these codes allowed as well as its own. */
export function withAllowed<Kind extends About>(cave: Kind, codes: readonly string[] = []): Kind {
  return codes.length === 0 ? cave : { ...cave, allow: [...new Set([...(cave.allow ?? []), ...codes])] };
}

/** The author's line and the intro's paragraphs, as plain text for a game or a handout. */
export function introduce({ author = "", intro = "" }: About): string[] {
  const lines = [author.trim() && `By ${author.trim()}`, ...intro.split(/[\r\n]+/)];
  return lines.map((line) => plainLine(line).trim()).filter(Boolean);
}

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
