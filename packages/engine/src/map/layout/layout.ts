import { boxAround, distance, storable, TUNNEL_LENGTH } from "../../model/geometry.js";
import { type Drawing, graphOf, islandsOf } from "../../model/graph.js";
import { Random, type Seed } from "../../model/random.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { Point, TunnelCave } from "../../model/tunnel-cave.js";
import { grouped } from "../../wording/phrases.js";
import { drawIsland } from "./island.js";

/** The options for laying a cave out. */
export interface LayoutOptions {
  /** Another seed gives another arrangement. It is 1 by default. */
  readonly seed?: Seed;
  /** Called with how much is done, from 0 to 1, at most once for each percent. */
  readonly onProgress?: (share: number) => void;
}

/** The largest cave that is laid out. */
const MAX_LAID_OUT_ROOMS = 20_000;

/** Cramped maps are enlarged until their closest rooms are this far apart, which leaves some tunnel showing. */
const LEAST_DISTANCE = 72;
const MOST_ENLARGEMENT = 2.5;
const ENLARGED_LIMIT = 1000;
/** The space between islands, in tunnel lengths. */
const ISLAND_GAP = 1.2;
/** Screens and handouts are wider than they are high. */
const ASPECT = 1.5;

/** The drawing turned to lie flat, with its first vertex towards the left. A round one has that vertex on top. */
function turnUpright(at: Drawing): Point[] {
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
function packIslands(islands: readonly (readonly Point[])[]): Point[][] {
  const boxes = islands.map((points) => boxAround(points, ISLAND_GAP / 2));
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

/** How long a tunnel should be on the map, so that no two rooms are too close. */
function scaleFor(points: readonly Point[]): number {
  let closest = Infinity;
  for (let first = 0; first < points.length && points.length <= ENLARGED_LIMIT; first++) {
    for (let second = 0; second < first; second++) closest = Math.min(closest, distance(points[first], points[second]));
  }
  return Math.max(TUNNEL_LENGTH, Math.min(MOST_ENLARGEMENT * TUNNEL_LENGTH, LEAST_DISTANCE / closest));
}

/**
 * Gives each room of any cave, broken or not, a position. The work is bounded by steps and not by the clock,
 * so the same seed gives the same map; a later release may give a better one.
 */
export function layOutCave(cave: TunnelCave, { seed = 1, onProgress }: LayoutOptions = {}): Result<TunnelCave> {
  const size = cave.rooms.length;
  if (size > MAX_LAID_OUT_ROOMS) {
    const message = `maps are laid out for up to ${grouped(MAX_LAID_OUT_ROOMS)} rooms, and this cave has ${grouped(size)}`;
    return refuse("too-large", message, "convert it to graphml or dot for a tool that draws very large graphs.");
  }
  const random = Random.from(seed, "layout");
  const islands = islandsOf(graphOf(cave));
  let [roomsDone, percentTold] = [0, 0];
  const drawn = islands.map(({ graph }) => {
    const tell = (share: number): void => {
      const percent = Math.floor((100 * (roomsDone + Math.min(1, share) * graph.length)) / size);
      if (percent > percentTold) onProgress?.(percent / 100);
      percentTold = Math.max(percent, percentTold);
    };
    const drawing = drawIsland({
      graph,
      random,
      effort: Math.min(1, Math.max(200, graph.length) / size),
      onProgress: tell,
    });
    tell(1);
    roomsDone += graph.length;
    return turnUpright(drawing);
  });

  const packed = packIslands(drawn);
  const scale = scaleFor(packed.flat());
  const rooms = [...cave.rooms];
  islands.forEach(({ vertices }, island) => {
    vertices.forEach((index, order) => {
      const { x, y } = packed[island][order];
      rooms[index] = { ...rooms[index], position: storable({ x: x * scale, y: y * scale }) };
    });
  });
  return ok({ ...cave, rooms });
}
