import { boxAround, storable, TUNNEL_LENGTH } from "../cave/geometry.js";
import type { TunnelCave } from "../cave/tunnel-cave.js";

/** A map with less than this much side for each room's share of it is all overlap. */
const CRAMPED = 12;

/** Other tools place nodes within a unit square, or all at the origin. Such positions are enlarged, or dropped. */
export function withUsablePositions(cave: TunnelCave): TunnelCave {
  const points = cave.rooms.flatMap(({ position }) => position ?? []);
  const { left, top, right, bottom } = boxAround(points);
  const spacing = Math.max(right - left, bottom - top) / Math.sqrt(points.length);
  if (points.length < 4 || spacing >= CRAMPED) return cave;
  const scale = (1.2 * TUNNEL_LENGTH) / spacing;
  const rooms = cave.rooms.map(({ position, ...room }) =>
    position && Number.isFinite(scale)
      ? { ...room, position: storable({ x: (position.x - left) * scale, y: (position.y - top) * scale }) }
      : room,
  );
  return { ...cave, rooms };
}
