import type { Wiring } from "./wiring.js";

/** Visits each distinct tunnel that some room lists. A room that lists itself lists the loop. */
function forEachListed(wiring: Wiring, visit: (slot: number, other: number) => void): void {
  const { listing } = wiring;
  for (let slot = 0; slot < listing.size; slot++) {
    for (let position = 0; position < listing.countAt(slot); position++) {
      const target = listing.targetAt(slot, position);
      if (target >= 0 && listing.positionOf(slot, target) === position)
        visit(slot, target === slot ? wiring.loop : target);
    }
  }
}

/** Keeps the tunnels that both ends list. Returns false if a room had too many to keep them all. */
export function keepTwoWayTunnels(wiring: Wiring): boolean {
  let keptAll = true;
  forEachListed(wiring, (slot, other) => {
    if (other < slot || other === wiring.loop || !wiring.listing.lists(other, slot)) return;
    if (wiring.canJoin(slot, other)) wiring.join(slot, other);
    else keptAll = false;
  });
  return keptAll;
}

/** The one-way tunnels that could still be kept, by the slot at either end. */
function gatherCandidates(wiring: Wiring): { starts: Int32Array; others: Int32Array } {
  const pairs: number[] = [];
  const starts = new Int32Array(wiring.loop + 2);
  forEachListed(wiring, (slot, other) => {
    if (!wiring.canJoin(slot, other)) return;
    pairs.push(slot, other);
    starts[slot]++;
    starts[other]++;
  });
  for (let slot = 1; slot < starts.length; slot++) starts[slot] += starts[slot - 1];
  const others = new Int32Array(pairs.length);
  for (let end = pairs.length - 1; end >= 0; end--) others[--starts[pairs[end]]] = pairs[end ^ 1];
  return { starts, others };
}

/**
 * Makes as many one-way tunnels two-way as it can, by Karp and Sipser's rule: a room with no more
 * candidates than spare ends loses nothing by taking them all. Returns false if it ever had to guess.
 */
export function keepOneWayTunnels(wiring: Wiring): boolean {
  const { starts, others } = gatherCandidates(wiring);
  const choices = starts.subarray(1).map((end, slot) => end - starts[slot]);
  const isEasy = (slot: number): boolean => choices[slot] > 0 && choices[slot] <= wiring.spare(slot);
  const easy = wiring.openSlots().filter(isEasy).reverse();

  const closeIfFull = (slot: number): void => {
    if (wiring.spare(slot) > 0) return;
    choices[slot] = 0;
    for (let entry = starts[slot]; entry < starts[slot + 1]; entry++) {
      const other = others[entry];
      if (choices[other] === 0 || wiring.joins(slot, other)) continue;
      choices[other]--;
      if (isEasy(other)) easy.push(other);
    }
  };
  const take = (slot: number, most: number): void => {
    for (let entry = starts[slot], taken = 0; entry < starts[slot + 1] && taken < most; entry++) {
      const other = others[entry];
      if (!wiring.canJoin(slot, other)) continue;
      wiring.join(slot, other);
      taken++;
      choices[slot]--;
      choices[other]--;
      closeIfFull(other);
      closeIfFull(slot);
    }
    if (most > 1) choices[slot] = 0;
  };

  let neverGuessed = true;
  for (let slot = 0; slot <= wiring.loop; slot++) {
    for (let guesses = 0; easy.length > 0 || (choices[slot] > 0 && guesses < 3); ) {
      const next = easy.pop();
      if (next !== undefined) take(next, Number.POSITIVE_INFINITY);
      else {
        neverGuessed = false;
        guesses++;
        take(slot, 1);
      }
    }
  }
  return neverGuessed;
}
