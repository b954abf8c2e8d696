// The public functions of the tunnel game. A game may come back from storage, so it is checked like any argument.

import { MAX_ROOMS } from "../model/limits.js";
import type { Refusal, Result } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import type { Hint } from "../odds/hint.js";
import * as hints from "../odds/tunnels/hint.js";
import { FAIRNESS } from "../play/fairness.js";
import type { TunnelGameOptions } from "../play/tunnels/game.js";
import * as dealing from "../play/tunnels/game.js";
import * as rules from "../play/tunnels/game.js";
import * as narrating from "../play/tunnels/narrate.js";
import { TUNNEL_RULE_NAMES } from "../play/tunnels/rule-sets.js";
import { MOST_ARROWS } from "../play/tunnels/setup.js";
import type { TunnelAction, TunnelEvent, TunnelGame, TunnelTurn } from "../play/tunnels/state.js";
import { CLUES } from "../play/tunnels/state.js";
import type { TunnelView } from "../play/tunnels/view.js";
import * as viewing from "../play/tunnels/view.js";
import { admitTunnels } from "./admit-cave.js";
import {
  amount,
  andThen,
  byType,
  faultIn,
  flag,
  is,
  listOf,
  number,
  type OrEmpty,
  oneOf,
  optional,
  record,
  seed,
  settings,
  text,
  whole,
} from "./checks.js";
import { noHint, STATUS, sentence } from "./play.js";

const ROOMS = listOf(amount);

/** The options that change a game's rules. */
export const RULES = {
  rules: optional(oneOf(TUNNEL_RULE_NAMES)),
  classic: optional(flag),
  bats: optional(amount),
  supplies: optional(amount),
};

/** Hazards pinned or dealt to rooms. */
export const PLACEMENT = record({
  wumpus: optional(amount),
  spiders: optional(ROOMS),
  pits: optional(ROOMS),
  bats: optional(ROOMS),
  supplies: optional(ROOMS),
});

const gameOptions = settings<TunnelGameOptions>("options", {
  ...RULES,
  arrows: optional(whole(1, MOST_ARROWS)),
  placement: optional(PLACEMENT),
  seed: optional(seed),
  fair: optional(oneOf(FAIRNESS)),
});

const COUNT = whole(0, MAX_ROOMS);
const HAZARDS = record({ spiders: COUNT, pits: COUNT, bats: COUNT, supplies: COUNT });
const PROGRESS = {
  status: STATUS,
  room: amount,
  arrows: amount,
  batRooms: ROOMS,
  missed: ROOMS,
  sinceWaking: optional(ROOMS),
};
const SIGHTING = { room: amount, description: text, tunnels: ROOMS, clues: listOf(oneOf(CLUES)) };
const SOME = is("at least one room", (value) => (value as unknown[]).length > 0);
const ROOM = record({ description: text, tunnels: ROOMS });

const YOB = optional(oneOf(["yob"]));
const ACTION = byType({ move: { room: number }, shoot: { room: number, path: optional(listOf(number)) } });
const GAME = record({
  cave: record({ rooms: is("a list", Array.isArray), hazards: HAZARDS, rules: YOB, quiver: optional(amount) }),
  deal: record({ wumpus: amount, spiders: ROOMS, pits: ROOMS, bats: ROOMS, supplies: ROOMS }),
  random: listOf(number),
  visited: ROOMS,
  opening: optional(record({ room: amount, wumpus: amount })),
  ...PROGRESS,
});
const VIEW = record({ ...PROGRESS, rules: YOB, roomCount: COUNT, hazards: HAZARDS, seen: listOf(record(SIGHTING)) });
const EVENT = byType({
  looked: { ...SIGHTING, arrows: amount },
  refused: { reason: text, tunnels: ROOMS, message: optional(text) },
  flew: { from: amount, aim: listOf(number), path: ROOMS },
  woke: {},
  missed: {},
  carried: { from: amount, to: amount },
  refilled: {},
  won: {},
  lost: { cause: oneOf(["wumpus", "spiders", "pits", "arrows", "eaten", "own-arrow"]) },
});

/** Only the rooms that a call reads are checked, so that a step in a large cave stays quick. */
function faultInRooms({ cave }: TunnelGame, rooms: readonly number[]): Refusal | undefined {
  const bad = rooms.find((room) => ROOM(cave.rooms[room - 1]));
  return bad === undefined ? undefined : faultIn(`game.cave.rooms[${bad - 1}]`, cave.rooms[bad - 1], ROOM);
}

function faultInStep(game: TunnelGame, action: TunnelAction): Refusal | undefined {
  const fault = faultIn("action", action, ACTION);
  if (fault) return fault;
  const { bats, wumpus } = game.deal;
  const isStill = game.cave.rules === undefined && !bats.includes(game.room);
  if (isStill && !game.cave.rooms[game.room - 1].tunnels.includes(action.room)) return undefined;
  if (isStill && (action.type === "shoot" || !bats.includes(action.room))) return faultInRooms(game, [action.room]);
  // Bats, a stray arrow or a waking Wumpus may reach any room.
  const size = game.cave.rooms.length;
  const exits = listOf(whole(1, size));
  const sound = record({ description: text, tunnels: (value) => exits(value) ?? SOME(value) });
  const leaveALanding = is(
    "some of the rooms, in order",
    () => bats.length < size && bats.every((room, index) => room > (bats[index - 1] ?? 0)),
  );
  return (
    faultIn("game.deal.bats", bats, leaveALanding) ??
    faultIn("game.deal.wumpus", wumpus, whole(1, size)) ??
    faultIn("game.cave.rooms", game.cave.rooms, listOf(sound))
  );
}

function refusedTurn(game: TunnelGame, fault: Refusal, tunnels: readonly number[] = []): TunnelTurn {
  return { game, events: [{ type: "refused", reason: "bad-request", tunnels, message: sentence(fault) }] };
}

/** Deals a game, the same for the same cave and options in every release. Refuses a cave that cannot be played. */
export function startTunnelGame(cave: TunnelCave, options: TunnelGameOptions): Result<TunnelTurn> {
  return andThen(admitTunnels(cave), (given) =>
    andThen(gameOptions(options), (chosen) => dealing.startTunnelGame(given, chosen)),
  );
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepTunnelGame(game: TunnelGame, action: TunnelAction): TunnelTurn {
  const damage = faultIn("game", game, GAME) ?? faultInRooms(game, [game.room]);
  if (damage) return refusedTurn(game, damage);
  const fault = game.status === "playing" && faultInStep(game, action);
  return fault ? refusedTurn(game, fault, game.cave.rooms[game.room - 1].tunnels) : rules.stepTunnelGame(game, action);
}

/** The first turn again, with everything where it began. Chance goes on, so bats and arrows need not do the same. */
export function restartTunnelGame(game: TunnelGame): TunnelTurn {
  const damage = faultIn("game", game, GAME) ?? faultInRooms(game, [game.opening?.room ?? 1]);
  return damage ? refusedTurn(game, damage) : rules.restartTunnelGame(game);
}

/** What the player may see of a game. Two deals that look alike give equal views. */
export function viewTunnelGame(game: TunnelGame): OrEmpty<TunnelView> {
  const error = faultIn("game", game, GAME) ?? faultInRooms(game, game.visited);
  if (!error) return viewing.viewTunnelGame(game);
  const hazards = { spiders: 0, pits: 0, bats: 0, supplies: 0 };
  return { status: "lost", room: 0, arrows: 0, roomCount: 0, hazards, seen: [], batRooms: [], missed: [], error };
}

/** An event as the lines that the player reads. A room's description is passed on as it is: escape it for display. */
export function narrateTunnelEvent(event: TunnelEvent): string[] {
  const fault = faultIn("event", event, EVENT);
  return fault ? [sentence(fault)] : narrating.narrateTunnelEvent(event);
}

/** Each reachable room's true risk, over all deals that fit the view. Equal views give equal hints. */
export function hintForTunnels(view: TunnelView): OrEmpty<Hint<number>> {
  return noHint(view, faultIn("view", view, VIEW)) ?? hints.hintForTunnels(view);
}
