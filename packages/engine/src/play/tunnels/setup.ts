import {
  amountOf,
  byKind,
  COUNTED_KINDS,
  type CountedKind,
  describeRoomsNeeded,
  EXTRA_KINDS,
  findPinFaults,
  HAZARDS,
  hazardsOf,
  isExtra,
  renumberPins,
  roomsHolding,
  roomsNeeded,
} from "../../model/hazards.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { Hazards, Placement, TunnelCave } from "../../model/tunnel-cave.js";
import { count } from "../../wording/phrases.js";
import { ruleSetOf, type TunnelRuleName } from "./rule-sets.js";

/** Choices for one game, which override what its cave says. */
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

/** The cave with the rule set's own hazard counts, if it has any. Pins beyond those counts are dropped. */
function underRules({ rules: own, ...cave }: TunnelCave, asked: TunnelRules): Result<TunnelCave> {
  const { rules = own ?? "cave", arrows = 1 } = asked;
  if (!Number.isInteger(arrows) || arrows < 1 || arrows > MOST_ARROWS)
    return refuse("bad-request", `a quiver cannot hold ${count(arrows, "arrow")}`, `choose from 1 to ${MOST_ARROWS}.`);
  const { hazards } = ruleSetOf({ rules });
  if (rules === "cave" || !hazards) return ok(cave);
  const unwanted = COUNTED_KINDS.find(
    (kind) => hazards[kind] === 0 && ((isExtra(kind) && asked[kind]) || asked.placement?.[kind]?.length),
  );
  if (unwanted)
    return refuse(
      "bad-request",
      `Yob's game has no ${HAZARDS[unwanted].label.toLowerCase()}`,
      "leave them out, or play by Cave's rules.",
    );
  const pins = COUNTED_KINDS.map((kind) => [kind, cave.placement?.[kind]?.slice(0, hazards[kind])]);
  return ok({ ...cave, rules, hazards, placement: { ...cave.placement, ...Object.fromEntries(pins) } });
}

/** The pins that were asked for, and the cave's own for the other kinds. Extras that are left out lose their pins. */
function mergePins({ placement }: TunnelCave, rules: TunnelRules): Placement {
  const pinsOf = (kind: CountedKind): readonly number[] | undefined => {
    const most = isExtra(kind) ? (rules[kind] ?? (rules.classic ? 0 : undefined)) : undefined;
    return rules.placement?.[kind] ?? placement?.[kind]?.slice(0, most);
  };
  return { wumpus: rules.placement?.wumpus ?? placement?.wumpus, ...byKind(COUNTED_KINDS, pinsOf) };
}

/** Settles how many of each hazard a game has. Refuses a cave that cannot be played, and counts or pins that do not fit. */
export function setUp(draft: TunnelCave, rules: TunnelRules = {}, start?: number): Result<Setup> {
  const playable = playableCave(draft);
  if (!playable.ok) return playable;
  const ruled = underRules(playable.value, rules);
  if (!ruled.ok) return ruled;
  const cave = ruled.value;
  const size = cave.rooms.length;
  if (start !== undefined && !cave.rooms[start - 1])
    return refuse("unknown-room", `there is no room ${start} to start in`, `choose from 1 to ${size}.`);
  const placement = mergePins(cave, rules);
  const stated = hazardsOf(cave);
  const amountAsked = (kind: CountedKind): number | undefined => {
    const pinned = rules.placement?.[kind]?.length;
    if (!isExtra(kind)) return pinned ?? amountOf(stated, kind);
    const unasked = rules.classic ? 0 : (stated[kind] ?? (roomsHolding(placement, kind).length || undefined));
    return rules[kind] ?? pinned ?? unasked;
  };
  const asked = byKind(COUNTED_KINDS, amountAsked) as Hazards;
  const bad = COUNTED_KINDS.find((kind) => !Number.isInteger(asked[kind] ?? 0) || (asked[kind] ?? 0) < 0);
  if (bad) return refuse("bad-request", `${bad} must be a whole number from 0 up, not ${asked[bad]}`, "say how many.");

  // Yob's rules deal the start around the pins, unless a start is chosen.
  const pinning = { hazards: asked, placement, rules: start === undefined ? cave.rules : undefined };
  const [fault] = findPinFaults(pinning, (room) => cave.rooms[room - 1] !== undefined, start);
  if (fault) return refuse("bad-placement", fault.message, fault.help);
  let left = size - roomsNeeded(asked);
  if (left < 0) {
    const message = `the hazards do not fit in ${count(size, "room")}: ${describeRoomsNeeded(asked)}`;
    return refuse("too-many-hazards", message, `remove ${count(-left, "hazard")}, or add ${count(-left, "room")}.`);
  }
  const hazards = byKind(COUNTED_KINDS, (kind) => amountOf(asked, kind));
  for (const kind of EXTRA_KINDS) if (asked[kind] === undefined && left-- > 0) hazards[kind] = 1;
  return ok({ ...cave, hazards, placement, ...(rules.arrows && { quiver: rules.arrows }) });
}

/**
 * The cave with its rooms in order from 1, if a game can be played in it at all: each room has its own
 * number and a way out, and each tunnel leads to a room. Other faults, such as one-way tunnels, are kept.
 */
export function playableCave(cave: TunnelCave): Result<TunnelCave> {
  const sorted = cave.rooms.toSorted((first, second) => first.id - second.id);
  if (sorted.length < 2)
    return refuse("room-count", `the cave has no room for ${HAZARDS.wumpus.name}`, "add some rooms.");
  const duplicate = sorted.find((room, index) => room.id === sorted[index - 1]?.id);
  if (duplicate)
    return refuse("duplicate-room", `there are two rooms numbered ${duplicate.id}`, "give each room its own number.");

  const isNumberedInOrder = sorted.every((room, index) => room.id === index + 1);
  const numbers = new Map(isNumberedInOrder ? [] : sorted.map((room, index) => [room.id, index + 1]));
  const renumber = (room: number): number | undefined => (isNumberedInOrder ? sorted[room - 1]?.id : numbers.get(room));
  for (const { id, tunnels } of sorted) {
    if (tunnels.length === 0) return refuse("neighbour-count", `room ${id} has no tunnels`, "join it to the cave.");
    const unknown = tunnels.find((room) => renumber(room) === undefined);
    if (unknown === undefined) continue;
    const message = `room ${id} leads to room ${unknown}, which does not exist`;
    return refuse("unknown-room", message, "change that number to a room that exists.");
  }
  if (isNumberedInOrder) return ok({ ...cave, rooms: sorted });
  const renumberAll = (tunnels: readonly number[]): number[] => tunnels.map((to) => renumber(to) as number);
  const rooms = sorted.map((room, index) => ({ ...room, id: index + 1, tunnels: renumberAll(room.tunnels) }));
  return ok({ ...cave, ...(cave.placement && { placement: renumberPins(cave.placement, renumber) }), rooms });
}

/** Whether a playable cave's rooms go by other numbers in a game than in its file. */
export function isRenumberedForPlay({ rooms }: TunnelCave): boolean {
  return rooms.some(({ id }) => id < 1 || id > rooms.length);
}
