import { EXITS } from "../../model/tunnel-cave.js";
import type { Listing } from "./listing.js";

/**
 * A set of two-way tunnels under construction. An odd cave's loop is held as a tunnel to one extra
 * slot, `loop`, that has a single end. That makes it an ordinary pairing to every step of the repair.
 */
export class Wiring {
  readonly loop: number;
  private readonly exits: Int32Array;
  private readonly used: Uint8Array;

  constructor(readonly listing: Listing) {
    this.loop = listing.size;
    this.exits = new Int32Array(EXITS * (listing.size + 1));
    this.used = new Uint8Array(listing.size + 1);
  }

  /** How many more tunnels the slot needs. */
  spare(slot: number): number {
    return (slot === this.loop ? this.loop % 2 : EXITS) - this.used[slot];
  }

  /** The slots that still need tunnels. */
  openSlots(): number[] {
    const open: number[] = [];
    for (let slot = 0; slot <= this.loop; slot++) if (this.spare(slot) > 0) open.push(slot);
    return open;
  }

  /** The slots that this one is wired to, `loop` among them. */
  partnersOf(slot: number): number[] {
    const partners: number[] = [];
    for (let exit = 0; exit < this.used[slot]; exit++) partners.push(this.exits[EXITS * slot + exit]);
    return partners;
  }

  /** Where the slot's tunnels lead, with the loop leading back to it. */
  exitsOf(slot: number): number[] {
    return this.partnersOf(slot).map((partner) => (partner === this.loop ? slot : partner));
  }

  /** Whether a tunnel joins the two. A slot is joined to itself by the loop. */
  joins(slot: number, other: number): boolean {
    return this.exitTo(slot, other === slot ? this.loop : other) >= 0;
  }

  canJoin(slot: number, other: number): boolean {
    return slot !== other && this.spare(slot) > 0 && this.spare(other) > 0 && !this.joins(slot, other);
  }

  join(slot: number, other: number): void {
    this.exits[EXITS * slot + this.used[slot]++] = other;
    this.exits[EXITS * other + this.used[other]++] = slot;
  }

  separate(slot: number, other: number): void {
    this.exits[this.exitTo(slot, other)] = this.exits[EXITS * slot + --this.used[slot]];
    this.exits[this.exitTo(other, slot)] = this.exits[EXITS * other + --this.used[other]];
  }

  /** How many of the author's entries a tunnel between the two would keep: 0, 1 or 2. */
  entriesKept(slot: number, other: number): number {
    const { listing, loop } = this;
    if (slot === loop || other === loop) return Number(listing.lists(slot + other - loop, slot + other - loop));
    return Number(listing.lists(slot, other)) + Number(listing.lists(other, slot));
  }

  private exitTo(slot: number, other: number): number {
    for (let exit = EXITS * slot; exit < EXITS * slot + this.used[slot]; exit++) {
      if (this.exits[exit] === other) return exit;
    }
    return -1;
  }
}
