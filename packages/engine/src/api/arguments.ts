// Checks a caller's arguments against their schemas, and says in words what is wrong with one.
import type { SchemaError } from "../formats/json/schema.generated.js";
import { ok, type Refusal, type Result } from "../model/result.js";
import { grouped, list, nearestWord, quoted } from "../wording/phrases.js";
import { VALIDATORS } from "./schemas.generated.js";
import { SCHEMAS } from "./schemas.js";

const SEE_DOCS = "see docs/api.md.";

type SchemaName = keyof typeof SCHEMAS;

/** Whether a value is an object, and neither a list nor a promise that someone forgot to await. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}

/** A built-in's class, such as "Map", also when it comes from another realm. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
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

function commonMistake(found: unknown): string | undefined {
  if (found instanceof Promise) return "await the promise, and pass its value.";
  if (typeof found === "string" && /^\d{1,15}$/.test(found)) return `give ${found} as a number, without the quotes.`;
  const isResult = isRecord(found) && typeof found.ok === "boolean";
  return isResult ? "this is a result: test its `ok`, and pass its `value`." : undefined;
}

/** The refusal of a value that is not what is `wanted`. `place` names it, as in "cave.rooms[0]". */
export function mustBe(place: string, wanted: string, found: unknown, help = SEE_DOCS): Refusal {
  const message = `${place} must be ${wanted}, but is ${describe(found)}`;
  return { code: "bad-request", message, help: commonMistake(found) ?? help };
}

/** The refusal of a value that is none of these words. */
export function mustBeOneOf(place: string, words: readonly string[], found: unknown, help?: string): Refusal {
  const nearest = typeof found === "string" && nearestWord(found, words);
  return mustBe(place, list(words.map(quoted), "or"), found, nearest ? `did you mean "${nearest}"?` : help);
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** One of ajv's errors in words, for the argument called `name`. */
export function refusalFor(name: string, { keyword, instancePath, params, data, parentSchema }: SchemaError): Refusal {
  const place = name + instancePath.replace(/\/(\d+)/g, "[$1]").replaceAll("/", ".");
  const {
    description: help,
    type,
    typeOf = [type],
  } = parentSchema as { description?: string; type: string; typeOf?: string[] };
  if (keyword === "enum") return mustBeOneOf(place, params.allowedValues as string[], data, help);
  if (keyword === "required") {
    const message = `${place}.${params.missingProperty} is missing`;
    return { code: "bad-request", message, help: commonMistake(data) ?? help ?? SEE_DOCS };
  }
  if (params.limit === undefined)
    return mustBe(
      place,
      list(
        typeOf.map((each) => TYPE_NAMES[each] ?? `a ${each}`),
        "or",
      ),
      data,
      help,
    );
  const limit = `${keyword.startsWith("min") ? "at least" : "at most"} ${grouped(Number(params.limit))}`;
  return mustBe(place, type === "array" ? `a list of ${limit}` : limit, data, help);
}

/** Why the argument called `name` does not match a schema. Undefined if it does. */
export function checkArgument(name: string, value: unknown, schema: SchemaName): Refusal | undefined {
  const validate = VALIDATORS[schema];
  return validate(value) ? undefined : refusalFor(name, (validate.errors as SchemaError[])[0]);
}

/** Checks an object of options, and gives those that the schema knows. Null counts as not given. */
export function asOptions<Options>(name: string, given: Options | undefined, schema: SchemaName): Result<Options> {
  const keys = Object.keys((SCHEMAS[schema] as { properties: object }).properties);
  const known = isRecord(given)
    ? Object.fromEntries(keys.flatMap((key) => (given[key] == null ? [] : [[key, given[key]]])))
    : (given ?? {});
  const error = checkArgument(name, known, schema);
  return error ? { ok: false, error } : ok(known as Options);
}

/** A limit may be Infinity, which a schema cannot say. */
export function finiteLimit<Limit>(limit: Limit): Limit | number {
  return limit === Infinity ? Number.MAX_SAFE_INTEGER : limit;
}

/** A refusal as one line, for the functions that answer in words. */
export function sentence({ message, help }: Refusal): string {
  return `Cannot do that: ${message}; ${help}`;
}

/** `caves.map(validateCave)` passes an index where the options go. It is ignored. */
export function unlessIndex<Options>(options: Options): Options | undefined {
  return typeof options === "number" ? undefined : options;
}

/** Calls `next` with a result's value, or passes its refusal on. */
export function andThen<Value, Next>(result: Result<Value>, next: (value: Value) => Result<Next>): Result<Next> {
  return result.ok ? next(result.value) : result;
}
