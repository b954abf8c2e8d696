import { expect, test } from "vitest";
import { workspace } from "./run.js";

// With this seed the player starts in room 16 of the dodecahedron, on the ring 16 to 20.
const PLAY = "play --rules yob --seed 3";

test("a crooked arrow flies along its path, and a loss offers the same set-up again", () => {
  const { stdout, stderr } = workspace().cave(PLAY, { input: "s 17 18 19 20 16\ny\ns\n17,18,19,20,16\nn\n" });
  expect(stdout.match(/You are in room 16\.\nYou have 5 arrows left\./g)).toHaveLength(2);
  expect(stdout.match(/Your arrow flies 16 -> 17 -> 18 -> 19 -> 20 -> 16\./g)).toHaveLength(2);
  expect(stdout).toMatch(/You Lose! \*\*\nTry the same set-up again\? \(Y\/N\)\n$/);
  expect(stderr).toBe("");
});

test("--arrows sets the quiver under either rules", () => {
  const { cave } = workspace();
  for (const rules of ["cave", "yob"])
    expect(cave(`play --rules ${rules} --arrows 8 --seed 1`, { input: "q\n" }).stdout).toContain("8 arrows");
  expect(cave("play --arrows 0", { input: "" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("1 to 99"),
  });
});

test("a key marks the dealt start, a one-file game keeps the rules, and odds are not made up", () => {
  const { cave, read } = workspace();
  cave("generate --shape dodecahedron --seed 1 -o d.json");
  expect(cave("render d.json --rules yob --reveal --seed 3").stdout.match(/room start" data-room="\d+/g)).toEqual([
    'room start" data-room="16',
  ]);
  cave("render d.json --rules yob --arrows 4 -o game.html");
  expect(read("game.html")).toMatch(/data-deal="[^"]*rules[^"]*yob[^"]*arrows[^"]*4/);
  const odds = JSON.parse(cave("analyze d.json --rules yob --format json").stdout);
  expect(odds).toMatchObject({ noGuess: null, bestPlay: null, notComputed: expect.stringContaining("Yob"), shape: {} });
  expect(Object.values(odds.deaths.causes).reduce((all, share) => all + share, odds.bot)).toBeCloseTo(1, 9);
});
