// A cave's tunnels as a plain graph, and the ways to tell which rooms are connected.
import { type TunnelCave, tunnelsOf } from "./tunnel-cave.js";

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

/** The "find" of union-find: follows `pointers` to the vertex that represents a group, and shortens the path. */
export function leaderOf(pointers: Int32Array, start: number): number {
  let vertex = start;
  for (; pointers[vertex] !== vertex; vertex = pointers[vertex]) pointers[vertex] = pointers[pointers[vertex]];
  return vertex;
}

/** How many rooms `isConnected` looks up at a time. */
const BATCH = 256;

/** Whether every room can be reached from the first, where room r leads to the rooms at 3r to 3r + 2. */
export function isConnected(exits: Int32Array): boolean {
  const size = exits.length / 3;
  const seen = new Uint8Array(size);
  const queue = new Int32Array(size + 1);
  const fetched = new Int32Array(3 * Math.min(size, BATCH));
  let found = 1;
  seen[0] = 1;
  for (let head = 0; head < found; ) {
    // A large cave's rooms lie far apart in memory. A loop that only copies lets the processor fetch many at once.
    let filled = 0;
    for (; head < found && filled < fetched.length; head++) {
      const start = 3 * queue[head];
      fetched[filled++] = exits[start];
      fetched[filled++] = exits[start + 1];
      fetched[filled++] = exits[start + 2];
    }
    for (let index = 0; index < filled; index++) {
      const room = fetched[index];
      queue[found] = room;
      found += 1 - seen[room];
      seen[room] = 1;
    }
  }
  return found === size;
}
