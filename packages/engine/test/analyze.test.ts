import { describe, expect, test } from "vitest";
import { joinAtChokepoints, NAMED_CAVES } from "../../../bench/maps.js";
import * as cave from "../src/index.js";
import { CUBE, generated, TEN, unwrap, WORLD } from "./caves.js";

const range = (length) => [...Array(length).keys()];
const start = (of, options) => unwrap(cave.startTunnelGame(of, { seed: 1, ...options })).game;
const move = (game, room) => cave.stepTunnelGame(game, { type: "move", room }).game;
const hintOf = (game) => cave.hintForTunnels(cave.viewTunnelGame(game));

/** Every deal of one Wumpus, one spider room, one pit and one bat room in eight rooms. */
const CUBE_DEALS = range(7 ** 4)
  .map((code) => range(4).map((digit) => 2 + (Math.floor(code / 7 ** digit) % 7)))
  .filter((rooms) => new Set(rooms).size === 4)
  .map(([wumpus, spider, pit, bat]) => ({ wumpus, spiders: [spider], pits: [pit], bats: [bat] }));

/** Follows safe hints, in a two-way cave, until there are none. Returns the games on the way. */
function followHints(first) {
  const games = [first];
  for (let game = first; !hintOf(game).shot && hintOf(game).places[0]?.isSafe; games.push(game)) {
    const { place } = hintOf(game).places[0];
    game = move(
      { ...game, room: game.visited.find((room) => game.cave.rooms[room - 1].tunnels.includes(place)) },
      place,
    );
  }
  return games;
}

describe("the odds of a tunnel cave", () => {
  test.each([
    ["the ten-room ring", TEN, [1512, 1476, 666, 1013]],
    ["the cube", CUBE, [420, 396, 189, 266]],
    ["the dodecahedron", { ...NAMED_CAVES.dodecahedron, hazards: undefined }, [46_512, 46_416, 28_914, 38_457]],
  ])("are the known counts for %s, with the bot within two points of best play", (_, of, counts) => {
    const { method, margin, placements, winnable, noGuess, bestPlay, bot } = unwrap(
      cave.analyzeTunnelCave(of, { classic: true }),
    );
    expect([
      method,
      margin,
      ...[1, winnable, noGuess, bestPlay].map((share) => Math.round(share * placements)),
    ]).toEqual(["exact", 0, ...counts]);
    expect(bestPlay - bot).toBeGreaterThanOrEqual(0);
    expect(bestPlay - bot).toBeLessThan(0.02);
  });

  test("with bats, count as without a guess exactly the deals that safe hints win", () => {
    const wins = CUBE_DEALS.filter((placement) => hintOf(followHints(start(CUBE, { placement })).at(-1)).shot);
    const odds = unwrap(cave.analyzeTunnelCave({ ...CUBE, hazards: { spiders: 1, pits: 1 } }));
    expect(odds).toMatchObject({ method: "exact", placements: CUBE_DEALS.length, bestPlay: null });
    expect(odds.noGuess).toBeCloseTo(wins.length / CUBE_DEALS.length, 10);
    expect(odds.noGuess < odds.bot && odds.bot < 1).toBe(true);
  });

  test("are sampled when there are too many placements, repeatably and within the margin", () => {
    const large = generated(25, 1, { spiders: 5, pits: 3 });
    const [first, again, other] = [1, 1, 2].map((seed) =>
      unwrap(cave.analyzeTunnelCave(large, { classic: true, seed })),
    );
    expect(first).toEqual(again);
    expect(first).toMatchObject({ method: "sampled", placements: 658_982_016 });
    expect(first.margin).toBeLessThanOrEqual(0.01);
    for (const key of ["winnable", "noGuess", "bot"])
      expect(Math.abs(first[key] - other[key])).toBeLessThan(2 * first.margin);
  });

  test("come with the cave's shape", () => {
    const shapeOf = (of) => unwrap(cave.analyzeTunnelCave(of, { classic: true })).shape;
    expect(shapeOf(NAMED_CAVES.heawood)).toMatchObject({
      longestWalk: 3,
      shortestCycle: 6,
      planar: false,
      chokepoints: [],
    });
    expect(shapeOf(joinAtChokepoints([generated(4), generated(4)], () => 0))).toMatchObject({
      longestWalk: 5,
      shortestCycle: 3,
      planar: true,
      chokepoints: [[9, 10]],
    });
  });

  test("need a valid cave, though a one-way tunnel will do", () => {
    expect(cave.analyzeTunnelCave({ ...TEN, rooms: TEN.rooms.slice(0, 9) }).ok).toBe(false);
    expect(unwrap(cave.analyzeTunnelCave(generated(9, 1, { odd: "one-way" }))).bestPlay).toBeNull();
  });
});

describe("hints in a tunnel cave", () => {
  test("are the same for deals that look the same, and their risks are those deals' true shares", () => {
    const alike = new Map();
    for (const placement of CUBE_DEALS) {
      for (const game of [[], [2], [2, 3], [2, 3, 4]].map((walk) =>
        walk.reduce(move, start(CUBE, { placement, supplies: 0 })),
      )) {
        if (game.status !== "playing" || game.batRooms.length > 0) continue;
        const view = JSON.stringify(cave.viewTunnelGame(game));
        alike.set(view, [...(alike.get(view) ?? []), game]);
      }
    }
    expect(alike.size).toBeGreaterThan(50);
    for (const games of alike.values()) {
      const hint = hintOf(games[0]);
      expect(hintOf(games.at(-1))).toEqual(hint);
      for (const { place, risk, isSafe } of hint.places) {
        const share = (kinds) =>
          games.filter(({ deal }) => kinds.flatMap((kind) => deal[kind]).includes(place)).length / games.length;
        // Bats drop the player in one of the seven other rooms, of which three kill.
        expect(risk).toBeCloseTo(share(["wumpus", "spiders", "pits"]) + (share(["bats"]) * 3) / 7, 10);
        expect(isSafe).toBe(share(["wumpus", "spiders", "pits", "bats"]) === 0);
      }
    }
  });

  test("give reasons, and say after a loss whether a safe move was known", () => {
    const game = start(TEN, { classic: true, placement: { wumpus: 9, spiders: [3, 4], pits: [8] } });
    expect(hintOf(game).places[0].message).toBe("room 2 is safe: no clicking, dank odor or Wumpus smell in room 1");
    expect(cave.reviewLoss(hintOf(move(game, 2)))).toMatch(/^A safe move was known: room 6 is safe/);
    expect(cave.reviewLoss(hintOf(start(TEN, { placement: { pits: [2] } })))).toMatch(/^No safe move was known/);
  });
});

test("a no-guess deal is won by following the hints, and a fair deal that cannot exist is refused", () => {
  const crowded = generated(25, 1, { spiders: 5, pits: 3 });
  for (const seed of range(30))
    expect(hintOf(followHints(start(crowded, { seed, fair: "no-guess" })).at(-1)).shot).toMatch(/you win/);
  expect(
    cave.startTunnelGame(TEN, { seed: 1, fair: "winnable", placement: { spiders: [2, 6], pits: [10] } }).error.code,
  ).toBe("no-fair-deal");
  expect(
    ["winnable", "no-guess"].map((fair) => start(crowded, { seed: "keep", fair }).deal.wumpus),
  ).toMatchInlineSnapshot(`
    [
      11,
      12,
    ]
  `);
});

describe("a grid cave", () => {
  const first = (world) => unwrap(cave.startGridGame(world)).game;
  const step = (game, action) => cave.stepGridGame(game, action).game;
  const hint = (game) => cave.hintForGrid(cave.viewGridGame(game));

  test("has routes that win, and the one without a guess enters only cells that the hint calls safe", () => {
    for (const seed of range(150)) {
      const world = unwrap(
        cave.generateGridCave({ width: 5, height: 4, seed, fair: seed % 2 ? "no-guess" : undefined }),
      );
      const { winnable, noGuess, route, noGuessRoute } = unwrap(cave.analyzeGridCave(world));
      expect([route !== null, noGuessRoute !== null]).toEqual([winnable === 1, noGuess === 1 || seed % 2 === 1]);
      if (route) expect(route.reduce(step, first(world)).status).toBe("won");
      let game = first(world);
      for (const action of noGuessRoute ?? []) {
        const next = step(game, action);
        if (next.visited.length > game.visited.length)
          expect(hint(game).places).toContainEqual(expect.objectContaining({ place: next.cell, isSafe: true }));
        game = next;
      }
      expect(game.status).toBe(noGuess ? "won" : "playing");
    }
  });

  test("gives the textbook's risks, and the same hint for worlds that look the same", () => {
    const walk = ["right", "left", "up"].map((direction) => ({ type: "move", direction }));
    const [one, other] = [
      [[1, 1]],
      [
        [2, 0],
        [0, 2],
        [3, 3],
      ],
    ].map((pits) => hint(walk.reduce(step, first({ ...WORLD, wumpus: [3, 2], pits }))));
    expect(one).toEqual(other);
    expect(one.places.map(({ risk }) => risk.toFixed(2))).toEqual(["0.31", "0.31", "0.86"]);
  });

  test("has odds over random worlds: exact when tiny, and near 75.3% winnable on 4×4", () => {
    expect(unwrap(cave.analyzeRandomGrids({ width: 2, height: 1 }))).toMatchObject({
      method: "exact",
      winnable: expect.closeTo(0.9, 10),
    });
    const { winnable, noGuess, bot, margin } = unwrap(cave.analyzeRandomGrids({ width: 4, height: 4 }));
    expect(Math.abs(winnable - 0.753)).toBeLessThan(margin);
    expect(noGuess < bot && bot < winnable).toBe(true);
  });
});
