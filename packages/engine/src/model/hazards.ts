import { count } from "../wording/phrases.js";
import type { Hazards, Placement, TunnelCave } from "./tunnel-cave.js";

/** All that Cave knows about one kind of hazard. The Wumpus and supplies count as hazards, since each takes a room. */
interface HazardKind {
  /** What it does to a player who comes in. Only bats carry and only supplies refill, since a saved game names them. */
  readonly effect: "kills" | "carries" | "refills";
  /** An extra is left out of the classic game. Otherwise it gets one room if no count is given and a room is left. */
  readonly isExtra: boolean;
  /** Its name as a heading: "Pits". */
  readonly label: string;
  /** Its name in a sentence: "a pit". */
  readonly name: string;
  /** What its rooms are counted as: "2 spider rooms". */
  readonly unit: string;
  /** What the player reads next door. Every kind that kills or carries has one. */
  readonly clue?: string;
  /** What a hint calls that clue: "dank odor". */
  readonly clueName?: string;
  /** What the player reads on coming in. */
  readonly meet?: string;
}

/** Every kind of hazard, in the order of the deal. Users keep seeds, so a new kind goes last. */
export const HAZARDS = {
  wumpus: {
    effect: "kills",
    isExtra: false,
    label: "Wumpus",
    name: "the Wumpus",
    unit: "Wumpus",
    clue: "You smell some nasty Wumpus!",
    clueName: "Wumpus smell",
    meet: "You walk straight into the Wumpus, who has not had lunch.",
  },
  spiders: {
    effect: "kills",
    isExtra: false,
    label: "Spiders",
    name: "spiders",
    unit: "spider room",
    clue: "You hear a faint clicking noise.",
    clueName: "clicking",
    meet: "You blunder into a web, and the giant spiders hurry down to meet you.",
  },
  pits: {
    effect: "kills",
    isExtra: false,
    label: "Pits",
    name: "a pit",
    unit: "pit",
    clue: "You smell a dank odor.",
    clueName: "dank odor",
    meet: "The floor is not there. You fall into a bottomless pit.",
  },
  bats: {
    effect: "carries",
    isExtra: true,
    label: "Bats",
    name: "bats",
    unit: "bat room",
    clue: "You hear the rustle of leathery wings.",
    clueName: "rustling",
  },
  supplies: {
    effect: "refills",
    isExtra: true,
    label: "Supplies",
    name: "supplies",
    unit: "supply room",
    meet: "You find the supply room, and fill your quiver.",
  },
} as const satisfies Record<Occupant, HazardKind>;

/** Anything that takes up a room. */
export type Occupant = keyof Placement;

/** A thing that a cave may hold several of. */
export type CountedKind = Exclude<Occupant, "wumpus">;

type KindWith<Row> = { [Kind in Occupant]: (typeof HAZARDS)[Kind] extends Row ? Kind : never }[Occupant];

/** Everything that takes up a room, in the order in which it is dealt. */
export const OCCUPANTS = Object.keys(HAZARDS) as readonly Occupant[];

/** The things that a cave may hold several of. */
export const COUNTED_KINDS = OCCUPANTS.filter((kind) => kind !== "wumpus");

/** The hazards that the classic game leaves out. */
export const EXTRA_KINDS = OCCUPANTS.filter(isExtra);

/** The hazards that a careful player stays away from, in the order in which they are dealt. */
export const DANGERS = OCCUPANTS.filter(hasClue);

/** Whether the player senses this kind from next door. */
export function hasClue(kind: Occupant): kind is KindWith<{ effect: "kills" | "carries" }> {
  return HAZARDS[kind].effect !== "refills";
}

/** Whether the classic game leaves this kind out. */
export function isExtra(kind: Occupant): kind is KindWith<{ isExtra: true }> {
  return HAZARDS[kind].isExtra;
}

/** Whether this kind kills a player who comes in. */
export function isDeadly(kind: Occupant): kind is KindWith<{ effect: "kills" }> {
  return HAZARDS[kind].effect === "kills";
}

/** An object with a value for each of these kinds. */
export function byKind<Kind extends Occupant, Value>(
  kinds: readonly Kind[],
  valueFor: (kind: Kind, index: number) => Value,
): Record<Kind, Value> {
  const values = {} as Record<Kind, Value>;
  for (let index = 0; index < kinds.length; index++) values[kinds[index]] = valueFor(kinds[index], index);
  return values;
}

/** What the one-number header stands for. */
export const DEFAULT_HAZARDS: Hazards = { spiders: 2, pits: 1 };

/** The hazards of Yob's game. */
export const YOB_HAZARDS: Required<Hazards> = { ...byKind(COUNTED_KINDS, () => 0), pits: 2, bats: 2 };

/** How many rooms hold a kind. There is always one Wumpus. */
export function amountOf(hazards: Hazards, kind: Occupant): number {
  return kind === "wumpus" ? 1 : (hazards[kind] ?? 0);
}

/** Words such as "2 spider rooms". */
export function countHazard(kind: Occupant, amount: number): string {
  return count(amount, HAZARDS[kind].unit);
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
  return OCCUPANTS.reduce((sum, kind) => sum + amountOf(hazards, kind), 1);
}

/** The sum behind `roomsNeeded`, in words. */
export function describeRoomsNeeded(hazards: Hazards): string {
  const terms = COUNTED_KINDS.flatMap((kind) => (hazards[kind] ? [countHazard(kind, hazards[kind])] : []));
  return `${["1 start", countHazard("wumpus", 1), ...terms].join(" + ")} = ${roomsNeeded(hazards)} rooms`;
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
  const lists = byKind(COUNTED_KINDS, (kind) => roomsHolding(placement, kind).flatMap((room) => renumber(room) ?? []));
  const kept = Object.entries(lists).filter(([, rooms]) => rooms.length > 0);
  return { ...(wumpus !== undefined && { wumpus }), ...Object.fromEntries(kept) };
}

/** A hazard that is pinned where it cannot be. */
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
        return { kind, index, room, message: `${HAZARDS[kind].name} cannot be in room ${room}: ${reason}`, help };
      };
      const other = taken.get(room);
      if (!exists(room)) yield fault("there is no such room", "choose one of the cave's rooms.");
      else if (room === start && cave.rules !== "yob") yield fault("the player starts there", "choose another room.");
      else if (other)
        yield fault(
          `it already holds ${HAZARDS[other].name}`,
          "choose another room. Each hazard needs a room of its own.",
        );
      else if (kind !== "wumpus" && index === stated) {
        yield fault(`the cave has only ${countHazard(kind, stated)}`, "raise that number, or pin fewer of them.");
      }
      taken.set(room, kind);
    }
  }
}
