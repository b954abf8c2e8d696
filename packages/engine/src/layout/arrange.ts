import { boxAround } from "../cave/geometry.js";
import type { Drawing } from "../cave/graph.js";
import type { Point } from "../cave/tunnel-cave.js";

/** The space between islands, in tunnel lengths. */
const CHANNEL = 1.2;
/** Screens and handouts are wider than they are high. */
const ASPECT = 1.5;

/** The drawing turned to lie flat, with its first vertex towards the left. A round one has that vertex on top. */
export function turnUpright(at: Drawing): Point[] {
  const size = at.length / 2;
  const mean = (axis: number): number =>
    at.reduce((sum, value, index) => (index % 2 === axis ? sum + value : sum), 0) / size;
  const [centreX, centreY] = [mean(0), mean(1)];
  const points = Array.from({ length: size }, (_, vertex) => ({
    x: at[2 * vertex] - centreX,
    y: at[2 * vertex + 1] - centreY,
  }));
  const moment = (term: (point: Point) => number): number => points.reduce((sum, point) => sum + term(point), 0);
  const [stretch, skew] = [moment(({ x, y }) => x * x - y * y), moment(({ x, y }) => 2 * x * y)];
  const isRound = Math.hypot(stretch, skew) < 0.01 * moment(({ x, y }) => x * x + y * y);
  const angle = isRound ? Math.atan2(points[0].y, points[0].x) + Math.PI / 2 : Math.atan2(skew, stretch) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const mirror = points[0].x * cos + points[0].y * sin > 0 ? -1 : 1;
  return points.map(({ x, y }) => ({ x: mirror * (x * cos + y * sin), y: y * cos - x * sin }));
}

/** Sets islands side by side, in order, starting a new row when one is full. */
export function packIslands(islands: readonly (readonly Point[])[]): Point[][] {
  const boxes = islands.map((points) => boxAround(points, CHANNEL / 2));
  const area = boxes.reduce((sum, { left, top, right, bottom }) => sum + (right - left) * (bottom - top), 0);
  const rowWidth = Math.sqrt(area * ASPECT);
  let [x, y, rowHeight] = [0, 0, 0];
  return islands.map((points, index) => {
    const { left, top, right, bottom } = boxes[index];
    if (x >= rowWidth) [x, y, rowHeight] = [0, y + rowHeight, 0];
    const placed = points.map((point) => ({ x: point.x - left + x, y: point.y - top + y }));
    x += right - left;
    rowHeight = Math.max(rowHeight, bottom - top);
    return placed;
  });
}
