import { type Cave, sizeOf } from "../model/cave.js";
import { ok, type Result, refuse } from "../model/result.js";
import { MOST_SHAPED_ROOMS, shapeKey } from "../model/shape-key.js";
import { count, grouped } from "../wording/phrases.js";
import type { Shape } from "./shapes.js";

/** The connected cubic graphs of each size (OEIS A002851). From 20 rooms there are more than a set can hold. */
const SHAPE_COUNTS: Readonly<Record<number, number>> = {
  4: 1,
  6: 2,
  8: 5,
  10: 19,
  12: 85,
  14: 509,
  16: 4060,
  18: 41_301,
};

/** The most rooms or cells in a whole set, and in the draws for one of its caves. */
const MOST_PLACES = 5_000_000;
/** The more shapes there are, the rarer the rarest, so the draws allowed grow with the set. */
const DRAWS_PER_SHAPE = 500;

/** Refuses a set of more tunnel caves than there are shapes, where their number is known. */
export function checkShapeCount(amount: number, rooms: number, shape: Shape = "random"): Result<undefined> {
  const isOne = shape !== "random" && shape !== "planar";
  const known = isOne ? 1 : shape === "random" ? SHAPE_COUNTS[rooms] : undefined;
  if (known === undefined || amount <= known) return ok(undefined);
  return refuse(
    "too-few-shapes",
    `${isOne ? `${shape} ` : ""}caves of ${rooms} rooms have only ${count(known, "shape")}, so ${grouped(amount)} cannot all differ`,
    isOne ? "choose the shape random or planar." : `ask for ${count(known, "cave")}, or for more rooms.`,
  );
}

/** A growing set of caves, no two with the same shape. */
export class DistinctSet {
  readonly keys = new Set<string>();
  private places = 0;

  /** The first of the seeds X, X-2, X-3 and so on that makes a cave unlike all in the set. */
  freshSeed(make: (seed: string) => Cave, first: string): Result<string> {
    for (let draws = 1, drawn = 0; ; draws++) {
      const seed = draws === 1 ? first : `${first}-${draws}`;
      const cave = make(seed);
      const [key, size, found] = [shapeKey(cave), sizeOf(cave), this.keys.size];
      if (key === undefined) {
        const most = count(MOST_SHAPED_ROOMS, "room");
        return refuse(
          "too-large",
          `shapes are compared only up to ${most}`,
          "larger random caves almost never have the same shape, so they need no comparing.",
        );
      }
      if (this.places + size > MOST_PLACES) {
        const message = `a set of different caves can have at most ${grouped(MOST_PLACES)} rooms or cells in all`;
        return refuse("too-large", message, `ask for ${grouped(found)} or fewer.`);
      }
      if (!this.keys.has(key)) return ok(seed);
      drawn += size;
      if (draws < DRAWS_PER_SHAPE * (found + 1) && drawn < MOST_PLACES) continue;
      return refuse(
        "too-few-shapes",
        `found only ${count(found, cave.kind === "grid" ? "different world" : "shape")}, even after ${grouped(draws)} more tries`,
        `ask for ${grouped(found)}, or for a larger size.`,
      );
    }
  }

  /** Adds a cave that `freshSeed` approved. */
  add(cave: Cave): void {
    this.keys.add(shapeKey(cave) ?? "");
    this.places += sizeOf(cave);
  }
}
