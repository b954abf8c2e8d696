import type { Random } from "../random/random.js";
import { isConnected, type Skeleton } from "./skeleton.js";

/** Pairs the tunnel ends at random into `exits`. Gives up at the first loop or doubled tunnel. */
function tryPairing(ends: Int32Array, exits: Int32Array, random: Random): boolean {
  for (let last = ends.length - 1; last > 0; last -= 2) {
    const drawn = random.below(last);
    const end = ends[last];
    const otherEnd = ends[drawn];
    ends[drawn] = ends[last - 1];
    ends[last - 1] = otherEnd;
    const room = (end / 3) | 0;
    const other = (otherEnd / 3) | 0;
    if (room === other || exits[3 * room] === other || exits[3 * room + 1] === other || exits[3 * room + 2] === other) {
      return false;
    }
    exits[end] = other;
    exits[otherEnd] = room;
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
    looped !== undefined && end >= 3 * looped ? end + 1 : end,
  );
  do {
    exits.fill(-1);
    if (looped !== undefined) exits[3 * looped] = looped;
  } while (!tryPairing(ends, exits, random) || !isConnected(exits));
  if (looped === undefined) return { exits };

  const taken = exits.subarray(3 * looped, 3 * looped + 3);
  let oneWayTo = looped;
  while (taken.includes(oneWayTo)) oneWayTo = random.below(size);
  return { exits, spare: { room: looped, oneWayTo } };
}
