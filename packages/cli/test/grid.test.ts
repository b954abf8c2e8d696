import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { textOf, WORLD } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

test("cave grid takes rows and then columns, and draws the world that generate makes", () => {
  const { cave, read } = workspace();
  expect(cave("grid 2 3 --seed 3").stdout).toMatchInlineSnapshot(`
    "  ┌─────┬─────┬─────┐
    1 │ GP  │     │  W  │
      │     │ sb  │     │
      ├─────┼─────┼─────┤
    0 │  @  │     │     │
      │  b  │     │  s  │
      └─────┴─────┴─────┘
         0     1     2
    @ you   W Wumpus   G gold   P pit   s stench   b breeze
    "
  `);
  cave("grid 4 6 --seed 3 -o a.svg");
  const { pits } = JSON.parse(cave("generate --grid 6x4 --seed 3").stdout);
  const uses = (name) => read("a.svg").split(`href="#art-${name}"`).length - 1;
  expect(read("a.svg")).toContain('width="600" height="400"');
  expect(["visited", "pits", "wumpus", "gold", "hero"].map(uses)).toEqual([24, pits.length, 1, 1, 1]);
});

test("a test set is numbered, valid, and can be made again a file at a time", () => {
  const { cave, path, read } = workspace();
  expect(cave("generate --grid 2x2 --count 12 --seed s --fair winnable --to holder -o a/set").status).toBe(0);
  expect(readdirSync(path("a/set"))).toHaveLength(12);
  expect(cave("validate a --strict").status).toBe(0);
  expect(read("a/set/world-07.txt")).toBe(cave("generate --grid 2x2 --seed s-7 --fair winnable --to holder").stdout);
});

test("a world is played from a pipe, with the map in the fog", () => {
  const { stdout } = workspace({ "w.txt": textOf(WORLD, "uci") }).cave("play w.txt", {
    input: "left\nshoot up\nUP\nu\nfly\nup\nright\ngrab\n",
  });
  expect(stdout).toMatch(/░.*bump.*scream.*stench.*Please type.*glitter.*You Win/s);
  expect(stdout).not.toMatch(/│[^│\n]*[WP][^│\n]*│/);
});

test.each([
  "grid 0 4",
  "grid 1 1",
  "grid 2.5 4",
  "grid 1001 1000",
  "generate --grid 4x4 --rooms 6",
  "generate --grid 4x5 --to holder",
  "generate --grid 4x4 --pit-chance 20",
  "generate --grid 4x4 --count 2",
  "play --grid 0x0",
  "play caves/world-4x4.json --classic",
])("`cave %s` is a bad call", (args) => {
  expect(workspace().cave(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: (?!Cave failed)/),
  });
});
