import { type Drawing, edgesOf, type Graph } from "../../model/graph.js";
import type { Random } from "../../model/random.js";
import { drawBarycentric } from "./barycentric.js";
import { rankOuterFaces, unfold } from "./faces.js";
import { drawByForce, snapApart } from "./force.js";
import { qualityOf, scaledTo } from "./measure.js";
import { embed } from "./planarity.js";
import { bestFirst, type Candidate, clearance, spread } from "./spread.js";
import { LOOSE, TIDY, untangle } from "./untangle.js";

/** What is needed to lay out one island, which is a part of the cave that no tunnel joins to the rest. */
interface Job {
  readonly graph: Graph;
  readonly random: Random;
  /** From 0 to 1. It scales the steps down when a cave has many islands to get through. */
  readonly effort: number;
  readonly onProgress: (share: number) => void;
}

/** The most rooms that are drawn by the planar method, and by annealing. */
const PLANAR_LIMIT = 400;
const ANNEALED_LIMIT = 300;
/** Up to this size the gaps are promised, and worth more tries. */
const SPACED_LIMIT = 100;
/** Past this many edges a vertex, a broken cave has no readable drawing to search for. */
const DENSEST = 3;
/**
 * The sweeps that all tries at untangling share. This many lay out the standard cave in about half a second.
 * A sweep compares each room with each other, so a smaller cave gets more of them for the same work.
 */
const SWEEPS = 1700;
const STANDARD_ROOMS = 25;
/** The most times that one try may move a room, which keeps a cave of 100 rooms or more to a few seconds. */
const MOST_MOVES = 190_000;
/** A small cave that keeps more than this many crossings a room is knotted, and worth a longer search. */
const KNOTTED = 1 / 3;
const KNOTTED_LIMIT = 40;
/** Each try of that search has so many sweeps, and a sweep compares each tunnel with each other. */
const LOOSE_SWEEPS = 200;
/** The comparisons that its tries share. They keep the wait for such a map to about ten seconds. */
const LOOSE_COMPARISONS = 56_000_000;
/** The distance between rooms in a large cave, in tunnel lengths. */
const LATTICE = 0.65;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value)));
}

/** The best drawing without crossings, from several choices of outer face. Undefined if there is none. */
function drawPlanar({ graph, random, effort, onProgress }: Job, edges: Int32Array): Candidate | undefined {
  const size = graph.length;
  const wanted = clamp((effort * 300) / size, 1, 4);
  const most = size <= SPACED_LIMIT ? clamp(12 * effort, 2, 12) : wanted + 2;
  const candidates: Candidate[] = [];
  const rotations = embed(graph);
  if (!rotations) return undefined;
  const faces = unfold(rotations, random, clamp(8 * size * effort, 30, 800));
  for (const [tried, { face }] of rankOuterFaces(faces).slice(0, most).entries()) {
    const candidate = spread(drawBarycentric(faces, face), edges, clamp(10 * size * effort, 200, 2000));
    // In theory this drawing has no crossings, but rounding can add some in a very deeply nested cave.
    if (candidate.crossings === 0) candidates.push(candidate);
    onProgress((tried + 1) / wanted);
    candidates.sort(bestFirst);
    if (candidates.length >= wanted && (size > SPACED_LIMIT || clearance(candidates[0]) >= 1)) break;
  }
  return candidates[0];
}

/** The best of several annealings, for a graph that must have crossings. */
function drawTangled({ graph, random, effort, onProgress }: Job, edges: Int32Array): Candidate {
  const size = graph.length;
  // A try needs more sweeps to settle in a larger cave, so the budget buys many short tries or one long one.
  const sweepsToSettle = size * (12 + size / 12);
  const budget = effort * SWEEPS * Math.max(1, (STANDARD_ROOMS / size) ** 2);
  const tries = Math.min(Math.ceil(budget / sweepsToSettle), 2 * size);
  const sweeps = clamp(effort * sweepsToSettle, 60, MOST_MOVES / size);
  const tangles = Array.from({ length: tries }, (_, attempt) => {
    const start = scaledTo(drawByForce(graph, random, 100), edges, 1.3);
    const drawing = untangle(graph, edges, start, random, sweeps, TIDY, (share) =>
      onProgress((0.9 * (attempt + share)) / tries),
    );
    return { drawing, ...qualityOf(drawing, edges) };
  });
  const candidates: Candidate[] = [];
  for (const { drawing, crossings } of tangles.sort((first, second) => first.crossings - second.crossings)) {
    const [best] = candidates.sort(bestFirst);
    if (best && clearance(best) >= 1 && (crossings > best.crossings || candidates.length >= 3)) break;
    candidates.push(spread(drawing, edges, clamp(600 * effort, 100, 600)));
  }
  return candidates.sort(bestFirst)[0];
}

/** Brings a random spot of a drawing to its outside. Moving one vertex at a time can hardly change the outer face. */
function turnInsideOut(drawing: Drawing, random: Random): Drawing {
  const size = drawing.length / 2;
  const corners = [random.below(size), random.below(size), random.below(size)];
  // The nudge keeps the spot off a vertex when all three corners are the same.
  const spot = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + drawing[2 * corner + axis] / 3, 0.01));
  const distances = Array.from({ length: size }, (_, vertex) =>
    Math.hypot(drawing[2 * vertex] - spot[0], drawing[2 * vertex + 1] - spot[1]),
  );
  const farthestFirst = distances.toSorted((first, second) => second - first);
  return drawing.map((value, index) => {
    const distance = distances[index >> 1];
    return ((value - spot[index % 2]) / distance) * Math.sqrt(1 + farthestFirst.indexOf(distance));
  });
}

/** Tries many loose annealings for a drawing with fewer crossings that still keeps the gaps. */
function loosen({ graph, random, effort, onProgress }: Job, edges: Int32Array, tidy: Candidate): Candidate {
  const tries = Math.floor(
    effort * Math.min(6 * graph.length, LOOSE_COMPARISONS / LOOSE_SWEEPS / (edges.length / 2) ** 2),
  );
  let best = tidy;
  let { drawing } = tidy;
  for (let attempt = 0; attempt < tries; attempt++) {
    const start = scaledTo(turnInsideOut(drawing, random), edges, 1.3);
    drawing = untangle(graph, edges, start, random, LOOSE_SWEEPS, LOOSE, () => {});
    onProgress(0.9 + (0.1 * attempt) / tries);
    if (qualityOf(drawing, edges).crossings >= best.crossings) continue;
    const candidate = spread(drawing, edges, 600);
    if (clearance(candidate) >= 1 && bestFirst(candidate, best) < 0) best = candidate;
  }
  return best;
}

/** Draws one connected graph, with edges about 1 long. */
export function drawIsland(job: Job): Drawing {
  const { graph, random, onProgress } = job;
  if (graph.length < 3) return Float64Array.from([0, 0, 1, 0].slice(0, 2 * graph.length));
  const edges = edgesOf(graph);
  const planar = graph.length <= PLANAR_LIMIT ? drawPlanar(job, edges) : undefined;
  if (planar) return planar.drawing;
  if (graph.length <= ANNEALED_LIMIT && edges.length / 2 <= DENSEST * graph.length) {
    const tidy = drawTangled(job, edges);
    const isKnotted = graph.length <= KNOTTED_LIMIT && tidy.crossings > KNOTTED * graph.length;
    return (isKnotted ? loosen(job, edges, tidy) : tidy).drawing;
  }
  const iterations = clamp(2_000_000 / graph.length, 150, 600);
  return snapApart(drawByForce(graph, random, iterations, onProgress)).map((value) => value * LATTICE);
}
