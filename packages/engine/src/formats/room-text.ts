import type { Room } from "../cave/tunnel-cave.js";

const BATCH = 500;

/** Words each room, in order of number, a batch at a time. `word` is told whether the room is the last. */
export function* roomPieces(rooms: readonly Room[], word: (room: Room, isLast: boolean) => string): Generator<string> {
  const isInOrder = rooms.every((room, index) => index === 0 || rooms[index - 1].id <= room.id);
  const sorted = isInOrder ? rooms : rooms.toSorted((first, second) => first.id - second.id);
  for (let start = 0; start < sorted.length; start += BATCH) {
    let piece = "";
    for (let index = start; index < Math.min(start + BATCH, sorted.length); index++) {
      piece += word(sorted[index], index === sorted.length - 1);
    }
    yield piece;
  }
}
