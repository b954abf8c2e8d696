import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const FILES = { "a.txt": PRISM, "b.txt": PRISM, "typo.txt": PRISM.replace("2 1 3 6", "2 1 3 4") };
const WORLD = "caves/world-6x6.json";

test.each(["generate --rooms 7 --seed 1", "fix typo.txt", "convert a.txt gone.txt -o out"])(
  "--quiet takes only the notes from `%s`",
  (line) => {
    const { cave } = workspace(FILES);
    const { status, stdout, stderr } = cave(line);
    const rest = stderr.replace(/^(note|fixed): .*\n/gm, "");
    expect(rest).not.toBe(stderr);
    expect(cave(`${line} -q`)).toMatchObject({ status, stdout, stderr: rest });
  },
);

test.each([
  ["convert a.txt --to json", "--header five"],
  ["convert a.txt b.txt --to json -o out", "--header full"],
  ["generate --rooms 8 --seed 1 --to json", "--header full"],
  ["generate --rooms 8 --seed 1", "--odd one-way"],
  ["render a.txt", "--fair winnable"],
  ["render a.txt b.txt -o out", "--seed 3"],
  ["render a.txt --reveal --seed 1", "--arrows 2"],
  [`render ${WORLD}`, "--descriptions"],
  ["analyze a.txt --classic", "--seed 2"],
  ["analyze a.txt --classic", "--pinned"],
  [`play ${WORLD}`, "--seed 2"],
  [`score ${WORLD} --bot`, "--timeout 9"],
])("`%s` warns once that %s has no effect, and goes on", (line, flag) => {
  const { cave } = workspace(FILES);
  const { status, stdout, stderr } = cave(`${line} -q ${flag}`);
  expect(stderr).toMatch(new RegExp(`^warning: ${flag.split(" ")[0]} has no effect .*\n$`));
  expect(cave(`${line} -q`)).toMatchObject({ status, stdout, stderr: "" });
});

test("a flag that changes some of several caves gets no warning", () => {
  expect(workspace(FILES).cave(`render a.txt ${WORLD} --descriptions -o out -q`).stderr).toBe("");
});

test("the odds as CSV are those of the JSON, and hold no formula", () => {
  const { cave } = workspace({ "=1.txt": PRISM, "bad.json": "{" });
  const { winnable, noGuess, bestPlay, bot } = JSON.parse(cave("analyze =1.txt --classic --format json").stdout);
  const [heading, row, bad] = cave("analyze =1.txt bad.json --classic --format csv").stdout.split("\n");
  expect(heading).toBe("path,cave,method,winnable,noGuess,bestPlay,bot,margin,error");
  expect(row.replace(/".*"/, "CAVE")).toBe(`'=1.txt,CAVE,exact,${winnable},${noGuess},${bestPlay},${bot},0,`);
  expect(bad).toBe("bad.json,,,,,,,,bad.json cannot be read as a cave");
  expect(cave("analyze =1.txt --classic --format csv").stdout).toBe(`${heading}\n${row}\n`);
});
