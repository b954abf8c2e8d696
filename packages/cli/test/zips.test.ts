import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { zipOf } from "../../classroom/test/zips.js";
import { PRISM } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const CLASS = zipOf({
  "José/cave.txt": PRISM,
  "bo.zip": zipOf({ "old/c.txt": PRISM }),
  "cy/Main.java": "class Main {}",
});
const pathsIn = ({ stdout }) => JSON.parse(stdout).files.map(({ path }) => path.replaceAll("\\", "/"));

test("validate takes a zip, a zip in a folder and a path through a zip", () => {
  const { cave } = workspace({ "in/class.zip": CLASS });
  const caves = ["in/class.zip/José/cave.txt", "in/class.zip/bo.zip/old/c.txt"];
  expect(pathsIn(cave("validate in --format json"))).toEqual(caves);
  expect(pathsIn(cave("validate in/class.zip --exclude old --format json"))).toEqual([caves[0]]);
  expect(pathsIn(cave(`validate ${caves[1]} --format json`))).toEqual([caves[1]]);
});

test("other commands say what to do with a zip, and none writes into one", () => {
  const { cave, path } = workspace({ "class.zip": CLASS });
  for (const line of ["fix class.zip/José/cave.txt --write", "analyze class.zip", "generate --rooms 10 -o class.zip"])
    expect(cave(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(/zip.*(unpack|outside)/is) });
  expect(readFileSync(path("class.zip"))).toEqual(CLASS);
});

test("a saved CSV has a byte-order mark and the students, and a piped one has neither", () => {
  const { cave, read } = workspace({ "class.zip": CLASS });
  expect(cave("validate class.zip --format csv").stdout).toMatch(/^path,.*,help\n/);
  cave("validate class.zip -o a.csv");
  expect(read("a.csv")).toMatch(/^\ufeffpath,.*,help,student\n.*,valid,.*,José\n/);
  cave("report class.zip -o b.csv");
  expect(read("b.csv")).toMatch(/^\ufeffstudent,path,.*\nJosé,.*\nbo,.*\ncy,.*,no cave,/);
  cave("analyze caves/10.txt -o c.csv");
  expect(read("c.csv")).toMatch(/^\ufeffpath,cave,/);
  expect(cave("validate class.zip --format json -o d.csv").status).toBe(2);
});

test("grade unpacks each student of an export in a folder of its own", () => {
  const files = { "ada_101_5001_a.zip": zipOf({ "../../../../out.txt": "x" }), "bo_102_5002_b.zip": "broken" };
  const { cave, path } = workspace({ "class.zip": zipOf(files), "tmp/keep": "" });
  const { stdout } = cave("grade class.zip --format json", { env: { TMPDIR: path("tmp") } });
  expect(JSON.parse(stdout).programs.map(({ path, checks }) => [path, checks[0].message])).toEqual([
    ["class.zip/ada", expect.stringContaining("has no Java")],
    ["class.zip/bo", expect.stringContaining("the zip is damaged")],
  ]);
  expect(["out.txt", "tmp/out.txt"].filter((name) => existsSync(path(name)))).toEqual([]);
});
