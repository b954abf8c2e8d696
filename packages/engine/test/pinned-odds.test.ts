import fc from "fast-check";
import { expect, test } from "vitest";
import * as cave from "../src/index.js";
import { CUBE, generated, TEN, unwrap } from "./caves.js";

const oddsOf = (of, options) => unwrap(cave.analyzeTunnelCave(of, { pinned: true, ...options }));
const KINDS = ["wumpus", "spiders", "spiders", "pits", "bats", "supplies"];

/** The placement that puts each of `KINDS` in its room, where it has one. */
function placementOf(rooms) {
  const placement = {};
  for (const [index, kind] of KINDS.entries())
    if (rooms[index]) placement[kind] = kind === "wumpus" ? rooms[index] : [...(placement[kind] ?? []), rooms[index]];
  return placement;
}

/** Every way to give the unpinned ones a room of the cube. */
function completions(rooms) {
  const gap = rooms.indexOf(0);
  if (gap < 0) return [rooms];
  return [2, 3, 4, 5, 6, 7, 8].flatMap((room) => (rooms.includes(room) ? [] : completions(rooms.with(gap, room))));
}

function isWinnable([wumpus, ...others]) {
  const reached = new Set([1]);
  for (const room of reached)
    for (const next of CUBE.rooms[room - 1].tunnels) if (!others.slice(0, -1).includes(next)) reached.add(next);
  return reached.has(wumpus);
}

/** Plays the real game, on hints that know nothing of pins. */
function isWonBySafeHints(of) {
  for (let { game } = unwrap(cave.startTunnelGame(of, { seed: 1 })); ; ) {
    const { shot, places } = cave.hintForTunnels(cave.viewTunnelGame(game));
    if (shot || !places[0]?.isSafe) return Boolean(shot);
    const room = game.visited.find((each) => of.rooms[each - 1].tunnels.includes(places[0].place));
    ({ game } = cave.stepTunnelGame({ ...game, room }, { type: "move", room: places[0].place }));
  }
}

test("the odds under any pins are the mean over every deal that keeps them", () => {
  const pinnedAt = (rooms) => ({
    ...CUBE,
    hazards: { spiders: 2, pits: 1, bats: 1, supplies: 1 },
    placement: placementOf(rooms),
  });
  const pinnings = fc
    .tuple(
      fc.shuffledSubarray([2, 3, 4, 5, 6, 7, 8], { minLength: 6 }),
      fc.subarray([0, 1, 2, 3, 4, 5], { minLength: 3 }),
    )
    .map(([rooms, kept]) => KINDS.map((_, index) => (kept.includes(index) ? rooms[index] : 0)));
  const law = fc.property(pinnings, (pins) => {
    const deals = completions(pins);
    const mean = (score) =>
      expect.closeTo(deals.reduce((sum, deal) => sum + Number(score(deal)), 0) / deals.length, 10);
    expect(oddsOf(pinnedAt(pins))).toMatchObject({
      method: "exact",
      placements: new Set(deals.map(([wumpus, a, b, pit, bat]) => `${wumpus} ${[a, b].sort()} ${pit} ${bat}`)).size,
      winnable: mean(isWinnable),
      noGuess: mean((deal) => isWonBySafeHints(pinnedAt(deal))),
      bot: mean((deal) => oddsOf(pinnedAt(deal)).bot),
      bestPlay: null,
    });
  });
  fc.assert(law, { numRuns: 60 });
});

test("the odds with the Wumpus pinned, taken over all its rooms, are the odds without pins", () => {
  const each = TEN.rooms.slice(1).map(({ id }) => oddsOf({ ...TEN, placement: { wumpus: id } }));
  for (const key of ["winnable", "noGuess", "bot"])
    expect(each.reduce((sum, odds) => sum + odds[key], 0) / each.length).toBeCloseTo(oddsOf(TEN)[key], 10);
});

test.each([
  ["exact", 10],
  ["sampled", 200],
])("a cave whose every exit kills has %s odds of nothing, but only when pins count", (method, size) => {
  const plain = generated(size, 1, { spiders: 3, pits: 3 });
  const deadly = { ...plain, placement: { pits: plain.rooms[0].tunnels } };
  expect(oddsOf(deadly)).toMatchObject({ method, winnable: 0, noGuess: 0, bot: 0 });
  if (method === "exact")
    expect(oddsOf(deadly, { pinned: false, classic: true })).toEqual(oddsOf(plain, { classic: true }));
});

test("bats pinned at every exit are sampled, since their rides are too many to follow", () => {
  const plain = generated(100, 1, { spiders: 0, pits: 0 });
  const { tunnels } = plain.rooms[0];
  const wumpus = [2, 3, 4, 5].find((room) => !tunnels.includes(room));
  const hazards = { ...plain.hazards, bats: 3 };
  expect(oddsOf({ ...plain, hazards, placement: { wumpus, bats: tunnels } })).toMatchObject({
    method: "sampled",
    placements: 1,
    winnable: 0,
  });
});

test("a pin that does not fit is refused only when pins count", () => {
  const misplaced = { ...CUBE, placement: { wumpus: 1 } };
  expect([true, false].map((pinned) => cave.analyzeTunnelCave(misplaced, { pinned }).ok)).toEqual([false, true]);
});
