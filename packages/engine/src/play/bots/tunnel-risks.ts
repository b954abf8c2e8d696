import type { Hazards } from "../../model/tunnel-cave.js";
import { CLUES, type Clue } from "../tunnels/state.js";
import type { Effort } from "./effort.js";
import { type Clause, marginals, roughChances } from "./marginals.js";

/** Each danger as a bit, in the order of `CLUES`. A room's clues are the bits of what its neighbours hold. */
export const DANGER: Readonly<Record<Clue, number>> = { spiders: 1, pits: 2, bats: 4, wumpus: 8 };

export const ANY_DANGER = 15;

const SIGHTING_EFFORT = 40;

/** What a player has learnt. */
export interface TunnelKnowledge {
  readonly roomCount: number;
  readonly hazards: Required<Hazards>;
  readonly seen: readonly { readonly room: number; readonly tunnels: readonly number[]; readonly clues: number }[];
  readonly batRooms: readonly number[];
  readonly missed: readonly number[];
}

/** The chance of each danger in a room. */
export type Chances = Readonly<Record<Clue, number>>;

/**
 * The chances for every unvisited room that a visited one leads to, over all deals that fit the evidence.
 * Supply rooms need no thought: wherever the dangers are, equally many rooms are left for them.
 */
export function weighRooms(
  { roomCount, hazards, seen, batRooms, missed }: TunnelKnowledge,
  effort?: Effort,
): {
  chances: Map<number, Chances>;
  isExact: boolean;
} {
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
  const counts = [hazards.spiders, hazards.pits, hazards.bats - batRooms.length, 1];
  const pool = roomCount - known.size - (options.size - suspects.length);
  const puzzle = { options: suspects.map(([, bits]) => bits), clauses, prior: { counts, pool } };
  const exact = marginals(puzzle, effort);
  const solved = exact ?? roughChances(puzzle, CLUES.length);
  const chances = new Map<number, Chances>();
  for (const room of options.keys()) {
    const [spiders, pits, bats, wumpus] = solved[places.get(room) ?? -1] ?? [0, 0, 0, 0];
    chances.set(room, { spiders, pits, bats, wumpus });
  }
  return { chances, isExact: exact !== undefined };
}

/** The chance that a bat ride kills. Bats choose evenly among the rooms without bats, so no clue changes it. */
export function rideRisk({ spiders, pits, bats }: Required<Hazards>, roomCount: number): number {
  return (spiders + pits + 1) / (roomCount - bats);
}

/** The chance of dying in the room itself. */
export function deathRisk({ spiders, pits, wumpus }: Chances): number {
  return Math.min(1, spiders + pits + wumpus);
}

/** Whether the room is sure to hold no danger at all, bats included. */
export function isSafe(chances: Chances): boolean {
  return deathRisk(chances) + chances.bats === 0;
}
