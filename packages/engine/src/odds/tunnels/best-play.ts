import type { Setup } from "../../play/tunnels/setup.js";

/** A set of rooms is kept as the bits of one number, where room r is bit r - 1. This many rooms fit. */
export const BEST_PLAY_ROOMS = 30;

/** How many times the search may look at a placement before it gives up. */
const BUDGET = 150_000_000;

/**
 * In how many of the placements the best strategy wins, for a two-way cave without bats; undefined if the search
 * is too long. `winnable` has a list for each deadly kind, the Wumpus first, with that kind's rooms in each placement.
 * Placements that cannot be won are left out, since no choice matters in them.
 * A position is the rooms visited and the placements that fit their clues, and a safe room is always worth entering.
 */
export function countBestPlayWins({ rooms }: Setup, winnable: readonly number[][]): number | undefined {
  const exits = rooms.map(({ tunnels }) => tunnels.reduce((bits, room) => bits | (1 << (room - 1)), 0));
  const [wumpus, ...others] = winnable.map((list) => Int32Array.from(list));
  const deadly = wumpus.map((bits, index) => others.reduce((all, list) => all | list[index], bits));
  const known = new Map<number, number>();
  let budget = BUDGET;

  const winsEntering = (room: number, fitting: readonly number[], visited: number, frontier: number): number => {
    const byClues: number[][] = [];
    while (byClues.length < 1 << others.length) byClues.push([]);
    let wins = 0;
    budget -= fitting.length;
    for (const index of fitting) {
      if (deadly[index] & (1 << room)) continue;
      let clues = 0;
      for (let kind = 0; kind < others.length; kind++) if (others[kind][index] & exits[room]) clues |= 1 << kind;
      if (wumpus[index] & exits[room]) wins++;
      else byClues[clues].push(index);
    }
    const after = visited | (1 << room);
    for (const group of byClues)
      wins += group.length < 2 ? group.length : winsFrom(group, after, (frontier | exits[room]) & ~after);
    return wins;
  };

  const winsFrom = (fitting: readonly number[], visited: number, frontier: number): number => {
    // Any one placement stands for all that give the same clues in the visited rooms.
    const position = visited * deadly.length + fitting[0];
    let best = known.get(position);
    if (best !== undefined || budget < 0) return best ?? 0;
    const choices: { room: number; survivors: number }[] = [];
    for (let left = frontier; left !== 0; left &= left - 1) {
      const bit = left & -left;
      let survivors = 0;
      for (const index of fitting) if ((deadly[index] & bit) === 0) survivors++;
      choices.push({ room: 31 - Math.clz32(bit), survivors });
      budget -= fitting.length;
    }
    best = 0;
    for (const { room, survivors } of choices.sort((first, second) => second.survivors - first.survivors)) {
      if (survivors <= best) break;
      best = Math.max(best, winsEntering(room, fitting, visited, frontier));
      if (survivors === fitting.length) break;
    }
    known.set(position, best);
    return best;
  };

  const wins = winsEntering(0, [...deadly.keys()], 0, 0);
  return budget < 0 ? undefined : wins;
}
