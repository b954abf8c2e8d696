import type { Drawing } from "../../model/graph.js";

// These run millions of times in a layout, so they take plain numbers rather than points.

/** How readable a drawing is. The gaps are the smallest there are, in mean edge lengths. */
export interface Quality {
  readonly crossings: number;
  readonly roomGap: number;
  /** Between a vertex and an edge that is not its own. */
  readonly tunnelGap: number;
}

/** The distance between two vertices. */
export function lengthBetween(at: Drawing, first: number, second: number): number {
  return Math.sqrt((at[2 * first] - at[2 * second]) ** 2 + (at[2 * first + 1] - at[2 * second + 1]) ** 2);
}

/** How far along the edge from `from` to `to`, from 0 to 1, lies its nearest point to a vertex. */
export function nearestShare(at: Drawing, vertex: number, from: number, to: number): number {
  const dx = at[2 * to] - at[2 * from];
  const dy = at[2 * to + 1] - at[2 * from + 1];
  const share =
    ((at[2 * vertex] - at[2 * from]) * dx + (at[2 * vertex + 1] - at[2 * from + 1]) * dy) / (dx * dx + dy * dy);
  return share > 0 ? Math.min(1, share) : 0;
}

/** The square of the distance from a vertex to an edge. */
export function squaredGap(at: Drawing, vertex: number, from: number, to: number): number {
  const share = nearestShare(at, vertex, from, to);
  const dx = at[2 * vertex] - at[2 * from] - share * (at[2 * to] - at[2 * from]);
  const dy = at[2 * vertex + 1] - at[2 * from + 1] - share * (at[2 * to + 1] - at[2 * from + 1]);
  return dx * dx + dy * dy;
}

/** Whether a vertex is at least `reach` from the whole line through an edge: a quick way to rule most pairs out. */
export function isClearOfLine(at: Drawing, vertex: number, from: number, to: number, reach: number): boolean {
  const dx = at[2 * to] - at[2 * from];
  const dy = at[2 * to + 1] - at[2 * from + 1];
  const area = dx * (at[2 * vertex + 1] - at[2 * from + 1]) - dy * (at[2 * vertex] - at[2 * from]);
  return area * area > reach * reach * (dx * dx + dy * dy);
}

/** How many of the edges in `edges`, up to index `end`, the edge from–to crosses. Edges that share a vertex do not cross. */
export function crossingsOf(at: Drawing, from: number, to: number, edges: Int32Array, end: number): number {
  const x = at[2 * from];
  const y = at[2 * from + 1];
  const dx = at[2 * to] - x;
  const dy = at[2 * to + 1] - y;
  let crossings = 0;
  for (let edge = 0; edge < end; edge += 2) {
    const ax = at[2 * edges[edge]] - x;
    const ay = at[2 * edges[edge] + 1] - y;
    const bx = at[2 * edges[edge + 1]] - x;
    const by = at[2 * edges[edge + 1] + 1] - y;
    // No branches: which way they would go cannot be predicted.
    crossings +=
      +((dx * ay - dy * ax) * (dx * by - dy * bx) < 0) &
      +((ax * by - ay * bx) * ((ax - dx) * (by - dy) - (ay - dy) * (bx - dx)) < 0);
  }
  return crossings;
}

function meanLength(at: Drawing, edges: Int32Array): number {
  let total = 0;
  for (let edge = 0; edge < edges.length; edge += 2) total += lengthBetween(at, edges[edge], edges[edge + 1]);
  return total / (edges.length / 2) || 1;
}

/** The drawing, scaled so that its mean edge has this length. */
export function scaledTo(at: Drawing, edges: Int32Array, length = 1): Drawing {
  const factor = length / meanLength(at, edges);
  return at.map((value) => value * factor);
}

/** Counts a drawing's crossings, and finds its smallest gaps. */
export function qualityOf(at: Drawing, edges: Int32Array): Quality {
  let [crossings, roomGap, tunnelGap] = [0, Infinity, Infinity];
  for (let edge = 0; edge < edges.length; edge += 2) {
    const from = edges[edge];
    const to = edges[edge + 1];
    crossings += crossingsOf(at, from, to, edges, edge);
    for (let vertex = 0; vertex < at.length / 2; vertex++) {
      if (vertex !== from && vertex !== to) tunnelGap = Math.min(tunnelGap, squaredGap(at, vertex, from, to));
    }
  }
  for (let vertex = 0; vertex < at.length / 2; vertex++) {
    for (let other = 0; other < vertex; other++) roomGap = Math.min(roomGap, lengthBetween(at, vertex, other));
  }
  const mean = meanLength(at, edges);
  return { crossings, roomGap: roomGap / mean, tunnelGap: Math.sqrt(tunnelGap) / mean };
}
