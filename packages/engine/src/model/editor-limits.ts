import { grouped } from "../wording/phrases.js";
import { type Cave, sizeOf } from "./cave.js";
import { ok, type Result, refuse } from "./result.js";

/** The largest caves that the editor opens. */
export const MAX_EDITED_ROOMS = 5000;
export const MAX_EDITED_CELLS = 10_000;

/** Refuses a cave that is past the editor's own limit. */
export function withinLimit(cave: Cave): Result<Cave> {
  const [most, unit] = cave.kind === "grid" ? [MAX_EDITED_CELLS, "cells"] : [MAX_EDITED_ROOMS, "rooms"];
  if (sizeOf(cave) <= most) return ok(cave);
  const message = `the editor can open up to ${grouped(most)} ${unit}, and this cave has ${grouped(sizeOf(cave))}`;
  return refuse("too-large", message, "the cave command handles larger ones.");
}
