import type { Code } from "../../model/codes.js";
import { EXITS } from "../../model/tunnel-cave.js";
import type { Listing } from "./listing.js";
import { LooseWiring } from "./loose-wiring.js";

/** Whether faults with this code are allowed. */
export type AllowsCode = (code: Code) => boolean;

/** The faults that the usual plan, which gives every room three two-way tunnels, cannot keep. */
export const LOOSE_CODES: readonly Code[] = [
  "neighbour-count",
  "one-way-tunnel",
  "self-tunnel",
  "duplicate-tunnel",
  "unknown-room",
];

/** What the planner needs to know of a cave besides its lists. */
export interface LooseFacts {
  readonly allows: AllowsCode;
  isLost(slot: number): boolean;
  /** Whether an entry is a word and not a number. */
  isGarbled(slot: number, position: number): boolean;
}

/** How far along the rooms with free ends a partner is looked for. */
const MOST_TRIED = 50;

class Planner {
  readonly wiring: LooseWiring;
  private readonly slots: number[];
  private readonly allows: AllowsCode;
  /** Whether this is an odd cave whose one loop has not been placed yet. */
  private isLoopFree: boolean;

  constructor(
    private readonly listing: Listing,
    private readonly facts: LooseFacts,
  ) {
    this.wiring = new LooseWiring(listing);
    this.slots = Array.from({ length: listing.size }, (_, slot) => slot);
    this.allows = facts.allows;
    this.isLoopFree = listing.size % 2 === 1;
  }

  /** How many entries a slot lacks. Where any count will do, it is as many as were dropped from it. */
  private spare(slot: number): number {
    const keepsCount = this.allows("neighbour-count") && !this.facts.isLost(slot);
    return (keepsCount ? this.listing.countAt(slot) : EXITS) - this.wiring.countAt(slot);
  }

  /** The odd cave's loop: of the rooms that list themselves, one that no other room waits for. */
  private findLoop(): number | undefined {
    const { listing } = this;
    const looped = this.isLoopFree ? this.slots.filter((slot) => listing.lists(slot, slot)) : [];
    if (looped.length < 2) return looped[0];
    const unanswered = (slot: number): number[] =>
      listing.targetsOf(slot).filter((target) => target >= 0 && !listing.lists(target, slot));
    const awaited = new Set(this.slots.flatMap(unanswered));
    return looped.find((slot) => !awaited.has(slot)) ?? looped[0];
  }

  /** Drops the entries that are wrong in themselves and not allowed. */
  dropTypos(): void {
    const { listing, allows } = this;
    const loop = this.findLoop();
    this.isLoopFree &&= loop === undefined;
    for (const slot of this.slots) {
      const listed = listing.targetsOf(slot);
      if (listed.every((target, at) => target >= 0 && target !== slot && listing.positionOf(slot, target) === at))
        continue;
      const [targets, extras] = [new Set<number>(), [] as number[]];
      for (const [position, target] of listed.entries()) {
        if (target < 0) {
          if (allows("unknown-room") && !this.facts.isGarbled(slot, position)) extras.push(-1 - position);
        } else if (targets.has(target)) {
          if (allows(target === slot ? "self-tunnel" : "duplicate-tunnel")) extras.push(target);
        } else if (target !== slot || slot === loop || allows("self-tunnel")) targets.add(target);
      }
      this.wiring.reset(slot, targets, extras);
    }
  }

  /** Cuts each room down to three entries, and keeps its two-way tunnels if it can. */
  trim(): void {
    const { wiring } = this;
    for (const slot of this.slots) {
      if (this.spare(slot) >= 0) continue;
      const isTwoWay = (target: number): number => Number(target !== slot && wiring.joins(target, slot));
      const targets = wiring.targetsOf(slot).sort((first, second) => isTwoWay(second) - isTwoWay(first));
      while (this.spare(slot) < 0) if (!wiring.dropExtra(slot)) wiring.close(slot, targets.pop() as number);
    }
  }

  /** Whether `target` could stand where the slot lost an entry, and leave its list in order. */
  private fitsInOrder(slot: number, target: number): boolean {
    const { listing, wiring } = this;
    if (listing.countAt(slot) > 2 * EXITS) return false;
    const listed = listing.targetsOf(slot);
    const gap = listed.findIndex((each, at) => each < 0 || !wiring.joins(slot, each) || listed.indexOf(each) < at);
    return gap >= 0 && (listed[gap - 1] ?? -1) < target && target < (listed[gap + 1] ?? listing.size);
  }

  /** Lets each room that lacks an entry lead back to a room that lists it. */
  answerFromSpares(): void {
    const open = this.wiring.oneWays().filter(([, to]) => this.spare(to) > 0);
    for (const [from, to] of [...open.filter(([from, to]) => this.fitsInOrder(to, from)), ...open])
      if (this.spare(to) > 0) this.wiring.lead(to, from);
  }

  /** Leaves no tunnel one-way. A room with one coming in and one going out has a typo, and one change fixes both. */
  settleOneWays(): void {
    const { wiring } = this;
    const oneWays = wiring.oneWays();
    const outgoing = new Map<number, number[]>();
    for (const [from, to] of oneWays)
      outgoing
        .set(from, outgoing.get(from) ?? [])
        .get(from)
        ?.push(to);
    const isOneWay = (from: number, to: number): boolean => wiring.joins(from, to) && !wiring.joins(to, from);
    for (const [from, to] of oneWays) {
      if (!isOneWay(from, to)) continue;
      let slip = outgoing.get(to)?.pop();
      while (slip !== undefined && !isOneWay(to, slip)) slip = outgoing.get(to)?.pop();
      if (slip === undefined) continue;
      wiring.close(to, slip);
      wiring.lead(to, from);
    }
    for (const [from, to] of oneWays) {
      if (!isOneWay(from, to)) continue;
      // A duplicate entry in place of a tunnel back is a typo, even where duplicates are allowed.
      if (this.spare(to) === 0 && !this.allows("neighbour-count")) wiring.dropExtra(to);
      const isSurplus = wiring.countAt(from) > EXITS && wiring.countAt(to) >= EXITS;
      if (this.spare(to) > 0 || (this.allows("neighbour-count") && !isSurplus)) wiring.lead(to, from);
      else wiring.close(from, to);
    }
  }

  /** Brings each room up to three entries: by pairing free ends, and then by whatever is allowed. */
  fill(): void {
    const { wiring } = this;
    const open = this.slots.filter((slot) => this.spare(slot) > 0);
    for (const [index, slot] of open.entries())
      for (const other of open.slice(index + 1, index + MOST_TRIED))
        if (this.spare(slot) > 0 && this.spare(other) > 0 && !wiring.joins(slot, other) && !wiring.joins(other, slot))
          wiring.join(slot, other);
    const ends = open.flatMap((slot) => new Array<number>(this.spare(slot)).fill(slot));
    if (this.allows("one-way-tunnel")) for (const slot of ends) this.leadOnward(slot);
    else for (let end = 0; end < ends.length; end += 2) this.splice(ends[end], ends[end + 1]);
  }

  private leadOnward(slot: number): void {
    let target = slot;
    do target = (target + 1) % this.listing.size;
    while (target !== slot && this.wiring.joins(slot, target));
    if (target !== slot) this.wiring.lead(slot, target);
  }

  /** Opens a tunnel to take in two ends that cannot be joined to each other. A lone end loops or doubles, if it may. */
  private splice(first: number, second: number | undefined): void {
    const { wiring, listing } = this;
    const fits = (end: number, slot: number): boolean => end !== first && end !== second && !wiring.joins(slot, end);
    for (let step = 1; second !== undefined && step < Math.min(listing.size, MOST_TRIED); step++) {
      const near = (first + step) % listing.size;
      const exits = fits(near, first) ? wiring.exitsOf(near) : [];
      const isPlain = (far: number): boolean =>
        far >= 0 &&
        far !== near &&
        exits.indexOf(far) === exits.lastIndexOf(far) &&
        wiring.exitsOf(far).filter((back) => back === near).length === 1;
      const far = exits.find((each) => isPlain(each) && fits(each, second));
      if (far === undefined) continue;
      wiring.separate(near, far);
      wiring.join(first, near);
      wiring.join(second, far);
      return;
    }
    for (const slot of second === undefined ? [first] : [first, second]) {
      const other = wiring.targetsOf(slot).find((target) => target !== slot);
      if (!wiring.joins(slot, slot) && (this.isLoopFree || this.allows("self-tunnel"))) {
        wiring.lead(slot, slot);
        this.isLoopFree = false;
      } else if (this.allows("self-tunnel")) wiring.repeat(slot, slot);
      else if (this.allows("duplicate-tunnel") && other !== undefined) wiring.repeat(slot, other);
    }
  }
}

/**
 * The plan for a cave with allowed faults. It keeps those, and fixes each other fault on its own.
 * Islands may remain, and so may a free end that no allowed tunnel can take.
 */
export function planLoosely(listing: Listing, facts: LooseFacts): LooseWiring {
  const planner = new Planner(listing, facts);
  const needsThree = !facts.allows("neighbour-count");
  planner.dropTypos();
  if (needsThree) planner.trim();
  planner.answerFromSpares();
  if (!facts.allows("one-way-tunnel")) planner.settleOneWays();
  if (needsThree) planner.fill();
  return planner.wiring;
}
