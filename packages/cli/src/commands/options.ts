import type { Format, WriteOptions } from "@cave/engine/formats";
import { type Cave, drawSeed } from "@cave/engine/model";
import { list } from "@cave/engine/wording";
import { Failure } from "../failure.js";
import { remark } from "../terminal/remarks.js";

function givenFlags<Options extends object>(options: Options, names: readonly (keyof Options & string)[]): string[] {
  return names
    .filter((name) => options[name] !== undefined)
    .map((name) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
}

/** Refuses the first of these flags that was given, since it would otherwise be ignored in silence. */
export function refuseFlags<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
  reason: string,
): void {
  const [given] = givenFlags(options, names);
  if (given) throw new Failure(`${given} ${reason}`);
}

/** Warns that these flags do nothing, if any was given. It is for calls that scripts may rely on, which must go on. */
export function mentionIgnored<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
  reason: string,
): void {
  const given = givenFlags(options, names);
  if (given.length > 0) remark("warning", `${list(given)} ${given.length > 1 ? "have" : "has"} no effect ${reason}`);
}

/** Warns about --header if none of the formats that were written has a header. */
export function mentionIgnoredHeader(options: WriteOptions, formats: readonly Format[]): void {
  if (formats.length > 0 && !formats.includes("text"))
    mentionIgnored(
      options,
      ["header"],
      `on ${list([...new Set(formats)])} output; it is for tunnel caves written as text`,
    );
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
