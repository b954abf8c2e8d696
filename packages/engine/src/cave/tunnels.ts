import type { TunnelCave } from "./tunnel-cave.js";

/** A tunnel between two rooms, by their indexes in the cave's list. A loop has the same room at both ends. */
export interface Tunnel {
  readonly from: number;
  readonly to: number;
  readonly isOneWay: boolean;
}

/** Each room number's index in the cave's list. Of two rooms with one number, tunnels lead to the first. */
export function indexesByNumber({ rooms }: TunnelCave): Map<number, number> {
  const indexes = new Map<number, number>();
  for (let index = rooms.length - 1; index >= 0; index--) indexes.set(rooms[index].id, index);
  return indexes;
}

/** Each tunnel of any cave once, leaving out those that lead to no room. */
export function tunnelsOf(cave: TunnelCave): Tunnel[] {
  const indexes = indexesByNumber(cave);
  const exits = cave.rooms.map(({ tunnels }) => new Set(tunnels.map((id) => indexes.get(id))));
  const tunnels: Tunnel[] = [];
  exits.forEach((targets, from) => {
    for (const to of targets) {
      if (to === undefined) continue;
      const isOneWay = !exits[to].has(from);
      if (isOneWay || from <= to) tunnels.push({ from, to, isOneWay });
    }
  });
  return tunnels;
}
