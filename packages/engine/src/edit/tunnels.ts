import { EXITS, type TunnelCave } from "../cave/tunnel-cave.js";
import { ok, type Result, refuse } from "../result.js";
import { changeRoom } from "./rooms.js";

/** A tunnel, by the indexes of the rooms at its ends. */
export interface Ends {
  readonly from: number;
  readonly to: number;
}

export function isSameTunnel(first: Ends, second: Ends): boolean {
  return (
    (first.from === second.from && first.to === second.to) || (first.from === second.to && first.to === second.from)
  );
}

/** Digs a two-way tunnel, or a loop if both ends are one room. A one-way tunnel gets its missing end. */
export function digTunnel(cave: TunnelCave, { from, to }: Ends): Result<TunnelCave> {
  let dug = cave;
  for (const [index, { id: target }] of [
    [from, cave.rooms[to]],
    [to, cave.rooms[from]],
  ] as const) {
    const { id, tunnels } = dug.rooms[index];
    if (tunnels.includes(target)) continue;
    if (tunnels.length >= EXITS)
      return refuse("neighbour-count", `room ${id} has no free exit`, "remove one of its tunnels first.");
    dug = changeRoom(dug, index, { tunnels: [...tunnels, target] });
  }
  return dug === cave ? refuse("duplicate-tunnel", "that tunnel is already there", "choose another room.") : ok(dug);
}

/** Removes a tunnel from both of its ends. */
export function removeTunnel(cave: TunnelCave, { from, to }: Ends): TunnelCave {
  const without = (current: TunnelCave, index: number, other: number): TunnelCave =>
    changeRoom(current, index, { tunnels: current.rooms[index].tunnels.filter((id) => id !== cave.rooms[other].id) });
  return without(without(cave, from, to), to, from);
}

/** Leads a room's tunnel to another room, at this end only. It keeps its place in the room's list. */
export function redirect(cave: TunnelCave, { from, to }: Ends, target: number): TunnelCave {
  const tunnels = cave.rooms[from].tunnels.map((id) => (id === cave.rooms[to].id ? cave.rooms[target].id : id));
  return changeRoom(cave, from, { tunnels });
}
