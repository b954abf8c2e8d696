import type { YobShape } from "./shapes.js";
import type { Skeleton } from "./skeleton.js";

/** The other five caves that Gregory Yob published: each room's three exits, in order from room 1. */
const EXITS: Readonly<Record<YobShape, string>> = {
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

/** The oddities that a shape is meant to have. */
export const ODDITIES: Readonly<Partial<Record<string, readonly string[]>>> = {
  dendrite: ["self-tunnel", "duplicate-tunnel"],
  "one-way": ["one-way-tunnel"],
};

/** One of Yob's caves, with his room numbers. */
export function digYobCave(shape: YobShape): Skeleton {
  return { exits: Int32Array.from(EXITS[shape].trim().split(/[\s,]+/), (room) => Number(room) - 1) };
}
