import type { Location } from "../../model/diagnostic.js";
import type { Span } from "../../model/text-edits.js";

/** Only every so many line starts are kept, so a file of nothing but line ends stays cheap. */
const STRIDE = 16;

/** How many items at the start of a sorted list pass a test, by binary search. */
export function countWhile<T>(sorted: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Turns offsets into lines and columns, and line numbers into text. It scans no further than it is asked. */
export class LineIndex {
  private readonly checkpoints = [0];
  private isComplete = false;

  constructor(private readonly text: string) {}

  private extend(): boolean {
    let start = this.checkpoints[this.checkpoints.length - 1];
    for (let line = 0; line < STRIDE && !this.isComplete; line++) {
      start = this.text.indexOf("\n", start) + 1;
      this.isComplete = start === 0;
    }
    if (!this.isComplete) this.checkpoints.push(start);
    return !this.isComplete;
  }

  private endOfLine(start: number): number {
    const end = this.text.indexOf("\n", start);
    return end < 0 ? this.text.length : end;
  }

  /** Where a span begins, and where it ends on that line. The end of the file counts as its last line's end. */
  locate(span: Span): Required<Location> {
    const offset = Math.max(0, Math.min(span.offset, this.text.length - (this.text.endsWith("\n") ? 1 : 0)));
    while (this.checkpoints[this.checkpoints.length - 1] <= offset && this.extend());
    const low = countWhile(this.checkpoints, (start) => start <= offset) - 1;
    let line = low * STRIDE + 1;
    let start = this.checkpoints[low];
    let end = this.endOfLine(start);
    for (; end < offset; line++) {
      start = end + 1;
      end = this.endOfLine(start);
    }
    return { line, column: offset - start + 1, endColumn: Math.min(offset + span.length, end) - start + 1 };
  }

  /** The text of a line that `locate` gave. */
  lineText(line: number): string {
    const checkpoint = Math.floor((line - 1) / STRIDE);
    while (this.checkpoints.length <= checkpoint && this.extend());
    let start = this.checkpoints[checkpoint];
    for (let skipped = 0; skipped < (line - 1) % STRIDE; skipped++) start = this.endOfLine(start) + 1;
    return this.text.slice(start, this.endOfLine(start));
  }
}
