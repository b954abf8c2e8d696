import { expect, test } from "vitest";
import { narrateTunnelEvent, startTunnelGame, stepTunnelGame, viewTunnelGame } from "../src/index.js";
import { caveOf, generated, TEN, unwrap } from "./caves.js";

const PINS = { wumpus: 8, spiders: [4, 9], pits: [3] };

function play(options, moves = "", cave = TEN) {
  let turn = unwrap(startTunnelGame(cave, { seed: 1, ...options }));
  for (const [, verb, room] of moves.matchAll(/([ms])(\d+)/g)) {
    turn = stepTunnelGame(turn.game, { type: verb === "m" ? "move" : "shoot", room: Number(room) });
  }
  return turn;
}

test("a seed gives the same deal in every release", () => {
  expect(play({ seed: "keep" }).game.deal).toMatchInlineSnapshot(`
    {
      "bats": [
        3,
      ],
      "pits": [
        4,
      ],
      "spiders": [
        7,
        8,
      ],
      "supplies": [
        9,
      ],
      "wumpus": 5,
    }
  `);
  expect(play({ seed: "keep", placement: { bats: [2] } }, "m2").events[0]).toMatchInlineSnapshot(`
    {
      "from": 2,
      "to": 1,
      "type": "carried",
    }
  `);
});

test("hazards take distinct rooms other than the start, each room as likely as the next", () => {
  const wumpusCounts = Array(11).fill(0);
  for (let seed = 0; seed < 4500; seed++) {
    const { deal } = play({ seed }).game;
    expect(new Set([1, ...Object.values(deal).flat()]).size).toBe(7);
    wumpusCounts[deal.wumpus]++;
  }
  for (const count of wumpusCounts.slice(2)) expect(Math.abs(count - 500)).toBeLessThan(80);
});

test.each([
  [{ spiders: 4, pits: 4 }, 0, 0],
  [{ spiders: 4, pits: 3 }, 1, 0],
  [{ spiders: 4, pits: 3, supplies: 1 }, 0, 1],
  [{ spiders: 4, pits: 2, bats: 1 }, 1, 1],
])("bats and supplies take only the rooms left over by %o", (hazards, bats, supplies) => {
  expect(play({}, "", { ...TEN, hazards }).game.cave.hazards).toMatchObject({ bats, supplies });
});

test.each([
  [{ bats: 6 }, "too-many-hazards"],
  [{ placement: { wumpus: 1 } }, "bad-placement"],
  [{ placement: { wumpus: 11 } }, "bad-placement"],
  [{ placement: { wumpus: 2, pits: [2] } }, "bad-placement"],
])("%o is refused", (options, code) => {
  expect(startTunnelGame(TEN, { seed: 1, ...options }).error.code).toBe(code);
});

test("clues come once each, in the order spiders, pit, bats, Wumpus", () => {
  const cave = caveOf([[2, 3, 4, 5, 6], [1], [1], [1], [1], [1]]);
  const { events } = play({ placement: { wumpus: 2, bats: [3], pits: [4], spiders: [5, 6] } }, "", cave);
  expect(events[0].clues).toEqual(["spiders", "pits", "bats", "wumpus"]);
});

test.each([
  ["m2m3", "pits"],
  ["m10m9", "spiders"],
  ["m2m7m8", "wumpus"],
  ["s2s2s2", "arrows"],
])("%s loses to the %s, and then nothing more happens", (moves, cause) => {
  const options = { classic: true, placement: PINS };
  expect(play(options, moves).events.at(-1)).toMatchObject({ type: "lost", cause });
  expect(play(options, `${moves}m2`)).toEqual({ game: play(options, moves).game, events: [] });
});

test("a refused move or shot costs nothing", () => {
  expect(play({}, "m5s5s1").game).toEqual(play({}).game);
});

test("with a supply room an empty quiver does not lose, and every entry refills it", () => {
  const options = { bats: 0, placement: { ...PINS, supplies: [2] } };
  expect(play(options, "s2s2s2s2")).toMatchObject({
    game: { status: "playing", arrows: 0 },
    events: [{ reason: "no-arrows" }],
  });
  expect(play(options, "s2s2s2m2s1").game.arrows).toBe(2);
  expect(play(options, "m2s1m1s6m2").game.arrows).toBe(3);
});

test("bats drop the player in any room without bats, which then takes effect", () => {
  const landings = new Map();
  for (let seed = 0; seed < 200; seed++) {
    const { game } = play({ seed, placement: { ...PINS, bats: [2, 7], supplies: [5] } }, "s6m2");
    landings.set(game.room, `${game.status} ${game.arrows}`);
  }
  const [safe, dead] = ["playing 2", "lost 2"];
  expect(Object.fromEntries(landings)).toEqual({
    1: safe,
    3: dead,
    4: dead,
    5: "playing 3",
    6: safe,
    8: dead,
    9: dead,
    10: safe,
  });
});

test("a game saved as JSON carries on the same", () => {
  const { game } = play({ placement: { bats: [2] } });
  const action = { type: "move", room: 2 };
  expect(stepTunnelGame(JSON.parse(JSON.stringify(game)), action)).toEqual(stepTunnelGame(game, action));
});

test("deals that look alike give equal views", () => {
  const view = (wumpus) => viewTunnelGame(play({ classic: true, placement: { ...PINS, wumpus } }).game);
  expect(view(5)).toEqual(view(8));
});

test("one-way tunnels and numbers from 0 leave a cave playable, and a tunnel to nowhere does not", () => {
  expect(startTunnelGame(generated(9, 1, { odd: "one-way" }), { seed: 1 }).ok).toBe(true);
  const rooms = TEN.rooms.map((room) => ({ ...room, id: room.id - 1, tunnels: room.tunnels.map((to) => to - 1) }));
  expect(play({}, "", { ...TEN, rooms }).game).toEqual(play({}).game);
  expect(startTunnelGame({ ...TEN, rooms: TEN.rooms.slice(0, 9) }, { seed: 1 }).error.code).toBe("unknown-room");
});

test("one arrow is not plural", () => {
  expect(narrateTunnelEvent(play({ placement: PINS }, "s2s2").events[1])).toContain("You have 1 arrow left.");
});
