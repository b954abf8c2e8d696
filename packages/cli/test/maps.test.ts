import { expect, test } from "vitest";
import { startTunnelGame } from "../../engine/src/index.js";
import { TEN, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const placesIn = (svg) => svg.match(/data-room="\d+" transform="[^"]+"/g);

test("layout, a handout and its answer key share one map, and the key has the game's deal", () => {
  const { cave } = workspace({ "ten.txt": textOf(TEN) });
  const handout = cave("render ten.txt").stdout;
  const key = cave("render ten.txt --seed 5 --reveal").stdout;
  expect(placesIn(handout)).toHaveLength(10);
  expect(placesIn(key)).toEqual(placesIn(handout));
  expect(cave("render -", { input: cave("layout ten.txt").stdout }).stdout).toBe(handout);
  expect(handout).not.toContain("Wumpus");
  expect(key).toContain(`Wumpus: room ${startTunnelGame(TEN, { seed: 5 }).value.game.deal.wumpus}<`);
});

test("a broken cave is drawn after a warning, but makes no game", () => {
  const { cave } = workspace({ "a.txt": textOf(TEN).replace("2 1 3 7", "2 1 3 77") });
  expect(cave("render a.txt")).toMatchObject({ status: 0, stderr: expect.stringContaining("unknown-room") });
  expect([cave("render a.txt -o a.html").status, cave("render a.txt -o a.png").status]).toEqual([1, 2]);
});
