import type { Point, TunnelCave } from "@cave/engine/model";
import { outFrom, storable, TUNNEL_LENGTH } from "@cave/engine/model";

const GOLDEN_ANGLE = 2.39996;

/** Whether most rooms have nowhere to stand, so that the whole cave should be laid out. */
export function lacksPositions({ rooms }: TunnelCave): boolean {
  return rooms.filter(({ position }) => !position).length > rooms.length / 2;
}

/** Gives each room that has no position one near a neighbour, or else on a spiral. */
export function fillPositions(cave: TunnelCave): TunnelCave {
  const known = new Map<number, Point | undefined>(cave.rooms.map(({ id, position }) => [id, position]));
  const rooms = cave.rooms.map((room, index) => {
    if (room.position) return room;
    const neighbour = room.tunnels.map((id) => known.get(id)).find(Boolean);
    const reach = 0.6 * TUNNEL_LENGTH * (neighbour ? 1 : Math.sqrt(index));
    return { ...room, position: storable(outFrom(neighbour ?? { x: 0, y: 0 }, index * GOLDEN_ANGLE, reach)) };
  });
  return { ...cave, rooms };
}
