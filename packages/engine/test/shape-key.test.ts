import { expect, test } from "vitest";
import { SHAPES } from "../src/generate/shapes.js";
import { generateTunnelCave } from "../src/generate/tunnel-cave.js";
import { Random } from "../src/model/random.js";
import { shapeKey } from "../src/model/shape-key.js";

function made(request) {
  const result = generateTunnelCave({ seed: 1, spiders: 0, pits: 0, ...request });
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function renumbered(cave, seed) {
  const random = Random.from(seed, "test");
  const left = cave.rooms.map(({ id }) => id);
  const ids = cave.rooms.map(() => left.splice(random.below(left.length), 1)[0]);
  const rooms = cave.rooms.map((room, at) => ({
    ...room,
    id: ids[at],
    tunnels: room.tunnels.map((to) => ids[to - 1]),
  }));
  return { ...cave, rooms: rooms.sort((a, b) => a.id - b.id) };
}

test.each([
  [6, 2],
  [8, 5],
  [10, 19],
])("caves of %i rooms have their known %i shapes", (rooms, shapes) => {
  expect(new Set(Array.from({ length: 2000 }, (_, seed) => shapeKey(made({ rooms, seed })))).size).toBe(shapes);
});

test("renumbering keeps the key, with loops and one-way tunnels too, and other shapes have other keys", () => {
  const caves = [
    ...SHAPES.map((shape) => made({ rooms: 20, shape })),
    made({ rooms: 21 }),
    made({ rooms: 21, odd: "one-way" }),
    made({ rooms: 200, shape: "ring" }),
    made({ rooms: 1000 }),
  ];
  const keys = caves.map(shapeKey);
  expect(keys).not.toContain(undefined);
  // The ring, whose rooms each lead to the one opposite, is Yob's Möbius strip under other numbers.
  expect(keys[SHAPES.indexOf("ring")]).toBe(keys[SHAPES.indexOf("moebius")]);
  expect(new Set(keys).size).toBe(caves.length - 1);
  for (const seed of [1, 2, 3]) expect(caves.map((cave) => shapeKey(renumbered(cave, seed)))).toEqual(keys);
});

test("a cave past the limit has no key", () => {
  expect(shapeKey(made({ rooms: 1002 }))).toBeUndefined();
});

test("worlds are the same whatever their names and the order of their pits", () => {
  const world = (pits, more = {}) =>
    shapeKey({ kind: "grid", width: 4, height: 4, wumpus: [1, 2], gold: [3, 3], pits, ...more });
  const pits = [
    [2, 0],
    [0, 3],
  ];
  expect(world([...pits].reverse(), { name: "Mine", start: [0, 0] })).toBe(world(pits));
  expect(world(pits, { gold: [3, 2] })).not.toBe(world(pits));
});
