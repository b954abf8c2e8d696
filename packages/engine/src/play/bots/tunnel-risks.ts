import { amountOf, byKind, isDeadly } from "../../model/hazards.js";
import type { Hazards } from "../../model/tunnel-cave.js";
import { CLUES, type Clue } from "../tunnels/state.js";
import type { Effort } from "./effort.js";
import { type Clause, marginals, roughChances } from "./marginals.js";

/** Each danger as a bit, in the order of `CLUES`. A room's clues are the bits of what its neighbours hold. */
export const DANGER: Readonly<Record<Clue, number>> = byKind(CLUES, (_, index) => 1 << index);

/** All those bits together. They are kept in bytes, so there can be eight dangers at most. */
export const ANY_DANGER = (1 << CLUES.length) - 1;

const IS_DEADLY = CLUES.map(isDeadly);
const BATS = CLUES.indexOf("bats");

const SIGHTING_EFFORT = 40;

/** What a player has learnt. */
export interface TunnelKnowledge {
  readonly roomCount: number;
  readonly hazards: Required<Hazards>;
  readonly seen: readonly { readonly room: number; readonly tunnels: readonly number[]; readonly clues: number }[];
  readonly batRooms: readonly number[];
  readonly missed: readonly number[];
  /** Weighs the other dangers as if no room were taken by the Wumpus. */
  readonly isWumpusLeftOut?: boolean;
}

/** The chance of each danger in a room, in the order of `CLUES`. */
export type Chances = readonly number[];

/** The chances of a room that is known to be empty. */
export const NO_CHANCES: Chances = CLUES.map(() => 0);

/**
 * The chances for every unvisited room that a visited one leads to, over all deals that fit what the player knows.
 * Supply rooms can be ignored: wherever the dangers are, equally many rooms are left for them.
 */
export function weighRooms(
  { roomCount, hazards, seen, batRooms, missed, isWumpusLeftOut }: TunnelKnowledge,
  effort?: Effort,
): { chances: Map<number, Chances>; isExact: boolean } {
  effort?.spend(seen.length * (SIGHTING_EFFORT + batRooms.length));
  const known = new Set([...seen.map(({ room }) => room), ...batRooms]);
  const options = new Map<number, number>();
  for (const { tunnels, clues } of seen) {
    for (const room of tunnels) if (!known.has(room)) options.set(room, (options.get(room) ?? ANY_DANGER) & clues);
  }
  for (const room of missed) if (options.has(room)) options.set(room, (options.get(room) as number) & ~DANGER.wumpus);
  const suspects = [...options].filter(([, bits]) => bits !== 0);
  const places = new Map(suspects.map(([room], place) => [room, place]));

  const clauses: Clause[] = [];
  for (const { tunnels, clues } of seen) {
    CLUES.forEach((clue, kind) => {
      if (!(clues & DANGER[clue]) || (clue === "bats" && tunnels.some((room) => batRooms.includes(room)))) return;
      const holders = [...new Set(tunnels)].filter((room) => (options.get(room) ?? 0) & DANGER[clue]);
      clauses.push({ kind, places: holders.map((room) => places.get(room) as number) });
    });
  }
  const counts = CLUES.map((clue) => amountOf(hazards, clue) - (clue === "bats" ? batRooms.length : 0));
  if (isWumpusLeftOut) counts[CLUES.indexOf("wumpus")] = 0;
  const pool = roomCount - known.size - (options.size - suspects.length);
  const puzzle = { options: suspects.map(([, bits]) => bits), clauses, prior: { counts, pool } };
  const exact = marginals(puzzle, effort);
  const solved = exact ?? roughChances(puzzle, CLUES.length);
  const chances = new Map<number, Chances>();
  for (const room of options.keys()) chances.set(room, solved[places.get(room) ?? -1] ?? NO_CHANCES);
  return { chances, isExact: exact !== undefined };
}

/** The chance that a bat ride kills. Bats choose evenly among the rooms without bats, so no clue changes it. */
export function rideRisk(hazards: Required<Hazards>, roomCount: number): number {
  const deadly = CLUES.reduce((sum, clue, kind) => (IS_DEADLY[kind] ? sum + amountOf(hazards, clue) : sum), 0);
  return deadly / (roomCount - hazards.bats);
}

/** The chance of dying in a room, or after its bats, whose ride kills with the chance `ride`. */
export function deathRisk(chances: Chances, ride: number): number {
  const inRoom = chances.reduce((sum, chance, kind) => (IS_DEADLY[kind] ? sum + chance : sum), 0);
  return Math.min(1, inRoom) + chances[BATS] * ride;
}

/** Whether the room is sure to hold no danger at all, bats included. */
export function isSafe(chances: Chances): boolean {
  return chances.every((chance) => chance === 0);
}
