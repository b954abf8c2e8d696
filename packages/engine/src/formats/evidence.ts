import { type DraftRoom, isLegible, type Typed } from "../model/draft.js";
import { numberRooms } from "../model/numbering.js";
import { EXITS } from "../model/tunnel-cave.js";

// What a list of rooms shows that a table of other numbers would hardly show.

/** Longer lists are not searched for a way back, and a larger cave is judged by a sample, which bounds the work. */
const MOST_TUNNELS = 12;
const SAMPLE = 500;

/** Where the tunnels of a draft lead, in all its rooms or in an even sample of them. */
export interface TunnelCounts {
  readonly rooms: number;
  /** How many of those rooms have three tunnels. */
  readonly full: number;
  /** Tunnels that can be walked back. */
  readonly back: number;
  /** Tunnels to a room that does not lead back. */
  readonly oneWay: number;
  /** Tunnels to a number that no room of the cave could have. */
  readonly nowhere: number;
  /** Tunnels that a room with fewer than three lacks. */
  readonly undug: number;
}

/** Follows the tunnels. A loop, or one to a room whose line is merely absent, counts neither for nor against. */
export function countTunnels(rooms: readonly DraftRoom[], declared?: number): TunnelCounts {
  const highest = Math.max(rooms.length, declared ?? 0);
  const misnumbered = rooms.length > SAMPLE ? [] : numberRooms(rooms, declared).misnumbered;
  const labels = new Map(misnumbered.map(({ index, label }) => [index, label]));
  const idAt = (index: number): Typed | undefined => labels.get(index) ?? rooms[index]?.id;
  let indexes: Map<Typed | undefined, number> | undefined;
  const roomAt = (id: number): DraftRoom | undefined => {
    if (idAt(id - 1) === id) return rooms[id - 1];
    indexes ??= new Map(rooms.map((_, index) => [idAt(index), index]));
    return rooms[indexes.get(id) ?? -1];
  };
  const counts = { rooms: 0, full: 0, back: 0, oneWay: 0, nowhere: 0, undug: 0 };
  for (let index = 0; index < rooms.length; index += Math.ceil(rooms.length / SAMPLE)) {
    const { tunnels, lacksLine } = rooms[index];
    if (lacksLine) continue;
    const id = idAt(index) as Typed;
    counts.rooms++;
    counts.full += Number(tunnels.length === EXITS);
    counts.undug += Math.max(0, EXITS - tunnels.length);
    for (const [order, to] of tunnels.slice(0, MOST_TUNNELS).entries()) {
      if (to === id) continue;
      const other = isLegible(to) ? roomAt(to) : undefined;
      const isFresh = tunnels.indexOf(to) === order;
      if (!other) counts.nowhere += Number(!isLegible(to) || to > highest);
      else if (isFresh && other.tunnels.slice(0, MOST_TUNNELS).includes(id)) counts.back++;
      else if (!other.lacksLine) counts.oneWay++;
    }
  }
  return counts;
}

/** How unlikely so many hits are, in bits: chance gives them less than once in 2 ** bits (the Chernoff bound). */
function surprise(hits: number, tries: number, chance: number): number {
  const share = Math.min(1, hits / tries);
  const term = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log2(seen / expected));
  return share > chance ? tries * (term(share, chance) + term(1 - share, 1 - chance)) : 0;
}

/** The evidence, in bits, of rooms that name each other, against rows of random room numbers. */
export function bitsOfWaysBack({ rooms, back, oneWay, nowhere }: TunnelCounts): number {
  const chanceToName = 1 - (1 - 1 / rooms) ** Math.max(EXITS, (back + oneWay + nowhere) / rooms);
  return surprise(back / 2, (rooms * (rooms - 1)) / 2, chanceToName ** 2);
}

/** The evidence, in bits, of rooms with three tunnels. It is all that a graph has, since its edges always lead back. */
export function bitsOfFullRooms({ rooms, full }: TunnelCounts): number {
  return surprise(full, rooms, 1 / 3);
}
