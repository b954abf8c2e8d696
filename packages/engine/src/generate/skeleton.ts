/** A cave's tunnels before it has descriptions. Rooms count from 0, and room r has entries 3r to 3r + 2. */
export interface Skeleton {
  readonly exits: Int32Array;
  /** In an odd cave: the room with the loop, and where its spare end may lead instead without spoiling the shape. */
  readonly spare?: { readonly room: number; readonly oneWayTo: number };
}

/** Whether every room can be reached from the first. */
export function isConnected(exits: Int32Array): boolean {
  const size = exits.length / 3;
  const seen = new Uint8Array(size);
  const queue = new Int32Array(size);
  let found = 1;
  seen[0] = 1;
  for (let head = 0; head < found; head++) {
    for (let entry = 3 * queue[head]; entry < 3 * queue[head] + 3; entry++) {
      if (seen[exits[entry]]) continue;
      seen[exits[entry]] = 1;
      queue[found++] = exits[entry];
    }
  }
  return found === size;
}
