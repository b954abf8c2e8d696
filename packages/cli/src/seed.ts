import { drawSeed } from "@cave/engine/random/random";
import { remark } from "./terminal/remarks.js";

/** Runs `work` with the user's seed, or else with a fresh one, which is printed once the work has succeeded. */
export function withSeed<T>(given: string | undefined, work: (seed: string) => T): T {
  const seed = given ?? drawSeed();
  const result = work(seed);
  if (given === undefined) remark("note", `seed ${seed} (--seed ${seed} gives the same again)`);
  return result;
}
