import { withAllowed } from "@cave/engine/model";
import { applyEdit, cave } from "./editor.js";

/** Marks every fault with one of these codes as intended. */
export function allow(codes: readonly string[]): void {
  const added = codes.filter((code) => !cave.value.allow?.includes(code));
  if (added.length > 0) applyEdit(withAllowed(cave.value, added));
}

/** Reports the faults with this code again. */
export function disallow(code: string): void {
  const { allow: codes = [], ...rest } = cave.value;
  const left = codes.filter((each) => each !== code);
  applyEdit(left.length > 0 ? { ...rest, allow: left } : rest);
}
