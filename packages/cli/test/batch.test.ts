import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, workspace } from "./run.js";

const GOOD = "4\n1 2 3 4\nA.\n2 1 3 4\nB.\n3 1 2 4\nC.\n4 1 2 3\nD.\n";
const TYPO = `Bo's cave\n${GOOD.replace("1 2 3 4", "1 2 3 44")}`;
const LARGE = readFileSync(join(ROOT, "caves/25.txt"), "utf8");
const CLASS = { "class/ada/cave.txt": GOOD, "class/bad.json": "{ nope", "class/bo/cave.txt": TYPO };

describe("several files", () => {
  test.each(["class", "class/*", "class/ada/cave.txt class/bad.json class/bo class/ada"])(
    "named as %s keep their paths, and a bad one stops no other",
    (paths) => {
      const { cave, read } = workspace(CLASS);
      const { status, stderr } = cave(`convert ${paths} --to json -o out`);
      expect(status).toBe(1);
      expect(stderr).toMatch(/error: class.bad.json cannot be read/);
      expect(stderr).toContain("wrote 2 of 3 files");
      expect(read("out/bo/cave.json")).toBe(cave("convert class/bo/cave.txt").stdout);
    },
  );

  test("end with the worst status", () => {
    const { cave } = workspace(CLASS);
    expect(cave("fix missing.txt class --diff").status).toBe(2);
  });

  test.each([
    ["render a.txt A.json -o out", "would both become"],
    ["convert a.txt b.txt -o out.json", "name a folder"],
    ["convert a.txt b.txt", "-o FOLDER"],
    ["fix a.txt b.txt", "--write"],
    ["fix a.txt - --diff", "standard input"],
  ])("are refused in `%s` before anything is written", (line, reason) => {
    const { cave, path } = workspace({ "a.txt": GOOD, "b.txt": GOOD, "A.json": GOOD });
    expect(cave(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
    expect(existsSync(path("out"))).toBe(false);
  });

  test("are never written over each other, even through a link or by force", () => {
    const { cave, read, path } = workspace({ "in/a.txt": GOOD, "in/b.txt": TYPO, "in/sub/b.txt": GOOD });
    symlinkSync(path("in/sub"), path("out"), "junction");
    expect(cave("fix in -o out --force")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("also an input"),
    });
    expect(readdirSync(path("out"))).toEqual(["b.txt"]);
    expect(read("in/sub/b.txt")).toBe(GOOD);
  });

  test("are repaired in place, and each change names its file", () => {
    const { cave, read, path } = workspace(CLASS);
    expect(cave("fix class --diff").stdout).toContain("--- ./class/bo/cave.txt");
    expect(cave("fix .. --diff", { cwd: path("class/ada") }).stdout).toContain("--- ./bo/cave.txt");
    expect(read("class/bo/cave.txt")).toBe(TYPO);
    expect(cave("fix class --write").stderr).toMatch(/^fixed: class.bo.cave.txt: /m);
    expect(read("class/bo/cave.txt")).toBe(`Bo's cave\n${GOOD}`);
  });

  test("are analysed in one table, or as JSON", () => {
    const { cave } = workspace({ "a.txt": LARGE, "b.json": "{ nope" });
    const alone = JSON.parse(cave("analyze caves/world-6x6.json --format json").stdout);
    expect(JSON.parse(cave("analyze caves/world-6x6.json b.json --format json").stdout).files).toEqual([
      { path: "caves/world-6x6.json", ...alone },
      { path: "b.json", error: "b.json cannot be read as a cave" },
    ]);
    expect(cave("analyze b.json caves/world-6x6.json").stdout).toMatch(/^file .*\nb.json .*not analysed\ncaves.* 100/);
  });
});

describe("handouts", () => {
  const svgsIn = (page) => page.split('<section class="sheet">').slice(1);

  test("hold each cave's map, and keys its deal", () => {
    const { cave, read } = workspace({ "set/a.txt": LARGE, "set/b&c.txt": LARGE });
    for (const flags of ["--descriptions", "--reveal --seed 7"]) {
      expect(cave(`render set ${flags} -o all.html`).status).toBe(0);
      const map = cave(`render set/a.txt ${flags}`).stdout;
      expect(svgsIn(read("all.html")).map((sheet) => sheet.startsWith(map))).toEqual([true, true]);
    }
    expect(read("all.html")).toContain("b&#38;c.txt · answer key for --seed 7");
    cave("render set --reveal --seed 7 --fair winnable --classic -o all.html");
    expect(read("all.html")).toContain("answer key for --seed 7 --classic --fair winnable<");
  });

  test("hide a world, which its key shows", () => {
    const { cave, read } = workspace();
    cave("generate --grid 4x4 --count 1 -o set");
    cave("render set -o plain.html");
    cave("render set --reveal -o keys.html");
    expect(["plain.html", "keys.html"].map((name) => /href="#[^"]*gold/.test(read(name)))).toEqual([false, true]);
  });
});

test("--name titles a cave, and numbers several", () => {
  const { cave, read } = workspace({ "a.txt": GOOD });
  cave("generate --rooms 10 --count 2 --name Week -o set");
  expect(JSON.parse(read("set/cave-2.json")).name).toBe("Week 2");
  expect(cave(["render", "set", "--name", "Week 3", "-o", "w.html"]).status).toBe(0);
  expect(read("w.html")).toContain("Week 3 #2");
  expect(JSON.parse(cave("convert set/cave-2.json --name Deep").stdout).name).toBe("Deep");
  expect(cave("render a.txt --name <Deep>").stdout).toContain("<title>&#60;Deep&#62;</title>");
  expect(cave("convert a.txt --name Deep --to text").stderr).toContain("left out");
  expect(cave(["convert", "a.txt", "--name", " "]).status).toBe(2);
});
