import { expect, test } from "vitest";
import * as cave from "../src/index.js";
import { possibleTurns } from "../src/play/tunnels/kernel.js";
import { textOf, unwrap } from "./caves.js";

const shaped = (shape) => unwrap(cave.generateTunnelCave({ rooms: 20, shape, seed: 1 }));
const DODECAHEDRON = shaped("dodecahedron");
const start = (options) => cave.startTunnelGame(DODECAHEDRON, { seed: 1, rules: "yob", ...options });
const seeds = (length) => [...Array(length).keys()];

/** A game in room 1, which leads to 2, 5 and 8. Rooms 1 to 5 make a ring. */
function inRoomOne(deal, more = {}) {
  const { game } = unwrap(start());
  return { ...game, room: 1, visited: [1], deal: { ...game.deal, pits: [19, 20], bats: [17, 18], ...deal }, ...more };
}
const shot = (...path) => ({ type: "shoot", room: path[0], path });
const move = (room) => ({ type: "move", room });

/** The chance of each answer that `describe` gives to an action's outcomes. */
function chances(game, action, describe) {
  const totals = {};
  for (const outcome of possibleTurns(game, action))
    totals[describe(outcome)] = (totals[describe(outcome)] ?? 0) + outcome.chance;
  return totals;
}
const ending = ({ game, events }) => events.at(-1)?.cause ?? game.status;

test("six different rooms are dealt, and any may be the start or the lair", () => {
  const games = seeds(300).map((seed) => unwrap(start({ seed })).game);
  for (const { room, arrows, deal } of games) {
    expect([arrows, deal.pits.length, deal.bats.length, deal.spiders, deal.supplies]).toEqual([5, 2, 2, [], []]);
    expect(new Set([room, deal.wumpus, ...deal.pits, ...deal.bats]).size).toBe(6);
  }
  expect(new Set(games.map(({ room }) => room)).size).toBe(20);
  expect(new Set(games.map(({ deal }) => deal.wumpus)).size).toBe(20);
});

test("an arrow hits the Wumpus or the shooter in any room on its way", () => {
  const { events } = cave.stepTunnelGame(inRoomOne({ wumpus: 3 }), shot(2, 3, 4));
  expect(events).toEqual([
    { type: "flew", from: 1, aim: [2, 3, 4], path: [2, 3] },
    { type: "won", room: 3 },
  ]);
  expect(chances(inRoomOne({ wumpus: 13 }), shot(2, 3, 4, 5, 1), ending)).toEqual({ "own-arrow": 1 });
});

test("a step with no tunnel takes a random one, and the arrow goes on by the path from there", () => {
  const flight = ({ events }) => events[0].path.join();
  const flights = chances(inRoomOne({ wumpus: 3 }), shot(13, 3), flight);
  expect(Object.keys(flights).sort()).toEqual(["2,3", "5,1", "5,4", "5,6", "8,1", "8,7", "8,9"]);
  expect(flights["2,3"]).toBeCloseTo(1 / 3);
  expect(flights["5,4"]).toBeCloseTo(1 / 9);
});

test.each([[[2, 1]], [[2, 3, 2]], [[2, 3, 4, 5, 6, 7]], [[]]])("the path %j is refused, and costs nothing", (path) => {
  const game = inRoomOne({ wumpus: 13 });
  expect(cave.stepTunnelGame(game, { type: "shoot", room: 2, path })).toMatchObject({
    game,
    events: [{ type: "refused", reason: "bad-path" }],
  });
});

test("a miss wakes the Wumpus, which takes each tunnel or stays with chance 1/4, and minds no pit", () => {
  const game = inRoomOne({ wumpus: 2, pits: [3, 20], bats: [10, 18] });
  const lair = (turn) => `${turn.game.deal.wumpus} ${ending(turn)}`;
  expect(chances(game, shot(5), lair)).toEqual({
    "1 eaten": 0.25,
    "2 playing": 0.25,
    "3 playing": 0.25,
    "10 playing": 0.25,
  });
  expect(chances({ ...game, arrows: 1 }, shot(5), ending)).toEqual({ eaten: 0.25, arrows: 0.75 });
});

test("walking in wakes the Wumpus, and if it leaves the room takes effect", () => {
  expect(chances(inRoomOne({ wumpus: 2 }), move(2), ending)).toEqual({ eaten: 0.25, playing: 0.75 });
  expect(chances(inRoomOne({ wumpus: 2, pits: [2, 20] }), move(2), ending)).toEqual({ eaten: 0.25, pits: 0.75 });
});

test("bats drop the player in any room, and play goes on until they let go", () => {
  const game = inRoomOne({ wumpus: 13, bats: [2, 18] });
  const drops = Object.values(chances({ ...game, room: 2 }, move(1), ({ events }) => events[0].to));
  expect(drops).toEqual(Array(20).fill(0.05));
  const turns = seeds(200).map((seed) =>
    cave.stepTunnelGame({ ...game, random: unwrap(start({ seed })).game.random }, move(2)),
  );
  expect(turns.some(({ events }) => events[1].type === "carried")).toBe(true);
  expect(turns.filter((turn) => [2, 18].includes(turn.game.room))).toEqual([]);
});

test("the view does not tell where a woken Wumpus went", () => {
  const game = inRoomOne({ wumpus: 12 }, { visited: [3, 4, 2, 1] });
  const views = possibleTurns(game, shot(5)).map((turn) => JSON.stringify(cave.viewTunnelGame(turn.game)));
  expect(new Set(views).size).toBe(1);
});

test("a restart puts everything back where it began", () => {
  for (const seed of seeds(20)) {
    const first = unwrap(start({ seed, arrows: 2 }));
    const last = seeds(2).reduce((game) => cave.stepTunnelGame(game, shot(99)).game, first.game);
    const again = cave.restartTunnelGame(JSON.parse(JSON.stringify(last)));
    expect({ ...again, game: { ...again.game, random: first.game.random } }).toEqual(first);
  }
});

test("a cave may name Yob's rules, which the caller may overrule", () => {
  const named = { ...DODECAHEDRON, rules: "yob", placement: { wumpus: 1, pits: [2, 3] } };
  const { valid, cave: read } = cave.readCave(textOf(named, "json"));
  expect([valid, read]).toEqual([true, named]);
  expect(unwrap(cave.startTunnelGame(read, { seed: 1 })).game).toMatchObject({ arrows: 5, deal: named.placement });
  const overruled = cave.startTunnelGame({ ...read, placement: undefined }, { seed: 1, rules: "cave" });
  expect(unwrap(overruled).game).toMatchObject({ arrows: 3, room: 1 });
});

test("a supply room fills the quiver that was asked for", () => {
  const { game } = unwrap(start({ rules: "cave", arrows: 7, placement: { supplies: [2] } }));
  expect([game.arrows, cave.stepTunnelGame({ ...game, arrows: 1 }, move(2)).game.arrows]).toEqual([7, 7]);
});

test("a room that a hint calls safe is empty, wherever the Wumpus has gone", () => {
  let cleared = 0;
  for (const seed of seeds(60)) {
    let { game } = unwrap(start({ seed, arrows: 20 }));
    for (let turn = seed; game.status === "playing" && turn < seed + 15; turn++) {
      const { wumpus, pits, bats } = game.deal;
      const safe = cave
        .hintForTunnels(cave.viewTunnelGame(game))
        .places.flatMap(({ place, isSafe }) => (isSafe ? place : []));
      expect(safe.filter((room) => [wumpus, ...pits, ...bats].includes(room))).toEqual([]);
      cleared += safe.length;
      const room = DODECAHEDRON.rooms[game.room - 1].tunnels[turn % 3];
      game = cave.stepTunnelGame(game, turn % 4 === 0 ? shot(room) : move(room)).game;
    }
  }
  expect(cleared).toBeGreaterThan(100);
});

test("what is not computed under these rules says so", () => {
  expect(start({ fair: "no-guess" }).error.message).toContain("cannot tell");
  expect(start({ rules: "cave", arrows: 2, fair: "no-guess" }).error.message).toContain("cannot tell");
  expect(start({ supplies: 1 }).error.message).toBe("Yob's game has no supplies");
});

test.each([
  ["moebius", [2, 3, 20], undefined],
  ["beads", [2, 3, 20], undefined],
  ["hex", [6, 10, 16], undefined],
  ["dendrite", [1, 1, 5], ["self-tunnel", "duplicate-tunnel"]],
  ["one-way", [4, 5, 8], ["one-way-tunnel"]],
])("the %s cave is valid with just the oddities that it allows", (shape, firstTunnels, allow) => {
  const made = shaped(shape);
  expect([made.rooms[0].tunnels, made.allow, cave.validateCave(made).valid]).toEqual([firstTunnels, allow, true]);
  const codes = cave.validateCave(made).diagnostics.map(({ code }) => code);
  expect(new Set(codes)).toEqual(new Set(allow));
  expect(cave.generateTunnelCave({ rooms: 22, shape, seed: 1 }).error.code).toBe("room-count");
});
