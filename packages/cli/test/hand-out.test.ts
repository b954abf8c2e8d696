import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

test("--odds gives distinct caves that analyze puts within 2 points of the target", () => {
  const { cave, read } = workspace();
  expect(cave("generate --rooms 20 --odds 70% --count 2 --distinct --seed 1 -o set").status).toBe(0);
  expect(read("set/cave-1.txt")).not.toBe(read("set/cave-2.txt"));
  const { bot } = JSON.parse(cave("analyze set/cave-2.txt --format json").stdout);
  expect(Math.abs(bot - 0.7)).toBeLessThanOrEqual(0.02);
});

test("--distinct finds all 19 shapes of 10 rooms, and writes nothing when asked for 20", () => {
  const { cave, path } = workspace();
  const refused = cave("generate --rooms 10 --count 20 --distinct -o set");
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("only 19 shapes") });
  expect(existsSync(path("set"))).toBe(false);
  expect(cave("generate --rooms 10 --count 19 --distinct --seed 1 -o set").status).toBe(0);
  expect(readdirSync(path("set"))).toHaveLength(19);
});

test("--distinct worlds all differ, or it says how many there are", () => {
  const { cave, path, read } = workspace();
  const request = "generate --grid 2x2 --pits 0 --distinct --seed 1 --to uci -o set --count";
  expect(cave(`${request} 30`).stderr).toContain("only 9 different worlds");
  expect(cave(`${request} 9`).status).toBe(0);
  expect(new Set(readdirSync(path("set")).map((name) => read(`set/${name}`))).size).toBe(9);
});

test.each([
  ["--rooms 20 --odds 55", "such as 55%"],
  ["--rooms 20 --odds 55% --shape ring", "cannot be used with --shape ring"],
  ["--rooms 200 --odds hardest", "--rooms 100"],
  ["--grid 4x4 --odds 55%", "is for tunnel caves"],
  ["--rooms 20 --distinct", "only works with --count"],
])("generate %s is refused", (flags, words) => {
  expect(workspace().cave(`generate ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

test("a set says what it replaced, and what is left of an earlier one", () => {
  const { cave } = workspace();
  expect(cave("generate --rooms 10 --count 3 --seed 1 -o set").stderr).toBe("note: wrote 3 files to set\n");
  expect(cave("generate --rooms 10 --count 2 --seed 2 -o set")).toMatchObject({
    status: 0,
    stderr:
      "note: wrote 2 files to set, replacing 2\nwarning: set also holds 1 file of an earlier set, such as cave-3.txt\n",
  });
});
