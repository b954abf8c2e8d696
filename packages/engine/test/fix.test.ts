import fc from "fast-check";
import { expect, test } from "vitest";
import { Listing } from "../src/check/survey/listing.js";
import { rewireExactly } from "../src/check/survey/plan.js";
import { Survey } from "../src/check/survey/survey.js";
import { Wiring } from "../src/check/survey/wiring.js";
import { repairCave, validateCave } from "../src/index.js";
import { numberRooms } from "../src/model/numbering.js";
import { Random } from "../src/model/random.js";
import { caveOf, generated, WORLD } from "./caves.js";

const HAZARDS = { hazards: { spiders: 0, pits: 0 } };
const entriesIn = ({ changes }) => changes.filter(({ isEntry }) => isEntry).length;
const keptBy = (wiring, lists) =>
  lists.reduce((sum, list, slot) => sum + wiring.exitsOf(slot).filter((to) => list.includes(to + 1)).length, 0);
const noise = (least, most) =>
  fc
    .integer({ min: least, max: most })
    .chain((size) =>
      fc.array(fc.array(fc.integer({ min: 1, max: size + 1 }), { maxLength: 4 }), { minLength: size, maxLength: size }),
    );

/** The most entries that any set of proper tunnels keeps, by trying them all. */
function mostKept(lists) {
  const exits = lists.map(() => []);
  const search = (loops) => {
    const room = exits.findIndex(({ length }) => length < 3);
    if (room < 0)
      return exits.reduce((sum, chosen, from) => sum + chosen.filter((to) => lists[from].includes(to + 1)).length, 0);
    let best = -Infinity;
    for (let to = Math.max(room, ...exits[room].map((taken) => taken + 1)); to < lists.length; to++) {
      if (exits[to].length === 3 || (to === room && loops === 0)) continue;
      for (const end of new Set([room, to])) exits[end].push(room + to - end);
      best = Math.max(best, search(loops - Number(to === room)));
      for (const end of new Set([room, to])) exits[end].pop();
    }
    return best;
  };
  return search(lists.length % 2);
}

function withTypos(cave, typos, random) {
  const rooms = cave.rooms.map((room) => ({ ...room, tunnels: [...room.tunnels] }));
  for (let typo = 0; typo < typos; typo++)
    rooms[random.below(rooms.length)].tunnels[random.below(3)] = 1 + random.below(rooms.length + 2);
  return { ...cave, rooms };
}

test("the plan keeps as many entries as trying every cave does", () => {
  fc.assert(
    fc.property(
      noise(4, 7),
      (lists) => void expect(keptBy(new Survey(caveOf(lists)).plan, lists)).toBe(mostKept(lists)),
    ),
  );
  const spoilt = fc
    .tuple(fc.nat(), fc.nat(9))
    .map(([seed, typos]) =>
      withTypos(generated(8, seed), typos, Random.from(seed, "")).rooms.map(({ tunnels }) => tunnels),
    );
  fc.assert(
    fc.property(spoilt, (lists) => void expect(keptBy(new Survey(caveOf(lists)).plan, lists)).toBe(mostKept(lists))),
    { numRuns: 15 },
  );
});

test("the quick method and the weighted matching agree on what is best", () => {
  fc.assert(
    fc.property(noise(4, 24), (lists) => {
      const { rooms } = caveOf(lists);
      const exact = new Wiring(new Listing(rooms, numberRooms(rooms)));
      expect(rewireExactly(exact, exact.openSlots())).toBe(true);
      expect(keptBy(new Survey(caveOf(lists)).plan, lists)).toBe(keptBy(exact, lists));
    }),
  );
});

test("any cave becomes valid, whatever its numbers, keeps its descriptions, and then stays as it is", () => {
  fc.assert(
    fc.property(noise(5, 20), fc.array(fc.tuple(fc.nat(), fc.nat(25)), { maxLength: 2 }), (lists, renumberings) => {
      const cave = caveOf(lists, HAZARDS);
      for (const [room, id] of renumberings) cave.rooms[room % lists.length].id = id;
      const repair = repairCave(cave);
      expect([repair.remaining, validateCave(repair.cave).valid]).toEqual([[], true]);
      for (const { description } of cave.rooms)
        expect(repair.cave.rooms.map((room) => room.description).join()).toContain(description);
      expect(repairCave(repair.cave)).toEqual({ cave: repair.cave, changes: [], remaining: [] });
    }),
  );
});

test("one mistyped number is restored, and k typos cost at most k entries", () => {
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 60 }), fc.nat(), fc.integer({ min: 2, max: 6 }), (size, seed, typos) => {
      const [cave, random] = [generated(size, seed), Random.from(seed, "typos")];
      expect(repairCave(withTypos(cave, 1, random)).cave).toEqual(cave);
      expect(entriesIn(repairCave(withTypos(cave, typos, random)))).toBeLessThanOrEqual(typos);
    }),
  );
});

test.each([
  [101, 40],
  [3000, 200],
  [3001, 9000],
])("a cave of %d rooms with %d typos is repaired within that many", (size, typos) => {
  const repair = repairCave(withTypos(generated(size), typos, Random.from(size, "typos")));
  expect(repair.remaining).toEqual([]);
  expect(entriesIn(repair)).toBeLessThanOrEqual(typos);
});

test("what the validator suggests is what the repair does", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(8), (seed, typos) => {
      const cave = withTypos(generated(21, seed), typos, Random.from(seed, "typos"));
      const { rooms } = repairCave(cave).cave;
      for (const {
        help,
        rooms: [room],
      } of validateCave(cave).diagnostics) {
        const meant = /^change \S+ to (\d+)/.exec(help)?.[1];
        if (meant) expect(rooms[room - 1].tunnels).toContain(Number(meant));
      }
    }),
  );
});

test("islands are joined for two entries each, and bare rooms are all joined up", () => {
  const islands = caveOf(
    [0, 4, 8].flatMap((base) => generated(4).rooms.map(({ tunnels }) => tunnels.map((to) => to + base))),
  );
  expect([entriesIn(repairCave(islands)), repairCave(islands).remaining]).toEqual([6, []]);
  expect(repairCave(caveOf(Array(501).fill([]))).remaining).toEqual([]);
});

test("renumbering from 0 carries positions and pins along", () => {
  const cave = { ...generated(6), placement: { wumpus: 3 } };
  const placed = { ...cave, rooms: cave.rooms.map((room) => ({ ...room, position: { x: room.id, y: 0 } })) };
  const fromZero = {
    ...cave,
    placement: { wumpus: 2 },
    rooms: placed.rooms.map((room) => ({ ...room, id: room.id - 1, tunnels: room.tunnels.map((to) => to - 1) })),
  };
  expect(repairCave(fromZero)).toMatchObject({ cave: placed, changes: [{ isEntry: false }] });
});

test("it does not choose which hazards to drop, or where the gold goes", () => {
  expect(repairCave({ ...generated(6), hazards: { spiders: 4, pits: 4 } }).remaining).toMatchObject([
    { code: "too-many-hazards" },
  ]);
  const repair = repairCave({ ...WORLD, gold: [9, 9], pits: [...WORLD.pits, WORLD.pits[0]] });
  expect(repair).toMatchObject({ cave: { pits: WORLD.pits }, remaining: [{ code: "out-of-bounds" }] });
});
