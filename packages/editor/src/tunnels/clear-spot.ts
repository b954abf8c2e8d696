import { ROOM_RADIUS } from "@cave/engine/map";
import { distance, distanceToSegment, outFrom, type Point, TUNNEL_LENGTH } from "@cave/engine/model";

const GOLDEN_ANGLE = 2.39996;
const MOST_NEIGHBOURS = 10;
const MOST_TRIES = 100;
const ENOUGH_CLEARANCE = 1.3 * ROOM_RADIUS;

/** The place of one of many points that fill a disc evenly, about `gap` apart. */
export function onSpiral(centre: Point, index: number, gap: number, turn = 0): Point {
  return outFrom(centre, (index + turn) * GOLDEN_ANGLE, 0.6 * gap * Math.sqrt(index));
}

/** How near a tunnel between any two of the spot and its neighbours would pass to a third. */
function clearance(spot: Point, rooms: readonly Point[]): number {
  const near = rooms.toSorted((a, b) => distance(a, spot) - distance(b, spot)).slice(0, MOST_NEIGHBOURS);
  const gaps = near.flatMap((a, index) =>
    near
      .slice(0, index)
      .flatMap((b) => [distanceToSegment(spot, a, b), distanceToSegment(a, spot, b), distanceToSegment(b, spot, a)]),
  );
  return Math.min(...gaps);
}

/** A spot near `centre` with room around it, and out of line with its neighbours so that no tunnel hides another. */
export function clearSpot(rooms: readonly Point[], centre: Point): Point {
  let best = { spot: centre, gap: -1 };
  for (let step = 0, tries = 0; tries < MOST_TRIES && best.gap < ENOUGH_CLEARANCE; step++) {
    const spot = onSpiral(centre, step, 0.4 * TUNNEL_LENGTH, rooms.length);
    if (rooms.some((room) => distance(room, spot) < 0.9 * TUNNEL_LENGTH)) continue;
    const gap = clearance(spot, rooms);
    if (gap > best.gap) best = { spot, gap };
    tries++;
  }
  return best.spot;
}
