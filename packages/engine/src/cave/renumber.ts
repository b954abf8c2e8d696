import { COUNTED_KINDS } from "./hazards.js";
import type { Placement } from "./tunnel-cave.js";

/** The pins after their rooms get new numbers. A pin whose room has no new number is dropped. */
export function renumberPins(placement: Placement, renumber: (room: number) => number | undefined): Placement {
  const wumpus = placement.wumpus === undefined ? undefined : renumber(placement.wumpus);
  const lists = COUNTED_KINDS.map(
    (kind) => [kind, (placement[kind] ?? []).flatMap((room) => renumber(room) ?? [])] as const,
  );
  return {
    ...(wumpus !== undefined && { wumpus }),
    ...Object.fromEntries(lists.filter(([, rooms]) => rooms.length > 0)),
  };
}
