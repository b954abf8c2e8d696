/** The counts on a three-number header. */
export interface Counts {
  readonly spiders: number;
  readonly pits: number;
}

/** A cave made to test one thing. Most are invalid on purpose. */
export interface TestCave {
  readonly size: number;
  tunnels(room: number): readonly number[];
  /** In place of the header that the program is usually given. */
  readonly counts?: Counts;
}

/** The size of the assignment's own cave. */
export const SMALL = 10;

const LETTERS = "bcdfghjklm";

/** The word in the middle of a description that tells the room. It has no digits, so it cannot pass for a tunnel. */
export const MARKER = /zq([b-m]+)qz/gi;

/** The rooms whose descriptions are in a text, in order. */
export function roomsIn(text: string): number[] {
  return [...text.toLowerCase().matchAll(MARKER)].map(([, word]) =>
    Number([...word].map((letter) => LETTERS.indexOf(letter)).join("")),
  );
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The cave's file, with a three-number header if there are counts. */
export function fileOf(cave: TestCave, counts?: Counts): string {
  const rooms = span(1, cave.size).flatMap((room) => {
    const word = [...String(room)].map((digit) => LETTERS[Number(digit)]).join("");
    return [[room, ...cave.tunnels(room)].join(" "), `The word zq${word}qz is carved here.`];
  });
  return `${[counts ? `${cave.size} ${counts.spiders} ${counts.pits}` : cave.size, ...rooms].join("\n")}\n`;
}

const around = (size: number, room: number, steps: readonly number[]) =>
  steps.map((step) => ((room - 1 + step) % size) + 1);

/**
 * A valid cave of an even size: a circle, with a tunnel from each room to the one opposite.
 * Each `turn` gives room 1 other neighbours, for a program that keeps making the same deal.
 */
export function wheel(size: number, turn = 0): TestCave {
  const circle = [1, ...span(0, size - 2).map((place) => ((place + turn) % (size - 1)) + 2)];
  const tunnels = (room: number) =>
    around(size, circle.indexOf(room) + 1, [1, size / 2, size - 1]).map((place) => circle[place - 1]);
  return { size, tunnels: (room) => tunnels(room).sort((a, b) => a - b) };
}

/** Each room leads only to itself, so any clue at the start is about room 1. */
export function sealed(size: number): TestCave {
  return { size, tunnels: (room) => [room, room, room] };
}

/** Each room leads to the next three, so a walker can step over what it senses. */
export function ring(size: number, counts?: Counts): TestCave {
  return { size, counts, tunnels: (room) => around(size, room, [1, 2, 3]) };
}

/** Shares no factor with the size of any ring. */
const STRIDE = 13;

/** A ring whose rooms are far from numerical order, so that hazards dealt only to the first ten leave a way past. */
export function scatteredRing(size: number, counts?: Counts): TestCave {
  return { size, counts, tunnels: (room) => around(size, room, [STRIDE, 2 * STRIDE, 3 * STRIDE]) };
}

/**
 * From room 1 through every other in the given order, so that each clue is about one room.
 * With `hasWayBack`, the rooms after the first also lead to room 1, which gives a target that is sure to be missed.
 */
export function corridor(order: readonly number[], hasWayBack = false): TestCave {
  return {
    size: order.length + 1,
    tunnels(room) {
      const next = order[order.indexOf(room) + 1] ?? 1;
      return hasWayBack && room !== 1 ? [next, 1, 1] : [next, next, next];
    },
  };
}
