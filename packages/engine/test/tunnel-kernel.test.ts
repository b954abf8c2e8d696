// The solvers restate the rules for speed. Here every deal of some small caves is played through the kernel instead.
import { expect, test } from "vitest";
import { analyzeTunnelCave } from "../src/index.js";
import { withOwnNumbers } from "../src/odds/tunnels/deaths.js";
import { Referee } from "../src/play/bots/referee.js";
import { Bot } from "../src/play/bots/tunnel-bot.js";
import { DANGER, rideRisk } from "../src/play/bots/tunnel-risks.js";
import { beginGame } from "../src/play/tunnels/game.js";
import { isHeldByBats, possibleTurns } from "../src/play/tunnels/kernel.js";
import { setUp } from "../src/play/tunnels/setup.js";
import { sight } from "../src/play/tunnels/state.js";
import { CUBE, caveOf, generated, ringWith, subsets, sum, TEN, unwrap } from "./caves.js";

const ONE_WAY = caveOf(Array.from({ length: 8 }, (_, room) => [1, 2, 7].map((step) => ((room + step) % 8) + 1)));
/** Rooms 5 to 8 have no way back to the others. */
const DEAD_END = caveOf([
  [2, 3, 5],
  [1, 3, 4],
  [1, 2, 4],
  [1, 2, 3],
  [6, 7, 8],
  [5, 7, 8],
  [5, 6, 8],
  [5, 6, 7],
]);
const tunnelsOf = (game, room = game.room) => game.cave.rooms[room - 1].tunnels;

/** The first position of every deal. */
function allGames(setup) {
  const rooms = setup.rooms.map(({ id }) => id).slice(1);
  let deals = rooms.map((wumpus) => ({ wumpus }));
  for (const kind of ["spiders", "pits", "bats", "supplies"]) {
    deals = deals.flatMap((deal) => {
      const free = rooms.filter((room) => !Object.values(deal).flat().includes(room));
      return subsets(free, setup.hazards[kind]).map((held) => ({ ...deal, [kind]: held }));
    });
  }
  return deals.map((deal) => beginGame(setup, deal, [0, 0, 0, 0]).game);
}

function surely(game, action) {
  const outcomes = possibleTurns(game, action);
  expect(outcomes).toHaveLength(1);
  return outcomes[0].game;
}

/** The game after a walk through visited rooms to each room that can be reached so. */
function walks(game) {
  const reached = new Map([[game.room, game]]);
  for (const [room, there] of reached) {
    if (!game.visited.includes(room)) continue;
    for (const next of tunnelsOf(there))
      if (!reached.has(next)) reached.set(next, possibleTurns(there, { type: "move", room: next })[0].game);
  }
  return reached;
}

const smellsWumpus = (game) => sight(game, game.room).clues.includes("wumpus");
const afterShootingAround = (game) =>
  tunnelsOf(game).reduce((last, room) => surely(last, { type: "shoot", room }), game);
const shootAround = (game) => Number(afterShootingAround(game).status === "won");

/** Whether any moves and shots are sure to win, for one who sees everything. */
function canWin(first, aimsFrom = (game) => tunnelsOf(game).map((room) => [room])) {
  const reached = new Map([[first.room, first]]);
  for (const game of reached.values()) {
    const wins = (path) => possibleTurns(game, { type: "shoot", room: path[0], path })[0].game.status === "won";
    if (aimsFrom(game).some(wins)) return true;
    for (const room of tunnelsOf(game)) {
      const [{ game: next, chance }] = possibleTurns(game, { type: "move", room });
      if (chance === 1 && next.status === "playing" && !isHeldByBats(next) && !reached.has(room))
        reached.set(room, next);
    }
  }
  return false;
}

/**
 * The chance that the bot's game ends as `counts` asks, by default in a win, when the kernel plays its choices.
 * `told` is all that it has been told so far.
 */
function botChance(bot, first, counts = ({ status }) => status === "won") {
  const choiceAfter = (told) => {
    bot.reset();
    return told.map((tell) => tell()).at(-1);
  };
  const arriving = (game, hasWalked) => () => {
    bot.arrive(game.room, sum(sight(game, game.room).clues.map((clue) => DANGER[clue])), hasWalked);
    return bot.choose();
  };
  const riding = (game, told) => {
    // A drop that leaves nothing to do but ride again is worth what the ride is, so it drops out of the equation.
    const ends = possibleTurns(game, { type: "move", room: 1 }).filter(
      ({ game: next }) =>
        !game.visited.includes(next.room) || choiceAfter([...told, arriving(next, false)]) || !bot.mustRide,
    );
    const won = sum(ends.map(({ game: next, chance }) => chance * standing(next, told, false)));
    return won / sum(ends.map(({ chance }) => chance));
  };
  const standing = (game, earlier, hasWalked) => {
    if (game.status === "lost") return Number(counts(game));
    if (isHeldByBats(game)) return riding(game, [...earlier, () => bot.meetBats(game.room)]);
    if (smellsWumpus(game)) return Number(counts(afterShootingAround(game)));
    const told = [...earlier, arriving(game, hasWalked)];
    const choice = choiceAfter(told);
    if (choice) return standing(walks(game).get(choice.room), told, true);
    const seized = [...walks(game).values()].find(isHeldByBats);
    return seized ? riding(seized, told) : Number(counts(game));
  };
  return standing(first, [], false);
}

/** In how many of these games, which look alike so far, the best strategy wins. Every order of rooms is tried. */
function bestWins(games) {
  if (smellsWumpus(games[0])) return sum(games.map(shootAround));
  const reached = games.map(walks);
  const frontier = [...reached[0].keys()].filter((room) => !games[0].visited.includes(room));
  const winsEntering = (room) => {
    const alike = new Map();
    for (const game of reached.map((each) => each.get(room)).filter(({ status }) => status === "playing")) {
      const clues = sight(game, room).clues.join();
      alike.set(clues, [...(alike.get(clues) ?? []), game]);
    }
    return sum([...alike.values()].map(bestWins));
  };
  return Math.max(0, ...frontier.map(winsEntering));
}

test.each([
  ["the cube", CUBE, { spiders: 1, pits: 1, bats: 1 }],
  ["the cube with two bat rooms", CUBE, { spiders: 0, pits: 1, bats: 2 }],
  ["a cave with a loop", generated(9), { spiders: 0, pits: 1, bats: 2 }],
  ["ten rooms with three bat rooms", TEN, { spiders: 0, pits: 0, bats: 3 }],
  ["a one-way cave", ONE_WAY, { spiders: 0, pits: 1, bats: 2 }],
])("the referee judges every deal of %s as the kernel plays it", (_, cave, hazards) => {
  const setup = unwrap(setUp({ ...cave, hazards: { ...hazards, supplies: 0 } }));
  const referee = new Referee(setup);
  const bot = new Bot(setup, referee.isTwoWay);
  const chances = allGames(setup).map((game) => {
    const judged = referee.place(game.deal).judgeExactly();
    expect(judged.winnable).toBe(canWin(game));
    expect(judged.bot).toBeCloseTo(botChance(bot, game), 12);
    return judged.bot;
  });
  expect(chances.some((chance) => chance > 0 && chance < 1)).toBe(true);
});

test.each([
  ["the cube", CUBE, { spiders: 1, pits: 1 }],
  ["a cave where the safest room is not always the best", generated(8, 2), { spiders: 0, pits: 3 }],
  ["a cave with a loop", generated(9), { spiders: 0, pits: 2 }],
])("best play in %s is the best of all strategies in the kernel", (_, given, hazards) => {
  const cave = { ...given, hazards };
  const games = allGames(unwrap(setUp(cave, { classic: true })));
  const cluesOf = (game) => sight(game, 1).clues.join();
  const openings = [...new Set(games.map(cluesOf))].map((clues) => games.filter((game) => cluesOf(game) === clues));
  const { bestPlay } = unwrap(analyzeTunnelCave(cave, { classic: true }));
  expect(bestPlay).toBeCloseTo(sum(openings.map(bestWins)) / games.length, 12);
});

test.each([
  ["six rooms", ringWith(6, [3]), { spiders: 1, pits: 1, bats: 1 }, false],
  ["a cave with a dead end", DEAD_END, { spiders: 0, pits: 0, bats: 0 }, true],
])("the deaths in %s are where the kernel kills the bot, and of what", (_, given, counts, givesUp) => {
  const cave = { ...given, hazards: { ...counts, supplies: 0 } };
  const setup = unwrap(setUp(cave));
  const [games, player] = [allGames(setup), new Bot(setup, new Referee(setup).isTwoWay)];
  const shareOf = (ends) => sum(games.map((game) => botChance(player, game, ends))) / games.length;
  const near = (ends) => expect.closeTo(shareOf(ends), 12);
  const diesOf = (kind) => (game) => game.status === "lost" && [game.deal[kind]].flat().includes(game.room);
  const diesIn = (id) => (game) => game.status === "lost" && game.room === id;
  const kinds = ["wumpus", "spiders", "pits"].filter((kind) => counts[kind] !== 0);
  const { bot, deaths } = unwrap(analyzeTunnelCave(cave));
  expect(deaths).toEqual({
    causes: Object.fromEntries(kinds.map((kind) => [kind, near(diesOf(kind))])),
    rooms: setup.rooms.filter(({ id }) => shareOf(diesIn(id)) > 0).map(({ id }) => ({ id, share: near(diesIn(id)) })),
    gaveUp: near(({ status }) => status === "playing"),
  });
  expect(deaths.gaveUp > 0).toBe(givesUp);
  expect(bot + sum(Object.values(deaths.causes)) + deaths.gaveUp).toBeCloseTo(1, 12);
});

test("sampled deaths add up with the wins, and name rooms as the cave does", () => {
  const { rooms, ...rest } = generated(40);
  const fromZero = rooms.map((room) => ({ ...room, id: room.id - 1, tunnels: room.tunnels.map((to) => to - 1) }));
  const { method, bot, deaths } = unwrap(analyzeTunnelCave({ ...rest, rooms }));
  expect(method).toBe("sampled");
  for (const shares of [Object.values(deaths.causes), deaths.rooms.map(({ share }) => share)])
    expect(bot + sum(shares) + deaths.gaveUp).toBeCloseTo(1, 9);
  const renumbered = withOwnNumbers({ deaths }, { ...rest, rooms: fromZero.toReversed() }).deaths.rooms;
  expect(renumbered).toEqual(deaths.rooms.map(({ id, share }) => ({ id: id - 1, share })));
});

test("the hints' risk of a ride is the kernel's", () => {
  const setup = unwrap(setUp({ ...TEN, hazards: { spiders: 1, pits: 2, bats: 2, supplies: 1 } }));
  const deal = { wumpus: 4, spiders: [5], pits: [7, 8], bats: [2, 9], supplies: [3] };
  const seized = surely(beginGame(setup, deal, [0, 0, 0, 0]).game, { type: "move", room: 2 });
  const deaths = possibleTurns(seized, { type: "move", room: 1 }).filter(({ game }) => game.status === "lost");
  expect(sum(deaths.map(({ chance }) => chance))).toBeCloseTo(rideRisk(setup.hazards, 10), 12);
});

test("under Yob's rules a deal is winnable when the kernel has a sure shot", () => {
  const corridor = caveOf(Array.from({ length: 10 }, (_, room) => [Math.max(1, room), Math.min(10, room + 2)]));
  const setup = unwrap(setUp(corridor, { rules: "yob", bats: 1 }));
  const aimsFrom = ({ room }) =>
    [-1, 1].map((way) => [1, 2, 3, 4, 5].map((step) => room + way * step).filter((next) => next >= 1 && next <= 10));
  const referee = new Referee(setup);
  const games = allGames(setup);
  const judged = games.map(({ deal }) => referee.place(deal).isWinnable());
  expect(judged).toEqual(games.map((game) => canWin(game, aimsFrom)));
  expect(new Set(judged).size).toBe(2);
});
