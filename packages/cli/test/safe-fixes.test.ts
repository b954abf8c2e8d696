import { expect, test } from "vitest";
import { generated, PRISM, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const CUT = `${textOf(generated(20)).split("\n", 29).join("\n")}\n`;
const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");

test.each(["--write", "-o cut.txt"])("fix %s writes an unsafe repair only with --force", (flag) => {
  const { cave, read } = workspace({ "cut.txt": CUT });
  expect(cave(`fix cut.txt ${flag}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/looks cut short.*--diff.*--force/s),
  });
  expect(read("cut.txt")).toBe(CUT);
  expect(cave(`fix cut.txt ${flag} --force`).status).toBe(0);
  expect(read("cut.txt")).not.toBe(CUT);
});

test("a repair that destroys nothing is given whole, with its unsafe parts named", () => {
  const { cave, read } = workspace({ "cut.txt": CUT });
  const runs = ["fix cut.txt", "fix cut.txt -o new.txt", "fix cut.txt --diff"].map((line) => cave(line));
  for (const run of runs)
    expect(run).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/\(unsafe\).*unsafe: the file looks cut short/s),
    });
  expect([read("cut.txt"), read("new.txt")]).toEqual([CUT, runs[0].stdout]);
  expect(runs[2].stdout).toContain("@@");
});

test("--check writes nothing, and fails if --write would change a file or refuse", () => {
  const { cave, read } = workspace({ "cut.txt": CUT, "typo.txt": TYPO, "good.txt": PRISM });
  const runs = ["cut.txt", "typo.txt", "good.txt"].map((name) => cave(`fix ${name} --check`));
  expect(runs.map(({ status, stdout }) => [status, stdout])).toEqual([
    [1, ""],
    [1, ""],
    [0, ""],
  ]);
  expect([read("cut.txt"), read("typo.txt")]).toEqual([CUT, TYPO]);
});

test("--format json says what became of each file", () => {
  const { cave } = workspace({ "cut.txt": CUT, "typo.txt": TYPO, "good.txt": PRISM, "empty.txt": "" });
  expect(JSON.parse(cave("fix typo.txt --format json").stdout).files).toMatchObject([{ written: false, text: PRISM }]);
  const { status, stdout } = cave("fix cut.txt typo.txt good.txt empty.txt --write --format json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).files).toMatchObject([
    { path: "cut.txt", safe: false, changed: true, written: false, error: expect.stringContaining("cut short") },
    { path: "typo.txt", safe: true, changed: true, written: true, changes: [{ safe: true }] },
    { path: "good.txt", safe: true, changed: false, written: false, changes: [] },
    { path: "empty.txt", safe: false, written: false, error: expect.any(String) },
  ]);
});

test("--force never says that it carries on, and then refuses", () => {
  const { cave } = workspace({ "few.txt": "1 88 92 79\n2 71 64 90\n", "words.txt": "Dear diary,\nit rained.\n" });
  for (const name of ["few.txt", "words.txt"]) {
    const { status, stderr } = cave(`fix ${name} --write --force`);
    expect([status, stderr.includes("carrying on")]).toEqual([1, false]);
  }
});
