import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { allowedCodes, keyPair, place, roomNumbers } from "../src/arguments.js";
import { workspace } from "./run.js";

test("a pattern that the shell left alone is expanded", () => {
  const { cave } = workspace({
    "a/10.txt": PRISM,
    "a/9.txt": PRISM,
    "a/.b.txt": "",
    "a/9xtxt": "",
    "b (1)/c.txt": PRISM,
    "b.txt": PRISM,
    "Main [1].txt": PRISM,
    "Main 1.txt": PRISM,
    "![x]{a,b}+é😀.txt": PRISM,
  });
  const found = (...patterns) =>
    JSON.parse(cave(["validate", ...patterns, "--format", "json"]).stdout).files.map(({ path }) => path);
  expect(found(join("a", "*.txt"))).toEqual([join("a", "9.txt"), join("a", "10.txt")]);
  expect(found("? (1)/c.txt")).toEqual([join("b (1)", "c.txt")]);
  expect(found("![x]{a,b}+?😀*", "Main [1].txt")).toEqual(["![x]{a,b}+é😀.txt", "Main [1].txt"]);
  expect(found("b*/")).toEqual([join("b (1)", "c.txt")]);
});

test.each(["validate", "fix --diff", "analyze", "report -o r.html", "score --bot", "grade"])(
  "%s names a pattern that matches nothing",
  (command) => {
    expect(workspace().cave(`${command} gone/*`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no file or folder matches gone/*"),
    });
  },
);

test("a pattern is a search: one match is still a batch, and a README is left alone", () => {
  const typo = PRISM.replace("2 1 3 6", "2 1 3 4");
  const { cave, path, read } = workspace({ "a.txt": typo, "README.txt": typo });
  cave("fix *.txt --write");
  expect([read("a.txt"), read("README.txt")]).toEqual([PRISM, typo]);
  cave("convert a*.txt --to json -o out");
  expect(readdirSync(path("out"))).toEqual(["a.json"]);
});

test("a list may have blanks for its commas, as it does after PowerShell", () => {
  expect(allowedCodes("one-way-tunnel duplicate-tunnel")).toEqual(["one-way-tunnel", "duplicate-tunnel"]);
  expect(() => allowedCodes(" ")).toThrow("cave explain");
  expect([roomNumbers("6 9"), place("2 3")]).toEqual([
    [6, 9],
    [2, 3],
  ]);
  expect(["m s", "go to, fire"].map(keyPair)).toEqual([
    { move: "m", shoot: "s" },
    { move: "go to", shoot: "fire" },
  ]);
});
