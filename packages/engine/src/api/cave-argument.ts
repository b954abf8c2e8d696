// Checks a cave that a caller passes, against the same JSON schema as a file.

import { type SchemaError, validate } from "../formats/json/schema.generated.js";
import { JSON_VERSION } from "../formats/json/write.js";
import type { Cave } from "../model/cave.js";
import { type Cell, forgetLayers, type GridCave, START_CELL } from "../model/grid-cave.js";
import { MAX_ROOMS } from "../model/limits.js";
import { ok, type Result, refuse } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import { grouped } from "../wording/phrases.js";
import { andThen, isRecord, mustBe, refusalFor } from "./arguments.js";

/** A cave in memory may carry fields of the program's own. The rules check a grid's size and where tunnels lead. */
function isHarmless({ keyword, instancePath, data }: SchemaError): boolean {
  if (instancePath === "/width" || instancePath === "/height") return Number.isFinite(data);
  return keyword === "minimum" ? instancePath.includes("/tunnels/") : ["additionalProperties", "if"].includes(keyword);
}

function notACave(name: string, found: unknown): Result<never> {
  const isReport = isRecord(found) && "diagnostics" in found;
  const help = isReport
    ? "this is a report: pass its `cave`."
    : "read a file's text with `readCave`. Its report has a `cave` only if the file is readable.";
  return { ok: false, error: { ...mustBe(name, "a tunnel cave or a grid cave", found, help), code: "schema" } };
}

/** Each world as it was when it was last checked. The engine caches facts about a world, so it must notice a change. */
const snapshots = new WeakMap<object, Float64Array>();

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
  snapshots.set(cave, numbers);
  forgetLayers(cave);
  return cave;
}

/** Whether this world was checked before and has not changed since. This is much quicker than checking it again. */
export function isUnchangedWorld(cave: GridCave): boolean {
  const numbers = snapshots.get(cave);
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

/** The value as a cave, valid or not, or why it is not one. A missing description or `kind` is filled in. */
export function asCave(given: unknown, name = "cave"): Result<Cave> {
  if (!isRecord(given)) return notACave(name, given);
  const kind = given.kind ?? ("rooms" in given ? "tunnels" : "width" in given ? "grid" : undefined);
  if (kind === undefined) return notACave(name, given);
  if (Array.isArray(given.rooms) && given.rooms.length > MAX_ROOMS) {
    const message = `${grouped(given.rooms.length)} rooms are more than the limit of ${grouped(MAX_ROOMS)}`;
    return refuse("too-large", message, "make the cave smaller.");
  }
  const cave = (kind === given.kind ? given : { ...given, kind }) as unknown as Cave;
  const error = !validate({ ...cave, version: JSON_VERSION }) && validate.errors?.find((each) => !isHarmless(each));
  if (error) return { ok: false, error: { ...refusalFor(name, error), code: "schema" } };
  return ok(cave.kind === "grid" ? remember(cave) : described(cave));
}

/** Like `asCave`, but refuses a grid cave. */
export function asTunnelCave(given: unknown): Result<TunnelCave> {
  return andThen(asCave(given), (cave) =>
    cave.kind === "tunnels"
      ? ok(cave)
      : refuse("bad-request", "this needs a tunnel cave, but was given a grid cave", "test the cave's `kind` first."),
  );
}

/** Like `asCave`, but refuses a tunnel cave. */
export function asGridCave(given: unknown, name?: string): Result<GridCave> {
  return andThen(asCave(given, name), (cave) =>
    cave.kind === "grid"
      ? ok(cave)
      : refuse("bad-request", "this needs a grid cave, but was given a tunnel cave", "test the cave's `kind` first."),
  );
}
