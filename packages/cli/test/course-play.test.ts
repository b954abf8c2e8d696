import { expect, test } from "vitest";
import { TEN, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const WORLD = "size 4\nwumpus 3 1\ngold 4 1\npit 1 3\n";
const cave = (line, input) => workspace({ "world.txt": WORLD, "ten.txt": textOf(TEN) }).cave(line, { input });

test.each([
  ["uci", 979],
  ["holder", 980],
])("a student fetches the gold under %s, by words, letters and the course's names", (rules, score) => {
  const { stdout } = cave(
    `play world.txt --rules ${rules}`,
    "s\nforward\nGOFORWARD\nf\ngrab\nhint\nTURN_LEFT\nl\nup\nf\nf\nf\nc\n",
  );
  for (const words of ["@>", "@<", "Percept 00001", "Walk back to (0, 0)", "Please type forward"])
    expect(stdout).toContain(words);
  expect(stdout).toContain(`You climb out with the gold.\nScore: ${score}, after 11 actions.`);
});

test("a course's rules alone deal a world, and refuse a tunnel cave", () => {
  expect(cave("play --rules uci --seed 1", "climb\n").stdout).toContain("Score: -1, after 1 action.");
  expect(cave("play ten.txt --rules uci", "").stderr).toContain("the uci rules are for grids");
  expect(cave("render ten.txt --rules uci -o game.html").stderr).toContain("the uci rules are for grids");
});

test("a range of sizes gives the world that its seed gives at the size drawn", () => {
  const mixed = cave("generate --grid 4x4..7x7 --pits 3 --seed 2").stdout;
  const { width, height, pits } = JSON.parse(mixed);
  expect(pits).toHaveLength(3);
  expect(cave(`generate --grid ${width}x${height} --pits 3 --seed 2`).stdout).toBe(mixed);
});

test.each([
  ["--grid 7x7..4x4", "must come first"],
  ["--grid 4x4..", "a range of sizes"],
  ["--grid 2x2..7x7 --pits 4", "room for 3 pits"],
  ["--grid 4x4 --pits 2 --pit-chance 0.1", "cannot give both"],
])("generate %s is refused", (flags, words) => {
  expect(cave(`generate ${flags}`).stderr).toContain(words);
});
