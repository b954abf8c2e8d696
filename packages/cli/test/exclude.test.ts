import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { patternList } from "../src/arguments.js";
import { excluding } from "../src/files/exclude.js";
import { workspace } from "./run.js";

test.each([
  ["old", "class/ada/old", true],
  ["old/", "class/ada/old", true],
  ["old", "class/older", false],
  ["*ass*", "class/a.txt", false],
  ["x,*.{json,g6}", "class/ada/a.json", true],
  ["Lee, Ada", "class/Lee, Ada", true],
  ["* (1).txt", "class/cave (1).txt", true],
  ["c++*", "class/c++ one", true],
  ["[!a].txt", "class/b.txt", true],
  ["[!a].txt", "class/a.txt", false],
  [".\\class\\ada\\", "class/ada", true],
  ["ada/*.txt", "class/ada/deep/a.txt", true],
  ["ada/*.txt", "class/bo/ada/a.txt", false],
  ["**/ada/*.txt", "class/bo/ada/a.txt", true],
  [resolve("class/ada"), "class/ada", true],
])("--exclude %s on %s is %s", (pattern, path, isExcluded) => {
  expect(excluding(patternList(pattern))(path, "class")).toBe(isExcluded);
});

test.each(["validate", "fix --diff", "convert -o out", "analyze", "render -o out", "report -o r.html", "score --bot"])(
  "%s does not open what is excluded",
  (command) => {
    const { cave, read, write } = workspace({ "in/old/a.txt": "{", "in/bad.json": "{" });
    write("in/a.json", read("caves/world-6x6.json"));
    const { status, stdout, stderr } = cave(`${command} in --exclude old --exclude bad.*`);
    expect([status, stdout + stderr]).toEqual([0, expect.not.stringMatching(/in.(old|bad)/)]);
  },
);

test("a list whose commas PowerShell has turned into blanks gets one warning, and a name with a blank gets none", () => {
  const { cave } = workspace({ "in/a.txt": PRISM, "in/b.txt": PRISM, "in/c d.txt": PRISM });
  const warnings = (pattern) => cave(["validate", "in", "--exclude", pattern]).stderr.match(/^warning.*/gm) ?? [];
  expect(warnings("a.txt b.txt")).toEqual([expect.stringMatching(/a\.txt is not left out.*--exclude "a.txt,b.txt"$/)]);
  expect(["c d.txt", "c *", "a.txt,b.txt"].flatMap(warnings)).toEqual([]);
});

test("a file that is named is used, though it is excluded", () => {
  expect(workspace({ "a.txt": PRISM }).cave("validate a.txt --exclude *.txt")).toMatchObject({
    stdout: expect.stringContaining("a.txt: valid"),
    stderr: expect.stringContaining("because you named it"),
  });
});

test.each(["render in -o in", "convert in -o in", "convert in --name Week -o in", "fix in -o in/out"])(
  "`%s` can be run again",
  (line) => {
    const { cave, path, read } = workspace({ "in/a.txt": `My cave\n${PRISM}`, "in/sub/b.txt": PRISM });
    const run = () => [cave(line).status, readdirSync(path("in"), { recursive: true }), read("in/a.txt")];
    const first = run();
    expect(first).toEqual([0, expect.any(Array), `My cave\n${PRISM}`]);
    expect(run()).toEqual(first);
  },
);

test("a different cave beside the inputs is replaced only when it is excluded", () => {
  const { cave, read, write } = workspace({ "in/a.txt": PRISM });
  const own = read("caves/world-6x6.json");
  write("in/a.json", own);
  expect([cave("convert in --to json -o in").status, read("in/a.json")]).toEqual([2, own]);
  expect(cave("convert in --to json -o in --exclude *.json").status).toBe(0);
  expect(JSON.parse(read("in/a.json")).kind).toBe("tunnels");
});
