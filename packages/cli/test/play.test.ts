import { expect, test } from "vitest";
import { PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const PINNED = "play ten.txt --seed 1 --classic --wumpus-at 7 --spiders-at 6,9 --pits-at 3";
const play = (input) => workspace({ "ten.txt": textOf(TEN) }).cave(PINNED, { input });

test("the game's prompts and lines are exact", () => {
  expect(play("M\n5\nM\n2\nS\n3\nS\n7\n").stdout).toMatchInlineSnapshot(`
    "Welcome to **Hunt The Wumpus!**
    You are in room 1.
    You have 3 arrows left.
    Room 1.
    There are tunnels to rooms 2, 6, and 10.
    You hear a faint clicking noise.
    (M)ove or (S)hoot?
    Which room?
    Dimwit! You can't get to there from here.
    There are tunnels to rooms 2, 6, and 10.
    (M)ove or (S)hoot?
    Which room?
    You are in room 2.
    You have 3 arrows left.
    Room 2.
    There are tunnels to rooms 1, 3, and 7.
    You smell a dank odor.
    You smell some nasty Wumpus!
    (M)ove or (S)hoot?
    Which room?
    Your arrow goes down the tunnel and is lost. You missed.
    You are in room 2.
    You have 2 arrows left.
    Room 2.
    There are tunnels to rooms 1, 3, and 7.
    You smell a dank odor.
    You smell some nasty Wumpus!
    (M)ove or (S)hoot?
    Which room?
    Your arrow goes down the tunnel and finds its mark!
    You shot the Wumpus! ** You Win! **
    Enjoy your fame!
    "
  `);
});

test.each(["m 2\ns 7", "MOVE 2\r\n\r\nshoot\r\n 7 \r\n", "m2\nhelp\nxyzzy\ns\nseven\n7\n", "s\nm to room 2\ns 7\n"])(
  "%j wins",
  (input) => {
    expect(play(input)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Enjoy your fame!\n$/) });
  },
);

test("help explains the hazards of this game, and no others", () => {
  expect(play("help\n").stdout.match(/A room with .*/g)).toEqual([
    "A room with spiders kills you. Its clue is the clicking.",
    "A room with a pit kills you. Its clue is the dank odor.",
    "A room with the Wumpus kills you. Its clue is the Wumpus smell.",
  ]);
});

test("quitting and the end of input both end the game quietly", () => {
  expect(play("m\nquit\nm 2\n")).toMatchObject({ status: 0, stdout: expect.stringMatching(/another day.\n$/) });
  expect(play("m\n")).toMatchObject({ status: 0, stderr: "note: the input ended before the game did\n" });
});

test("a faulty cave plays after a warning if it can, and is the cave's fault if it cannot", () => {
  const { cave } = workspace({
    "a.txt": PRISM.replace("2 1 3 6", "2 1 3 4"),
    "b.txt": PRISM.replace("2 1 3 6", "2 1 3 66"),
  });
  expect(cave("play a.txt")).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: .*one-way-tunnel/) });
  expect(cave("play b.txt")).toMatchObject({ status: 1, stdout: "" });
  expect(cave("play a.txt --bats 5")).toMatchObject({ status: 2, stdout: "" });
});

test("with no file a cave is generated, and the printed seed repeats the game", () => {
  const { cave } = workspace();
  const first = cave("play");
  expect(first.stdout).toContain("You are in room 1.");
  expect(cave(`play --seed ${/seed (\d+)/.exec(first.stderr)[1]}`).stdout).toBe(first.stdout);
});

test("undo works at each prompt and after a death, skips a refused move, and is counted", () => {
  const { stdout } = play("undo\nm 2\nm 9\nm\nundo\nm 6\nundo\nm 2\ns 7\n");
  expect(stdout.match(/There is no move.*|You take back.*|You are in.*|You (Win|Lose)|You used.*/g)).toEqual([
    "You are in room 1.",
    "There is no move to undo.",
    "You are in room 1.",
    "You are in room 2.",
    "You take back your last move.",
    "You are in room 1.",
    "You Lose",
    "You take back your last move.",
    "You are in room 1.",
    "You are in room 2.",
    "You Win",
    "You used 2 undos.",
  ]);
});

test("--start-at takes a room or a cell, and a grid's death can be undone", () => {
  const world = { version: 1, kind: "grid", width: 3, height: 2, wumpus: [2, 1], gold: [2, 0], pits: [[1, 1]] };
  const { cave } = workspace({ "ten.txt": textOf(TEN), "world.json": JSON.stringify(world) });
  expect(cave(`${PINNED} --start-at 8`, { input: "s 7\n" }).stdout).toMatch(/You are in room 8\..*You Win/s);
  expect(cave("play world.json --start-at 1,0", { input: "up\nundo\nright\ngrab\n" }).stdout).toMatch(
    /You are at \(1, 0\).*You Lose.*You are at \(1, 0\).*You Win! \*\*\nYou used 1 undo\.\n$/s,
  );
  expect(cave("play world.json --start-at 1,1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot start at (1, 1)"),
  });
});
