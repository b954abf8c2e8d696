// The ways in which the clues of one game can contradict each other, or what happened.
import { count, roomList } from "@cave/engine/wording";
import type { TestCave } from "./caves.js";
import type { Clue } from "./clue-words.js";
import type { Deal } from "./deal.js";
import type { Turn } from "./game.js";
import type { Fault } from "./rules.js";

const roomsOf = (turns: readonly Turn[]): number[] =>
  [...new Set(turns.map(({ room }) => room ?? 1))].sort((a, b) => a - b);

/** A clue that was given where no room next door can hold its kind. */
export function falseClue(cave: TestCave, deal: Deal, clue: Clue): Fault | undefined {
  const sighting = deal.sightings(clue).find(({ suspects }) => suspects.length === 0);
  if (!sighting) return undefined;
  const { room, turn } = sighting;
  const around = [...new Set(cave.tunnels(room))];
  const unvisited = around.filter((next) => !deal.entered.has(next));
  const silent = roomsOf(unvisited.flatMap((next) => deal.alibi(clue, next) ?? []));
  const given = `${clue.name} was given in room ${room}`;
  let message = `${given}, so it is about ${roomList(unvisited).replace(" and ", " or ")}, but it was not given next door to that, in ${roomList(silent)}`;
  if (silent.includes(room)) message = `${given} on one visit, and not on another`;
  if (unvisited.length === 0) message = `${given}, but the player walked safely into ${roomList(around)}, next door`;
  return { message, turns: [turn, ...deal.alibisAround(clue, room)] };
}

/** A death in a room that the clues had cleared of every kind. `before` is the turn before the fatal move. */
export function unwarnedDeath(deal: Deal, clues: readonly Clue[], room: number, before: Turn): Fault | undefined {
  const alibis = clues.map((clue) => deal.alibi(clue, room));
  if (!alibis.every((turn) => turn !== undefined)) return undefined;
  const turns = [...alibis, before];
  const rooms = roomsOf(turns);
  const message =
    rooms.length === 1
      ? `room ${room} was deadly, but there was no clue for it in room ${rooms[0]}, next door`
      : `room ${room} was deadly, but no clue was given in every one of ${roomList(rooms)}, which are next to it`;
  return { message, turns };
}

/** Two kinds that the clues put in one room. */
export function sharedRoom(deal: Deal, hazards: readonly Clue[]): Fault | undefined {
  const found = hazards.flatMap((clue) => [...deal.located(clue)].map(([room, turns]) => ({ clue, room, turns })));
  for (const [index, first] of found.entries()) {
    const second = found.slice(index + 1).find(({ room }) => room === first.room);
    if (!second) continue;
    const message = `room ${first.room} held two hazards: ${first.clue.name} and ${second.clue.name} could both only be about it`;
    return { message, turns: [...first.turns, ...second.turns] };
  }
  return undefined;
}

/** The message for a clue that one room gave more than once. */
export const repeatedClue = (clue: Clue, times: number, room: number): string =>
  `${clue.name} was given ${count(times, "time")} in room ${room}`;
