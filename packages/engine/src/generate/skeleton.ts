/** A cave's tunnels before it has descriptions. Rooms count from 0, and room r has entries 3r to 3r + 2. */
export interface Skeleton {
  readonly exits: Int32Array;
  /** In an odd cave: the room with the loop, and where its spare end may lead instead without spoiling the shape. */
  readonly spare?: { readonly room: number; readonly oneWayTo: number };
}

/** The size of the dodecahedron. */
const DODECAHEDRON_ROOMS = 20;

/** A circle of rooms, each also joined to the room across from it. In an odd cave the last room has the loop. */
export function digRing(size: number): Skeleton {
  const half = Math.floor(size / 2);
  const exits = new Int32Array(3 * size);
  for (let room = 0; room < size; room++) {
    const across = room === 2 * half ? room : (room + half) % (2 * half);
    exits.set([(room + size - 1) % size, (room + 1) % size, across], 3 * room);
  }
  return { exits, spare: size % 2 === 1 ? { room: size - 1, oneWayTo: 1 } : undefined };
}

/** The cave of the 1973 game: a ring of five inside a ring of ten inside a ring of five. */
export function digDodecahedron(): Skeleton {
  const inner = (step: number): number => step % 5;
  const middle = (step: number): number => 5 + (step % 10);
  const outer = (step: number): number => 15 + (step % 5);
  const exits = new Int32Array(3 * DODECAHEDRON_ROOMS);
  for (let step = 0; step < 5; step++) {
    exits.set([inner(step + 4), inner(step + 1), middle(2 * step + 2)], 3 * inner(step));
    exits.set([middle(2 * step + 1), middle(2 * step + 3), inner(step)], 3 * middle(2 * step + 2));
    exits.set([middle(2 * step + 8), middle(2 * step + 10), outer(step)], 3 * middle(2 * step + 9));
    exits.set([outer(step + 4), outer(step + 1), middle(2 * step + 9)], 3 * outer(step));
  }
  return { exits };
}
