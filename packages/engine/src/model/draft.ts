import type { Cave } from "./cave.js";
import type { GridCave } from "./grid-cave.js";
import type { Room, TunnelCave } from "./tunnel-cave.js";

/** A room number, or the word that a file has in its place. */
export type Typed = number | string;

/** A room as a file has it. */
export interface DraftRoom extends Omit<Room, "id" | "tunnels"> {
  readonly id: Typed;
  readonly tunnels: readonly Typed[];
  /** Set when the file has the room's description and tunnels that lead to it, but not its line of numbers. */
  readonly lacksLine?: true;
}

/** A tunnel cave as a file has it. */
export interface TunnelDraft extends Omit<TunnelCave, "rooms"> {
  readonly rooms: readonly DraftRoom[];
}

/** As much of a cave as can be read from a file, garbled numbers and all. Any cave is a draft, but not the reverse. */
export type Draft = TunnelDraft | GridCave;

/** Whether a room number could be read. */
export function isLegible(typed: Typed): typed is number {
  return typeof typed === "number";
}

function isRoom(room: DraftRoom): room is Room {
  return isLegible(room.id) && room.tunnels.every(isLegible) && !room.lacksLine;
}

/**
 * The cave in a draft, without what is garbled: such a tunnel is left out, and such a room takes the number that
 * `numberOf` gives for its index.
 */
export function legibleCave(draft: Draft, numberOf: (index: number) => number = (index) => index + 1): Cave {
  if (draft.kind === "grid" || draft.rooms.every(isRoom)) return draft as Cave;
  const rooms = draft.rooms.map(
    ({ lacksLine: _, ...room }, index): Room => ({
      ...room,
      id: isLegible(room.id) ? room.id : numberOf(index),
      tunnels: room.tunnels.filter(isLegible),
    }),
  );
  return { ...draft, rooms };
}
