import { expect, test } from "vitest";
import { hintForTunnels } from "../src/odds/index.js";
import {
  moveHazard,
  moveInWorld,
  narrateHandEvent,
  restartTunnelGame,
  safeWalk,
  startByHand,
  startTunnelGame,
  stepByHand,
  stepTunnelGame,
  viewTunnelGame,
} from "../src/play/index.js";
import { TEN } from "./caves.js";

const PINNED = { ...TEN, placement: { wumpus: 8, spiders: [4, 9], pits: [5], bats: [10], supplies: [7] } };
const walk = (...rooms) =>
  rooms.reduce(
    (game, room) => stepTunnelGame(game, { type: "move", room }).game,
    startTunnelGame(PINNED, { seed: 1 }).value.game,
  );

test.each(["cave", "yob"])("under the %s rules a chosen start is empty, and a restart returns to it", (rules) => {
  for (let seed = 0; seed < 30; seed++) {
    const { game } = startTunnelGame(TEN, { seed, rules }, 7).value;
    expect(Object.values(game.deal).flat()).not.toContain(7);
    expect([game.room, restartTunnelGame(game).game.room]).toEqual([7, 7]);
  }
});

test("room 1 as the chosen start deals as no choice does", () => {
  expect(startTunnelGame(TEN, { seed: 5 }, 1)).toEqual(startTunnelGame(TEN, { seed: 5 }));
});

test("fairness is judged from the chosen start", () => {
  const options = { seed: 1, classic: true, fair: "no-guess", placement: { wumpus: 8, spiders: [2, 6], pits: [10] } };
  expect([1, 7].map((start) => startTunnelGame(TEN, options, start).ok)).toEqual([false, true]);
});

test("a start that is missing or pinned is refused", () => {
  expect([11, 5].map((start) => startTunnelGame(PINNED, { seed: 1 }, start).error.message)).toEqual([
    "there is no room 11 to start in",
    "a pit cannot be in room 5: the player starts there",
  ]);
});

test("a moved hazard gives its clue and kills, and the hint no longer trusts its room", () => {
  const { game, events } = moveHazard(walk(2, 1), 5, 2).value;
  expect([game.deal.pits, game.visited, events[0].clues]).toEqual([[2], [1], ["pits", "bats"]]);
  expect(hintForTunnels(viewTunnelGame(game)).places.find(({ place }) => place === 2).isSafe).toBe(false);
  expect(stepTunnelGame(game, { type: "move", room: 2 }).events).toEqual([{ type: "lost", cause: "pits", room: 2 }]);
});

test("two hazards trade rooms, and none is dropped on the player", () => {
  expect(moveHazard(walk(), 8, 9).value.game.deal).toMatchObject({ wumpus: 9, spiders: [4, 8] });
  expect(
    [moveHazard(walk(), 8, 1), moveHazard(walk(), 2, 3), moveHazard(walk(), 8, 11)].map(({ error }) => error.message),
  ).toEqual(["you are standing in room 1", "room 2 holds nothing to move", "there is no such room"]);
});

test("a safe walk goes through visited rooms only, to a room that is visited or proved safe", () => {
  const view = viewTunnelGame(walk(2, 3));
  expect(safeWalk(view, 1, () => false)).toEqual([2, 1]);
  expect(safeWalk(view, 6, () => true)).toEqual([2, 1, 6]);
  expect(safeWalk(view, 6, () => false)).toBeUndefined();
  expect(safeWalk({ ...view, sinceWaking: [3, 1] }, 1, () => false)).toBeUndefined();
});

const WORLD = {
  kind: "grid",
  width: 4,
  height: 2,
  wumpus: [3, 1],
  gold: [0, 0],
  moreGold: [
    [1, 0],
    [2, 0],
  ],
  pits: [[2, 1]],
};

test("a pit that is moved in a world is felt at once, and the start stays safe", () => {
  const { game } = startByHand(WORLD).value;
  const moved = moveInWorld(game, [2, 1], [0, 1]).value.game;
  expect([game.signals.breeze, moved.signals.breeze, moved.steps]).toEqual([false, true, 0]);
  expect(stepByHand(moved, { type: "move", direction: "up" }).game.outcome).toBe("pit");
  expect(moveInWorld(game, [2, 1], [0, 0]).error.code).toBe("unsafe-start");
  const afterShot = stepByHand(game, { type: "shoot", direction: "up" }).game;
  expect(moveInWorld(afterShot, [3, 1], [1, 1]).error.help).toBe("undo the shot first.");
});

test("climbing out with part of the gold says how much", () => {
  const left = { type: "turn", side: "left" };
  const actions = [
    { type: "grab" },
    { type: "move" },
    { type: "grab" },
    left,
    left,
    { type: "move" },
    { type: "climb" },
  ];
  const { events } = actions.reduce(({ game }, action) => stepByHand(game, action), startByHand(WORLD, "uci").value);
  expect(events.flatMap(narrateHandEvent)).toEqual([
    "You climb out with 2 of the 3 piles of gold. You need them all to win.",
  ]);
});
