import { countHazard, hazardsOf, OCCUPANTS, type Occupant, roomsHolding } from "./hazards.js";
import type { TunnelCave } from "./tunnel-cave.js";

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
