import type { Point } from "./tunnel-cave.js";

/** The usual length of a tunnel on the map. */
export const TUNNEL_LENGTH = 120;

/** A rectangle on the map. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The straight distance between two points. */
export function distance(from: Point, to: Point): number {
  return Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
}

/** The point that lies `share` of the way from one point to another. */
export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point at a distance and an angle, in radians, from another. */
export function outFrom(centre: Point, angle: number, length: number): Point {
  return { x: centre.x + length * Math.cos(angle), y: centre.y + length * Math.sin(angle) };
}

/** How far a point is from the nearest part of a segment. */
export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const along =
    ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / (distance(from, to) ** 2 || 1);
  return distance(point, between(from, to, Math.max(0, Math.min(1, along))));
}

/** Whether two segments cross. Those that only touch do not. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (from: Point, to: Point, point: Point): number =>
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** The smallest box around the points, widened by a margin. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = points.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** A point that a file can hold: finite, within the schema's range, and rounded to a tenth. */
export function storable({ x, y }: Point): Point {
  const tidy = (value: number): number => Math.round(Math.max(-1e9, Math.min(1e9, value)) * 10) / 10 || 0;
  return { x: tidy(x), y: tidy(y) };
}
