import { describeRooms } from "../model/descriptions.js";
import { COUNTED_KINDS, countHazard, DEFAULT_HAZARDS, describeRoomsNeeded, roomsNeeded } from "../model/hazards.js";
import { MAX_ROOMS, MIN_ROOMS } from "../model/limits.js";
import { Random, type Seed } from "../model/random.js";
import { ok, type Result, refuse } from "../model/result.js";
import type { Hazards, Room, TunnelCave } from "../model/tunnel-cave.js";
import { count, grouped, list } from "../wording/phrases.js";
import { ALLOWED_CODES_OF_SHAPE, digShape, fixedSizeOf, SHAPES, type Shape } from "./shapes.js";

/** What to generate. If any hazard count is given, the cave states its hazards. */
export interface TunnelCaveRequest extends Partial<Hazards> {
  readonly rooms: number;
  readonly seed: Seed;
  readonly shape?: Shape;
  /** With an odd number of rooms, one exit is left over. This says what it becomes. A loop by default. */
  readonly odd?: "loop" | "one-way";
  /** Descriptions for the rooms in order, repeated if there are too few. */
  readonly descriptions?: readonly string[];
}

/** A change to a request that would make it work. */
export type Suggestion = Partial<Pick<TunnelCaveRequest, "rooms" | "shape" | keyof Hazards>>;

function describeSuggestion({ rooms, shape, ...hazards }: Suggestion): string {
  if (shape) return `the shape ${shape}`;
  const counts = list(
    COUNTED_KINDS.flatMap((kind) => (hazards[kind] === undefined ? [] : countHazard(kind, hazards[kind]))),
  );
  return [rooms && count(rooms, "room"), counts].filter(Boolean).join(" with ");
}

/** A refusal that says what to try instead, both in its help and as `suggestions`, which the command turns into flags. */
export function refuseAndSuggest(code: string, message: string, ...suggestions: Suggestion[]): Result<never> {
  const error = { code, message, help: `try ${suggestions.map(describeSuggestion).join(", or ")}.`, suggestions };
  return { ok: false, error };
}

/** Lowers the largest hazard counts, one at a time, until the hazards fit. */
function fittingCounts(hazards: Hazards, rooms: number): Hazards {
  const kinds = COUNTED_KINDS.filter((kind) => hazards[kind] !== undefined);
  const fitted = {
    ...hazards,
    ...Object.fromEntries(kinds.map((kind) => [kind, Math.min(hazards[kind] ?? 0, rooms)])),
  };
  while (roomsNeeded(fitted) > rooms) {
    const most = kinds.reduce((best, kind) => ((fitted[kind] ?? 0) > (fitted[best] ?? 0) ? kind : best));
    fitted[most] = (fitted[most] ?? 0) - 1;
  }
  return fitted;
}

function checkRequest({ rooms, shape = "random" }: TunnelCaveRequest, hazards: Hazards): Result<undefined> {
  if (!SHAPES.includes(shape))
    return refuse("bad-request", `there is no shape "${shape}"`, `choose ${list(SHAPES, "or")}.`);
  for (const [name, value] of Object.entries({ rooms, ...hazards })) {
    if (Number.isInteger(value) && value >= 0) continue;
    const nearest = Math.min(MAX_ROOMS, Math.max(0, Math.round(value) || 0));
    return refuse("bad-request", `${name} must be a whole number from 0 up, not ${value}`, `try ${nearest}.`);
  }
  const needed = roomsNeeded(hazards);
  const fixed = fixedSizeOf(shape);
  if (fixed !== undefined && rooms !== fixed) {
    const size =
      shape === "dodecahedron" ? `a dodecahedron has ${fixed} corners` : `Yob's ${shape} cave has ${fixed} rooms`;
    const message = `${size}, so it cannot have ${count(rooms, "room")}`;
    return refuseAndSuggest("room-count", message, { rooms: fixed }, { shape: "planar" });
  }
  if (rooms < MIN_ROOMS) {
    const message = `each room leads to 3 others, so a cave needs at least 1 + 3 = ${MIN_ROOMS} rooms, not ${rooms}`;
    const fewerHazards = needed > MIN_ROOMS && fittingCounts(hazards, MIN_ROOMS);
    return refuseAndSuggest("room-count", message, { rooms: MIN_ROOMS, ...fewerHazards });
  }
  if (rooms > MAX_ROOMS) {
    const message = `${grouped(rooms)} rooms are more than the limit of ${grouped(MAX_ROOMS)}`;
    return refuseAndSuggest("too-large", message, { rooms: MAX_ROOMS });
  }
  if (needed <= rooms) return ok(undefined);
  const larger = needed <= MAX_ROOMS && fixed === undefined ? [{ rooms: needed }] : [];
  const message = `the hazards do not fit in ${grouped(rooms)} rooms: ${describeRoomsNeeded(hazards)}`;
  return refuseAndSuggest("too-many-hazards", message, ...larger, fittingCounts(hazards, rooms));
}

function ascending(first: number, second: number, third: number): number[] {
  const least = Math.min(first, second, third);
  const most = Math.max(first, second, third);
  return [least, first + second + third - least - most, most];
}

/** Makes a valid cave, the same for the same request in every release. An impossible request is refused. */
export function generateTunnelCave(request: TunnelCaveRequest): Result<TunnelCave> {
  const given = COUNTED_KINDS.filter((kind) => request[kind] !== undefined);
  const hazards: Hazards = { ...DEFAULT_HAZARDS, ...Object.fromEntries(given.map((kind) => [kind, request[kind]])) };
  const checked = checkRequest(request, hazards);
  if (!checked.ok) return checked;

  const { exits, spare } = digShape(request.shape ?? "random", request.rooms, Random.from(request.seed, "tunnels"));
  if (spare && request.odd === "one-way") exits[exits.indexOf(spare.room, 3 * spare.room)] = spare.oneWayTo;
  const own = request.descriptions ?? [];
  const describe = own.length > 0 ? (index: number): string => own[index % own.length] : describeRooms(request.seed);
  const rooms = new Array<Room>(request.rooms);
  for (let index = 0; index < rooms.length; index++) {
    const tunnels = ascending(exits[3 * index] + 1, exits[3 * index + 1] + 1, exits[3 * index + 2] + 1);
    rooms[index] = { id: index + 1, tunnels, description: describe(index) };
  }
  const allow = ALLOWED_CODES_OF_SHAPE[request.shape ?? "random"];
  return ok({ kind: "tunnels", ...(allow && { allow: [...allow] }), ...(given.length > 0 && { hazards }), rooms });
}
