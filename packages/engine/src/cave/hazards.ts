import { count } from "../wording/phrases.js";
import type { Hazards, Placement, TunnelCave } from "./tunnel-cave.js";

/** The things that a cave may hold several of, in the order in which they are dealt. */
export const COUNTED_KINDS = ["spiders", "pits", "bats", "supplies"] as const;

/** A thing that a cave may hold several of. */
export type CountedKind = (typeof COUNTED_KINDS)[number];

/** Anything that takes up a room. */
export type Occupant = "wumpus" | CountedKind;

/** Everything that takes up a room, in the order in which it is dealt. */
export const OCCUPANTS: readonly Occupant[] = ["wumpus", ...COUNTED_KINDS];

/** What the one-number header stands for. */
export const DEFAULT_HAZARDS: Hazards = { spiders: 2, pits: 1 };

/** The hazards of Yob's game. */
export const YOB_HAZARDS: Required<Hazards> = { spiders: 0, pits: 2, bats: 2, supplies: 0 };

const NOUNS: Record<CountedKind, string> = {
  spiders: "spider room",
  pits: "pit",
  bats: "bat room",
  supplies: "supply room",
};

/** Words such as "2 spider rooms". */
export function countHazard(kind: CountedKind, amount: number): string {
  return count(amount, NOUNS[kind]);
}

/** The cave's stated hazard counts, or else those of Yob's game or of the one-number header. */
export function hazardsOf(cave: Pick<TunnelCave, "hazards" | "rules">): Hazards {
  return cave.hazards ?? (cave.rules === "yob" ? YOB_HAZARDS : DEFAULT_HAZARDS);
}

/** The rooms that have something pinned to them. */
export function pinnedRooms({ placement }: Pick<TunnelCave, "placement">): number[] {
  return OCCUPANTS.flatMap((kind) => roomsHolding(placement, kind));
}

/** How many rooms the start, the Wumpus and the stated hazards take. */
export function roomsNeeded(hazards: Hazards): number {
  return COUNTED_KINDS.reduce((sum, kind) => sum + (hazards[kind] ?? 0), 2);
}

/** The sum behind `roomsNeeded`, in words. */
export function describeRoomsNeeded(hazards: Hazards): string {
  const terms = COUNTED_KINDS.flatMap((kind) => (hazards[kind] ? [countHazard(kind, hazards[kind])] : []));
  return `${["1 start", "1 Wumpus", ...terms].join(" + ")} = ${roomsNeeded(hazards)} rooms`;
}

/** The rooms to which one kind is pinned or dealt. */
export function roomsHolding(placement: Placement | undefined, kind: Occupant): readonly number[] {
  if (kind !== "wumpus") return placement?.[kind] ?? [];
  return placement?.wumpus === undefined ? [] : [placement.wumpus];
}

/** What is pinned or dealt to a room, if anything. */
export function occupantOf(placement: Placement | undefined, room: number): Occupant | undefined {
  return OCCUPANTS.find((kind) => roomsHolding(placement, kind).includes(room));
}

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
