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

/** Each occupant as the subject of a sentence. */
const OCCUPANT_NAMES: Readonly<Record<Occupant, string>> = {
  wumpus: "the Wumpus",
  spiders: "spiders",
  pits: "a pit",
  bats: "bats",
  supplies: "supplies",
};

/** A pin that no deal can honour. */
export interface PinFault {
  readonly kind: Occupant;
  readonly index: number;
  readonly room: number;
  readonly message: string;
  readonly help: string;
}

/** Checks a cave's pinned hazards against its rooms, its counts and each other. */
export function* findPinFaults(
  cave: Pick<TunnelCave, "hazards" | "placement" | "rules">,
  exists: (room: number) => boolean,
  start = 1,
): Generator<PinFault> {
  const taken = new Map<number, Occupant>();
  for (const kind of OCCUPANTS) {
    const stated = kind === "wumpus" ? undefined : hazardsOf(cave)[kind];
    for (const [index, room] of roomsHolding(cave.placement, kind).entries()) {
      const fault = (reason: string, help: string): PinFault => {
        return { kind, index, room, message: `${OCCUPANT_NAMES[kind]} cannot be in room ${room}: ${reason}`, help };
      };
      const other = taken.get(room);
      if (!exists(room)) yield fault("there is no such room", "choose one of the cave's rooms.");
      else if (room === start && cave.rules !== "yob") yield fault("the player starts there", "choose another room.");
      else if (other) yield fault(`it already holds ${OCCUPANT_NAMES[other]}`, "each hazard takes a room of its own.");
      else if (kind !== "wumpus" && index === stated) {
        yield fault(`the cave has only ${countHazard(kind, stated)}`, "raise the count, or pin fewer.");
      }
      taken.set(room, kind);
    }
  }
}
