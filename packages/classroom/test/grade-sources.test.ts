import { expect, test } from "vitest";
import { type ProgramSource, rankMains } from "../src/programs/sources.js";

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
