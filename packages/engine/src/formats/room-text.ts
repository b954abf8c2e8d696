import type { Room } from "../cave/tunnel-cave.js";

const BATCH = 1000;

/** Words each room, in order of number, and joins the pieces. Batches keep a million small strings from piling up. */
export function joinRooms(rooms: readonly Room[], word: (room: Room) => string, separator = ""): string {
  const isInOrder = rooms.every((room, index) => index === 0 || rooms[index - 1].id <= room.id);
  const sorted = isInOrder ? rooms : rooms.toSorted((first, second) => first.id - second.id);
  const batches: string[] = [];
  for (let start = 0; start < sorted.length; start += BATCH) {
    batches.push(
      sorted
        .slice(start, start + BATCH)
        .map(word)
        .join(separator),
    );
  }
  return batches.join(separator);
}
