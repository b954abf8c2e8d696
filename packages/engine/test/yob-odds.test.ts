// The hints of Yob's game against every deal and every move of the Wumpus, and its odds against ordinary games.
import { expect, test } from "vitest";
import * as cave from "../src/index.js";
import { Random } from "../src/model/random.js";
import { YobBot } from "../src/play/bots/yob-bot.js";
import { beginGame } from "../src/play/tunnels/game.js";
import { isHeldByBats, possibleTurns } from "../src/play/tunnels/kernel.js";
import { setUp } from "../src/play/tunnels/setup.js";
import { CUBE, ringWith, subsets, sum, TEN, unwrap } from "./caves.js";

const move = (room) => ({ type: "move", room });
const shot = (...path) => ({ type: "shoot", room: path[0], path });

/** Every way in which an action may end. A ride among bats starts again, so only the rides that end elsewhere count. */
function outcomes(game, action) {
  return possibleTurns(game, action).flatMap((turn) => {
    if (!isHeldByBats(turn.game)) return turn;
    const rides = possibleTurns(turn.game, action).filter((ride) => !isHeldByBats(ride.game));
    const total = sum(rides.map(({ chance }) => chance));
    return rides.map((ride) => ({ ...ride, chance: (turn.chance * ride.chance) / total }));
  });
}

/** The games that are still going after these actions from room 1, with their weights, in groups that look alike. */
function positionsAfter(given, bats, actions) {
  const setup = unwrap(setUp(given, { rules: "yob", bats }));
  const rooms = setup.rooms.map(({ id }) => id).slice(1);
  const except = (...taken) => rooms.filter((room) => !taken.includes(room));
  let turns = rooms.flatMap((wumpus) =>
    subsets(except(wumpus), 2).flatMap((pits) =>
      subsets(except(wumpus, ...pits), bats).map((held) => ({
        ...beginGame(setup, { wumpus, pits, bats: held, spiders: [], supplies: [] }, [0, 0, 0, 0]),
        chance: 1,
      })),
    ),
  );
  for (const action of actions)
    turns = turns
      .flatMap(({ game, chance }) =>
        possibleTurns(game, action).map((next) => ({ ...next, chance: chance * next.chance })),
      )
      .filter(({ game }) => game.status === "playing" && !isHeldByBats(game));
  const alike = new Map();
  for (const turn of turns) {
    const view = JSON.stringify(cave.viewTunnelGame(turn.game));
    if (!alike.has(view)) alike.set(view, []);
    alike.get(view).push(turn);
  }
  return [...alike].map(([view, games]) => ({ view: JSON.parse(view), games }));
}

/** Each room of each hint, with the true chance of dying on entering it and the weight of its position. */
function compare(positions) {
  return positions.flatMap(({ view, games }) => {
    const weight = sum(games.map(({ chance }) => chance));
    return cave.hintForTunnels(view).places.map(({ place, risk, isSafe }) => {
      const door = view.seen.find(({ tunnels }) => tunnels.includes(place)).room;
      const ends = games.flatMap(({ game, chance }) =>
        outcomes({ ...game, room: door }, move(place)).map((end) =>
          end.game.status === "lost" ? chance * end.chance : 0,
        ),
      );
      return { view, risk, isSafe, truth: sum(ends) / weight, weight };
    });
  });
}

test("until the Wumpus wakes, a hint's risks are those of all the deals that fit", () => {
  const asleep = positionsAfter(TEN, 1, [move(2), move(3)]).filter(({ view }) => !view.sinceWaking);
  expect(asleep.every(({ view }) => cave.hintForTunnels(view).isExact)).toBe(true);
  const rooms = compare(asleep);
  expect(new Set(rooms.map(({ risk }) => risk)).size).toBeGreaterThan(5);
  for (const { risk, isSafe, truth } of rooms) expect([risk, isSafe]).toEqual([expect.closeTo(truth, 9), truth === 0]);
});

test("after it wakes in a room whose tunnels the player sees, they are still the true risks", () => {
  const bumped = positionsAfter(TEN, 0, [move(2), move(3)]).filter(({ view }) => view.sinceWaking);
  const rooms = compare(bumped);
  expect(rooms.some(({ view }) => view.wakings.length === 2)).toBe(true);
  for (const { risk, truth } of rooms) expect(risk).toBeCloseTo(truth, 9);
});

test.each([
  ["a miss", TEN, 0, [move(2), shot(3)]],
  ["two misses and a walk", CUBE, 0, [shot(2), shot(4), move(2)]],
  ["a miss among one-way tunnels", { ...ringWith(9, [3]), allow: ["one-way-tunnel"] }, 0, [move(2), shot(3), move(1)]],
])("after %s they are called estimates and are near the truth, and a safe room is safe", (_, given, bats, actions) => {
  const woken = positionsAfter(given, bats, actions).filter(({ view }) => view.sinceWaking);
  for (const { view } of woken) expect(cave.narrateHint(cave.hintForTunnels(view)).at(-1)).toContain("estimates");
  const rooms = compare(woken);
  expect(new Set(rooms.filter(({ isSafe }) => isSafe).map(({ truth }) => truth))).toEqual(new Set([0]));
  const error = sum(rooms.map(({ risk, truth, weight }) => weight * Math.abs(risk - truth)));
  expect(error / sum(rooms.map(({ weight }) => weight))).toBeLessThan(0.02);
});

test("a hint promises a win only for a shot that hits in every game that fits", () => {
  const promises = [
    [move(2), move(3), move(2), move(1), move(6)],
    [move(2), shot(3), move(1)],
  ]
    .flatMap((actions) => positionsAfter(TEN, 0, actions))
    .flatMap(({ view, games }) => {
      const [, room] = /is in room (\d+)\. Shoot it/.exec(cave.hintForTunnels(view).shot ?? "") ?? [];
      return room ? games.map(({ game }) => game.deal.wumpus === Number(room)) : [];
    });
  expect(new Set(promises)).toEqual(new Set([true]));
});

test("a game that has lost its record of wakings still calls no room safe that the Wumpus may be in", () => {
  const deal = { wumpus: 2, pits: [2, 8], bats: [], spiders: [], supplies: [] };
  const { game } = beginGame(unwrap(setUp(TEN, { rules: "yob", bats: 0 })), deal, [0, 0, 0, 0]);
  const games = possibleTurns({ ...game, sinceWaking: [1] }, shot(10)).map((turn) => turn.game);
  expect(games.map(({ wakings }) => wakings)).toEqual(Array(4).fill(undefined));
  const { places } = cave.hintForTunnels(cave.viewTunnelGame(games.at(-1)));
  expect(places.map(({ message }) => message.includes("the Wumpus 33%"))).toEqual([true, true, true]);
});

test("the odds are those of ordinary games, in which the bot knows just what a player's view holds", () => {
  const [games, ends] = [400, { won: 0, wumpus: 0, pits: 0, arrows: 0 }];
  for (let seed = 0; seed < games; seed++) {
    let { game, events } = unwrap(cave.startTunnelGame(CUBE, { seed, rules: "yob" }));
    const bot = new YobBot({ roomCount: 8, hazards: game.cave.hazards }, Random.from(seed, "bot"));
    while (game.status === "playing") {
      bot.observe(events);
      if (seed < 50) expect(bot.view()).toMatchObject(cave.viewTunnelGame(game));
      ({ game, events } = cave.stepTunnelGame(game, bot.choose()));
      expect(events[0].type).not.toBe("refused");
    }
    ends[events.at(-1).cause?.replace("eaten", "wumpus") ?? "won"]++;
  }
  const odds = unwrap(cave.analyzeTunnelCave(CUBE, { rules: "yob" }));
  expect(odds).toMatchObject({ method: "sampled", noGuess: NaN, bestPlay: null, placements: 8 * 21 * 10 });
  expect(odds.notComputed).toContain("Yob's game");
  for (const [end, share] of Object.entries({ won: odds.bot, ...odds.deaths.causes }))
    expect(Math.abs(share - ends[end] / games)).toBeLessThan(0.05);
  expect(odds.bot + sum(odds.deaths.rooms.map(({ share }) => share)) + odds.deaths.gaveUp).toBeCloseTo(1, 9);
});
