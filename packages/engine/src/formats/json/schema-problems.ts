import type { Finding, Path, Problem } from "../../model/diagnostic.js";
import { grouped, list, nearestWord, quoted } from "../../wording/phrases.js";
import type { JsonLocator } from "./locate.js";
import { type SchemaError, validate } from "./schema.generated.js";

const MOST_PROBLEMS = 1000;
const ROOMS_AT_ONCE = 2000;

const TYPE_WORDS: Readonly<Record<string, string>> = {
  integer: "a whole number",
  number: "a number",
  string: "text in double quotes",
  array: "a list in [ ]",
  object: "an object in { }",
};

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "string") return `the text ${quoted(value)}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

function describePath(path: Path): string {
  if (path.length === 0) return "the cave";
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");
}

function knownKeys(error: SchemaError): string[] {
  return Object.keys(error.parentSchema.properties ?? {});
}

function explain(error: SchemaError, path: Path): Finding {
  const { keyword, params, data } = error;
  const subject = describePath(path);
  const help = error.parentSchema.description ?? "see docs/formats.md.";
  const mustBe = (wanted: string): Finding => ({
    message: `${subject} must be ${wanted}, but is ${describeValue(data)}`,
    help: typeof data === "string" && /^-?\d+$/.test(data) ? `write ${data} without the quotes.` : help,
  });
  switch (keyword) {
    case "required":
      return { message: `${subject} has no "${params.missingProperty}"`, help };
    case "additionalProperties": {
      const meant = nearestWord(String(params.additionalProperty), knownKeys(error));
      return {
        message: `${subject} has the unknown field ${quoted(String(params.additionalProperty))}`,
        help: meant ? `did you mean "${meant}"?` : `the fields here are ${list(knownKeys(error))}.`,
      };
    }
    case "type":
      return mustBe(TYPE_WORDS[String(params.type)]);
    case "const":
      return mustBe(JSON.stringify(params.allowedValue));
    case "enum":
      return mustBe(list((params.allowedValues as string[]).map(quoted), "or"));
    case "minimum":
      return mustBe(`at least ${grouped(Number(params.limit))}`);
    case "maximum":
      return mustBe(`at most ${grouped(Number(params.limit))}`);
    default:
      return { message: `${subject} has the wrong number of entries`, help };
  }
}

/** A misspelt field is one mistake. Where it is reported as unknown, it need not be reported as missing too. */
function isMisspelt(error: SchemaError, unknown: readonly SchemaError[]): boolean {
  const isSlipFor = (other: SchemaError): boolean =>
    nearestWord(String(other.params.additionalProperty), knownKeys(other)) === error.params.missingProperty;
  return error.keyword === "required" && unknown.some((other) => other.data === error.data && isSlipFor(other));
}

/** Checks a value in which `rooms` is a slice of the real list, from index `firstRoom` on. */
function check(value: unknown, firstRoom: number, locator: JsonLocator, seen: Map<string, Problem>): void {
  if (validate(value)) return;
  const errors = validate.errors ?? [];
  const unknown = errors.filter(({ keyword }) => keyword === "additionalProperties").slice(0, MOST_PROBLEMS);
  for (const error of errors) {
    if (seen.size >= MOST_PROBLEMS) return;
    if (error.keyword === "if" || isMisspelt(error, unknown)) continue;
    const steps = error.instancePath.split("/").slice(1);
    const path = steps.map((step, depth) =>
      /^\d+$/.test(step) ? Number(step) + (depth === 1 && steps[0] === "rooms" ? firstRoom : 0) : step,
    );
    const unknownKey = error.params.additionalProperty as string | undefined;
    const at = unknownKey === undefined ? locator.find(path) : locator.find([...path, unknownKey], "key");
    const place = `${at.offset} ${error.params.missingProperty}`;
    if (!seen.has(place)) seen.set(place, { code: "schema", ...explain(error, path), at });
  }
}

/** Checks parsed JSON against the schema, and explains each problem. Long lists go in slices, to bound memory. */
export function findSchemaProblems(value: unknown, locator: JsonLocator): Problem[] {
  const seen = new Map<string, Problem>();
  const rooms = (value as { rooms?: unknown } | null)?.rooms;
  if (!Array.isArray(rooms) || rooms.length === 0) check(value, 0, locator, seen);
  else {
    for (let first = 0; first < rooms.length && seen.size < MOST_PROBLEMS; first += ROOMS_AT_ONCE) {
      check({ ...(value as object), rooms: rooms.slice(first, first + ROOMS_AT_ONCE) }, first, locator, seen);
    }
  }
  return [...seen.values()];
}
