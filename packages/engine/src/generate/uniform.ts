import type { Random } from "../random/random.js";
import { isConnected, type Skeleton } from "./skeleton.js";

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

/** Digs the paired tunnels into `exits`, where -1 marks a free exit. Gives up at the first doubled tunnel. */
function tryDigging(ends: Int32Array, exits: Int32Array): boolean {
  for (let end = 0; end < ends.length; end++) {
    const other = ends[end ^ 1];
    let exit = 3 * ends[end];
    for (; exits[exit] >= 0; exit++) if (exits[exit] === other) return false;
    exits[exit] = other;
  }
  return true;
}

/**
 * Every connected cave of this size is equally likely. Each cave arises from equally many pairings of the
 * tunnel ends, so a bad pairing is thrown away whole; mending it would favour some. About 1 in 7 is good.
 */
export function digUniform(size: number, random: Random): Skeleton {
  const looped = size % 2 === 1 ? 1 + random.below(size - 1) : undefined;
  const exits = new Int32Array(3 * size);
  const ends = new Int32Array(3 * size - (size % 2)).map((_, end) =>
    Math.floor((looped !== undefined && end >= 3 * looped ? end + 1 : end) / 3),
  );
  do {
    while (!tryPairing(ends, random));
    exits.fill(-1);
    if (looped !== undefined) exits[3 * looped] = looped;
  } while (!tryDigging(ends, exits) || !isConnected(exits));
  if (looped === undefined) return { exits };

  const taken = exits.subarray(3 * looped, 3 * looped + 3);
  let oneWayTo = looped;
  while (taken.includes(oneWayTo)) oneWayTo = random.below(size);
  return { exits, spare: { room: looped, oneWayTo } };
}
