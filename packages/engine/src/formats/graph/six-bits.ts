// The packing that graph6 and sparse6 share, from Brendan McKay's nauty: six bits to a printable character.

const BIAS = 63;
const WIDE_MARK = 63;

/** Reads a line's bits in order. */
export class BitReader {
  private position = 0;

  constructor(private readonly line: string) {}

  get bitsLeft(): number {
    return 6 * this.line.length - this.position;
  }

  read(bits: number): number {
    let value = 0;
    for (const end = this.position + bits; this.position < end; this.position++) {
      value =
        2 * value + (((this.line.charCodeAt(Math.floor(this.position / 6)) - BIAS) >> (5 - (this.position % 6))) & 1);
    }
    return value;
  }

  /** Passes over zeros, a whole character at a time where it can. Returns how many. */
  skipZeros(): number {
    const start = this.position;
    while (this.position % 6 === 0 && this.line.charCodeAt(this.position / 6) === BIAS) this.position += 6;
    return this.position - start;
  }

  /** The number of vertices, which takes 6, 18 or 36 bits. */
  readSize(): number {
    const first = this.read(6);
    if (first < WIDE_MARK) return first;
    const second = this.read(6);
    return second < WIDE_MARK ? second * 2 ** 12 + this.read(12) : this.read(36);
  }
}

/** Gathers bits into a line. */
export class BitWriter {
  private readonly cells: Uint8Array;
  position = 0;

  constructor(mostBits: number) {
    this.cells = new Uint8Array(Math.ceil(mostBits / 6) + 9);
  }

  write(value: number, bits: number): void {
    for (let left = bits; left > 0; ) {
      const free = 6 - (this.position % 6);
      const taken = Math.min(free, left);
      left -= taken;
      // No value reaches 2³¹, though a size may be written in more bits.
      const part = left < 32 ? (value >>> left) & ((1 << taken) - 1) : 0;
      this.cells[Math.floor(this.position / 6)] |= part << (free - taken);
      this.position += taken;
    }
  }

  writeSize(size: number): void {
    const marks = size < WIDE_MARK ? 0 : size < WIDE_MARK * 2 ** 12 ? 1 : 2;
    for (let mark = 0; mark < marks; mark++) this.write(WIDE_MARK, 6);
    this.write(size, [6, 18, 36][marks]);
  }

  /** The characters up to `position`, a piece at a time. */
  *pieces(): Generator<string> {
    const end = Math.ceil(this.position / 6);
    for (let start = 0; start < end; start += 8192) {
      const codes = this.cells.subarray(start, Math.min(end, start + 8192)).map((cell) => cell + BIAS);
      yield String.fromCharCode.apply(null, codes as unknown as number[]);
    }
  }
}
