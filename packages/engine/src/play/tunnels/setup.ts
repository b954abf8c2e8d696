import {
  COUNTED_KINDS,
  describeRoomsNeeded,
  findPinFaults,
  hazardsOf,
  OCCUPANTS,
  renumberPins,
  roomsHolding,
  roomsNeeded,
} from "../../model/hazards.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { Hazards, Placement, TunnelCave } from "../../model/tunnel-cave.js";
import { count } from "../../wording/phrases.js";
import { ruleSetOf, type TunnelRuleName } from "./rule-sets.js";

/** How a game departs from what its cave states. */
export interface TunnelRules {
  /** The game to play. By default it is the one that the cave names, or else Cave's own. */
  readonly rules?: TunnelRuleName;
  /** How many arrows a full quiver holds. */
  readonly arrows?: number;
  /** Plays without bats and supplies, unless they are asked for below. */
  readonly classic?: boolean;
  readonly bats?: number;
  readonly supplies?: number;
  /** Puts a kind of hazard in exactly these rooms, whatever count and pins the cave has for it. */
  readonly placement?: Placement;
}

/** A cave that can be dealt: its rooms are in order from 1, and its counts and pins fit. */
export interface Setup extends TunnelCave {
  readonly hazards: Required<Hazards>;
  readonly placement: Placement;
  /** How many arrows a full quiver holds, if that was asked for. */
  readonly quiver?: number;
}

/** The most arrows that a quiver may hold. */
export const MOST_ARROWS = 99;

/** The cave as a rule set has it: with the set's own counts, if it has any, and as many of the pins as those hold. */
function underRules({ rules: own, ...cave }: TunnelCave, asked: TunnelRules): Result<TunnelCave> {
  const { rules = own ?? "cave", arrows = 1 } = asked;
  if (!Number.isInteger(arrows) || arrows < 1 || arrows > MOST_ARROWS)
    return refuse("bad-request", `a quiver cannot hold ${count(arrows, "arrow")}`, `choose from 1 to ${MOST_ARROWS}.`);
  const { hazards } = ruleSetOf({ rules });
  if (rules === "cave" || !hazards) return ok(cave);
  const foreign = COUNTED_KINDS.find(
    (kind) => hazards[kind] === 0 && ((kind === "supplies" && asked.supplies) || asked.placement?.[kind]?.length),
  );
  if (foreign) return refuse("bad-request", `Yob's game has no ${foreign}`, "leave them out, or play by Cave's rules.");
  const pins = COUNTED_KINDS.map((kind) => [kind, cave.placement?.[kind]?.slice(0, hazards[kind])]);
  return ok({ ...cave, rules, hazards, placement: { ...cave.placement, ...Object.fromEntries(pins) } });
}

function mergePins(cave: TunnelCave, rules: TunnelRules): Placement {
  const pins: Record<string, unknown> = {};
  for (const kind of OCCUPANTS) {
    const isOptional = kind === "bats" || kind === "supplies";
    const most = isOptional ? (rules[kind] ?? (rules.classic ? 0 : undefined)) : undefined;
    const own = isOptional ? cave.placement?.[kind]?.slice(0, most) : cave.placement?.[kind];
    pins[kind] = rules.placement?.[kind] ?? own;
  }
  return pins;
}

/** Settles how many of each hazard a game has. Refuses a cave that cannot be played, and counts or pins that do not fit. */
export function setUp(draft: TunnelCave, rules: TunnelRules = {}): Result<Setup> {
  const playable = playableCave(draft);
  if (!playable.ok) return playable;
  const ruled = underRules(playable.value, rules);
  if (!ruled.ok) return ruled;
  const cave = ruled.value;
  const size = cave.rooms.length;
  const placement = mergePins(cave, rules);
  const stated = hazardsOf(cave);
  const optional = (kind: "bats" | "supplies"): number | undefined =>
    rules[kind] ??
    rules.placement?.[kind]?.length ??
    (rules.classic ? 0 : (stated[kind] ?? (roomsHolding(placement, kind).length || undefined)));
  const asked: Hazards = {
    spiders: rules.placement?.spiders?.length ?? stated.spiders,
    pits: rules.placement?.pits?.length ?? stated.pits,
    bats: optional("bats"),
    supplies: optional("supplies"),
  };
  const bad = COUNTED_KINDS.find((kind) => !Number.isInteger(asked[kind] ?? 0) || (asked[kind] ?? 0) < 0);
  if (bad)
    return refuse(
      "bad-request",
      `${bad} must be a whole number from 0 up, not ${asked[bad]}`,
      "give a count of rooms.",
    );

  const [fault] = findPinFaults({ ...cave, hazards: asked, placement }, (room) => cave.rooms[room - 1] !== undefined);
  if (fault) return refuse("bad-placement", fault.message, fault.help);
  const left = size - roomsNeeded(asked);
  if (left < 0) {
    const message = `the hazards do not fit in ${count(size, "room")}: ${describeRoomsNeeded(asked)}`;
    return refuse("too-many-hazards", message, `drop ${count(-left, "hazard")}, or add ${count(-left, "room")}.`);
  }
  const bats = asked.bats ?? Math.min(1, left);
  const supplies = asked.supplies ?? Math.min(1, left - bats + (asked.bats ?? 0));
  return ok({
    ...cave,
    hazards: { ...asked, bats, supplies },
    placement,
    ...(rules.arrows && { quiver: rules.arrows }),
  });
}

/**
 * The cave with its rooms in order from 1, if a game can be played in it at all: each room has its own
 * number and a way out, and each tunnel leads to a room. Other faults, such as one-way tunnels, are kept.
 */
export function playableCave(cave: TunnelCave): Result<TunnelCave> {
  const sorted = cave.rooms.toSorted((first, second) => first.id - second.id);
  if (sorted.length < 2) return refuse("room-count", "the cave has no room for the Wumpus", "add some rooms.");
  const twin = sorted.find((room, index) => room.id === sorted[index - 1]?.id);
  if (twin)
    return refuse("duplicate-room", `there are two rooms numbered ${twin.id}`, "give each room its own number.");

  const isTidy = sorted.every((room, index) => room.id === index + 1);
  const numbers = new Map(isTidy ? [] : sorted.map((room, index) => [room.id, index + 1]));
  const renumber = (room: number): number | undefined => (isTidy ? sorted[room - 1]?.id : numbers.get(room));
  for (const { id, tunnels } of sorted) {
    if (tunnels.length === 0) return refuse("neighbour-count", `room ${id} has no tunnels`, "join it to the cave.");
    const unknown = tunnels.find((room) => renumber(room) === undefined);
    if (unknown === undefined) continue;
    return refuse(
      "unknown-room",
      `room ${id} leads to room ${unknown}, which does not exist`,
      "lead that tunnel to a room.",
    );
  }
  if (isTidy) return ok({ ...cave, rooms: sorted });
  return ok({
    ...cave,
    ...(cave.placement && { placement: renumberPins(cave.placement, renumber) }),
    rooms: sorted.map((room, index) => ({
      ...room,
      id: index + 1,
      tunnels: room.tunnels.map((to) => renumber(to) as number),
    })),
  });
}

/** Whether a playable cave's rooms go by other numbers in a game than in its file. */
export function isRenumberedForPlay({ rooms }: TunnelCave): boolean {
  return rooms.some(({ id }) => id < 1 || id > rooms.length);
}
