import type { Drawing } from "../../model/graph.js";
import { lengthBetween, nearestShare, squaredGap } from "./measure.js";

/** What counts as strain in a drawing. Edges pull, and vertices push each other and edges away from within a reach. */
export interface Forces {
  /** A spring, which evens the edges out, and a steady pull, which lets a few be long to shorten the rest. */
  readonly spring: number;
  readonly pull: number;
  readonly roomReach: number;
  readonly roomPush: number;
  readonly tunnelReach: number;
  readonly tunnelPush: number;
}

/** Pairs this much beyond their reach are listed too, so that the list lasts while vertices move half as far. */
const SKIN = 0.6;

/** The strain in a drawing and its gradient. It grows without bound as a vertex nears an edge. */
export class Strain {
  /** How sharply the strain bends at each vertex, at the drawing that was measured last. */
  readonly stiffness: Float64Array;
  private roomPairs: number[] = [];
  private tunnelTriples: number[] = [];
  private listedAt?: Drawing;

  constructor(
    private readonly edges: Int32Array,
    private readonly size: number,
    private readonly forces: Forces,
  ) {
    this.stiffness = new Float64Array(size);
  }

  private refreshLists(at: Drawing): void {
    const { edges, forces, listedAt } = this;
    let moved = listedAt ? 0 : Infinity;
    for (let index = 0; listedAt && index < at.length; index += 2) {
      moved = Math.max(moved, (at[index] - listedAt[index]) ** 2 + (at[index + 1] - listedAt[index + 1]) ** 2);
    }
    if (moved < (SKIN / 2) ** 2) return;
    this.listedAt = at.slice();
    this.roomPairs = [];
    this.tunnelTriples = [];
    for (let vertex = 0; vertex < this.size; vertex++) {
      for (let other = 0; other < vertex; other++) {
        if (lengthBetween(at, vertex, other) < forces.roomReach + SKIN) this.roomPairs.push(vertex, other);
      }
    }
    const reach = forces.tunnelReach + SKIN;
    for (let edge = 0; edge < edges.length; edge += 2) {
      const from = edges[edge];
      const to = edges[edge + 1];
      const x = (at[2 * from] + at[2 * to]) / 2;
      const y = (at[2 * from + 1] + at[2 * to + 1]) / 2;
      const within = (lengthBetween(at, from, to) / 2 + reach) ** 2;
      for (let vertex = 0; vertex < this.size; vertex++) {
        if ((at[2 * vertex] - x) ** 2 + (at[2 * vertex + 1] - y) ** 2 > within || from === vertex || to === vertex)
          continue;
        if (squaredGap(at, vertex, from, to) < reach * reach) this.tunnelTriples.push(vertex, from, to);
      }
    }
  }

  /** Adds the push between a vertex and the point that lies `share` of the way from `from` to `to`. */
  private push(
    at: Drawing,
    gradient: Drawing,
    vertex: number,
    from: number,
    to: number,
    share: number,
    reach: number,
    force: number,
  ): number {
    const dx = at[2 * vertex] - at[2 * from] - share * (at[2 * to] - at[2 * from]);
    const dy = at[2 * vertex + 1] - at[2 * from + 1] - share * (at[2 * to + 1] - at[2 * from + 1]);
    const squared = dx * dx + dy * dy + 1e-24;
    if (squared >= reach * reach) return 0;
    const ratio = reach / Math.sqrt(squared);
    const slope = (-2 * force * (ratio - 1) * ratio) / squared;
    const bend = (2 * force * ratio * (3 * ratio - 2)) / squared;
    this.apply(gradient, vertex, slope * dx, slope * dy, bend);
    this.apply(gradient, from, (share - 1) * slope * dx, (share - 1) * slope * dy, (1 - share) * bend);
    this.apply(gradient, to, -share * slope * dx, -share * slope * dy, share * bend);
    return force * (ratio - 1) ** 2;
  }

  private apply(gradient: Drawing, vertex: number, x: number, y: number, bend: number): void {
    gradient[2 * vertex] += x;
    gradient[2 * vertex + 1] += y;
    this.stiffness[vertex] += bend;
  }

  /** The total strain. Its gradient is written into `gradient`. */
  measure(at: Drawing, gradient: Drawing): number {
    this.refreshLists(at);
    const { edges, forces, roomPairs, tunnelTriples } = this;
    gradient.fill(0);
    this.stiffness.fill(1);
    let total = 0;
    for (let edge = 0; edge < edges.length; edge += 2) {
      const from = edges[edge];
      const to = edges[edge + 1];
      const length = lengthBetween(at, from, to) + 1e-12;
      const slope = 2 * forces.spring + forces.pull / length;
      const dx = slope * (at[2 * from] - at[2 * to]);
      const dy = slope * (at[2 * from + 1] - at[2 * to + 1]);
      this.apply(gradient, from, dx, dy, slope);
      this.apply(gradient, to, -dx, -dy, slope);
      total += forces.spring * length * length + forces.pull * length;
    }
    for (let pair = 0; pair < roomPairs.length; pair += 2) {
      total += this.push(
        at,
        gradient,
        roomPairs[pair],
        roomPairs[pair + 1],
        roomPairs[pair + 1],
        0,
        forces.roomReach,
        forces.roomPush,
      );
    }
    for (let triple = 0; triple < tunnelTriples.length; triple += 3) {
      const vertex = tunnelTriples[triple];
      const from = tunnelTriples[triple + 1];
      const to = tunnelTriples[triple + 2];
      total += this.push(
        at,
        gradient,
        vertex,
        from,
        to,
        nearestShare(at, vertex, from, to),
        forces.tunnelReach,
        forces.tunnelPush,
      );
    }
    return total;
  }

  /** How much of a move can be made, up to all of it, without any vertex passing through an edge. */
  safeShare(at: Drawing, move: Drawing): number {
    this.refreshLists(at);
    const { tunnelTriples } = this;
    let farthest = 0;
    for (let index = 0; index < move.length; index += 2)
      farthest = Math.max(farthest, move[index] ** 2 + move[index + 1] ** 2);
    // A pair that is not listed is at least a reach apart.
    let share = Math.min(1, (0.45 * this.forces.tunnelReach) / Math.sqrt(farthest));
    for (let triple = 0; triple < tunnelTriples.length; triple += 3) {
      const vertex = tunnelTriples[triple];
      const from = tunnelTriples[triple + 1];
      const to = tunnelTriples[triple + 2];
      const gap = squaredGap(at, vertex, from, to);
      if (gap > this.forces.tunnelReach ** 2) continue;
      const closing = Math.max(lengthBetween(move, vertex, from), lengthBetween(move, vertex, to));
      if (closing * share > 0.9 * Math.sqrt(gap)) share = (0.9 * Math.sqrt(gap)) / closing;
    }
    return share;
  }
}
