import { expect, test } from "vitest";
import {
  copiesAmong,
  holdsSeveralStudents,
  isNamedBy,
  type ProgramSource,
  rankMains,
} from "../src/programs/sources.js";

const java = (path: string, code: string, ...literals: string[]): ProgramSource => ({
  path,
  language: "java",
  text: code,
  code,
  literals,
});

test("the game is chosen from a folder that holds a term's programs", () => {
  const reads = "void main() { new Scanner(System.in); }";
  const sources = [
    java("MainSort.java", reads, "How many numbers?"),
    java("Homework4.java", "void main() { new Turn(); }"),
    java("Turn.java", "new Scanner(System.in);", "Which room?"),
  ];
  expect(rankMains(sources).map(({ path }) => path)).toEqual(["Homework4.java", "MainSort.java"]);
});

const game = (path: string, ...literals: string[]) =>
  java(path, "void main() { new Scanner(System.in); }", "Which room?", ...literals);

test("the program that reads the folder's cave is preferred, unless it is a copy", () => {
  const sources = [
    game("Main.java", "rooms.txt"),
    game("Hunt (1).java", "cave.txt"),
    game("Hunt.java", "data/cave.txt"),
  ];
  expect(rankMains(sources, ["data/cave.txt"]).map(({ path }) => path)).toEqual([
    "Hunt.java",
    "Main.java",
    "Hunt (1).java",
  ]);
});

test("a term's programs are not a class", () => {
  expect(holdsSeveralStudents([game("wumpus/Main.java"), java("sudoku/Main.java", "void main() {}")])).toBe(false);
});

test("a copy is known by the original beside it", () => {
  const copies = ["A (1)", "A(2)", "A - Copy", "A - Copy (2)", "A copy 2", "A 2", "A-1", "A_old", "Copy of A"];
  const sources = ["A", "A2", "B (1)", ...copies].map((name) => game(`src/${name}.java`));
  expect([...copiesAmong(sources)].map(({ path }) => path.slice(4, -5))).toEqual(copies);
});

test("--main may leave out the folder and the ending", () => {
  const names = ["Hunt", "hunt.java", "game.Hunt", "src\\game\\Hunt.java", "./src/game/Hunt.java", "unt", "src"];
  expect(names.filter((name) => !isNamedBy("src/game/Hunt.java", name))).toEqual(["unt", "src"]);
});

test.each([
  ["ada/Hunt.java bo/src/Game.java", true],
  ["week/student1/Game.java week/student2/Game.java", true],
  ["part1/Game.java part2/Game.java", false],
  ["wumpus/Game.java wumpus old/Game.java", false],
  ["Game.java ada/Game.java bo/Game.java", false],
])("%s is a class: %s", (paths, isClass) => {
  expect(holdsSeveralStudents(paths.split(/(?<=java) /).map((path) => game(path)))).toBe(isClass);
});
