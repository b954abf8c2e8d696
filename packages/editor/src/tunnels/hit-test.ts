import { type CaveMap, EXIT_DISTANCE, LOOP_REACH, type MapRoom, ROOM_RADIUS } from "@cave/engine/map";
import { distance, distanceToSegment, outFrom, type Point, type Tunnel } from "@cave/engine/model";

function nearest<T>(items: readonly T[], gap: (item: T) => number, within: number): T | undefined {
  let best: T | undefined;
  let least = within;
  for (const item of items) {
    const itemGap = gap(item);
    if (itemGap < least) [best, least] = [item, itemGap];
  }
  return best;
}

/** The room at a point, or within `slack` of its wall. */
export function roomAt(rooms: readonly MapRoom[], point: Point, slack: number): MapRoom | undefined {
  return nearest(rooms, (room) => distance(room, point), ROOM_RADIUS + slack);
}

/** The room that has a free exit at a point. */
export function roomWithExitAt({ rooms }: CaveMap, point: Point, slack: number): MapRoom | undefined {
  if (roomAt(rooms, point, 0)) return undefined;
  const gap = (room: MapRoom): number =>
    Math.min(...room.freeExits.map((angle) => distance(outFrom(room, angle, EXIT_DISTANCE), point)));
  return nearest(rooms, gap, 6 + slack);
}

export function tunnelAt({ rooms, tunnels }: CaveMap, point: Point, slack: number): Tunnel | undefined {
  const gap = ({ from, to }: Tunnel): number =>
    from === to
      ? distance(outFrom(rooms[from], rooms[from].loop ?? 0, 0.7 * LOOP_REACH), point) - 14
      : distanceToSegment(point, rooms[from], rooms[to]);
  return nearest(tunnels, gap, 5 + slack);
}
