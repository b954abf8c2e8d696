// The plan: the valid set of tunnels that keeps as many of the author's entries as possible.
import { keepOneWayTunnels, keepTwoWayTunnels } from "./keep-listed.js";
import type { Listing } from "./listing.js";
import { heaviestPerfectMatching, type WeightedEdge } from "./matching.js";
import { type PositionOf, pairSpareEnds } from "./pair-spare-ends.js";
import { Wiring } from "./wiring.js";

/** A tunnel's weight, by how many entries it keeps. Among repairs that keep equally many, the small bonus prefers leaving two-way tunnels alone. */
const WEIGHTS = [0, 1000, 2002];

/** How many slots the exact method takes at once: 100 rooms and the loop. */
const EXACT_SLOTS = 101;

/**
 * Chooses the best tunnels among the given slots afresh, and leaves all others as they are.
 * Returns false if no choice fills every slot, in which case a larger set is needed.
 *
 * Tutte's reduction turns this into a matching. Each spare end is a vertex, and each possible tunnel
 * is two more, which are matched either to each other (not dug) or to an end of each room (dug).
 */
export function rewireExactly(wiring: Wiring, slots: readonly number[]): boolean {
  const inside = new Set(slots);
  for (const slot of slots)
    for (const other of wiring.partnersOf(slot)) if (inside.has(other)) wiring.separate(slot, other);

  const potentials: number[] = [];
  const addVertex = (potential: number): number => potentials.push(potential) - 1;
  const open = slots.filter((slot) => wiring.spare(slot) > 0);
  const ends = open.map((slot) => Array.from({ length: wiring.spare(slot) }, () => addVertex(WEIGHTS[2])));
  const edges: WeightedEdge[] = [];
  const tunnels: { slot: number; other: number; vertex: number }[] = [];
  open.forEach((slot, first) => {
    for (let second = first + 1; second < open.length; second++) {
      const weight = WEIGHTS[wiring.entriesKept(slot, open[second])];
      const [near, far] = [addVertex(0), addVertex(0)];
      for (const end of ends[first]) edges.push({ from: near, to: end, weight });
      for (const end of ends[second]) edges.push({ from: far, to: end, weight });
      edges.push({ from: near, to: far, weight: 0 });
      tunnels.push({ slot, other: open[second], vertex: near });
    }
  });

  const mates = heaviestPerfectMatching(edges, potentials);
  if (!mates) return false;
  for (const { slot, other, vertex } of tunnels) if (mates[vertex] !== vertex + 1) wiring.join(slot, other);
  return true;
}

/** The slots with faults and their surroundings, up to `size` of them. In a small cave that is every slot. */
function surroundings(wiring: Wiring, troubled: readonly number[], size: number): number[] {
  const { listing, loop } = wiring;
  const window = new Set(troubled);
  if (loop % 2 === 1) window.add(loop);
  let unrelated = 0;
  for (const queue = window.values(); window.size < size; ) {
    const slot = queue.next().value;
    if (slot === undefined) break;
    const near = slot === loop ? wiring.partnersOf(slot) : [...wiring.partnersOf(slot), ...listing.targetsOf(slot)];
    for (const other of near) if (other >= 0 && window.size < size) window.add(other);
  }
  while (window.size < size && unrelated < loop) window.add(unrelated++);
  return [...window];
}

/**
 * Gives every room three two-way tunnels, keeping as many of the author's entries as can be kept.
 * Quick steps usually reach a result that they can prove best. Otherwise a weighted matching settles
 * it: over the whole cave up to 100 rooms, and around the trouble in a larger one. Islands may remain.
 */
export function planTunnels(listing: Listing, positionOf: PositionOf): Wiring {
  const wiring = new Wiring(listing);
  const keptAllTwoWay = keepTwoWayTunnels(wiring);
  const troubled = wiring.openSlots();
  const keptMostOneWay = keepOneWayTunnels(wiring);
  const stuck = pairSpareEnds(wiring, positionOf);
  const isProvenBest = keptAllTwoWay && keptMostOneWay && stuck.length === 0;
  const isSmallJob = listing.size < EXACT_SLOTS || troubled.length < EXACT_SLOTS;
  if (isProvenBest || (!isSmallJob && stuck.length === 0)) return wiring;

  const centre = isSmallJob ? [...stuck, ...troubled] : stuck;
  for (let size = EXACT_SLOTS; !rewireExactly(wiring, surroundings(wiring, centre, size)); size += 20);
  return wiring;
}
