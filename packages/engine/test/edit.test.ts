import fc from "fast-check";
import { expect, test } from "vitest";
import { growCave, swapTunnels } from "../src/edit/reshape.js";
import { deleteRooms, digTunnel, moveRooms, pinRoom, removeTunnel } from "../src/edit/tunnel-cave.js";
import { layOutCave, validateCave } from "../src/index.js";
import { Random } from "../src/model/random.js";
import { tunnelsOf } from "../src/model/tunnel-cave.js";
import { generated, TEN, unwrap } from "./caves.js";

test("growing and swapping keep a valid cave valid, whichever tunnels are chosen", () => {
  const step = fc.tuple(fc.boolean(), fc.array(fc.nat(), { maxLength: 2 }));
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 15 }), fc.nat(), fc.array(step, { maxLength: 6 }), (size, seed, steps) => {
      let cave = generated(size, seed);
      for (const [grows, picks] of steps) {
        const tunnels = tunnelsOf(cave);
        const chosen = [...new Set(picks.map((pick) => tunnels[pick % tunnels.length]))];
        const random = Random.from(seed, "test");
        const result = grows ? growCave(cave, chosen, () => "New.", random) : swapTunnels(cave, chosen, random);
        if (grows && chosen.every(({ from, to }) => from !== to))
          expect(unwrap(result).rooms).toHaveLength(cave.rooms.length + 2);
        cave = result.ok ? result.value : cave;
        expect(validateCave(cave).valid).toBe(true);
      }
    }),
  );
});

test("deleting a room renumbers the others, and keeps their tunnels and pins", () => {
  const cave = deleteRooms({ ...TEN, placement: { wumpus: 3, pits: [8] } }, [2]);
  expect(cave.rooms[2]).toEqual({ id: 3, tunnels: [4, 8], description: "Room 4." });
  expect(cave.placement).toEqual({ pits: [7] });
});

test("a tunnel is dug at both ends, and only into a free exit", () => {
  expect(digTunnel(TEN, { from: 0, to: 4 }).error.message).toBe("room 1 has no free exit");
  const dug = unwrap(digTunnel(removeTunnel(TEN, { from: 0, to: 1 }), { from: 1, to: 0 }));
  expect(validateCave(dug).valid).toBe(true);
});

test("a pin replaces what was there, and raises a count that is too low", () => {
  const cave = pinRoom(pinRoom(pinRoom(TEN, 1, "wumpus"), 1, "pits"), 2, "pits");
  expect([cave.placement, cave.hazards]).toEqual([{ pits: [2, 3] }, { spiders: 2, pits: 2 }]);
});

test("no move makes a coordinate that a file cannot hold", () => {
  expect(moveRooms(TEN, [0], { x: Number.NaN, y: Infinity }).rooms[0].position).toEqual({ x: 0, y: 1e9 });
});

test("growing puts the new rooms in clear space", () => {
  let cave = unwrap(layOutCave(TEN));
  for (let step = 0; step < 4; step++) cave = unwrap(growCave(cave, [], () => "New.", Random.from(step, "test")));
  const points = cave.rooms.map(({ position }) => position);
  const gaps = points.flatMap((point, index) =>
    points.slice(0, index).map((other) => Math.hypot(point.x - other.x, point.y - other.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(46);
});
