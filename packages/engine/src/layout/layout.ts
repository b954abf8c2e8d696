import { distance, storable, TUNNEL_LENGTH } from "../cave/geometry.js";
import { graphOf, islandsOf } from "../cave/graph.js";
import type { Point, TunnelCave } from "../cave/tunnel-cave.js";
import { Random, type Seed } from "../random/random.js";
import { ok, type Result, refuse } from "../result.js";
import { grouped } from "../wording/phrases.js";
import { packIslands, turnUpright } from "./arrange.js";
import { drawIsland } from "./island.js";

/** What steers a layout. */
export interface LayoutOptions {
  /** Another seed gives another arrangement. It is 1 by default. */
  readonly seed?: Seed;
  /** Is told how much is done, from 0 to 1, at most once for each percent. */
  readonly onProgress?: (share: number) => void;
}

/** The largest cave that is laid out. */
const MAX_LAID_OUT_ROOMS = 20_000;

/** Cramped maps are enlarged until their closest rooms are this far apart, which leaves some tunnel showing. */
const LEAST_DISTANCE = 72;
const MOST_ENLARGEMENT = 2.5;
const ENLARGED_LIMIT = 1000;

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
