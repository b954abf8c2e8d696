// Works out the chance that each unseen place holds each hazard, given the clues. Both games use it.

import type { Effort } from "./effort.js";

/** "At least one of these places holds this kind." Places and kinds are indexes. */
export interface Clause {
  readonly kind: number;
  readonly places: readonly number[];
}

/** Places that each hold one kind of hazard or nothing, and what is known about them. */
interface Puzzle {
  /** For each place, a bit for each kind that it may hold. */
  readonly options: readonly number[];
  readonly clauses: readonly Clause[];
  /** Hazards are either dealt, so many of each kind among `pool` places, or are in each place by `chance`. */
  readonly prior: { readonly counts: readonly number[]; readonly pool: number } | { readonly chance: number };
}

const MOST_OPEN_CLAUSES = 24;
const MOST_STEPS = 1_500_000;
/** What a place and a step of the sweep cost in effort. */
const PLACE_EFFORT = 120;
const STEP_EFFORT = 4;

// A sweep may take a million steps, so they are kept in typed arrays. Objects and a Map are several times slower.

function doubled<List extends Int32Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(2 * list.length);
  longer.set(list);
  return longer;
}

/** The ways from one state to the next, each by giving a place a kind, or nothing if the kind is -1. */
class Steps {
  length = 0;
  from = new Int32Array(256);
  to = new Int32Array(256);
  kind = new Int32Array(256);
  weight = new Float64Array(256);

  add(from: number, to: number, kind: number, weight: number): void {
    if (this.length === this.from.length) {
      [this.from, this.to, this.kind] = [this.from, this.to, this.kind].map(doubled);
      this.weight = doubled(this.weight);
    }
    this.from[this.length] = from;
    this.to[this.length] = to;
    this.kind[this.length] = kind;
    this.weight[this.length++] = weight;
  }
}

/** The states of every layer, numbered in the order in which they are first met, with their weights. */
class States {
  length = 0;
  /** The clauses still unmet, as bits, and how many of each kind are placed, as the digits of one number. */
  unmet = new Int32Array(256);
  placed = new Float64Array(256);
  weight = new Float64Array(256);
  /** A hash table of the newest layer's states. A free slot holds -1. */
  private slots = new Int32Array(256);
  private mask = 0;

  /** Begins a layer of at most so many states. */
  beginLayer(most: number): void {
    this.mask = (1 << (32 - Math.clz32(most))) - 1;
    if (this.slots.length <= this.mask) this.slots = new Int32Array(this.mask + 1);
    this.slots.fill(-1, 0, this.mask + 1);
  }

  /** Adds weight to a state of the newest layer, and returns its number. */
  add(unmet: number, placed: number, weight: number): number {
    const mixed = Math.imul(unmet ^ Math.imul(placed, 0x85ebca6b), 0x9e3779b1);
    let slot = (mixed ^ (mixed >>> 15)) & this.mask;
    for (let held = this.slots[slot]; held >= 0; held = this.slots[slot]) {
      if (this.unmet[held] === unmet && this.placed[held] === placed) {
        this.weight[held] += weight;
        return held;
      }
      slot = (slot + 1) & this.mask;
    }
    if (this.length === this.unmet.length) {
      this.unmet = doubled(this.unmet);
      [this.placed, this.weight] = [this.placed, this.weight].map(doubled);
    }
    this.unmet[this.length] = unmet;
    this.placed[this.length] = placed;
    this.weight[this.length] = weight;
    this.slots[slot] = this.length;
    return this.length++;
  }
}

// Every sweep reuses these, since most are tiny and there are millions of them.
const steps = new Steps();
const states = new States();

/** Orders the places so that those which share a clause come close together, which keeps few clauses open at once. */
function orderPlaces(clausesAt: readonly (readonly Clause[])[]): number[] {
  const order = new Set<number>();
  for (const start of clausesAt.keys()) {
    const queue = order.has(start) ? [] : [start];
    for (const place of queue) {
      if (order.has(place)) continue;
      order.add(place);
      for (const clause of clausesAt[place]) queue.push(...clause.places);
    }
  }
  return [...order];
}

/** A place, and the clauses that it opens, closes and can satisfy, as bits that are reused once free. */
type Turn = { place: number; opens: number; closes: number; satisfies: number[] };

/** The places in the order in which they are swept. Undefined if too many clauses would be open at once. */
function scheduleClauses(puzzle: Puzzle, kinds: number): Turn[] | undefined {
  const clausesAt = puzzle.options.map((): Clause[] => []);
  for (const clause of puzzle.clauses) for (const place of clause.places) clausesAt[place].push(clause);
  const open = new Map<Clause, { bit: number; left: number }>();
  let used = 0;
  const schedule = [];
  for (const place of orderPlaces(clausesAt)) {
    const turn = { place, opens: 0, closes: 0, satisfies: new Array<number>(kinds).fill(0) };
    for (const clause of clausesAt[place]) {
      const held = open.get(clause) ?? { bit: ~used & (used + 1), left: clause.places.length };
      if (held.bit >= 2 ** MOST_OPEN_CLAUSES) return undefined;
      if (!open.has(clause)) turn.opens |= held.bit;
      open.set(clause, held);
      used |= held.bit;
      turn.satisfies[clause.kind] |= held.bit;
      if (--held.left === 0) turn.closes |= held.bit;
    }
    used &= ~turn.closes;
    schedule.push(turn);
  }
  return schedule;
}

/** Scales a stretch of weights so that they add up to 1. */
function normalise(weights: Float64Array | number[], start: number, end: number): void {
  let total = 0;
  for (let index = start; index < end; index++) total += weights[index];
  for (let index = start; index < end; index++) weights[index] /= total;
}

/** Where a layer's states, and the steps out of them, begin. */
interface Layer {
  readonly state: number;
  readonly step: number;
}

/** Sweeps back over the layers, and gives the chance of each kind at each turn. */
function sweepBack(layers: readonly Layer[], kinds: number): number[][] {
  const chances: number[][] = [];
  // The counts are no longer needed, so their array is reused for each state's weight from there onward.
  const onward = states.placed.fill(0, 0, states.length).fill(1, layers[layers.length - 1].state, states.length);
  for (let turn = layers.length - 2; turn >= 0; turn--) {
    const shares = new Array<number>(kinds + 1).fill(0);
    for (let step = layers[turn].step; step < layers[turn + 1].step; step++) {
      const from = steps.from[step];
      onward[from] += steps.weight[step] * onward[steps.to[step]];
      shares[steps.kind[step] + 1] += states.weight[from] * steps.weight[step] * onward[steps.to[step]];
    }
    normalise(shares, 0, shares.length);
    normalise(onward, layers[turn].state, layers[turn + 1].state);
    chances.push(shares.slice(1));
  }
  return chances.reverse();
}

/**
 * The exact chance that each place holds each kind, or undefined if the puzzle has too many overlapping clues to work out.
 * It sweeps the places once each way. A state is the clauses still unmet and how many of each kind are placed.
 */
export function marginals(puzzle: Puzzle, effort?: Effort): number[][] | undefined {
  const { options, prior } = puzzle;
  const counts = "counts" in prior ? prior.counts : [0];
  const radices = counts.map((count) => Math.min(count, options.length) + 1);
  const units = radices.map((_, kind) => radices.slice(0, kind).reduce((product, radix) => product * radix, 1));
  effort?.spend(PLACE_EFFORT * options.length);
  const schedule = scheduleClauses(puzzle, counts.length);
  const ways = 2 ** MOST_OPEN_CLAUSES * units[units.length - 1] * radices[radices.length - 1];
  if (!schedule || ways > Number.MAX_SAFE_INTEGER) return undefined;

  const isDealt = "counts" in prior;
  steps.length = states.length = 0;
  states.beginLayer(1);
  states.add(0, 0, 1);
  const layers: Layer[] = [{ state: 0, step: 0 }];
  for (const [turn, { place, opens, closes, satisfies }] of schedule.entries()) {
    const end = states.length;
    const choices = 1 + counts.filter((_, kind) => options[place] & (1 << kind)).length;
    states.beginLayer((end - layers[turn].state) * choices);
    for (let from = layers[turn].state; from < end && steps.length <= MOST_STEPS; from++) {
      const unmet = states.unmet[from] | opens;
      const placed = states.placed[from];
      // A deal is a draw without replacement, so each kind's weight is how many of it are left.
      let empty = isDealt ? prior.pool - turn : 1;
      for (let kind = 0, digits = placed | 0; kind < counts.length; kind++) {
        const higher = digits < radices[kind] ? 0 : (digits / radices[kind]) | 0;
        const left = isDealt ? counts[kind] - (digits - higher * radices[kind]) : prior.chance;
        digits = higher;
        empty -= left;
        const stillUnmet = unmet & ~satisfies[kind];
        if (!(options[place] & (1 << kind)) || left <= 0 || stillUnmet & closes) continue;
        const to = states.add(stillUnmet, placed + (isDealt ? units[kind] : 0), states.weight[from] * left);
        steps.add(from, to, kind, left);
      }
      if (empty > 0 && !(unmet & closes))
        steps.add(from, states.add(unmet, placed, states.weight[from] * empty), -1, empty);
    }
    effort?.spend(STEP_EFFORT * (steps.length - layers[turn].step));
    if (steps.length > MOST_STEPS || states.length === end) return undefined;
    normalise(states.weight, end, states.length);
    layers.push({ state: end, step: steps.length });
  }

  const chances = options.map((): number[] => []);
  for (const [turn, shares] of sweepBack(layers, counts.length).entries()) chances[schedule[turn].place] = shares;
  return chances;
}

/** A rough stand-in for `marginals`, from each place's own clauses. A place is 0 only where it is sure to be. */
export function roughChances({ options, clauses }: Puzzle, kinds: number): number[][] {
  const chances = options.map((bits) =>
    Array.from({ length: kinds }, (_, kind): number => (bits & (1 << kind) ? 0.1 : 0)),
  );
  for (const { kind, places } of clauses)
    for (const place of places) chances[place][kind] = Math.max(chances[place][kind], 1 / places.length);
  return chances;
}
