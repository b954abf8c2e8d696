import { DANGERS, roomsHolding } from "../../model/hazards.js";
import type { RandomState } from "../../model/random.js";
import type { Status } from "../either-game.js";
import type { Deal } from "./deal.js";
import type { Setup } from "./setup.js";

/** A danger that can be sensed from the next room. */
export type Clue = "spiders" | "pits" | "bats" | "wumpus";

/** The clues in the order in which they are told, which ends with the Wumpus. */
export const CLUES: readonly Clue[] = [...DANGERS.filter((kind) => kind !== "wumpus"), "wumpus"];

/** What the player learns by standing in a room. */
export interface Sighting {
  readonly room: number;
  readonly description: string;
  readonly tunnels: readonly number[];
  readonly clues: readonly Clue[];
  readonly hasSupplies: boolean;
}

/** A turn: walk or shoot into a neighbouring room. */
export interface TunnelAction {
  readonly type: "move" | "shoot";
  readonly room: number;
  /** For a crooked arrow: all the rooms named, in order. The first is `room`. */
  readonly path?: readonly number[];
}

/** Something that the player sees happen. `narrateTunnelEvent` puts it into words. */
export type TunnelEvent =
  | ({ readonly type: "looked"; readonly arrows: number } & Sighting)
  | {
      readonly type: "refused";
      readonly reason: "no-tunnel" | "no-arrows" | "bad-path" | "bad-request";
      readonly tunnels: readonly number[];
      readonly message?: string;
    }
  /** A crooked arrow was aimed along `aim`, and really flew along `path`. */
  | { readonly type: "flew"; readonly from: number; readonly aim: readonly number[]; readonly path: readonly number[] }
  | { readonly type: "woke"; readonly by: "shot" | "bump" }
  | { readonly type: "missed"; readonly room: number }
  | { readonly type: "carried"; readonly from: number; readonly to: number }
  | { readonly type: "refilled" }
  | { readonly type: "won"; readonly room: number }
  | {
      readonly type: "lost";
      readonly cause: "wumpus" | "spiders" | "pits" | "arrows" | "eaten" | "own-arrow";
      readonly room: number;
    };

/** The rooms that the player stood in while the Wumpus slept in one place: those that smelled of it, and the others. */
export interface Smells {
  readonly smelly: readonly number[];
  readonly quiet: readonly number[];
}

/** What the player knew of the Wumpus at a moment when it woke. */
export interface Waking extends Smells {
  /** Where the player was. */
  readonly room: number;
  /** The flight of the arrow that woke it. Absent if the player walked in on it. */
  readonly arrow?: readonly number[];
}

/** The whole state of a game, secrets included, as plain JSON. Give players `viewTunnelGame` of it instead. */
export interface TunnelGame {
  readonly cave: Setup;
  /** Where everything is now. */
  readonly deal: Deal;
  readonly random: RandomState;
  readonly status: Status;
  readonly room: number;
  readonly arrows: number;
  /** The rooms stood in, in order of first visit. */
  readonly visited: readonly number[];
  /** The rooms where the player has met bats. */
  readonly batRooms: readonly number[];
  /** The rooms where a shot missed. It stays empty under rules where the Wumpus moves. */
  readonly missed: readonly number[];
  /** Where the player and the Wumpus began, if the start was dealt or is not room 1. */
  readonly opening?: { readonly room: number; readonly wumpus: number };
  /** The rooms stood in since the Wumpus last woke. Absent until it has. */
  readonly sinceWaking?: readonly number[];
  /** Each time that the Wumpus woke, in order. Absent until it has, and once a designer has moved a hazard after that. */
  readonly wakings?: readonly Waking[];
}

/** A game after a step, and what the player saw happen. */
export interface TunnelTurn {
  readonly game: TunnelGame;
  readonly events: readonly TunnelEvent[];
}

/** What the player senses in a room. */
export function sight({ cave, deal }: TunnelGame, room: number): Sighting {
  const { description, tunnels } = cave.rooms[room - 1];
  const clues = CLUES.filter((clue) => roomsHolding(deal, clue).some((held) => tunnels.includes(held)));
  return { room, description, tunnels, clues, hasSupplies: deal.supplies.includes(room) };
}
