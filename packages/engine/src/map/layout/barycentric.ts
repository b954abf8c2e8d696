import type { Drawing } from "../../model/graph.js";
import type { Faces } from "./faces.js";

type Triangle = readonly [number, number, number];

const ROUNDS = 12;
/** How strongly one round evens the triangles out. More than this overshoots. */
const EVENING = 0.35;

/** Cuts off a corner wherever a face's walk meets a vertex twice, until it is a simple cycle. */
function simplify(walk: readonly number[], triangles: Triangle[]): number[] {
  const cycle = [...walk];
  for (let at = cycle.length - 1; at > 0; at--) {
    if (cycle.indexOf(cycle[at]) === at) continue;
    triangles.push([cycle[at - 1], cycle[at], cycle[(at + 1) % cycle.length]]);
    cycle.splice(at, 1);
  }
  return cycle;
}

/** Fills every inner face with triangles round a helper vertex. Helpers are numbered after the real vertices. */
function triangulate({ walks, beside }: Faces, outer: number): { triangles: Triangle[]; rim: number[]; size: number } {
  const triangles: Triangle[] = [];
  const cycles = walks.map((walk) => simplify(walk, triangles));
  let size = beside.length;
  for (const cycle of cycles.toSpliced(outer, 1)) {
    const hub = size++;
    for (const [at, vertex] of cycle.entries()) triangles.push([hub, vertex, cycle[(at + 1) % cycle.length]]);
  }
  return { triangles, rim: cycles[outer], size };
}

/**
 * Puts each free vertex at the weighted mean of its neighbours. Vertices are eliminated one at a time,
 * fewest neighbours first, with sums of positive numbers only, so that even very uneven weights stay exact.
 */
function solve(
  triangles: readonly Triangle[],
  weights: readonly number[],
  free: readonly number[],
  drawing: Drawing,
): void {
  const pulls = Array.from({ length: drawing.length / 2 }, () => new Map<number, number>());
  const pull = (from: number, to: number, weight: number): void =>
    void pulls[from].set(to, (pulls[from].get(to) ?? 0) + weight);
  triangles.forEach((corners, index) => {
    for (const from of corners) for (const to of corners) if (from !== to) pull(from, to, weights[index]);
  });
  const totalAt = (vertex: number): number => [...pulls[vertex].values()].reduce((sum, weight) => sum + weight);
  const waiting = new Set(free);
  const order: number[] = [];
  while (waiting.size > 0) {
    let vertex = -1;
    for (const candidate of waiting) if (vertex < 0 || pulls[candidate].size < pulls[vertex].size) vertex = candidate;
    waiting.delete(vertex);
    order.push(vertex);
    const total = totalAt(vertex);
    for (const [from, first] of pulls[vertex]) {
      if (!waiting.has(from)) continue;
      pulls[from].delete(vertex);
      for (const [to, second] of pulls[vertex]) if (to !== from) pull(from, to, (first * second) / total);
    }
  }
  for (const vertex of order.reverse()) {
    const total = totalAt(vertex);
    drawing.fill(0, 2 * vertex, 2 * vertex + 2);
    for (const [other, weight] of pulls[vertex]) {
      drawing[2 * vertex] += (drawing[2 * other] * weight) / total;
      drawing[2 * vertex + 1] += (drawing[2 * other + 1] * weight) / total;
    }
  }
}

/**
 * A drawing without crossings, by Tutte's theorem: the outer face on a circle, and every other vertex at a
 * weighted mean of its neighbours. Equal weights crush the middle, so large triangles are made to pull harder.
 */
export function drawBarycentric(faces: Faces, outer: number): Drawing {
  const { triangles, rim, size } = triangulate(faces, outer);
  const drawing = new Float64Array(2 * size);
  const radius = Math.max(rim.length / (2 * Math.PI), 0.7 * Math.sqrt(faces.beside.length));
  rim.forEach((vertex, at) => {
    const angle = (2 * Math.PI * at) / rim.length;
    drawing.set([radius * Math.cos(angle), radius * Math.sin(angle)], 2 * vertex);
  });
  const free = Array.from({ length: size }, (_, vertex) => vertex).filter((vertex) => !rim.includes(vertex));
  const areaOf = ([a, b, c]: Triangle): number =>
    Math.abs(
      (drawing[2 * b] - drawing[2 * a]) * (drawing[2 * c + 1] - drawing[2 * a + 1]) -
        (drawing[2 * b + 1] - drawing[2 * a + 1]) * (drawing[2 * c] - drawing[2 * a]),
    ) / 2;
  const meanArea = (Math.PI * radius ** 2) / triangles.length;

  let weights = triangles.map(() => 1);
  let best = { drawing, smallest: -1 };
  for (let round = 0; round < ROUNDS; round++) {
    solve(triangles, weights, free, drawing);
    const shares = triangles.map((triangle) => areaOf(triangle) / meanArea);
    const smallest = Math.min(...shares);
    if (smallest > best.smallest) best = { drawing: drawing.slice(0, 2 * faces.beside.length), smallest };
    if (smallest > 0.1) break;
    weights = weights.map((weight, index) => weight * Math.max(shares[index], 1e-12) ** EVENING);
  }
  return best.drawing;
}
