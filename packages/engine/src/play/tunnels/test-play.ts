// Short cuts for one who is trying a cave out: looking round again, moving a hazard, and walking far.
import { byKind, COUNTED_KINDS, occupantOf } from "../../model/hazards.js";
import { ok, type Result, refuse } from "../../model/result.js";
import { sight, type TunnelGame, type TunnelTurn } from "./state.js";
import type { TunnelView } from "./view.js";

/** A turn in which nothing happens, and the player is told of their room again. */
export function lookAround(game: TunnelGame): TunnelTurn {
  return { game, events: [{ type: "looked", arrows: game.arrows, ...sight(game, game.room) }] };
}

/**
 * Makes two rooms trade their hazards, in this game only. The player forgets whatever that has made untrue,
 * so hints stay right.
 */
export function moveHazard(game: TunnelGame, from: number, to: number): Result<TunnelTurn> {
  const { rooms } = game.cave;
  if (!rooms[from - 1] || !rooms[to - 1])
    return refuse("bad-request", "there is no such room", `choose from 1 to ${rooms.length}.`);
  if (!occupantOf(game.deal, from))
    return refuse("bad-request", `room ${from} holds nothing to move`, "choose a room with a hazard.");
  const trade = (room: number): number => (room === from ? to : room === to ? from : room);
  const deal = {
    wumpus: trade(game.deal.wumpus),
    ...byKind(COUNTED_KINDS, (kind) => game.deal[kind].map(trade).sort((first, second) => first - second)),
  };
  const isHarmless = (room: number): boolean => (occupantOf(deal, room) ?? "supplies") === "supplies";
  if (!isHarmless(game.room))
    return refuse("bad-placement", `you are standing in room ${game.room}`, "choose another room.");
  const isStillTrue = (room: number): boolean => trade(room) === room || isHarmless(room);
  return ok(
    lookAround({
      ...game,
      deal,
      visited: game.visited.filter(isStillTrue),
      batRooms: game.batRooms.filter((room) => deal.bats.includes(room)),
      missed: game.missed.filter((room) => room !== deal.wumpus),
      ...(game.sinceWaking && { sinceWaking: game.sinceWaking.filter(isStillTrue), wakings: undefined }),
    }),
  );
}

/**
 * The rooms to enter on a shortest walk to `goal` that risks nothing, if there is one. The goal must have been
 * stood in or be `isProvedSafe`. Once the Wumpus has woken, only the rooms stood in since then count.
 */
export function safeWalk(view: TunnelView, goal: number, isProvedSafe: () => boolean): number[] | undefined {
  const safe = new Set(view.sinceWaking ?? view.seen.map(({ room }) => room));
  if (!safe.has(goal) && !isProvedSafe()) return undefined;
  const tunnels = new Map(view.seen.map((sighting) => [sighting.room, sighting.tunnels]));
  const cameFrom = new Map([[view.room, view.room]]);
  for (const room of cameFrom.keys())
    for (const next of tunnels.get(room) ?? [])
      if (!cameFrom.has(next) && (next === goal || safe.has(next))) cameFrom.set(next, room);
  if (!cameFrom.has(goal)) return undefined;
  const walk: number[] = [];
  for (let room = goal; room !== view.room; room = cameFrom.get(room) as number) walk.push(room);
  return walk.reverse();
}
