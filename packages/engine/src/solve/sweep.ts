// Typed stores for `marginals`, whose sweep may take a million steps: objects and a Map are several times slower.

function doubled<List extends Int32Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(2 * list.length);
  longer.set(list);
  return longer;
}

/** The ways from one state to the next, each by giving a place a kind, or nothing if the kind is -1. */
export class Steps {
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
export class States {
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
