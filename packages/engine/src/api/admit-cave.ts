// Lets a caller's cave in. The JSON schema decides its shape, as it does for a file.

import { type SchemaError, validate } from "../formats/json/schema.generated.js";
import { JSON_VERSION } from "../formats/json/write.js";
import type { Cave } from "../model/cave.js";
import { type Cell, forgetLayers, type GridCave, START_CELL } from "../model/grid-cave.js";
import { MAX_ROOMS } from "../model/limits.js";
import { ok, type Result, refuse } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import { grouped, list, quoted } from "../wording/phrases.js";
import { andThen, isRecord, type Misfit, refusalFor } from "./checks.js";

const TYPE_WORDS: Readonly<Record<string, string>> = {
  integer: "a whole number",
  number: "a number",
  string: "a text",
  array: "a list",
  object: "an object",
};

function wantedBy({ keyword, params }: SchemaError): string {
  if (keyword === "type") return TYPE_WORDS[String(params.type)];
  if (keyword === "enum") return list((params.allowedValues as string[]).map(quoted), "or");
  if (keyword === "required") return "given";
  const limit = `${keyword.startsWith("min") ? "at least" : "at most"} ${grouped(Number(params.limit))}`;
  return keyword.endsWith("Items") ? `a list of ${limit}` : limit;
}

/** A cave in memory may carry fields of the program's own. The rules judge a grid's size and where tunnels lead. */
function isLetThrough({ keyword, instancePath, data }: SchemaError): boolean {
  if (instancePath === "/width" || instancePath === "/height") return Number.isFinite(data);
  return keyword === "minimum" ? instancePath.includes("/tunnels/") : ["additionalProperties", "if"].includes(keyword);
}

function schemaMisfit(cave: object): Misfit | undefined {
  if (validate({ ...cave, version: JSON_VERSION })) return undefined;
  const error = validate.errors?.find((each) => !isLetThrough(each));
  if (!error) return undefined;
  const steps = error.instancePath.split("/").slice(1);
  const missing = error.params.missingProperty as string | undefined;
  return {
    path: [...steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)), ...(missing ? [missing] : [])],
    wanted: wantedBy(error),
    found: missing ? undefined : error.data,
    help: error.parentSchema.description,
  };
}

function notACave(found: unknown): Misfit {
  const isReport = isRecord(found) && "diagnostics" in found;
  const help = isReport
    ? "this is a report: pass its `cave`."
    : "`readCave` reads a file's text, and its report has a `cave` only if the file is readable.";
  return { path: [], wanted: "a tunnel cave or a grid cave", found, help };
}

/** Each world as it was when it was last let in. The engine keeps what it works out about a world. */
const admitted = new WeakMap<object, Float64Array>();

/** All that a world's play depends on, as pairs. The counts tell where one list ends and the next begins. */
function pairsOf(cave: GridCave): (Cell | undefined)[] {
  const { start = START_CELL, moreWumpuses = [], moreGold = [] } = cave;
  const counts: Cell = [moreWumpuses?.length, moreGold?.length];
  return [[cave.width, cave.height] as Cell, counts, start, cave.wumpus, cave.gold].concat(
    moreWumpuses,
    moreGold,
    cave.pits,
  );
}

function remember(cave: GridCave): GridCave {
  const pairs = pairsOf(cave) as Cell[];
  const numbers = new Float64Array(2 * pairs.length);
  for (let index = 0; index < numbers.length; index++) numbers[index] = pairs[index >> 1][index & 1];
  admitted.set(cave, numbers);
  forgetLayers(cave);
  return cave;
}

/** Whether this world was let in before and has not changed since. Far quicker than letting it in again. */
export function isAdmittedWorld(cave: GridCave): boolean {
  const numbers = admitted.get(cave);
  if (!numbers) return false;
  const pairs = pairsOf(cave);
  if (numbers.length !== 2 * pairs.length) return false;
  for (let slot = 0; slot < pairs.length; slot++)
    if (pairs[slot]?.[0] !== numbers[2 * slot] || pairs[slot]?.[1] !== numbers[2 * slot + 1]) return false;
  return true;
}

function described(cave: TunnelCave): TunnelCave {
  if (cave.rooms.every(({ description }) => description !== undefined)) return cave;
  return { ...cave, rooms: cave.rooms.map((room) => ({ ...room, description: room.description ?? "" })) };
}

/** The value as a cave, valid or not, or why it is none. A missing description or `kind` is filled in. */
export function admitCave(given: unknown, name = "cave"): Result<Cave> {
  const refused = (misfit: Misfit): Result<never> => ({ ok: false, error: refusalFor(name, misfit, "schema") });
  if (!isRecord(given)) return refused(notACave(given));
  const kind = given.kind ?? ("rooms" in given ? "tunnels" : "width" in given ? "grid" : undefined);
  if (kind === undefined) return refused(notACave(given));
  if (Array.isArray(given.rooms) && given.rooms.length > MAX_ROOMS) {
    const message = `${grouped(given.rooms.length)} rooms are more than the limit of ${grouped(MAX_ROOMS)}`;
    return refuse("too-large", message, "make the cave smaller.");
  }
  const cave = (kind === given.kind ? given : { ...given, kind }) as unknown as Cave;
  const misfit = schemaMisfit(cave);
  if (misfit) return refused(misfit);
  return ok(cave.kind === "grid" ? remember(cave) : described(cave));
}

/** Like `admitCave`, where only a tunnel cave will do. */
export function admitTunnels(given: unknown): Result<TunnelCave> {
  return andThen(admitCave(given), (cave) =>
    cave.kind === "tunnels"
      ? ok(cave)
      : refuse("bad-request", "this needs a tunnel cave, but was given a grid cave", "test the cave's `kind` first."),
  );
}

/** Like `admitCave`, where only a grid cave will do. */
export function admitGrid(given: unknown, name?: string): Result<GridCave> {
  return andThen(admitCave(given, name), (cave) =>
    cave.kind === "grid"
      ? ok(cave)
      : refuse("bad-request", "this needs a grid cave, but was given a tunnel cave", "test the cave's `kind` first."),
  );
}
