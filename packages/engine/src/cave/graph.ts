import type { TunnelCave } from "./tunnel-cave.js";
import { tunnelsOf } from "./tunnels.js";

/** Each vertex's neighbours, in a graph with no loops and no doubled edges. */
export type Graph = readonly (readonly number[])[];

/** Positions as x and y in turn: vertex v is at index 2v. */
export type Drawing = Float64Array;

/** A cave as a plain graph on its rooms' indexes. A one-way tunnel joins its rooms like any other. */
export function graphOf(cave: TunnelCave): number[][] {
  const graph = cave.rooms.map((): number[] => []);
  for (const { from, to } of tunnelsOf(cave)) {
    if (from === to) continue;
    graph[from].push(to);
    graph[to].push(from);
  }
  return graph;
}

/** The edges as their two ends in turn: edge e is at index 2e. */
export function edgesOf(graph: Graph): Int32Array {
  return Int32Array.from(
    graph.flatMap((neighbours, from) => neighbours.flatMap((to) => (from < to ? [from, to] : []))),
  );
}

/** The connected parts, each as a graph of its own with the vertices that it came from. */
export function islandsOf(graph: Graph): { vertices: number[]; graph: Graph }[] {
  const local = new Int32Array(graph.length).fill(-1);
  const islands: { vertices: number[]; graph: Graph }[] = [];
  for (let start = local.indexOf(-1); start >= 0; start = local.indexOf(-1, start)) {
    const vertices = [start];
    local[start] = 0;
    for (const vertex of vertices)
      for (const next of graph[vertex]) if (local[next] < 0) local[next] = vertices.push(next) - 1;
    islands.push({ vertices, graph: vertices.map((vertex) => graph[vertex].map((next) => local[next])) });
  }
  return islands;
}

/** The vertex that stands for a merged group, where each vertex points towards it. The way there is shortened. */
export function leaderOf(pointers: Int32Array, start: number): number {
  let vertex = start;
  for (; pointers[vertex] !== vertex; vertex = pointers[vertex]) pointers[vertex] = pointers[pointers[vertex]];
  return vertex;
}
