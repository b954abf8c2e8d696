import type { About } from "./cave.js";

/** How many tunnels leave each room. */
export const EXITS = 3;

/** A place on the map: x grows to the right and y downwards. A tunnel is about 120 long. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One room. In a valid cave `id` runs from 1 and `tunnels` holds three room numbers. */
export interface Room {
  readonly id: number;
  readonly tunnels: readonly number[];
  readonly description: string;
  readonly position?: Point;
  /** What players and the map call the room, beside its number. */
  readonly name?: string;
  /** The part of the cave that it belongs to, such as "Engine deck". The map tints each area. */
  readonly area?: string;
}

/** How many rooms hold each hazard. If bats or supplies are left out, the game adds one room of each if it fits. */
export interface Hazards {
  readonly spiders: number;
  readonly pits: number;
  readonly bats?: number;
  readonly supplies?: number;
}

/** Hazards pinned to rooms. Whatever is not pinned is dealt at random. */
export interface Placement {
  readonly wumpus?: number;
  readonly spiders?: readonly number[];
  readonly pits?: readonly number[];
  readonly bats?: readonly number[];
  readonly supplies?: readonly number[];
}

/** What a cave calls a thing. The plural and the article are guessed from the name if they are left out. */
export interface NounWords {
  /** Such as "alien". */
  readonly name?: string;
  readonly plural?: string;
  /** What goes before the name in a sentence: "the", "a" or "an", or "" for nothing. */
  readonly article?: string;
}

/** A cave's own words for the Wumpus or a hazard. */
export interface HazardWords extends NounWords {
  /** What the player reads next door. Supplies give no clue. */
  readonly clue?: string;
  /** What a hint calls that clue, such as "breathing". */
  readonly clueName?: string;
  /** What the player reads on coming in. */
  readonly meet?: string;
  /** An emoji, which is shown in place of Cave's picture. */
  readonly icon?: string;
}

/** A cave's own words. They change what the player reads, and never the rules. */
export interface Words extends Readonly<Partial<Record<keyof Placement, HazardWords>>> {
  /** The first line of a game. */
  readonly welcome?: string;
  /** What the player reads when a shot misses. */
  readonly miss?: string;
  /** What the player reads when a shot hits. */
  readonly win?: string;
  readonly arrow?: NounWords;
}

/** A tunnel cave as plain data. It may be half built or broken, which `validateCave` finds out. */
export interface TunnelCave extends About {
  readonly kind: "tunnels";
  readonly $schema?: string;
  readonly name?: string;
  /** Set if the cave is meant for Yob's game of 1973. */
  readonly rules?: "yob";
  /** Absent for the one-number header, which means 2 spider rooms and 1 pit. */
  readonly hazards?: Hazards;
  readonly placement?: Placement;
  readonly words?: Words;
  readonly rooms: readonly Room[];
}

/** A tunnel between two rooms, by their indexes in the cave's list. A loop has the same room at both ends. */
export interface Tunnel {
  readonly from: number;
  readonly to: number;
  readonly isOneWay: boolean;
}

/** Each room number's index in the cave's list. Of two rooms with one number, tunnels lead to the first. */
export function indexesByNumber({ rooms }: TunnelCave): Map<number, number> {
  const indexes = new Map<number, number>();
  for (let index = rooms.length - 1; index >= 0; index--) indexes.set(rooms[index].id, index);
  return indexes;
}

/** Lists each tunnel once. The cave may be broken: a tunnel that leads to no room is left out. */
export function tunnelsOf(cave: TunnelCave): Tunnel[] {
  const indexes = indexesByNumber(cave);
  const exits = cave.rooms.map(({ tunnels }) => new Set(tunnels.map((id) => indexes.get(id))));
  const tunnels: Tunnel[] = [];
  exits.forEach((targets, from) => {
    for (const to of targets) {
      if (to === undefined) continue;
      const isOneWay = !exits[to].has(from);
      if (isOneWay || from <= to) tunnels.push({ from, to, isOneWay });
    }
  });
  return tunnels;
}
