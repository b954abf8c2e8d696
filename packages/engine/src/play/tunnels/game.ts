import { occupantOf, roomsHolding } from "../../cave/hazards.js";
import { Random, type RandomState } from "../../random/random.js";
import type { Status } from "../outcome.js";
import { type Deal, START } from "./deal.js";
import type { Setup } from "./setup.js";

/** A danger that can be sensed from the next room. */
export type Clue = "spiders" | "pits" | "bats" | "wumpus";

/** The clues in the order in which they are told. */
export const CLUES: readonly Clue[] = ["spiders", "pits", "bats", "wumpus"];

/** How many arrows a full quiver holds. */
export const QUIVER = 3;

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
}

/** Something that the player sees happen. `narrateTunnelEvent` words it. */
export type TunnelEvent =
  | ({ readonly type: "looked"; readonly arrows: number } & Sighting)
  | {
      readonly type: "refused";
      readonly reason: "no-tunnel" | "no-arrows" | "bad-request";
      readonly tunnels: readonly number[];
      readonly message?: string;
    }
  | { readonly type: "missed"; readonly room: number }
  | { readonly type: "carried"; readonly from: number; readonly to: number }
  | { readonly type: "refilled" }
  | { readonly type: "won"; readonly room: number }
  | { readonly type: "lost"; readonly cause: "wumpus" | "spiders" | "pits" | "arrows"; readonly room: number };

/** The whole state of a game, secrets included, as plain JSON. Give players `viewTunnelGame` of it instead. */
export interface TunnelGame {
  readonly cave: Setup;
  readonly deal: Deal;
  readonly random: RandomState;
  readonly status: Status;
  readonly room: number;
  readonly arrows: number;
  /** The rooms stood in, in order of first visit. */
  readonly visited: readonly number[];
  /** The rooms where the player has met bats. */
  readonly batRooms: readonly number[];
  /** The rooms into which an arrow flew in vain. */
  readonly missed: readonly number[];
}

/** A game after a step, and what the player saw happen. */
export interface TunnelTurn {
  readonly game: TunnelGame;
  readonly events: readonly TunnelEvent[];
}

function including(rooms: readonly number[], room: number): readonly number[] {
  return rooms.includes(room) ? rooms : [...rooms, room];
}

/** What the player senses in a room. */
export function sight({ cave, deal }: TunnelGame, room: number): Sighting {
  const { description, tunnels } = cave.rooms[room - 1];
  const clues = CLUES.filter((clue) => roomsHolding(deal, clue).some((held) => tunnels.includes(held)));
  return { room, description, tunnels, clues, hasSupplies: deal.supplies.includes(room) };
}

function look(game: TunnelGame, before: readonly TunnelEvent[]): TunnelTurn {
  return { game, events: [...before, { type: "looked", arrows: game.arrows, ...sight(game, game.room) }] };
}

function carryOff(game: TunnelGame, from: number): TunnelTurn {
  const random = new Random(game.random);
  // Counting past the bat rooms, which are in order, picks evenly among the others.
  let to = 1 + random.below(game.cave.rooms.length - game.deal.bats.length);
  for (const batRoom of game.deal.bats) if (batRoom <= to) to++;
  const carried = { ...game, random: random.state, batRooms: including(game.batRooms, from) };
  return enter(carried, to, [{ type: "carried", from, to }]);
}

function enter(game: TunnelGame, room: number, before: readonly TunnelEvent[]): TunnelTurn {
  const occupant = occupantOf(game.deal, room);
  if (occupant === "bats") return carryOff(game, room);
  if (occupant !== undefined && occupant !== "supplies") {
    return { game: { ...game, room, status: "lost" }, events: [...before, { type: "lost", cause: occupant, room }] };
  }
  const entered = { ...game, room, visited: including(game.visited, room) };
  return occupant ? look({ ...entered, arrows: QUIVER }, [...before, { type: "refilled" }]) : look(entered, before);
}

function shoot(game: TunnelGame, room: number): TunnelTurn {
  const arrows = game.arrows - 1;
  if (room === game.deal.wumpus) return { game: { ...game, arrows, status: "won" }, events: [{ type: "won", room }] };
  const after = { ...game, arrows, missed: including(game.missed, room) };
  const miss: TunnelEvent = { type: "missed", room };
  if (arrows > 0 || game.deal.supplies.length > 0) return look(after, [miss]);
  return { game: { ...after, status: "lost" }, events: [miss, { type: "lost", cause: "arrows", room: game.room }] };
}

/** The first turn of a game with this deal. `random` decides where bats drop the player. */
export function beginGame(cave: Setup, deal: Deal, random: RandomState): TunnelTurn {
  return enter(
    { cave, deal, random, status: "playing", room: START, arrows: QUIVER, visited: [], batRooms: [], missed: [] },
    START,
    [],
  );
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepTunnelGame(game: TunnelGame, action: TunnelAction): TunnelTurn {
  if (game.status !== "playing") return { game, events: [] };
  const { tunnels } = game.cave.rooms[game.room - 1];
  if (action.type === "shoot" && game.arrows === 0)
    return { game, events: [{ type: "refused", reason: "no-arrows", tunnels }] };
  if (!tunnels.includes(action.room)) return { game, events: [{ type: "refused", reason: "no-tunnel", tunnels }] };
  return action.type === "move" ? enter(game, action.room, []) : shoot(game, action.room);
}
