import { type Occupant, pinnedRooms, roomsHolding } from "../../cave/hazards.js";
import type { Placement } from "../../cave/tunnel-cave.js";
import type { Random } from "../../random/random.js";
import type { Setup } from "./setup.js";

/** Where everything is in one game. */
export type Deal = Required<Placement>;

/** The room where the player starts. */
export const START = 1;

/** Returns a function that deals the unpinned hazards into distinct rooms, uniformly and without retries. */
export function dealer(setup: Setup): (random: Random) => Deal {
  const pinned = new Set(pinnedRooms(setup));
  const free = setup.rooms.map((room) => room.id).filter((room) => room !== START && !pinned.has(room));
  return (random) => {
    let dealt = 0;
    const deal = (kind: Occupant): number[] => {
      const rooms = [...roomsHolding(setup.placement, kind)];
      while (rooms.length < (kind === "wumpus" ? 1 : setup.hazards[kind])) {
        const drawn = dealt + random.below(free.length - dealt);
        [free[dealt], free[drawn]] = [free[drawn], free[dealt]];
        rooms.push(free[dealt++]);
      }
      return rooms.sort((first, second) => first - second);
    };
    return {
      wumpus: deal("wumpus")[0],
      spiders: deal("spiders"),
      pits: deal("pits"),
      bats: deal("bats"),
      supplies: deal("supplies"),
    };
  };
}
