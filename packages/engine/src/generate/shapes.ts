// The shapes that a generated cave can have, and how the tunnels of each are made.
import { isConnected } from "../model/graph.js";
import type { Random } from "../model/random.js";
import { digPlanar } from "./planar.js";

/** All shapes, the default first. */
export const SHAPES = [
  "random",
  "planar",
  "ring",
  "dodecahedron",
  "moebius",
  "beads",
  "hex",
  "dendrite",
  "one-way",
] as const;

/** The overall form of a generated cave. */
export type Shape = (typeof SHAPES)[number];

/** The shapes that come in any size. */
const FREE_SHAPES = ["random", "planar", "ring"] as const;

/** The dodecahedron and Yob's other caves all have this many rooms. */
const FIXED_SIZE = 20;

/** One of the caves that Yob made after the dodecahedron. */
type YobShape = Exclude<Shape, (typeof FREE_SHAPES)[number] | "dodecahedron">;

/** How many rooms a shape has, if it comes in one size only. */
export function fixedSizeOf(shape: Shape = "random"): number | undefined {
  return FREE_SHAPES.some((free) => free === shape) ? undefined : FIXED_SIZE;
}

/** A cave's tunnels before it has descriptions. Rooms count from 0, and room r has entries 3r to 3r + 2. */
export interface Skeleton {
  readonly exits: Int32Array;
  /** In an odd cave: the room with the loop, and where its spare end may lead instead without spoiling the shape. */
  readonly spare?: { readonly room: number; readonly oneWayTo: number };
}

/** A circle of rooms, each also joined to the room across from it. In an odd cave the last room has the loop. */
function digRing(size: number): Skeleton {
  const half = Math.floor(size / 2);
  const exits = new Int32Array(3 * size);
  for (let room = 0; room < size; room++) {
    const across = room === 2 * half ? room : (room + half) % (2 * half);
    exits.set([(room + size - 1) % size, (room + 1) % size, across], 3 * room);
  }
  return { exits, spare: size % 2 === 1 ? { room: size - 1, oneWayTo: 1 } : undefined };
}

/** The cave of the 1973 game: a ring of five inside a ring of ten inside a ring of five. */
function digDodecahedron(): Skeleton {
  const inner = (step: number): number => step % 5;
  const middle = (step: number): number => 5 + (step % 10);
  const outer = (step: number): number => 15 + (step % 5);
  const exits = new Int32Array(3 * FIXED_SIZE);
  for (let step = 0; step < 5; step++) {
    exits.set([inner(step + 4), inner(step + 1), middle(2 * step + 2)], 3 * inner(step));
    exits.set([middle(2 * step + 1), middle(2 * step + 3), inner(step)], 3 * middle(2 * step + 2));
    exits.set([middle(2 * step + 8), middle(2 * step + 10), outer(step)], 3 * middle(2 * step + 9));
    exits.set([outer(step + 4), outer(step + 1), middle(2 * step + 9)], 3 * outer(step));
  }
  return { exits };
}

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
 * tunnel ends, so a bad pairing is thrown away whole; repairing it would favour some. About 1 in 7 is good.
 */
function digUniform(size: number, random: Random): Skeleton {
  // The loop is never at the start.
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

/** The other five caves that Gregory Yob published: each room's three exits, in order from room 1. */
const YOB_CAVES: Readonly<Record<YobShape, string>> = {
  moebius: `
      2 3 20, 1 4 19, 1 4 5, 2 3 6, 3 6 7, 4 5 8, 5 8 9, 6 7 10, 7 10 11, 8 9 12,
      9 12 13, 10 11 14, 11 14 15, 12 13 16, 13 16 17, 14 15 18, 15 18 19, 16 17 20, 2 17 20, 1 18 19`,
  beads: `
      2 3 20, 1 3 4, 1 2 4, 2 3 5, 4 6 7, 5 7 8, 5 6 8, 6 7 9, 8 10 11, 9 11 12,
      9 10 12, 10 11 13, 12 14 15, 13 15 16, 13 14 16, 14 15 17, 16 18 19, 17 19 20, 17 18 20, 1 18 19`,
  hex: `
      6 10 16, 6 7 17, 7 8 18, 8 9 19, 9 10 20, 1 2 15, 2 3 11, 3 4 12, 4 5 13, 1 5 14,
      7 16 20, 8 16 17, 9 17 18, 10 18 19, 6 19 20, 1 11 12, 2 12 13, 3 13 14, 4 14 15, 5 11 15`,
  dendrite: `
      1 1 5, 2 2 5, 3 3 6, 4 4 6, 1 2 7, 3 4 7, 5 6 10, 8 9 9, 8 8 10, 7 9 11,
      10 13 14, 12 13 13, 11 12 12, 11 15 16, 14 17 18, 14 19 20, 15 17 17, 15 18 18, 16 19 19, 16 20 20`,
  "one-way": `
      4 5 8, 1 5 6, 2 6 7, 3 7 8, 8 9 12, 5 9 10, 6 10 11, 7 11 12, 12 13 16, 9 13 14,
      10 14 15, 11 15 16, 16 17 20, 13 17 18, 14 18 19, 15 19 20, 1 4 20, 1 2 17, 2 3 18, 3 4 19`,
};

/** The faults that a shape has on purpose. */
export const ALLOWED_CODES_OF_SHAPE: Readonly<Partial<Record<string, readonly string[]>>> = {
  dendrite: ["self-tunnel", "duplicate-tunnel"],
  "one-way": ["one-way-tunnel"],
};

/** One of Yob's caves, with his room numbers. */
function digYobCave(shape: YobShape): Skeleton {
  return { exits: Int32Array.from(YOB_CAVES[shape].trim().split(/[\s,]+/), (room) => Number(room) - 1) };
}

/** Makes the tunnels of a cave with this shape. A shape with a fixed size ignores `size`. */
export function digShape(shape: Shape, size: number, random: Random): Skeleton {
  if (shape === "random") return digUniform(size, random);
  if (shape === "planar") return digPlanar(size, random);
  if (shape === "ring") return digRing(size);
  return shape === "dodecahedron" ? digDodecahedron() : digYobCave(shape);
}
