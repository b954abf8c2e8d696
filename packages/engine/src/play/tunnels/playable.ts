import { renumberPins } from "../../cave/renumber.js";
import type { TunnelCave } from "../../cave/tunnel-cave.js";
import { ok, type Result, refuse } from "../../result.js";

/**
 * The cave with its rooms in order from 1, if a game can be played in it at all: each room has its own
 * number and a way out, and each tunnel leads to a room. Other faults, such as one-way tunnels, are kept.
 */
export function playableCave(cave: TunnelCave): Result<TunnelCave> {
  const sorted = cave.rooms.toSorted((first, second) => first.id - second.id);
  if (sorted.length < 2) return refuse("room-count", "the cave has no room for the Wumpus", "add some rooms.");
  const twin = sorted.find((room, index) => room.id === sorted[index - 1]?.id);
  if (twin)
    return refuse("duplicate-room", `there are two rooms numbered ${twin.id}`, "give each room its own number.");

  const isTidy = sorted.every((room, index) => room.id === index + 1);
  const numbers = new Map(isTidy ? [] : sorted.map((room, index) => [room.id, index + 1]));
  const renumber = (room: number): number | undefined => (isTidy ? sorted[room - 1]?.id : numbers.get(room));
  for (const { id, tunnels } of sorted) {
    if (tunnels.length === 0) return refuse("neighbour-count", `room ${id} has no tunnels`, "join it to the cave.");
    const unknown = tunnels.find((room) => renumber(room) === undefined);
    if (unknown === undefined) continue;
    return refuse(
      "unknown-room",
      `room ${id} leads to room ${unknown}, which does not exist`,
      "lead that tunnel to a room.",
    );
  }
  if (isTidy) return ok({ ...cave, rooms: sorted });
  return ok({
    ...cave,
    ...(cave.placement && { placement: renumberPins(cave.placement, renumber) }),
    rooms: sorted.map((room, index) => ({
      ...room,
      id: index + 1,
      tunnels: room.tunnels.map((to) => renumber(to) as number),
    })),
  });
}

/** Whether a playable cave's rooms go by other numbers in a game than in its file. */
export function isRenumberedForPlay({ rooms }: TunnelCave): boolean {
  return rooms.some(({ id }) => id < 1 || id > rooms.length);
}
