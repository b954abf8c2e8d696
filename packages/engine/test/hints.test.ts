import { expect, test } from "vitest";
import * as cave from "../src/index.js";
import { percent } from "../src/odds/hint.js";
import { roughChances } from "../src/play/bots/marginals.js";
import { generated, TEN, unwrap, WORLD } from "./caves.js";

const range = (length) => [...Array(length).keys()];
const start = (of, options) => unwrap(cave.startTunnelGame(of, { seed: 1, ...options })).game;
const hintOf = (game) => cave.hintForTunnels(cave.viewTunnelGame(game));
const BATS_NEXT_DOOR = { placement: { wumpus: 8, spiders: [4, 9], pits: [5], bats: [2] } };
const ride = (seed) => cave.stepTunnelGame(start(TEN, { ...BATS_NEXT_DOOR, seed }), { type: "move", room: 2 }).game;

test("a room that may hold bats is as deadly as their ride", () => {
  const [{ risk, message }] = hintOf(start(TEN, BATS_NEXT_DOOR)).places;
  expect(risk).toBeCloseTo((1 / 3) * (4 / 9), 10);
  expect(message).toBe("room 2 is 15% deadly (bats 33%, whose ride kills 44% of the time): rustling in room 1");
  const deaths = range(2000).filter((seed) => ride(seed).status === "lost");
  expect(deaths.length / 2000).toBeCloseTo(4 / 9, 1);
});

test("a room where bats were met is offered at the risk of the ride", () => {
  const home = ride(range(100).find((seed) => ride(seed).room === 1));
  const { risk, message } = hintOf(home).places.find(({ place }) => place === 2);
  expect(risk).toBeCloseTo(4 / 9, 10);
  expect(message).toContain("you have met them there");
});

test("rooms that the clues cannot tell apart have the same risk and the same words", () => {
  for (const seed of range(200)) {
    const { places } = hintOf(start(generated(9 + (seed % 20), 1, { spiders: 2, pits: 2 }), { seed }));
    const told = places.map(({ risk, message }) => `${risk} ${message.replace(/^room \d+/, "")}`);
    expect(new Set(told).size).toBe(1);
  }
  expect([0.375 - 1e-16, 0.375, 0.375 + 1e-16].map(percent)).toEqual(["38%", "38%", "38%"]);
  const [first, ...others] = roughChances({ options: [1, 1, 1], clauses: [{ kind: 0, places: [2, 0, 1] }] }, 1);
  expect(others).toEqual([first, first]);
});

test("once the gold is found, the hint says to grab it", () => {
  const walk = (...directions) =>
    directions.reduce(
      (game, direction) => cave.stepGridGame(game, { type: "move", direction }).game,
      unwrap(cave.startGridGame({ ...WORLD, gold: [1, 0] })).game,
    );
  const hint = (game) => cave.hintForGrid(cave.viewGridGame(game));
  expect(hint(walk()).grab).toBeUndefined();
  expect(cave.narrateHint(hint(walk("right")))).toEqual(["The gold is here. Grab it, and you win."]);
  expect(cave.narrateHint(hint(walk("right", "left")))[0]).toMatch(/^The gold is at \(1, 0\)/);
  expect(cave.reviewLoss(hint(walk("right")))).toMatch(/^A safe move was known. The gold is here/);
});
