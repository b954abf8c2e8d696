import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { generateTunnelCave, validateCave } from "../src/index.js";
import { generated, textOf } from "./caves.js";

const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

function tally(size, samples, keyOf) {
  const counts = new Map();
  for (const seed of range(samples)) {
    const key = keyOf(generated(size, seed).rooms.map(({ tunnels }) => tunnels));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
}

function chiSquare(counts, shares) {
  const total = counts.reduce((sum, count) => sum + count);
  return counts.reduce((sum, count, index) => sum + (count - total * shares[index]) ** 2 / (total * shares[index]), 0);
}

/** Each room's numbers of round trips by length, which tell all shapes of up to ten rooms apart. */
function shapeOf(lists) {
  const trips = (room) => {
    let walks = lists.map((_, other) => Number(other === room));
    return range(8).map(() => {
      walks = lists.map((list) => list.reduce((sum, to) => sum + walks[to - 1], 0));
      return walks[room];
    });
  };
  return range(lists.length).map(trips).sort().join(";");
}

describe.each(["random", "planar", "ring"])("a %s cave", (shape) => {
  test("is valid at every size, with a loop only when odd and never in room 1", () => {
    for (const size of [...range(60, 4), 999, 1000]) {
      for (const seed of range(4)) {
        const { diagnostics } = validateCave(generated(size, seed, { shape }));
        expect(diagnostics.map(({ code }) => code)).toEqual(size % 2 ? ["odd-cave-loop"] : []);
        expect(diagnostics[0]?.rooms).not.toEqual([1]);
      }
    }
  });

  test("can spend its odd end on a single one-way tunnel", () => {
    for (const size of range(20).map((step) => 5 + 2 * step)) {
      const { diagnostics } = validateCave(generated(size, size, { shape, odd: "one-way" }), {
        allow: ["one-way-tunnel"],
      });
      expect(diagnostics.map(({ code }) => code)).toEqual(["one-way-tunnel"]);
    }
  });
});

test("the dodecahedron is valid, and alike from every room", () => {
  const cave = generated(20, 1, { shape: "dodecahedron" });
  expect(validateCave(cave).diagnostics).toEqual([]);
  expect(new Set(shapeOf(cave.rooms.map(({ tunnels }) => tunnels)).split(";"))).toEqual(
    new Set(["0,3,0,15,6,87,84,567"]),
  );
});

// The bounds are the 99.9th percentiles of chi-square with 69 and with 4 degrees of freedom.
test("all 70 labelled caves of 6 rooms are equally likely", () => {
  const counts = tally(6, 14_000, String);
  expect(counts).toHaveLength(70);
  expect(chiSquare(counts, Array(70).fill(1 / 70))).toBeLessThan(111);
});

test("the 5 shapes of 8 rooms come as often as they have labellings", () => {
  const counts = tally(8, 6000, shapeOf).sort((a, b) => a - b);
  expect(counts).toHaveLength(5);
  expect(
    chiSquare(
      counts,
      [840, 2520, 2520, 3360, 10_080].map((labellings) => labellings / 19_320),
    ),
  ).toBeLessThan(18.5);
});

test("all 19 shapes of 10 rooms turn up", () => {
  expect(tally(10, 5000, shapeOf)).toHaveLength(19);
});

test("no description repeats in 1,000 rooms", () => {
  expect(new Set(generated(1000).rooms.map(({ description }) => description)).size).toBe(1000);
});

test("a seed gives the same cave in every release", () => {
  const texts = ["random", "planar", "ring"].flatMap((shape) =>
    ["loop", "one-way"].map((odd) => textOf(generated(101, "keep", { shape, odd }))),
  );
  texts.push(textOf(generated(20, 7, { shape: "dodecahedron" })), textOf(generated(2400, "7")));
  expect(createHash("sha256").update(texts.join()).digest("hex")).toMatchInlineSnapshot(
    `"cb77757d6657b8b4a35f6b9060781f925c1a2ad687ab0a08ebb1344184897319"`,
  );
});

test.each([
  [{ rooms: 3 }, "1 + 3 = 4", "4 rooms with 1 spider room and 1 pit"],
  [{ rooms: 4 }, "1 start + 1 Wumpus + 2 spider rooms + 1 pit = 5", "5 rooms, or 1 spider room and 1 pit"],
  [{ rooms: 10, spiders: 7, pits: 3 }, "= 12 rooms", "12 rooms, or 5 spider rooms and 3 pits"],
  [{ rooms: 1_000_001 }, "limit", "1,000,000 rooms"],
  [{ rooms: 12, shape: "dodecahedron" }, "20 corners", "20 rooms"],
  [{ rooms: 7.6 }, "whole number", "try 8"],
])("%o is refused with the nearest request that works", (request, arithmetic, nearest) => {
  const { error } = generateTunnelCave({ ...request, seed: 1 });
  expect(error.message).toContain(arithmetic);
  expect(error.help).toContain(nearest);
});
