import { isPlanar } from "../map/layout/planarity.js";
import { type Graph, graphOf, leaderOf } from "../model/graph.js";
import type { TunnelCave } from "../model/tunnel-cave.js";

/** The shape of a tunnel cave, with every tunnel taken as two-way. */
export interface CaveShape {
  /** The most tunnels that the shortest walk between two rooms takes. */
  readonly longestWalk: number;
  /** False in a cave of over 2,000 rooms, where the longest walk is only a lower bound. */
  readonly isLongestWalkExact: boolean;
  /** The tunnels whose loss would cut the cave in two, by their rooms. */
  readonly chokepoints: readonly (readonly [number, number])[];
  /** The fewest rooms in a round trip, not counting a loop. Null if there is none. */
  readonly shortestCycle: number | null;
  /** Whether it can be drawn without crossings. Null in a cave of over 200,000 rooms, where it is not tested. */
  readonly planar: boolean | null;
}

const EXACT_WALK_LIMIT = 2000;
const PLANARITY_LIMIT = 200_000;

/** Breadth-first searches that share their arrays, so that a short one costs little. */
class Search {
  readonly depths: Int32Array;
  readonly parents: Int32Array;
  reached: number[] = [];

  constructor(private readonly graph: Graph) {
    this.depths = new Int32Array(graph.length).fill(-1);
    this.parents = new Int32Array(graph.length);
  }

  /** Searches no deeper than `deepest`, and calls `onCycle` with each edge that the tree does not use. */
  run(start: number, deepest = Infinity, onCycle?: (from: number, to: number) => void): this {
    const { depths, parents } = this;
    for (const vertex of this.reached) depths[vertex] = -1;
    this.reached = [start];
    depths[start] = 0;
    parents[start] = -1;
    for (const vertex of this.reached) {
      if (depths[vertex] >= deepest) break;
      for (const next of this.graph[vertex]) {
        if (depths[next] < 0) {
          depths[next] = depths[vertex] + 1;
          parents[next] = vertex;
          this.reached.push(next);
        } else if (next !== parents[vertex]) onCycle?.(vertex, next);
      }
    }
    return this;
  }

  get farthest(): number {
    return this.reached[this.reached.length - 1];
  }
}

/** A tree edge is a chokepoint unless some other edge closes a cycle over it. Covered stretches are skipped by `tops`. */
function findChokepoints(search: Search): [number, number][] {
  const closing: number[] = [];
  const { depths, parents } = search.run(0, Infinity, (from, to) => from < to && closing.push(from, to));
  const tops = parents.map((_, vertex) => vertex);

  for (let edge = 0; edge < closing.length; edge += 2) {
    let [first, second] = [leaderOf(tops, closing[edge]), leaderOf(tops, closing[edge + 1])];
    for (; first !== second; first = leaderOf(tops, first)) {
      if (depths[first] < depths[second]) [first, second] = [second, first];
      tops[first] = parents[first];
    }
  }
  const uncovered = search.reached.slice(1).filter((vertex) => tops[vertex] === vertex);
  return uncovered.map((vertex) => [Math.min(vertex, parents[vertex]), Math.max(vertex, parents[vertex])]);
}

/** Measures a connected cave. */
export function shapeOf(cave: TunnelCave): CaveShape {
  const graph = graphOf(cave);
  const search = new Search(graph);
  const isLongestWalkExact = graph.length <= EXACT_WALK_LIMIT;
  let longestWalk = 0;
  for (let tried = 0; tried < (isLongestWalkExact ? graph.length : 4); tried++) {
    search.run(isLongestWalkExact || tried === 0 ? tried : search.farthest);
    longestWalk = Math.max(longestWalk, search.depths[search.farthest]);
  }
  let shortest = Infinity;
  for (let start = 0; start < graph.length && shortest > 3; start++) {
    search.run(start, Math.floor(shortest / 2), (from, to) => {
      shortest = Math.min(shortest, search.depths[from] + search.depths[to] + 1);
    });
  }
  return {
    longestWalk,
    isLongestWalkExact,
    chokepoints: findChokepoints(search).map(([from, to]) => [cave.rooms[from].id, cave.rooms[to].id]),
    shortestCycle: Number.isFinite(shortest) ? shortest : null,
    planar: graph.length <= PLANARITY_LIMIT ? isPlanar(graph) : null,
  };
}
