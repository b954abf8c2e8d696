import { UndirectedGraph } from "graphology";
import forceAtlas2 from "graphology-layout-forceatlas2";
import type { Drawing, Graph } from "../../model/graph.js";
import type { Random } from "../../model/random.js";

/** ForceAtlas2 runs in batches of this many iterations, so that progress can be told. */
const BATCH = 25;
const BARNES_HUT_FROM = 500;

/** ForceAtlas2 from random places. */
export function drawByForce(
  graph: Graph,
  random: Random,
  iterations: number,
  onProgress?: (share: number) => void,
): Drawing {
  const held = new UndirectedGraph<{ x: number; y: number }>();
  const side = 10 * Math.sqrt(graph.length);
  for (const vertex of graph.keys())
    held.addNode(vertex, { x: side * (random.fraction() - 0.5), y: side * (random.fraction() - 0.5) });
  for (const [from, neighbours] of graph.entries()) for (const to of neighbours) if (from < to) held.addEdge(from, to);
  const settings = { barnesHutOptimize: graph.length >= BARNES_HUT_FROM, barnesHutTheta: 1.2, gravity: 0.05 };
  for (let done = 0; done < iterations; done += BATCH) {
    forceAtlas2.assign(held, { iterations: BATCH, settings });
    onProgress?.((done + BATCH) / iterations);
  }
  return Float64Array.from(held.mapNodes((_, { x, y }) => [x, y]).flat());
}

/** Moves each vertex to the nearest free point of a honeycomb lattice of side 1, so that no two overlap. */
export function snapApart(at: Drawing): Drawing {
  const size = at.length / 2;
  const middle = (axis: number): number => at.filter((_, index) => index % 2 === axis).sort()[size >> 1];
  const [centreX, centreY] = [middle(0), middle(1)];
  const radii = Float64Array.from({ length: size }, (_, vertex) =>
    Math.hypot(at[2 * vertex] - centreX, at[2 * vertex + 1] - centreY),
  );
  // The inner half of the vertices gets about three points each.
  const scale = Math.sqrt((1.5 * size) / Math.PI) / (radii.sort()[size >> 1] || 1);
  const rowHeight = Math.sqrt(3) / 2;
  const taken = new Set<string>();
  const snapped = new Float64Array(at.length);
  for (let vertex = 0; vertex < size; vertex++) {
    const [x, y] = [(at[2 * vertex] - centreX) * scale, (at[2 * vertex + 1] - centreY) * scale];
    for (let step = 0; ; step++) {
      const row = Math.round((y + 0.4 * Math.sqrt(step) * Math.sin(2.4 * step)) / rowHeight);
      const column = Math.round(x + 0.4 * Math.sqrt(step) * Math.cos(2.4 * step) - (row & 1) / 2);
      if (taken.has(`${row} ${column}`)) continue;
      taken.add(`${row} ${column}`);
      snapped.set([column + (row & 1) / 2, row * rowHeight], 2 * vertex);
      break;
    }
  }
  return snapped;
}
