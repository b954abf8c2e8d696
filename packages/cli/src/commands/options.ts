import { type Cave, drawSeed } from "@cave/engine/model";
import { Failure } from "../failure.js";
import { remark } from "../terminal/remarks.js";

/** Refuses the first of these flags that was given, since it would otherwise be ignored in silence. */
export function refuseFlags<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
  reason: string,
): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new Failure(`--${given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} ${reason}`);
}

/** Runs `work` with the user's seed, or else with a fresh one, which is printed once the work has succeeded. */
export function withSeed<T>(given: string | undefined, work: (seed: string) => T): T {
  const seed = given ?? drawSeed();
  const printSeed = <Value>(value: Value): Value => {
    if (given === undefined) remark("note", `seed ${seed} (--seed ${seed} gives the same again)`);
    return value;
  };
  const result = work(seed);
  return result instanceof Promise ? (result.then(printSeed) as T) : printSeed(result);
}

/** Gives the cave the title after --name, if there is one. In a set, the title ends in the cave's number. */
export function titled<Kind extends Cave>(cave: Kind, name: string | undefined, number?: number): Kind {
  if (name === undefined) return cave;
  return { ...cave, name: number === undefined ? name : `${name} ${/\d$/.test(name) ? "#" : ""}${number}` };
}
