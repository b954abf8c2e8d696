import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

test("text to JSON and back gives the same bytes, with the format taken from the name", () => {
  const { cave, read } = workspace();
  expect(cave("convert caves/25.txt -o 25.json")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(JSON.parse(read("25.json")).hazards).toEqual({ spiders: 5, pits: 3 });
  expect(cave("convert 25.json --to text").stdout).toBe(read("caves/25.txt"));
});

test("convert mentions a broken rule and carries on, but stops at a file that it cannot read", () => {
  const { cave, read } = workspace({ "out.txt": "old" });
  const typo = PRISM.replace("2 1 3 6", "2 1 3 4");
  expect(cave("convert - --to text", { input: typo })).toMatchObject({
    status: 0,
    stdout: typo,
    stderr: expect.stringContaining("one-way-tunnel"),
  });
  expect(cave("convert - -o out.txt", { input: PRISM.replace("2 1 3", "2 l 3") }).status).toBe(1);
  expect(read("out.txt")).toBe("old");
});

test("a run without a seed prints one that repeats it, and an odd cave gets one line about its loop", () => {
  const { cave } = workspace();
  const first = cave("generate --rooms 25 --spiders 5 --pits 3");
  const again = cave(`generate --rooms 25 --spiders 5 --pits 3 --seed ${/seed (\d+)/.exec(first.stderr)[1]}`);
  expect(again.stdout).toBe(first.stdout);
  expect(again.stderr).toMatch(/^note: .* 75 exits .* loop tunnel[^\n]*\n$/);
});

test.each([
  ["", "12"],
  [" --pits 2", "12 2 2"],
  [" --header full", "12 2 1"],
  [" --spiders 2 --header short", "12"],
])("generate --rooms 12%s writes the header %s", (flags, header) => {
  expect(workspace().cave(`generate --rooms 12${flags}`).stdout.split("\n")[0]).toBe(header);
});

test("--descriptions takes the user's lines, however they were saved", () => {
  const { cave } = workspace({ "words.txt": Buffer.from("\ufeffOne\r\n\r\nTwo \r\nTrés\r\n", "utf16le") });
  const { rooms } = JSON.parse(cave("generate --rooms 6 --descriptions words.txt --to json").stdout);
  expect(rooms.map(({ description }) => description)).toEqual(["One", "Two", "Trés", "One", "Two", "Trés"]);
});

test.each([
  "generate",
  "generate --rooms 4",
  "generate --rooms ten",
  "generate --rooms 6 -o no/such.txt",
  "convert caves",
  "dig",
])("`cave %s` is a bad call", (args) => {
  const { status, stdout, stderr } = workspace().cave(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: (?!Cave failed)/);
});
