// The caves that a program is tested on.

/** The counts on a three-number header. */
export interface Counts {
  readonly spiders: number;
  readonly pits: number;
}

/** A cave made to test a program. */
export interface TestCave {
  readonly size: number;
  tunnels(room: number): readonly number[];
  /** Whether it keeps the assignment's rules, so that every program has to accept it. */
  readonly isValid: boolean;
  /** In place of the header that the program is usually given. */
  readonly counts?: Counts;
}

/** The size of the assignment's own cave. */
export const SMALL = 10;

const ONES =
  "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE THIRTEEN FOURTEEN FIFTEEN SIXTEEN SEVENTEEN EIGHTEEN NINETEEN";
const TENS = "TWENTY THIRTY FORTY FIFTY SIXTY SEVENTY EIGHTY NINETY";
const BELOW_HUNDRED = [
  ...ONES.split(" "),
  ...TENS.split(" ").flatMap((ten) => [ten, ...ONES.split(" ", 9).map((one) => `${ten}-${one}`)]),
];
const NUMBER_NAMES = [...BELOW_HUNDRED, "ONE-HUNDRED", ...BELOW_HUNDRED.map((name) => `ONE-HUNDRED-${name}`)];

/** The word in the middle of a description that tells the room. It has no digits, so it cannot pass for a tunnel. */
export const MARKER = /ROOM-([A-Z]+(?:-[A-Z]+)*)/gi;

/** A room's description, which is the same in every test cave. */
export const descriptionOf = (room: number): string => `Faded chalk spells ROOM-${NUMBER_NAMES[room - 1]} on the rock.`;

/** The rooms whose descriptions are in a text, in order. */
export function roomsIn(text: string): number[] {
  return [...text.matchAll(MARKER)].map(([, name]) => NUMBER_NAMES.indexOf(name.toUpperCase()) + 1).filter(Boolean);
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The cave's file, with a three-number header if there are counts. */
export function fileOf(cave: TestCave, counts?: Counts): string {
  const rooms = span(1, cave.size).flatMap((room) => [[room, ...cave.tunnels(room)].join(" "), descriptionOf(room)]);
  return `${[counts ? `${cave.size} ${counts.spiders} ${counts.pits}` : cave.size, ...rooms].join("\n")}\n`;
}

/** Why a cave looks as it does, for the student who is shown it. */
export function purposeOf({ size, isValid }: TestCave): string {
  const shape = isValid
    ? `This is an ordinary cave of ${size} rooms.`
    : `This cave is one corridor of ${size} rooms, so each room lists a tunnel twice. Only one new room is next door at a time, which shows what each clue is about.`;
  return `${shape} Each description spells out its room's number, so that you can see where the player is. Your program places the hazards at random, so you may need several games to see the same thing.`;
}

/** A cave with room 1 in place 0, and the rooms of `order` in the places after it. */
function caveOf(order: readonly number[], isValid: boolean, placesNextTo: (place: number) => number[]): TestCave {
  const rooms = [1, ...order];
  const tunnels: number[][] = [];
  for (const [place, room] of rooms.entries()) {
    tunnels[room] = placesNextTo(place).map((other) => rooms[other]);
    if (isValid) tunnels[room].sort((a, b) => a - b);
  }
  return { size: rooms.length, isValid, tunnels: (room) => tunnels[room] };
}

/** A circle with a tunnel from each room to the one opposite, like the assignment's own cave. */
export function wheel(order: readonly number[]): TestCave {
  const size = order.length + 1;
  return caveOf(order, true, (place) => [1, size / 2, size - 1].map((step) => (place + step) % size));
}

/** Two circles that are joined by rungs. The tunnels of the second circle go `stride` rungs along. */
function twoCircles(order: readonly number[], stride: number): TestCave {
  const rungs = (order.length + 1) / 2;
  // The places go up one rung and down the next, so that each is next to the one before it on a ladder.
  const placeOf = (rung: number, side: number) => 2 * (rung % rungs) + ((side + (rung % rungs)) % 2);
  return caveOf(order, true, (place) => {
    const rung = Math.floor(place / 2);
    const side = (place + rung) % 2;
    const step = side === 0 ? 1 : stride;
    return [placeOf(rung, 1 - side), placeOf(rung + step, side), placeOf(rung + rungs - step, side)];
  });
}

/** A valid cave in which no two rooms share more than one neighbour, so that the clues place each hazard exactly. */
export const web = (order: readonly number[]): TestCave => twoCircles(order, 2);

/** A valid cave that can be walked in the given order. On every second step, only one new room is next door. */
export const ladder = (order: readonly number[]): TestCave => twoCircles(order, 1);

/** From room 1 through every other in the given order. On every step, only one new room is next door. */
export function corridor(order: readonly number[]): TestCave {
  return caveOf(order, false, (place) => {
    const next = place < order.length ? place + 1 : place - 1;
    return [next, Math.abs(place - 1), next];
  });
}
