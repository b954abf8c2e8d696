// The public functions of the tunnel game.

import { COUNTED_KINDS } from "../model/hazards.js";
import type { OrEmpty, Refusal, Result } from "../model/result.js";
import type { Hazards, TunnelCave } from "../model/tunnel-cave.js";
import type { TunnelGameOptions } from "../play/tunnels/game.js";
import * as rules from "../play/tunnels/game.js";
import * as narrating from "../play/tunnels/narrate.js";
import type { TunnelAction, TunnelEvent, TunnelGame, TunnelTurn } from "../play/tunnels/state.js";
import type { TunnelView } from "../play/tunnels/view.js";
import * as viewing from "../play/tunnels/view.js";
import { andThen, asOptions, checkArgument, mustBe, sentence } from "./arguments.js";
import { asTunnelCave } from "./cave-argument.js";
import { VALIDATORS } from "./schemas.generated.js";

/** Only the rooms that a call reads are checked, so that a step in a large cave stays quick. */
function faultInRooms({ cave }: TunnelGame, rooms: readonly number[]): Refusal | undefined {
  const bad = rooms.find((room) => !VALIDATORS.room(cave.rooms[room - 1]));
  return bad === undefined ? undefined : checkArgument(`game.cave.rooms[${bad - 1}]`, cave.rooms[bad - 1], "room");
}

function faultInStep(game: TunnelGame, action: TunnelAction): Refusal | undefined {
  const fault = checkArgument("action", action, "tunnelAction");
  if (fault) return fault;
  const { bats } = game.deal;
  const isStill = game.cave.rules === undefined && !bats.includes(game.room);
  if (isStill && !game.cave.rooms[game.room - 1].tunnels.includes(action.room)) return undefined;
  if (isStill && (action.type === "shoot" || !bats.includes(action.room))) return faultInRooms(game, [action.room]);
  // Bats, an arrow that goes astray or a waking Wumpus may reach any room.
  return checkArgument("game.cave.rooms", game.cave.rooms, "playableRooms") ?? faultInRoomNumbers(game);
}

/** The limits that depend on the size of the cave, which a schema cannot say. */
function faultInRoomNumbers({ cave: { rooms }, deal: { bats, wumpus } }: TunnelGame): Refusal | undefined {
  const isMissing = (room: number): boolean => room < 1 || room > rooms.length;
  const wanted = `a room from 1 to ${rooms.length}`;
  if (bats.length >= rooms.length || bats.some((room, index) => room <= (bats[index - 1] ?? 0)))
    return mustBe("game.deal.bats", "some of the rooms, in order", bats);
  if (isMissing(wumpus)) return mustBe("game.deal.wumpus", wanted, wumpus);
  const index = rooms.findIndex(({ tunnels }) => tunnels.some(isMissing));
  return index < 0
    ? undefined
    : mustBe(`each of game.cave.rooms[${index}].tunnels`, wanted, rooms[index].tunnels.find(isMissing));
}

function refusedTurn(game: TunnelGame, fault: Refusal, tunnels: readonly number[] = []): TunnelTurn {
  return { game, events: [{ type: "refused", reason: "bad-request", tunnels, message: sentence(fault) }] };
}

/** Deals a game, the same for the same cave and options in every release. Refuses a cave that cannot be played. */
export function startTunnelGame(cave: TunnelCave, options: TunnelGameOptions): Result<TunnelTurn> {
  return andThen(asTunnelCave(cave), (given) =>
    andThen(asOptions("options", options, "gameOptions"), (chosen) => rules.startTunnelGame(given, chosen)),
  );
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepTunnelGame(game: TunnelGame, action: TunnelAction): TunnelTurn {
  const damage = checkArgument("game", game, "tunnelGame") ?? faultInRooms(game, [game.room]);
  if (damage) return refusedTurn(game, damage);
  const fault = game.status === "playing" && faultInStep(game, action);
  return fault ? refusedTurn(game, fault, game.cave.rooms[game.room - 1].tunnels) : rules.stepTunnelGame(game, action);
}

/** The first turn again, with everything where it began. Chance goes on, so bats and arrows need not do the same. */
export function restartTunnelGame(game: TunnelGame): TunnelTurn {
  const damage = checkArgument("game", game, "tunnelGame") ?? faultInRooms(game, [game.opening?.room ?? 1]);
  return damage ? refusedTurn(game, damage) : rules.restartTunnelGame(game);
}

/** What the player may see of a game. Two deals that look alike give equal views. */
export function viewTunnelGame(game: TunnelGame): OrEmpty<TunnelView> {
  const error = checkArgument("game", game, "tunnelGame") ?? faultInRooms(game, game.visited);
  if (!error) return viewing.viewTunnelGame(game);
  const hazards = Object.fromEntries(COUNTED_KINDS.map((kind) => [kind, 0])) as Required<Hazards>;
  return { status: "lost", room: 0, arrows: 0, roomCount: 0, hazards, seen: [], batRooms: [], missed: [], error };
}

/** An event as the lines that the player reads. A room's description is passed on as it is: escape it for display. */
export function narrateTunnelEvent(event: TunnelEvent): string[] {
  const fault = checkArgument("event", event, "tunnelEvent");
  return fault ? [sentence(fault)] : narrating.narrateTunnelEvent(event);
}

/** A turn's events as the lines that the player reads, with the cave's own words and room names. Escape them for display. */
export function narrateTunnelTurn(turn: TunnelTurn): string[] {
  const fault =
    checkArgument("turn", turn, "tunnelTurn") ??
    checkArgument("turn.game", turn.game, "tunnelGame") ??
    turn.events.map((event, index) => checkArgument(`turn.events[${index}]`, event, "tunnelEvent")).find(Boolean);
  return fault
    ? [sentence(fault)]
    : turn.events.flatMap((event) => narrating.narrateTunnelEvent(event, turn.game.cave));
}
