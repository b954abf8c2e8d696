/** Any text or number. `7` and `"7"` are the same seed. */
export type Seed = string | number;

/** The whole state of a generator, as plain data that a game can carry. */
export type RandomState = readonly [number, number, number, number];

/**
 * Chris Doty-Humphrey's SFC generator on 32-bit integers, so it is the same on every platform.
 * Users keep seeds: no change here may alter the numbers that come out.
 */
export class Random {
  private readonly words: Int32Array;

  constructor(state: RandomState) {
    this.words = Int32Array.from(state);
  }

  /** A generator for one purpose. Purposes are independent, so a new draw in one never shifts another. */
  static from(seed: Seed, purpose: string): Random {
    const random = new Random([0x243f6a88, 0x13198a2e, 0x299f31d0, 1]);
    const text = `${purpose}:${seed}`;
    for (let index = 0; index < text.length; index++) {
      random.words[0] ^= Math.imul(text.charCodeAt(index), 0x9e3779b1);
      for (let round = 0; round < 3; round++) random.next();
    }
    for (let round = 0; round < 12; round++) random.next();
    return random;
  }

  get state(): RandomState {
    return [this.words[0], this.words[1], this.words[2], this.words[3]];
  }

  private next(): number {
    const words = this.words;
    const output = (words[0] + words[1] + words[3]) | 0;
    words[3]++;
    words[0] = words[1] ^ (words[1] >>> 9);
    words[1] = words[2] + (words[2] << 3);
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + output;
    return output >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.next() / 2 ** 32;
  }

  /** A whole number below `bound`, each exactly as likely. */
  below(bound: number): number {
    const share = Math.floor(2 ** 32 / bound);
    for (;;) {
      const drawn = Math.floor(this.next() / share);
      if (drawn < bound) return drawn;
    }
  }

  /** Shuffles in place, and returns the same list. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** A fresh seed that is short enough to read out. */
export function drawSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}
