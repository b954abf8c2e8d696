import type { Code } from "@cave/engine/model";
import { withAllowed } from "@cave/engine/model";
import { applyEdit, cave } from "./editor.js";

/** The faults that a designer may mean. The others are slips of typing, or leave no game to play. */
export const MEANABLE: readonly Code[] = [
  "neighbour-count",
  "one-way-tunnel",
  "self-tunnel",
  "duplicate-tunnel",
  "unreachable-room",
  "missing-description",
  "gold-unreachable",
];

/** Takes every fault with one of these codes as meant. */
export function allow(codes: readonly string[]): void {
  const added = codes.filter((code) => !cave.value.allow?.includes(code));
  if (added.length > 0) applyEdit(withAllowed(cave.value, added));
}

/** Makes a code a fault again. */
export function disallow(code: string): void {
  const { allow: codes = [], ...rest } = cave.value;
  const left = codes.filter((each) => each !== code);
  applyEdit(left.length > 0 ? { ...rest, allow: left } : rest);
}
