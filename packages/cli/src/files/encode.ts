const PIECE_LENGTH = 1 << 20;

/** The text as UTF-8, a piece at a time, so that a large file is never in memory twice. */
export function* encodeInPieces(text: string): Generator<Buffer> {
  for (let start = 0; start < text.length; ) {
    // Cutting at a line's end never splits a character.
    const end = text.indexOf("\n", start + PIECE_LENGTH) + 1 || text.length;
    yield Buffer.from(text.slice(start, end));
    start = end;
  }
}
