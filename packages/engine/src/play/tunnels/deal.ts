import { amountOf, byKind, COUNTED_KINDS, type Occupant, pinnedRooms, roomsHolding } from "../../model/hazards.js";
import type { Random } from "../../model/random.js";
import type { Placement } from "../../model/tunnel-cave.js";
import { ruleSetOf } from "./rule-sets.js";
import type { Setup } from "./setup.js";

/** Where everything is in one game. */
export type Deal = Required<Placement>;

/** The room where the player starts, unless the rules deal one. */
export const START = 1;

/** Returns a function that deals the unpinned hazards into distinct rooms, uniformly and without retries. */
export function dealer(setup: Setup, start?: number): (random: Random) => Deal {
  const pinned = new Set(pinnedRooms(setup));
  if (start !== undefined || !ruleSetOf(setup).startIsDealt) pinned.add(start ?? START);
  const free = setup.rooms.map((room) => room.id).filter((room) => !pinned.has(room));
  return (random) => {
    let dealt = 0;
    const deal = (kind: Occupant): number[] => {
      const rooms = [...roomsHolding(setup.placement, kind)];
      while (rooms.length < amountOf(setup.hazards, kind)) {
        const drawn = dealt + random.below(free.length - dealt);
        [free[dealt], free[drawn]] = [free[drawn], free[dealt]];
        rooms.push(free[dealt++]);
      }
      return rooms.sort((first, second) => first - second);
    };
    return { wumpus: deal("wumpus")[0], ...byKind(COUNTED_KINDS, deal) };
  };
}

/** Where the player starts: room 1, or any empty room if the rules deal one. */
export function dealStart(setup: Setup, deal: Deal, random: Random): number {
  if (!ruleSetOf(setup).startIsDealt) return START;
  const taken = new Set(pinnedRooms({ placement: deal }));
  const empty = setup.rooms.filter(({ id }) => !taken.has(id));
  return empty[random.below(empty.length)].id;
}
