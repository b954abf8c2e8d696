import type { Drawing, Graph } from "../../model/graph.js";
import type { Random } from "../../model/random.js";
import { crossingsOf, isClearOfLine, lengthBetween, squaredGap } from "./measure.js";

/** How an annealing runs. Its costs, against 1 for a crossing, keep the drawing one that can be spread out afterwards. */
export interface Annealing {
  readonly lengthCost: number;
  readonly crowdingCost: number;
  readonly hot: number;
  readonly cold: number;
}

/** Gives a drawing that is nearly readable as it is. */
export const TIDY: Annealing = { lengthCost: 0.35, crowdingCost: 1.5, hot: 0.75, cold: 0.06 };
/** Cares almost only about crossings, so it also finds the drawings that need a few long edges. */
export const LOOSE: Annealing = { lengthCost: 0.01, crowdingCost: 0.03, hot: 0.25, cold: 0.13 };

const ROOM_REACH = 0.7;
const TUNNEL_REACH = 0.28;

const JUMP_CHANCE = 0.3;
/** How many places are tried for a vertex once its surroundings have been gathered. */
const TRIES = 6;

/** Moves one vertex at a time to where it crosses less, by simulated annealing. */
class Annealer {
  private readonly nearEdges: Int32Array;
  private readonly nearVertices: Int32Array;
  /** For each vertex, a bit for each side of the gathered box that it lies beyond. */
  private readonly outside: Uint8Array;
  private edgeEnds = 0;
  private vertexCount = 0;

  constructor(
    private readonly graph: Graph,
    private readonly edges: Int32Array,
    readonly at: Drawing,
    private readonly random: Random,
    private readonly lengthCost: number,
  ) {
    this.nearEdges = new Int32Array(edges.length);
    this.nearVertices = new Int32Array(graph.length);
    this.outside = new Uint8Array(graph.length);
  }

  /** Gathers whatever the vertex or its edges can meet while it stays within `reach` of (x, y). */
  private gather(vertex: number, x: number, y: number, reach: number): void {
    const { at, edges } = this;
    let left = Math.min(x - reach, at[2 * vertex]) - ROOM_REACH;
    let right = Math.max(x + reach, at[2 * vertex]) + ROOM_REACH;
    let top = Math.min(y - reach, at[2 * vertex + 1]) - ROOM_REACH;
    let bottom = Math.max(y + reach, at[2 * vertex + 1]) + ROOM_REACH;
    for (const other of this.graph[vertex]) {
      left = Math.min(left, at[2 * other] - TUNNEL_REACH);
      right = Math.max(right, at[2 * other] + TUNNEL_REACH);
      top = Math.min(top, at[2 * other + 1] - TUNNEL_REACH);
      bottom = Math.max(bottom, at[2 * other + 1] + TUNNEL_REACH);
    }
    const { outside } = this;
    this.vertexCount = 0;
    for (let other = 0; other < outside.length; other++) {
      outside[other] =
        +(at[2 * other] < left) |
        (+(at[2 * other] > right) << 1) |
        (+(at[2 * other + 1] < top) << 2) |
        (+(at[2 * other + 1] > bottom) << 3);
      if (outside[other] === 0 && other !== vertex) this.nearVertices[this.vertexCount++] = other;
    }
    this.edgeEnds = 0;
    for (let edge = 0; edge < edges.length; edge += 2) {
      const from = edges[edge];
      const to = edges[edge + 1];
      if ((outside[from] & outside[to]) !== 0 || from === vertex || to === vertex) continue;
      this.nearEdges[this.edgeEnds++] = from;
      this.nearEdges[this.edgeEnds++] = to;
    }
  }

  /** The cost of the vertex where it now stands. Adding up stops once it passes `limit`. */
  private cost(vertex: number, crowding: number, limit: number): number {
    const { at, nearEdges, nearVertices, edgeEnds, vertexCount } = this;
    const neighbours = this.graph[vertex];
    let total = 0;
    for (const other of neighbours) total += this.lengthCost * lengthBetween(at, vertex, other);
    for (const other of neighbours) {
      if (total > limit) return total;
      total += crossingsOf(at, vertex, other, nearEdges, edgeEnds);
    }
    for (let index = 0; index < vertexCount && total <= limit; index++) {
      const near = nearVertices[index];
      const gap = lengthBetween(at, vertex, near);
      if (gap < ROOM_REACH) total += crowding * (1 - gap / ROOM_REACH);
      for (let exit = 0; exit < neighbours.length; exit++) {
        if (neighbours[exit] !== near) total += crowding * intrusion(at, near, vertex, neighbours[exit]);
      }
    }
    for (let edge = 0; edge < edgeEnds && total <= limit; edge += 2) {
      total += crowding * intrusion(at, vertex, nearEdges[edge], nearEdges[edge + 1]);
    }
    return total;
  }

  /** Tries some places for a vertex: around where it is, or around one of its neighbours. */
  visit(vertex: number, temperature: number, crowding: number): void {
    const { at, random } = this;
    const neighbours = this.graph[vertex];
    const anchor = random.fraction() < JUMP_CHANCE ? neighbours[random.below(neighbours.length)] : vertex;
    const x = at[2 * anchor];
    const y = at[2 * anchor + 1];
    const reach = anchor === vertex ? 0.15 + 1.2 * random.fraction() ** 2 : 1.3;
    this.gather(vertex, x, y, reach);
    let current = this.cost(vertex, crowding, Infinity);
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const oldX = at[2 * vertex];
      const oldY = at[2 * vertex + 1];
      at[2 * vertex] = x + reach * (2 * random.fraction() - 1);
      at[2 * vertex + 1] = y + reach * (2 * random.fraction() - 1);
      const limit = current - temperature * Math.log(1 - random.fraction());
      const tried = this.cost(vertex, crowding, limit);
      if (tried <= limit) current = tried;
      else {
        at[2 * vertex] = oldX;
        at[2 * vertex + 1] = oldY;
      }
    }
  }
}

/** How far a vertex intrudes on an edge, from 0 to 1. */
function intrusion(at: Drawing, vertex: number, from: number, to: number): number {
  if (isClearOfLine(at, vertex, from, to, TUNNEL_REACH)) return 0;
  const squared = squaredGap(at, vertex, from, to);
  return squared < TUNNEL_REACH ** 2 ? 1 - Math.sqrt(squared) / TUNNEL_REACH : 0;
}

/** A drawing with fewer crossings, after visiting each vertex `sweeps` times. `onSweep` is told the share that is done. */
export function untangle(
  graph: Graph,
  edges: Int32Array,
  start: Drawing,
  random: Random,
  sweeps: number,
  { lengthCost, crowdingCost, hot, cold }: Annealing,
  onSweep: (share: number) => void,
): Drawing {
  const annealer = new Annealer(graph, edges, start.slice(), random, lengthCost);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const done = sweep / sweeps;
    // Crowding is cheap at first, so that vertices can slip past edges.
    const crowding = crowdingCost * (0.15 + done * done);
    for (let vertex = 0; vertex < graph.length; vertex++) annealer.visit(vertex, hot * (cold / hot) ** done, crowding);
    onSweep(done);
  }
  return annealer.at;
}
