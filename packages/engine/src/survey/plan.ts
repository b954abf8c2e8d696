import { keepOneWayTunnels, keepTwoWayTunnels } from "./keep-listed.js";
import type { Listing } from "./listing.js";
import { type PositionOf, pairSpareEnds } from "./pair-spare-ends.js";
import { rewireExactly } from "./rewire-exactly.js";
import { Wiring } from "./wiring.js";

/** How many slots the exact method takes at once: 100 rooms and the loop. */
const EXACT_SLOTS = 101;

/** The troubled slots and their surroundings, up to `size` of them. In a small cave that is every slot. */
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
