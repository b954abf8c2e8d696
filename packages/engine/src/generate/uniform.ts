import { isConnected } from "../cave/connected.js";
import type { Random } from "../random/random.js";
import type { Skeleton } from "./skeleton.js";

/** Pairs the tunnel ends, each given as its room, at random and in place. Gives up at the first loop. */
function tryPairing(ends: Int32Array, random: Random): boolean {
  for (let last = ends.length - 1; last > 0; last -= 2) {
    const drawn = random.below(last);
    const other = ends[drawn];
    ends[drawn] = ends[last - 1];
    ends[last - 1] = other;
    if (other === ends[last]) return false;
  }
  return true;
}

/** Digs any loop and the paired tunnels into `exits`, and tells whether none is doubled. */
function tryDigging(ends: Int32Array, exits: Int32Array, looped?: number): boolean {
  // Counting the exits apart spares a large cave millions of scattered reads.
  const dug = new Uint8Array(exits.length / 3);
  if (looped !== undefined) exits[3 * looped + dug[looped]++] = looped;
  for (let end = 0; end < ends.length; end++) exits[3 * ends[end] + dug[ends[end]]++] = ends[end ^ 1];
  for (let exit = 0; exit < exits.length; exit += 3)
    if (exits[exit] === exits[exit + 1] || exits[exit] === exits[exit + 2] || exits[exit + 1] === exits[exit + 2])
      return false;
  return true;
}

/**
 * Every connected cave of this size is equally likely. Each cave arises from equally many pairings of the
 * tunnel ends, so a bad pairing is thrown away whole; mending it would favour some. About 1 in 7 is good.
 */
export function digUniform(size: number, random: Random): Skeleton {
  const looped = size % 2 === 1 ? 1 + random.below(size - 1) : undefined;
  const exits = new Int32Array(3 * size);
  const ends = new Int32Array(3 * size - (size % 2));
  for (let end = 0; end < ends.length; end++)
    ends[end] = Math.floor((looped !== undefined && end >= 3 * looped ? end + 1 : end) / 3);
  do {
    while (!tryPairing(ends, random));
  } while (!tryDigging(ends, exits, looped) || !isConnected(exits));
  if (looped === undefined) return { exits };

  const taken = exits.subarray(3 * looped, 3 * looped + 3);
  let oneWayTo = looped;
  while (taken.includes(oneWayTo)) oneWayTo = random.below(size);
  return { exits, spare: { room: looped, oneWayTo } };
}
