import { OCCUPANTS, type Occupant, roomsHolding } from "../cave/hazards.js";
import type { Placement } from "../cave/tunnel-cave.js";
import type { Diagnostic } from "../document/diagnostic.js";
import type { ChartRoom } from "./chart.js";
import type { RoomLook } from "./draw-chart.js";

/** What each room holds under a deal or a set of pins, by room number. */
export function occupantsByRoom(placement: Placement | undefined): Map<number, Occupant> {
  return new Map(OCCUPANTS.flatMap((kind) => roomsHolding(placement, kind).map((room) => [room, kind] as const)));
}

/** Marks the rooms that are at fault, and shows what is placed in each. Free exits already show for themselves. */
export function roomLooks(diagnostics: readonly Diagnostic[], placement?: Placement): (room: ChartRoom) => RoomLook {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const faulty = new Set(
    errors.flatMap(({ code, rooms }) => (code === "unreachable-room" ? rooms : rooms.slice(0, 1))),
  );
  const occupants = occupantsByRoom(placement);
  return ({ id, freeExits }) => {
    const occupant = occupants.get(id);
    return { state: faulty.has(id) && freeExits.length === 0 ? "faulty" : undefined, badges: occupant && [occupant] };
  };
}
