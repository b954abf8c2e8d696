import { generateTunnelCave, readCave, writeCave } from "../src/index.js";

export function unwrap(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export const generated = (rooms, seed = 1, more = {}) =>
  unwrap(generateTunnelCave({ rooms, seed, spiders: 1, pits: 1, ...more }));

export const textOf = (cave, format = "text") => unwrap(writeCave(cave, format)).text;

export const caveOf = (lists, more = {}) => ({
  kind: "tunnels",
  rooms: lists.map((tunnels, index) => ({ id: index + 1, tunnels, description: `Room ${index + 1}.` })),
  ...more,
});

/** A ring of rooms in which each is also joined to the one `jumps` further on, as in LCF notation. */
export const ringWith = (size, jumps) =>
  caveOf(
    Array.from({ length: size }, (_, room) =>
      [-1, 1, jumps[room % jumps.length]].map((step) => ((room + step + size) % size) + 1).sort((a, b) => a - b),
    ),
  );

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Every way to choose so many of the items. */
export function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

export const TEN = ringWith(10, [5]);
export const CUBE = ringWith(8, [3, -3]);

export const PRISM = `6 1 1
1 2 3 5
Rain seeps in, drop by drop.
2 1 3 6
A naïve sketch of a horse.
3 1 2 4
It’s dark; very dark.
4 3 5 6
Ash covers the floor.
5 1 4 6
A "welcome" mat.
6 2 4 5
Dust hangs in the air.
`;

export const errorsIn = (input, options) =>
  readCave(input, options).diagnostics.filter(({ severity }) => severity === "error");

export const codesIn = (input, options) => readCave(input, options).diagnostics.map(({ code }) => code);

export const WORLD = {
  kind: "grid",
  width: 4,
  height: 4,
  wumpus: [0, 3],
  gold: [1, 3],
  pits: [
    [2, 0],
    [3, 2],
  ],
};

/** A cave's text with this many warnings: its first half has no descriptions. More would be one warning for them all. */
export function withWarnings(warnings) {
  const cave = generated(2 * warnings);
  return textOf({
    ...cave,
    rooms: cave.rooms.map((room) => (room.id > warnings ? room : { ...room, description: "" })),
  });
}
