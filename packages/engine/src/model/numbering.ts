import { type DraftRoom, isLegible, type Typed } from "./draft.js";
import { EXITS } from "./tunnel-cave.js";

/** A room whose own number is a typo, and the number that it should probably have. */
export interface MisnumberedRoom {
  readonly index: number;
  readonly label: number;
  /** The index of the room that has a better claim to the same number. */
  readonly owner?: number;
}

/**
 * Which room is which, in a cave whose numbers may be wrong. A *label* is the number that the author
 * uses for a room, and a *slot* is its rank among the labels: slot 0 is the start.
 */
export interface Numbering {
  /** Each slot's label. */
  readonly labels: readonly number[];
  /** Each slot's index in the cave's list of rooms, or -1 for a lost room. */
  readonly indexes: readonly number[];
  /** A label's slot, or -1. */
  readonly slotOf: (label: Typed) => number;
  readonly misnumbered: readonly MisnumberedRoom[];
  /** Rooms that were pasted a second time. They have no slot. */
  readonly repeats: readonly { readonly index: number; readonly owner: number }[];
  /** The labels of rooms that tunnels lead to, but whose own lines are gone. */
  readonly lost: readonly number[];
}

/** More entries than this say nothing more about which room a line belongs to. */
const MOST_ENTRIES_READ = 2 * EXITS;

class RoomLookup {
  readonly owners = new Map<Typed, number>();
  readonly mentions = new Map<Typed, number>();

  constructor(readonly rooms: readonly DraftRoom[]) {
    rooms.forEach(({ id, tunnels }, index) => {
      if (isLegible(id) && !this.owners.has(id)) this.owners.set(id, index);
      for (const label of tunnels) this.mentions.set(label, (this.mentions.get(label) ?? 0) + 1);
    });
  }

  /** What a room's neighbours list, which should include the room itself. */
  listedByNeighbours(index: number): Typed[] {
    return this.rooms[index].tunnels.slice(0, MOST_ENTRIES_READ).flatMap((label) => {
      const owner = this.owners.get(label);
      return owner === undefined || owner === index ? [] : this.rooms[owner].tunnels.slice(0, MOST_ENTRIES_READ);
    });
  }

  /** How well a room fits a label: mostly by what its neighbours list, and then by its place in the file. */
  fit(index: number, label: Typed): number {
    return 2 * this.votes(index, label) + Number(label === index + 1);
  }

  /** How many of a room's neighbours list a label. */
  votes(index: number, label: Typed): number {
    return this.listedByNeighbours(index).filter((heard) => heard === label).length;
  }

  /** The labels that a room's neighbours list and no room has, once for each mention. */
  vacanciesFor(index: number): number[] {
    return this.listedByNeighbours(index)
      .filter(isLegible)
      .filter((label) => !this.owners.has(label));
  }

  /** Whether all of a room's neighbours, and at least two, list a vacant label that suits its place, and fewer its own. */
  isListedUnderAnotherNumber(index: number): boolean {
    const { id, tunnels } = this.rooms[index];
    const heard = tunnels.filter((label) => (this.owners.get(label) ?? index) !== index).length;
    const needed = Math.max(2, heard, this.votes(index, id) + 1);
    const suitsPlace = (label: number): boolean =>
      label - 1 === (this.rooms[index - 1]?.id ?? 0) || label + 1 === this.rooms[index + 1]?.id;
    return this.vacanciesFor(index).some((label) => suitsPlace(label) && this.votes(index, label) >= needed);
  }
}

function isCopy(room: DraftRoom, original: DraftRoom): boolean {
  const isAlike = room.tunnels.length > 0 || room.description === original.description;
  return isAlike && room.tunnels.join() === original.tunnels.join();
}

/** Takes labels away from rooms that share one, or have one that is out of range and that nobody lists. */
function findMisnumbered(lookup: RoomLookup, declared: number): { unlabelled: number[]; repeats: number[] } {
  const { rooms, owners, mentions } = lookup;
  const isOverfull = declared > 0 && declared < rooms.length;
  const isRepeat = (index: number, owner: number): boolean => {
    const [room, original] = [rooms[index], rooms[owner]];
    const hasOwnWords = room.description !== "" && !room.description.startsWith(original.description);
    if (!isOverfull) return isCopy(room, original) && !(hasOwnWords && lookup.vacanciesFor(index).length > 1);
    // Where the header does not count another room, the same description is as good a sign of a copy as the same tunnels.
    return isCopy(room, original) || (room.description !== "" && room.description === original.description);
  };
  const size = rooms.filter(({ id }, index) => {
    const owner = owners.get(id) ?? index;
    return owner === index || !isRepeat(index, owner);
  }).length;
  // A header that is far off says nothing about which numbers are in range.
  const highest = declared > size && declared <= 2 * size ? declared : size;
  const unlabelled: number[] = [];
  const repeats: number[] = [];
  rooms.forEach((room, index) => {
    const owner = owners.get(room.id);
    if (owner === undefined || !isLegible(room.id)) unlabelled.push(index);
    else if (owner === index) {
      if ((room.id >= 1 && room.id <= highest) || mentions.has(room.id)) return;
      if (room.id === 0 && !owners.has(highest) && !mentions.has(highest)) return;
      owners.delete(room.id);
      unlabelled.push(index);
    } else if (isRepeat(index, owner)) repeats.push(index);
    else if (lookup.fit(index, room.id) <= lookup.fit(owner, room.id)) unlabelled.push(index);
    else {
      owners.set(room.id, index);
      unlabelled.push(owner);
    }
  });
  // A typo may give a room the number of one that is lost or also mistyped, and then no number appears twice.
  const besideVacancy = new Set(
    rooms.filter(({ tunnels }) => tunnels.some((to) => !owners.has(to))).map(({ id }) => id),
  );
  const wronglyLabelled = [...owners.values()].filter(
    (index) => rooms[index].tunnels.some((to) => besideVacancy.has(to)) && lookup.isListedUnderAnotherNumber(index),
  );
  for (const index of wronglyLabelled) owners.delete(rooms[index].id);
  return { unlabelled: unlabelled.concat(wronglyLabelled).sort((first, second) => first - second), repeats };
}

function relabel(lookup: RoomLookup, unlabelled: readonly number[]): MisnumberedRoom[] {
  const { rooms, owners } = lookup;
  const twins = unlabelled.map((index) => owners.get(rooms[index].id));
  const chosen = unlabelled.map((index) => {
    const vacancies = lookup
      .vacanciesFor(index)
      .filter((label) => label <= rooms.length || lookup.fit(index, label) > 3);
    const [best] = vacancies.sort((first, second) => lookup.fit(index, second) - lookup.fit(index, first));
    if (best !== undefined) owners.set(best, index);
    return best as number | undefined;
  });
  let unused = 1;
  return unlabelled.map((index, order) => {
    while (owners.has(unused)) unused++;
    const label = chosen[order] ?? unused;
    owners.set(label, index);
    return { index, label, owner: twins[order] };
  });
}

/** Gaps in the numbers that tunnels lead to, where the header or several tunnels show that a room should be there. */
function findLost({ owners, mentions }: RoomLookup, declared: number): number[] {
  const first = owners.has(0) ? 0 : 1;
  const gapsUpTo = (size: number): number[] => {
    const gaps: number[] = [];
    for (let label = first; label < first + size; label++) if (!owners.has(label)) gaps.push(label);
    return gaps;
  };
  const shortfall = declared - owners.size;
  if (shortfall > 0 && shortfall <= owners.size) {
    const gaps = gapsUpTo(declared);
    if (gaps.length === shortfall && gaps.every((label) => mentions.has(label))) return gaps;
  }
  return gapsUpTo(owners.size).filter((label) => (mentions.get(label) ?? 0) > 1);
}

function numberTidyRooms(rooms: readonly DraftRoom[]): Numbering | undefined {
  const size = rooms.length;
  const indexes = new Array<number>(size).fill(-1);
  for (let index = 0; index < size; index++) {
    const { id } = rooms[index];
    const slot = isLegible(id) ? id - 1 : -1;
    if (indexes[slot] !== -1) return undefined;
    indexes[slot] = index;
  }
  const slotOf = (label: Typed): number =>
    isLegible(label) && label >= 1 && label <= size && Number.isInteger(label) ? label - 1 : -1;
  return { labels: indexes.map((_, slot) => slot + 1), indexes, slotOf, misnumbered: [], repeats: [], lost: [] };
}

/** Works out which room is which. `declared` is the room count in the file's header, if it has one. */
export function numberRooms(rooms: readonly DraftRoom[], declared = 0): Numbering {
  const tidy = declared <= rooms.length && numberTidyRooms(rooms);
  if (tidy) return tidy;

  const lookup = new RoomLookup(rooms);
  const { unlabelled, repeats } = findMisnumbered(lookup, declared);
  const misnumbered = relabel(lookup, unlabelled);
  const lost = findLost(lookup, declared);
  const labels = Array.from(Float64Array.from([...lookup.owners.keys(), ...lost] as number[]).sort());
  const slots = new Map<Typed, number>(labels.map((label, slot) => [label, slot]));
  return {
    labels,
    indexes: labels.map((label) => lookup.owners.get(label) ?? -1),
    slotOf: (label) => slots.get(label) ?? -1,
    misnumbered,
    repeats: repeats.map((index) => ({ index, owner: lookup.owners.get(rooms[index].id) ?? index })),
    lost,
  };
}
