import { grouped } from "../wording/phrases.js";
import type { GridSize } from "./grid-cave.js";
import type { Refusal } from "./result.js";

/** The most rooms or cells that a cave may have. */
export const MAX_ROOMS = 1_000_000;

/** The largest file that is read. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** The fewest rooms that give each room three other neighbours. */
export const MIN_ROOMS = 4;

/** Why no grid cave can have this size, if none can. */
export function sizeFault({
  width,
  height,
}: GridSize): (Refusal & { code: "syntax" | "room-count" | "too-large" }) | undefined {
  const size = `${width}×${height}`;
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    return {
      code: "syntax",
      message: `a grid cannot be ${size}: its width and height must be whole numbers from 1 up`,
      help: "the classic size is 4×4.",
    };
  }
  if (width * height < 2) {
    return {
      code: "room-count",
      message: "a 1×1 grid has only the start cell, which leaves no cell for the Wumpus",
      help: "the smallest grid is 2×1.",
    };
  }
  if (width * height <= MAX_ROOMS) return undefined;
  return {
    code: "too-large",
    message: `a ${size} grid has more than the limit of ${grouped(MAX_ROOMS)} cells`,
    help: "the largest square is 1000×1000.",
  };
}
