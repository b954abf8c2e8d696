// The words that are used in this folder:
// - An entry is one number in a room's list of tunnels.
// - A label is the number that the author means for a room, and its slot is that label's rank. Slot 0 is the start.
// - A room is misnumbered if its own number is a typo, repeated if it was pasted twice, and lost if its line is gone.
// - The plan is the sound set of tunnels that keeps the most entries.
// - A loose plan keeps the faults that are allowed, and repairs each other fault where it stands.
// - A correction is one entry that the plan changes, adds or removes.
import type { Code } from "../../model/codes.js";
import { type DraftRoom, isLegible, type TunnelDraft, type Typed } from "../../model/draft.js";
import { MIN_ROOMS } from "../../model/limits.js";
import { type Numbering, numberRooms } from "../../model/numbering.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { joinIslands, reachAllRooms } from "./connect.js";
import { type Correction, correct, correctLoosely } from "./corrections.js";
import { Listing } from "./listing.js";
import { type AllowsCode, LOOSE_CODES, planLoosely } from "./loose-plan.js";
import { LooseWiring } from "./loose-wiring.js";
import { planTunnels } from "./plan.js";
import type { Wiring } from "./wiring.js";

/** What one entry in a room's list of tunnels is, from correct to worst. */
export const EntryKind = { TwoWay: 0, Loop: 1, OneWay: 2, Self: 3, Duplicate: 4, Unknown: 5, Garbled: 6 } as const;
export type EntryKind = (typeof EntryKind)[keyof typeof EntryKind];

/** The rule that each kind of faulty entry breaks. */
export const CODE_OF_FAULT: Readonly<Partial<Record<EntryKind, Code>>> = {
  [EntryKind.Garbled]: "syntax",
  [EntryKind.Unknown]: "unknown-room",
  [EntryKind.Duplicate]: "duplicate-tunnel",
  [EntryKind.Self]: "self-tunnel",
  [EntryKind.OneWay]: "one-way-tunnel",
};

const LOST_ROOM: DraftRoom = { id: "", tunnels: [], description: "" };

/** A cave's rooms, the faults in their tunnels and the smallest repair. Validator and repair share it, so they agree. */
export class Survey extends Listing {
  readonly numbering: Numbering;
  /** Whether every room has three proper tunnels. The cave may still fall into islands. */
  readonly isSound: boolean;
  /** The number of the last room, if the file looks cut short after it. */
  readonly cutAfter?: number;
  private readonly entries: Uint8Array;
  private cachedPlan?: Wiring | LooseWiring;
  private lastCorrected: { slot: number; corrections: Correction[] } = { slot: -1, corrections: [] };

  constructor(
    readonly draft: TunnelDraft,
    readonly declared = 0,
    readonly allows: AllowsCode = () => false,
  ) {
    const numbering = numberRooms(draft.rooms, declared);
    super(draft.rooms, numbering);
    this.numbering = numbering;
    this.entries = new Uint8Array(this.targets.length);
    this.isSound = this.classifyEntries();
    this.cutAfter = this.findCut();
  }

  /** A file is cut short if it lacks the last rooms that its header counts, and several tunnels lead to them. */
  private findCut(): number | undefined {
    const lastSlot = this.numbering.indexes.findLastIndex((index) => index >= 0);
    if (lastSlot < 0) return undefined;
    const [last, end] = [this.labelOf(lastSlot), this.declared - Number(this.labelOf(0) === 0)];
    // One last room that its neighbours name is lost like any other.
    if (end <= last || (end === last + 1 && this.size === this.declared)) return undefined;
    const isPastCut = (label: Typed): boolean => isLegible(label) && label > last && label <= end;
    const leadingOn = this.draft.rooms.reduce((sum, { tunnels }) => sum + tunnels.filter(isPastCut).length, 0);
    return leadingOn > 1 ? last : undefined;
  }

  /** The valid set of tunnels that keeps the most entries. None for a cave that is too small to have one. */
  get plan(): Wiring | LooseWiring | undefined {
    if (this.size < MIN_ROOMS) return undefined;
    this.cachedPlan ??= this.hasAllowedFaults()
      ? planLoosely(this, this)
      : planTunnels(this, (slot) => this.roomAt(slot).position);
    return this.cachedPlan;
  }

  /** Whether the cave has any fault that is allowed. If it has none, the usual plan serves it better. */
  private hasAllowedFaults(): boolean {
    if (!LOOSE_CODES.some(this.allows)) return false;
    for (let slot = 0; slot < this.size; slot++) {
      if (this.countAt(slot) !== EXITS && this.allows("neighbour-count")) return true;
      for (let position = 0; position < this.countAt(slot); position++) {
        const code = CODE_OF_FAULT[this.classify(slot, position)];
        if (code && this.allows(code)) return true;
      }
    }
    return false;
  }

  /** Changes the plan so that every room can be reached, unless islands are allowed. */
  joinIslands(): void {
    const { plan } = this;
    if (!plan || this.allows("unreachable-room")) return;
    if (plan instanceof LooseWiring) reachAllRooms(plan, this.allows);
    else joinIslands(plan);
    this.lastCorrected = { slot: -1, corrections: [] };
  }

  isGarbled(slot: number, position: number): boolean {
    return !isLegible(this.roomAt(slot).tunnels[position]);
  }

  /** A slot's targets, where an entry that names no room is given as `-1 - position`. */
  listedAt(slot: number): number[] {
    return this.targetsOf(slot).map((target, position) => (target >= 0 ? target : -1 - position));
  }

  labelOf(slot: number): number {
    return this.numbering.labels[slot];
  }

  /** Whether tunnels lead to this room, but the file has no line for it. */
  isLost(slot: number): boolean {
    return this.countAt(slot) === 0 && (this.numbering.indexes[slot] < 0 || this.roomAt(slot).lacksLine === true);
  }

  get lostSlots(): number[] {
    const lost: number[] = [];
    for (let slot = 0; slot < this.size; slot++) if (this.isLost(slot)) lost.push(slot);
    return lost;
  }

  /** Whether the labels are other than 1 to N. */
  get isRenumbered(): boolean {
    return this.size > 0 && (this.labelOf(0) !== 1 || this.labelOf(this.size - 1) !== this.size);
  }

  roomAt(slot: number): DraftRoom {
    const index = this.numbering.indexes[slot];
    return index < 0 ? LOST_ROOM : this.draft.rooms[index];
  }

  entryAt(slot: number, position: number): EntryKind {
    return this.entries[this.starts[slot] + position] as EntryKind;
  }

  /** Whether the plan changes only faulty entries of this slot, as it nearly always does. */
  keepsSoundEntries(slot: number): boolean {
    if (this.countAt(slot) > EXITS) return false;
    for (let position = 0; position < this.countAt(slot); position++) {
      const isSound = this.entryAt(slot, position) <= EntryKind.Loop;
      if (isSound && !this.plan?.joins(slot, this.targetAt(slot, position))) return false;
    }
    return true;
  }

  /** Visits the entries of one kind, in order. */
  forEachEntry(kind: EntryKind, visit: (slot: number, position: number) => void): void {
    let slot = 0;
    for (let entry = this.entries.indexOf(kind); entry >= 0; entry = this.entries.indexOf(kind, entry + 1)) {
      while (this.starts[slot + 1] <= entry) slot++;
      visit(slot, entry - this.starts[slot]);
    }
  }

  /** The changes that bring a slot's list in line with the plan. */
  correctionsOf(slot: number): readonly Correction[] {
    if (this.lastCorrected.slot !== slot) {
      const { plan } = this;
      const corrections = !plan
        ? []
        : plan instanceof LooseWiring
          ? correctLoosely(this.listedAt(slot), plan.exitsOf(slot))
          : correct(this.targetsOf(slot), plan.exitsOf(slot));
      this.lastCorrected = { slot, corrections };
    }
    return this.lastCorrected.corrections;
  }

  correctionAt(slot: number, position: number): Correction | undefined {
    // A list may be very long, and its corrections are in order of position, with the additions last.
    const corrections = this.correctionsOf(slot);
    let [low, high] = [0, corrections.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((corrections[middle].position ?? position) < position) low = middle + 1;
      else high = middle;
    }
    return corrections[low]?.position === position ? corrections[low] : undefined;
  }

  private classify(slot: number, position: number): EntryKind {
    const target = this.targetAt(slot, position);
    if (target < 0) return this.isGarbled(slot, position) ? EntryKind.Garbled : EntryKind.Unknown;
    if (position > 0 && this.positionOf(slot, target) < position)
      return target === slot ? EntryKind.Self : EntryKind.Duplicate;
    if (target === slot) return EntryKind.Self;
    return this.lists(target, slot) ? EntryKind.TwoWay : EntryKind.OneWay;
  }

  private classifyEntries(): boolean {
    const selfListers: number[] = [];
    let faults = 0;
    for (let slot = 0; slot < this.size; slot++) {
      if (this.isPlain(slot)) continue;
      const count = this.countAt(slot);
      if (count !== EXITS) faults++;
      let repeats = false;
      for (let position = 0; position < count; position++) {
        const kind = this.classify(slot, position);
        if (kind === EntryKind.TwoWay) continue;
        this.entries[this.starts[slot] + position] = kind;
        faults++;
        if (kind === EntryKind.Self) selfListers.push(slot);
        repeats ||= kind === EntryKind.Duplicate;
      }
      if (repeats) this.blameTheEntryThatChanges(slot);
    }
    if (this.size % 2 === 0 || selfListers.length === 0) return faults === 0;
    const looped =
      (faults > 1 ? selfListers.find((slot) => this.plan?.joins(slot, slot)) : undefined) ?? selfListers[0];
    this.entries[this.starts[looped] + this.positionOf(looped, looped)] = EntryKind.Loop;
    if (faults > 1) this.blameTheEntryThatChanges(looped);
    return faults === 1;
  }

  /** Of two equal entries the later counts as the typo, unless the repair changes the earlier. */
  private blameTheEntryThatChanges(slot: number): void {
    if (this.countAt(slot) !== EXITS) return;
    const start = this.starts[slot];
    for (let later = 1; later < EXITS; later++) {
      const earlier = this.positionOf(slot, this.targetAt(slot, later));
      if (earlier === later || this.correctionAt(slot, later) || !this.correctionAt(slot, earlier)) continue;
      const kind = this.entries[start + later];
      if (kind < this.entries[start + earlier]) continue;
      this.entries[start + later] = this.entries[start + earlier];
      this.entries[start + earlier] = kind;
    }
  }
}
