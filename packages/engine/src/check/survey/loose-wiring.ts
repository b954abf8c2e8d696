import type { Listing } from "./listing.js";

/** Tunnels under construction, where a room may have any number and each direction is separate. It starts as listed. */
export class LooseWiring {
  /** Only the slots that differ from the listing, so that a large cave with one fault costs little. */
  private readonly changed = new Map<number, Set<number>>();
  private readonly extras = new Map<number, number[]>();

  constructor(readonly listing: Listing) {}

  /** Starts a slot afresh. `extras` are entries that stay but are no tunnel of their own, such as an allowed duplicate. */
  reset(slot: number, targets: Set<number>, extras: number[]): void {
    this.changed.set(slot, targets);
    this.extras.set(slot, extras);
  }

  /** The distinct slots that this one leads to. */
  targetsOf(slot: number): number[] {
    const targets = this.changed.get(slot);
    return targets ? [...targets] : this.listing.targetsOf(slot);
  }

  /** All that the slot is to list. */
  exitsOf(slot: number): number[] {
    return this.targetsOf(slot).concat(this.extras.get(slot) ?? []);
  }

  countAt(slot: number): number {
    return (this.changed.get(slot)?.size ?? this.listing.countAt(slot)) + (this.extras.get(slot)?.length ?? 0);
  }

  /** Whether `slot` leads to `other`, whatever leads back. */
  joins(slot: number, other: number): boolean {
    return this.changed.get(slot)?.has(other) ?? this.listing.lists(slot, other);
  }

  lead(slot: number, target: number): void {
    this.own(slot).add(target);
  }

  /** Closes one way of a tunnel, with its duplicates. */
  close(slot: number, target: number): void {
    this.own(slot).delete(target);
    const extras = this.extras.get(slot)?.filter((extra) => extra !== target);
    if (extras) this.extras.set(slot, extras);
  }

  /** Lists one of the slot's targets once more. */
  repeat(slot: number, target: number): void {
    this.extras.set(slot, [...(this.extras.get(slot) ?? []), target]);
  }

  /** Drops the last extra entry, and says whether there was one. */
  dropExtra(slot: number): boolean {
    return this.extras.get(slot)?.pop() !== undefined;
  }

  join(slot: number, other: number): void {
    this.lead(slot, other);
    this.lead(other, slot);
  }

  separate(slot: number, other: number): void {
    this.close(slot, other);
    this.close(other, slot);
  }

  /** The tunnels that are not listed back, as `[from, to]`. */
  oneWays(): [number, number][] {
    const found: [number, number][] = [];
    for (let slot = 0; slot < this.listing.size; slot++)
      for (const target of this.targetsOf(slot)) if (!this.joins(target, slot)) found.push([slot, target]);
    return found;
  }

  private own(slot: number): Set<number> {
    const targets = this.changed.get(slot) ?? new Set(this.listing.targetsOf(slot));
    this.changed.set(slot, targets);
    return targets;
  }
}
