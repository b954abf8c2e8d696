import {
  COUNTED_KINDS,
  describeRoomsNeeded,
  hazardsOf,
  OCCUPANTS,
  roomsHolding,
  roomsNeeded,
} from "../../cave/hazards.js";
import { findPinFaults } from "../../cave/pins.js";
import type { Hazards, Placement, TunnelCave } from "../../cave/tunnel-cave.js";
import { ok, type Result, refuse } from "../../result.js";
import { count } from "../../wording/phrases.js";
import { playableCave } from "./playable.js";

/** How a game departs from what its cave states. */
export interface TunnelRules {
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
  const cave = playable.value;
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
  return ok({ ...cave, hazards: { ...asked, bats, supplies }, placement });
}
