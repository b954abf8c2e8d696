import type { Room } from "../cave/tunnel-cave.js";

const BATCH = 500;

/** Words each item, and gives the text a batch at a time. `word` is told whether the item is the last. */
export function* inBatches<T>(items: readonly T[], word: (item: T, isLast: boolean) => string): Generator<string> {
  for (let start = 0; start < items.length; start += BATCH) {
    let piece = "";
    for (let index = start; index < Math.min(start + BATCH, items.length); index++)
      piece += word(items[index], index === items.length - 1);
    yield piece;
  }
}

/** Words each room, in order of number, a batch at a time. */
export function roomPieces(rooms: readonly Room[], word: (room: Room, isLast: boolean) => string): Generator<string> {
  const isInOrder = rooms.every((room, index) => index === 0 || rooms[index - 1].id <= room.id);
  return inBatches(isInOrder ? rooms : rooms.toSorted((first, second) => first.id - second.id), word);
}
