import type { DraftRoom } from "../../model/draft.js";
import type { Numbering } from "../../model/numbering.js";
import { EXITS } from "../../model/tunnel-cave.js";

/** Longer lists are searched through a map, so that a room with a million entries costs no more than others. */
const SHORT_LIST = 16;

/** What each slot lists, as slots, in flat arrays. An entry that names no room is -1. */
export class Listing {
  readonly size: number;
  /** Slot `s` has the entries from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  /** Whether every slot has three entries and there are no others, so that slot `s` starts at `3 * s`. */
  readonly isRegular: boolean;
  private readonly longLists = new Map<number, Map<number, number>>();

  constructor(rooms: readonly DraftRoom[], { indexes, slotOf }: Numbering) {
    this.size = indexes.length;
    this.starts = new Int32Array(this.size + 1);
    this.targets = new Int32Array(rooms.reduce((sum, room) => sum + room.tunnels.length, 0));
    let entry = 0;
    for (let slot = 0; slot < this.size; slot++) {
      if (indexes[slot] >= 0) for (const label of rooms[indexes[slot]].tunnels) this.targets[entry++] = slotOf(label);
      this.starts[slot + 1] = entry;
    }
    this.isRegular = entry === this.targets.length && this.starts.every((start, slot) => start === EXITS * slot);
  }

  /** A quick way to know that a slot lists three other rooms, which all list it. False unless the listing is regular. */
  isPlain(slot: number): boolean {
    if (!this.isRegular) return false;
    const first = this.targets[EXITS * slot];
    const second = this.targets[EXITS * slot + 1];
    const third = this.targets[EXITS * slot + 2];
    if ((first | second | third) < 0 || first === second || first === third || second === third) return false;
    if (first === slot || second === slot || third === slot) return false;
    return (this.timesListed(first, slot) & this.timesListed(second, slot) & this.timesListed(third, slot)) === 1;
  }

  /** Counts without a branch, so that the processor fetches many rooms of a large cave at once. */
  private timesListed(slot: number, target: number): number {
    const { targets } = this;
    const start = EXITS * slot;
    return +(targets[start] === target) + +(targets[start + 1] === target) + +(targets[start + 2] === target);
  }

  countAt(slot: number): number {
    return this.starts[slot + 1] - this.starts[slot];
  }

  targetAt(slot: number, position: number): number {
    return this.targets[this.starts[slot] + position];
  }

  targetsOf(slot: number): number[] {
    const targets: number[] = [];
    for (let entry = this.starts[slot]; entry < this.starts[slot + 1]; entry++) targets.push(this.targets[entry]);
    return targets;
  }

  /** The first place in the slot's list that names `target`, or -1. */
  positionOf(slot: number, target: number): number {
    const start = this.starts[slot];
    const end = this.starts[slot + 1];
    if (end - start > SHORT_LIST) return this.longList(slot).get(target) ?? -1;
    for (let entry = start; entry < end; entry++) if (this.targets[entry] === target) return entry - start;
    return -1;
  }

  lists(slot: number, target: number): boolean {
    return this.positionOf(slot, target) >= 0;
  }

  private longList(slot: number): Map<number, number> {
    let positions = this.longLists.get(slot);
    if (!positions) {
      positions = new Map();
      for (let position = this.countAt(slot) - 1; position >= 0; position--) {
        positions.set(this.targetAt(slot, position), position);
      }
      this.longLists.set(slot, positions);
    }
    return positions;
  }
}
