const BATCH = 256;

/** Whether every room can be reached from the first, where room r leads to the rooms at 3r to 3r + 2. */
export function isConnected(exits: Int32Array): boolean {
  const size = exits.length / 3;
  const seen = new Uint8Array(size);
  const queue = new Int32Array(size + 1);
  const fetched = new Int32Array(3 * Math.min(size, BATCH));
  let found = 1;
  seen[0] = 1;
  for (let head = 0; head < found; ) {
    // A large cave's rooms lie far apart in memory. A loop that only copies lets the processor fetch many at once.
    let filled = 0;
    for (; head < found && filled < fetched.length; head++) {
      const start = 3 * queue[head];
      fetched[filled++] = exits[start];
      fetched[filled++] = exits[start + 1];
      fetched[filled++] = exits[start + 2];
    }
    for (let index = 0; index < filled; index++) {
      const room = fetched[index];
      queue[found] = room;
      found += 1 - seen[room];
      seen[room] = 1;
    }
  }
  return found === size;
}
