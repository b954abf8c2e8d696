import fc from "fast-check";
import { expect, test } from "vitest";
import {
  caveFromPairs,
  joinAtChokepoints,
  KNOTTED_CAVES,
  measureMap,
  NAMED_CAVES,
  prism,
  ring,
  tube,
} from "../../../bench/maps.js";
import { EXPLANATIONS } from "../src/check/explanations.js";
import { layOutCave, readCave, renderSvg } from "../src/index.js";
import { facesOf } from "../src/map/layout/faces.js";
import { embed } from "../src/map/layout/planarity.js";
import { graphOf } from "../src/model/graph.js";
import { Random } from "../src/model/random.js";
import { caveOf, generated, PRISM, unwrap } from "./caves.js";

const random = Random.from(1, "layout test");

function renumbered(cave) {
  const numbers = random.shuffle([...cave.rooms.keys()]);
  return caveFromPairs(
    cave.rooms.flatMap(({ id, tunnels }) =>
      tunnels.flatMap((to) => (to === id ? [] : [[numbers[id - 1], numbers[to - 1]]])),
    ),
  );
}

function expectReadable(cave, mostCrossings) {
  const { crossings, roomGap, tunnelGap } = measureMap(unwrap(layOutCave(renumbered(cave))));
  expect(crossings).toBeLessThanOrEqual(mostCrossings);
  if (cave.rooms.length > 100) return;
  expect(roomGap).toBeGreaterThanOrEqual(0.4);
  expect(tunnelGap).toBeGreaterThanOrEqual(0.15);
}

const chokepoints = (parts) =>
  joinAtChokepoints(
    Array.from({ length: parts }, (_, part) => generated(4 + 2 * random.below(3), part, { shape: "planar" })),
    (bound) => random.below(bound),
  );

test.each([
  ["dodecahedron", 0],
  ["tutte", 0],
  ["ten rooms", 1],
  ["petersen", 2],
  ["heawood", 3],
])("the %s graph has %d crossings, however numbered", (name, crossings) => {
  for (let numbering = 0; numbering < 3; numbering++) expectReadable(NAMED_CAVES[name], crossings);
});

// The benchmark has none of these, so they show whether the search is good beyond it.
test.each([
  ["Möbius–Kantor", 4, ring(16, [5, -5])],
  ["Pappus", 5, ring(18, [5, 7, -7, 7, -7, -5])],
  ["Desargues", 6, ring(20, [5, -5, 9, -9])],
  ["McGee", 8, ring(24, [12, 7, -7])],
  ["Nauru", 8, ring(24, [5, -9, 7, -7, 9, -5])],
  ["F26A", 8, ring(26, [-7, 7])],
  // This one is knotted, and keeps 14 crossings without the longer search.
  ["F38A", 13, ring(38, [15, -15])],
])("the %s graph has at most %d crossings", (_, most, cave) => {
  const { crossings, roomGap, tunnelGap } = measureMap(unwrap(layOutCave(cave)));
  expect(crossings).toBeLessThanOrEqual(most);
  expect([roomGap >= 0.4, tunnelGap >= 0.15]).toEqual([true, true]);
});

test("a knotted cave gets the longer search: the Tutte–Coxeter graph has its least crossings, 13", () => {
  const { crossings, roomGap } = measureMap(unwrap(layOutCave(KNOTTED_CAVES["tutte-coxeter"])));
  expect([crossings, roomGap >= 0.4]).toEqual([13, true]);
});

test.each([
  ["random ones", [4, 5, 31, 100, 200].map((rooms) => generated(rooms, 9, { shape: "planar" }))],
  ["ones with chokepoints", [2, 4, 7, 10, 20].map(chokepoints)],
  ["prisms and tubes", [prism(20), tube(5, 9), tube(3, 8), tube(3, 20)]],
])("planar caves have no crossings and keep their gaps: %s", (_, caves) => {
  for (const cave of caves) expectReadable(cave, 0);
});

test("random caves have far fewer crossings than force layouts give them", () => {
  expectReadable(generated(24, 77), 5);
  expectReadable(generated(50, 77), 25);
});

test("the planarity test finds the 9 planar shapes of 10 rooms, and its faces obey Euler's formula", () => {
  const shapes = new Set();
  for (let seed = 0; seed < 3000; seed++) {
    const rotations = embed(graphOf(generated(10, seed)));
    if (!rotations) continue;
    const { walks } = facesOf(rotations);
    expect(10 - 15 + walks.length).toBe(2);
    const triangles = rotations.map(
      (around) => around.filter((next) => rotations[next].some((far) => around.includes(far))).length,
    );
    const squares = rotations.map(
      (around, room) =>
        around.flatMap((next) => rotations[next]).filter((far, at, all) => far !== room && all.indexOf(far) < at)
          .length,
    );
    shapes.add(
      rotations
        .map((around, room) =>
          [triangles[room], squares[room], around.map((next) => `${triangles[next]}${squares[next]}`).sort()].join(),
        )
        .sort()
        .join(),
    );
  }
  expect(shapes.size).toBe(9);
});

test("the same seed gives the same map, and progress rises to the end", () => {
  const shares = [];
  const cave = generated(16, 2);
  expect(layOutCave(cave, { seed: 5, onProgress: (share) => shares.push(share) })).toEqual(
    layOutCave(cave, { seed: "5" }),
  );
  expect([shares.toSorted((a, b) => a - b), shares.at(-1)]).toEqual([shares, 1]);
});

test("any broken cave gets finite positions, with no room on top of another", () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(10), { maxLength: 4 }), { maxLength: 9 }), (lists) => {
      const points = unwrap(layOutCave(caveOf(lists))).rooms.map(({ position }) => position);
      for (const [index, { x, y }] of points.entries()) {
        expect(Number.isFinite(x + y)).toBe(true);
        for (const other of points.slice(0, index)) expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(42);
      }
    }),
    { numRuns: 60 },
  );
});

test("a large cave has no two rooms in one place, and a larger one is refused", () => {
  const { rooms } = unwrap(layOutCave(generated(500)));
  expect(new Set(rooms.map(({ position }) => `${position.x} ${position.y}`)).size).toBe(500);
  expect(layOutCave(generated(20_002)).error.code).toBe("too-large");
});

test("islands stand side by side, and faults are drawn", () => {
  const islands = unwrap(layOutCave(readCave(EXPLANATIONS["unreachable-room"].bad).cave));
  const xs = islands.rooms.map(({ position }) => position.x);
  expect(Math.max(...xs.slice(0, 4))).toBeLessThan(Math.min(...xs.slice(4)));
  expect(unwrap(renderSvg(islands)).match(/class="room faulty"/g)).toHaveLength(4);
  expect(
    unwrap(renderSvg(readCave(PRISM.replace("2 1 3 6", "2 1 3 4")).cave)).match(/class="arrowhead"/g),
  ).toHaveLength(2);
});

test("users' text stays text in an SVG", () => {
  const cave = { ...generated(4, 1, { descriptions: ["</text><script>&\x1b"] }), name: '"><img>' };
  const svg = unwrap(renderSvg(cave, { descriptions: true }));
  expect(svg).not.toMatch(/<script|<img/);
  expect(svg).toContain("&#60;/text&#62;&#60;script&#62;&#38;</text>");
});
