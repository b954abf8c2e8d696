import { expect, test } from "vitest";
import { PRISM, TEN, textOf, WORLD } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");

test.each(
  Object.entries({
    "a typo": TYPO,
    "a letter for a digit": PRISM.replace("2 1 3 6", "2 l 3 6"),
    "a letter in the header": PRISM.replace("6 1 1", "6 l 1"),
    "a wrong room number": PRISM.replace("2 1 3 6", "5 1 3 6"),
    "a wrong header": PRISM.replace("6 1 1", "9 1 1"),
    "a lost first line": PRISM.replace("1 2 3 5\n", ""),
    "a lost space": PRISM.replace("4 3 5 6", "43 5 6"),
    "a lost line": PRISM.replace("4 3 5 6\n", ""),
    "a room pasted twice": PRISM.replace(/4 3 5 6\n.*\n/, "$&$&"),
    "numbers from 0": PRISM.replace(/^\d \d \d \d$/gm, (line) => line.replace(/\d/g, (digit) => digit - 1)),
    "a title and a BOM": `\ufeffMine\r\n${PRISM}`,
  }),
)("fix restores a file with %s, and says so", (_, input) => {
  expect(workspace().cave("fix -", { input })).toMatchObject({
    status: 0,
    stdout: PRISM,
    stderr: expect.stringMatching(/^fixed: /),
  });
});

test("a valid file comes back byte for byte, JSON in its own layout", () => {
  for (const input of [PRISM, JSON.stringify({ version: 1, ...TEN }), textOf(WORLD, "uci")]) {
    expect(workspace().cave("fix -", { input })).toMatchObject({ status: 0, stdout: input });
  }
});

test("only --write touches the input", () => {
  const { cave, read } = workspace({ "a.txt": TYPO });
  expect(cave("fix a.txt --diff").stdout).toMatch(/^--- a.txt\n\+\+\+ a.txt\n@@ .*\n-2 1 3 4\n\+2 1 3 6\n/s);
  cave("fix a.txt -o b.txt");
  expect([cave("fix a.txt --write --diff").status, read("a.txt"), read("b.txt")]).toEqual([2, TYPO, PRISM]);
  expect([cave("fix a.txt --write").stdout, read("a.txt")]).toEqual(["", PRISM]);
});

test("fix --write leaves a file alone when it would lose what it cannot read or keep", () => {
  const foreign = textOf(TEN, "graphml")
    .replace(/<edge [^>]*>/, "")
    .replace("<graph ", '<key id="c" for="node" attr.name="colour"/><graph ');
  const files = {
    "a.txt": PRISM.replace(/^(\d) (\d) (\d) /gm, "$1-$2-$3-"),
    "b.txt": "6\n1 2\nOnly one.\n",
    "c.graphml": foreign,
  };
  const { cave, read } = workspace(files);
  for (const [name, content] of Object.entries(files))
    expect([cave(`fix ${name} --write`).status > 0, read(name)]).toEqual([true, content]);
});

test("fix says what is left for the author, and exits 1", () => {
  const { status, stdout, stderr } = workspace().cave("fix -", { input: TYPO.replace("6 1 1", "6 3 3") });
  expect([status, stdout]).toEqual([1, PRISM.replace("6 1 1", "6 3 3")]);
  expect(stderr).toContain("too-many-hazards");
  expect(workspace().cave("fix -", { input: PRISM.replace("6 1 1", "6 1") })).toMatchObject({ status: 1, stdout: "" });
});

test("analyze gives the odds as JSON, and blames a broken cave", () => {
  const { cave } = workspace({ "bad.txt": PRISM.replace("2 1 3 6", "2 1 3") });
  expect(JSON.parse(cave("analyze caves/10.txt --classic --format json").stdout)).toMatchObject({
    method: "exact",
    winnable: 1476 / 1512,
    margin: 0,
  });
  expect([
    cave("analyze bad.txt").status,
    cave("analyze caves/10.txt --bats 9").status,
    cave("analyze").status,
  ]).toEqual([1, 2, 2]);
});

test("a grid's route can be piped into the game", () => {
  const { cave } = workspace({ "w.json": textOf(WORLD, "json") });
  const route = /It can be won.\n {2}(.*)/.exec(cave("analyze w.json").stdout)[1];
  expect(cave("play w.json", { input: route.replaceAll(", ", "\n") }).stdout).toContain("You Win");
});

test("both games give hints, and review a loss", () => {
  const { cave } = workspace({ "w.json": textOf(WORLD, "json") });
  expect(
    cave("play caves/10.txt --classic --wumpus-at 9 --spiders-at 3,4 --pits-at 8", { input: "hint\nm 2\nm 3\n" })
      .stdout,
  ).toMatch(/room 2 is safe.*You Lose.*A safe move was known/s);
  expect(cave("play w.json", { input: "right\nhint\nright\n" }).stdout).toMatch(
    /\(0, 1\) is safe.*\(2, 0\) is 56% deadly.*A safe move was known/s,
  );
});

test("a fair game that cannot be had is said so", () => {
  const { cave } = workspace({ "w.json": textOf({ ...WORLD, pits: [[1, 0]] }, "json") });
  expect(cave("play caves/10.txt --fair no-guess --pits-at 2 --wumpus-at 4")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no no-guess deal was found"),
  });
  expect([cave("play w.json --fair no-guess").status, cave("play w.json --fair winnable").status]).toEqual([1, 0]);
});

test("analyze keeps the pins only with --pinned, and says which odds it gives", () => {
  const deadly = { ...TEN, hazards: { spiders: 1, pits: 3 }, placement: { pits: TEN.rooms[0].tunnels } };
  const place = workspace({ "c.json": textOf(deadly, "json") });
  expect(place.cave("analyze c.json --classic --pinned").stdout).toMatch(
    /Winnable +0\.0%.*all 30 placements that keep the pins/s,
  );
  const plain = place.cave("analyze c.json --classic");
  expect(plain.stdout).toMatch(/Winnable +[1-9]/);
  expect(plain.stderr).toContain("--pinned");
});
