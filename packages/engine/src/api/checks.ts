// Small checks that say what a caller's value must be. They only read it, and build words only when it does not fit.
import type { Path } from "../model/diagnostic.js";
import { ok, type Refusal, type Result } from "../model/result.js";
import { grouped, list, nearestWord, quoted } from "../wording/phrases.js";

/** The first place at which a value is not what it must be. */
export interface Misfit {
  readonly path: Path;
  readonly wanted: string;
  readonly found: unknown;
  readonly help?: string;
}

/** Finds what is wrong with a value, if anything. */
export type Check = (value: unknown) => Misfit | undefined;

/** An answer that is no `Result`. For a bad argument it is empty, and `error` says why. */
export type OrEmpty<T> = T & { readonly error?: Refusal };

/** Whether a value is an object, and neither a list nor a promise that someone forgot to await. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}

/** A built-in's class, such as "Map", also when it comes from another realm. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** A check from a test, and the words for what passes it. */
export function is(wanted: string, fits: (value: unknown) => boolean): Check {
  return (found) => (fits(found) ? undefined : { path: [], wanted, found });
}

/** Any string. */
export const text = is("a text", (value) => typeof value === "string");

/** Any number. */
export const number = is("a number", (value) => typeof value === "number");

/** A boolean. */
export const flag = is("true or false", (value) => typeof value === "boolean");

/** Any function. */
export const callback = is("a function", (value) => typeof value === "function");

/** A probability. */
export const chance = is("a number from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1);

/** A seed for the random generator. */
export const seed = is("a text or a number", (value) => ["string", "number", "bigint"].includes(typeof value));

/** A whole number in a range. */
export function whole(least: number, most = Infinity): Check {
  return (found) => {
    if (Number.isInteger(found) && (found as number) >= least && (found as number) <= most) return undefined;
    const wanted = `a whole number from ${least} ${most === Infinity ? "up" : `to ${grouped(most)}`}`;
    return { path: [], wanted, found };
  };
}

/** How many there are of something. */
export const amount = whole(0);

/** The most that there may be of something, where Infinity is no limit. */
export const bound: Check = (value) => (value === Infinity ? undefined : amount(value));

/** One of these words, exactly as spelt. */
export function oneOf(words: readonly string[]): Check {
  return (found) => {
    if (words.includes(found as string)) return undefined;
    const meant = typeof found === "string" && nearestWord(found, words);
    return { path: [], wanted: list(words.map(quoted), "or"), found, help: meant ? `did you mean "${meant}"?` : "" };
  };
}

/** Passes undefined too. */
export function optional(check: Check): Check {
  return (value) => (value === undefined ? undefined : check(value));
}

/** The misfit of a part, as one of the whole. */
export function within(step: string | number, misfit: Misfit | undefined): Misfit | undefined {
  return misfit && { ...misfit, path: [step, ...misfit.path] };
}

/** A list whose every item passes. */
export function listOf(check: Check): Check {
  return (found) => {
    if (!Array.isArray(found)) return { path: [], wanted: "a list", found };
    for (let index = 0; index < found.length; index++) {
      const misfit = check(found[index]);
      if (misfit) return within(index, misfit);
    }
    return undefined;
  };
}

/** An object whose named fields pass. It may have others. */
export function record(fields: Readonly<Record<string, Check>>): Check {
  const entries = Object.entries(fields);
  return (found) => {
    if (!isRecord(found)) return { path: [], wanted: "an object", found };
    for (const [name, check] of entries) {
      const misfit = check(found[name]);
      if (misfit) return within(name, misfit);
    }
    return undefined;
  };
}

/** An object whose `type` says which other fields it has. */
export function byType(types: Readonly<Record<string, Readonly<Record<string, Check>>>>): Check {
  const hasType = record({ type: oneOf(Object.keys(types)) });
  const checks = new Map(Object.entries(types).map(([type, fields]) => [type, record(fields)]));
  return (value) => (checks.get((value as { type: string } | undefined)?.type as string) ?? hasType)(value);
}

function describe(value: unknown): string {
  if (typeof value === "string") return `the text ${quoted(value)}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (Array.isArray(value)) return `a list of ${grouped(value.length)}`;
  if (value instanceof Promise) return "a promise";
  if (!isRecord(value)) return String(value);
  return tagOf(value) === "Object" ? "an object" : `an object of class ${tagOf(value)}`;
}

function helpFor({ found, help }: Misfit): string {
  if (found instanceof Promise) return "Cave does not wait for a promise: give the value itself.";
  if (typeof found === "string" && /^\d{1,15}$/.test(found)) return `give ${found} as a number, without the quotes.`;
  if (isRecord(found) && typeof found.ok === "boolean") return "this is a result: test its `ok`, and pass its `value`.";
  return help || "see docs/api.md.";
}

/** Words the misfit of the argument called `name`. */
export function refusalFor(name: string, misfit: Misfit, code = "bad-request"): Refusal {
  const place = name + misfit.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
  return {
    code,
    message: `${place} must be ${misfit.wanted}, but is ${describe(misfit.found)}`,
    help: helpFor(misfit),
  };
}

/** Why the argument called `name` will not do, if it will not. */
export function faultIn(name: string, value: unknown, check: Check): Refusal | undefined {
  const misfit = check(value);
  return misfit && refusalFor(name, misfit);
}

/** Makes the check for an object of settings. It gives the known ones, and takes null for "not given". */
export function settings<Settings>(
  name: string,
  fields: { readonly [Field in keyof Settings]-?: Check },
): (given: unknown) => Result<Settings> {
  const check = record(fields);
  return (given) => {
    const known = isRecord(given)
      ? Object.fromEntries(Object.keys(fields).flatMap((key) => (given[key] == null ? [] : [[key, given[key]]])))
      : (given ?? {});
    const error = faultIn(name, known, check);
    return error ? { ok: false, error } : ok(known as Settings);
  };
}

/** `caves.map(validateCave)` passes an index where the options go, and means none. */
export function unlessIndex<Options>(options: Options): Options | undefined {
  return typeof options === "number" ? undefined : options;
}

/** Goes on with a value that was let in, or passes its refusal on. */
export function andThen<Value, Next>(result: Result<Value>, next: (value: Value) => Result<Next>): Result<Next> {
  return result.ok ? next(result.value) : result;
}
