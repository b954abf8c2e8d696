import type { Drawing } from "../../model/graph.js";
import { type Quality, qualityOf, scaledTo } from "./measure.js";
import { relax } from "./relax.js";
import type { Forces } from "./strain.js";

/** A finished drawing, with a mean edge length of 1. */
export interface Candidate extends Quality {
  readonly drawing: Drawing;
  readonly strain: number;
}

/**
 * The gaps that a map promises, in mean edge lengths, and a little more to survive rounding. The one known exception is
 * a long tube three tunnels round, whose only drawing without crossings is rings within rings (0.34 and 0.13 at 96 rooms).
 */
const ROOM_GAP = 0.41;
const TUNNEL_GAP = 0.155;

/** Even edges and open faces: the best looking. */
const EASY: Forces = { spring: 1, pull: 0, roomReach: 1.7, roomPush: 0.7, tunnelReach: 0.75, tunnelPush: 1 };

/** Ever tighter packings, for drawings whose gaps are too small otherwise. */
const FIRMER: readonly Forces[] = [
  { spring: 0.3, pull: 1, roomReach: 0.9, roomPush: 12, tunnelReach: 0.4, tunnelPush: 8 },
  { spring: 0, pull: 1, roomReach: 0.6, roomPush: 150, tunnelReach: 0.23, tunnelPush: 80 },
];

/** The tighter of the two gaps, as a share of what is promised. */
export function clearance({ roomGap, tunnelGap }: Quality): number {
  return Math.min(roomGap / ROOM_GAP, tunnelGap / TUNNEL_GAP);
}

/** Spreads a drawing out without changing its crossings. */
export function spread(start: Drawing, edges: Int32Array, steps: number): Candidate {
  const { drawing, strain } = relax(start, edges, EASY, steps);
  let best = { drawing, ...qualityOf(drawing, edges) };
  // The first firmer packing is also worth it when the gaps only just suffice.
  for (const [order, forces] of FIRMER.entries()) {
    if (clearance(best) >= (order === 0 ? 1.2 : 1)) break;
    const packed = relax(best.drawing, edges, forces, steps).drawing;
    const quality = qualityOf(packed, edges);
    if (clearance(quality) > clearance(best)) best = { drawing: packed, ...quality };
  }
  return { ...best, drawing: scaledTo(best.drawing, edges), strain };
}

/** Orders candidates, the best first: by keeping the gaps, then by crossings, then by strain. */
export function bestFirst(first: Candidate, second: Candidate): number {
  return (
    Math.min(1, clearance(second)) - Math.min(1, clearance(first)) ||
    first.crossings - second.crossings ||
    first.strain - second.strain
  );
}
