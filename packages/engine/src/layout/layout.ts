import { UndirectedGraph } from "graphology";
import forceAtlas2 from "graphology-layout-forceatlas2";
import { distance, storable, TUNNEL_LENGTH } from "../cave/geometry.js";
import type { TunnelCave } from "../cave/tunnel-cave.js";
import { tunnelsOf } from "../cave/tunnels.js";
import { Random, type Seed } from "../random/random.js";
import { ok, type Result } from "../result.js";

/** What steers a layout. */
export interface LayoutOptions {
  readonly seed?: Seed;
  readonly onProgress?: (share: number) => void;
}

/** Gives each room a position. */
export function layOutCave(cave: TunnelCave, { seed = 1 }: LayoutOptions = {}): Result<TunnelCave> {
  const random = Random.from(seed, "layout");
  const graph = new UndirectedGraph();
  const tunnels = tunnelsOf(cave).filter(({ from, to }) => from !== to);
  for (const index of cave.rooms.keys())
    graph.addNode(index, { x: 100 * random.fraction(), y: 100 * random.fraction() });
  for (const { from, to } of tunnels) graph.mergeEdge(from, to);
  const points = forceAtlas2(graph, { iterations: 400, settings: { barnesHutOptimize: graph.order > 500 } });
  const total = tunnels.reduce((sum, { from, to }) => sum + distance(points[from], points[to]), 0);
  const scale = total > 0 ? (TUNNEL_LENGTH * tunnels.length) / total : 10;
  const rooms = cave.rooms.map((room, index) => ({
    ...room,
    position: storable({ x: points[index].x * scale, y: points[index].y * scale }),
  }));
  return ok({ ...cave, rooms });
}
