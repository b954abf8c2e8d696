import type { Random } from "../model/random.js";
import type { Skeleton } from "./shapes.js";

/** The four-room cave, each room's neighbours in clockwise order. */
const TETRAHEDRON = [1, 2, 3, 0, 3, 2, 0, 1, 3, 0, 2, 1];

/** A drawing without crossings, held as each room's clockwise exits. An *end* is an index into them. */
class PlaneCave {
  readonly exits: Int32Array;
  size = 4;

  constructor(capacity: number) {
    this.exits = new Int32Array(3 * capacity);
    this.exits.set(TETRAHEDRON);
  }

  private opposite(end: number): number {
    const first = 3 * this.exits[end];
    return this.exits.indexOf(Math.floor(end / 3), first);
  }

  /** The next end on the way round the face that `end` borders. */
  nextOnFace(end: number): number {
    const back = this.opposite(end);
    return back % 3 === 2 ? back - 2 : back + 1;
  }

  /** Puts a new room in the middle of a tunnel. Its second exit is a loop that points into the face of `end`. */
  split(end: number): number {
    const room = this.size++;
    this.exits.set([Math.floor(end / 3), room, this.exits[end]], 3 * room);
    this.exits[this.opposite(end)] = room;
    this.exits[end] = room;
    return room;
  }

  /** Cuts a random face in two with a tunnel between two new rooms. */
  grow(random: Random): void {
    const face = [random.below(3 * this.size)];
    for (let end = this.nextOnFace(face[0]); end !== face[0]; end = this.nextOnFace(end)) face.push(end);
    // Two draws favour the far side of the face, which makes fewer cramped triangles.
    const across = 1 + ((random.below(face.length - 1) + random.below(face.length)) >> 1);
    const [first, second] = [this.split(face[0]), this.split(face[across])];
    this.exits[3 * first + 1] = second;
    this.exits[3 * second + 1] = first;
  }
}

/** A random cave that can be drawn without crossings, grown from four rooms two at a time. It is not uniform. */
export function digPlanar(size: number, random: Random): Skeleton {
  const cave = new PlaneCave(size);
  while (cave.size + 2 <= size) cave.grow(random);
  let spare: Skeleton["spare"];
  if (size % 2 === 1) {
    const end = random.below(3 * cave.size);
    const oneWayTo = cave.exits[cave.nextOnFace(end)];
    spare = { room: cave.split(end), oneWayTo };
  }

  // Room 0 keeps its number, so the loop is never at the start.
  const numbers = new Int32Array(size).map((_, room) => room);
  random.shuffle(numbers.subarray(1));
  const exits = new Int32Array(3 * size);
  for (let end = 0; end < exits.length; end++) {
    exits[3 * numbers[Math.floor(end / 3)] + (end % 3)] = numbers[cave.exits[end]];
  }
  return { exits, spare: spare && { room: numbers[spare.room], oneWayTo: numbers[spare.oneWayTo] } };
}
