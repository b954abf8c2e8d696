import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { generated, PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const TITLED = `My cave\n${PRISM}# the end\n`;
const slipped = (text) => text.replace("2 1 3 6", "2 1 3 4");
const described = (bytes) => Buffer.from(PRISM.replace(/[ï’]/g, "").replace(/(1 2 3 5\n).*/, `$1${bytes}`), "latin1");
const CYRILLIC = described("\xd2\xe5\xec\xed\xe0\xff \xef\xe5\xf9\xe5\xf0\xe0");

test.each(["--write", "-o ./a.txt"])("fix %s keeps the title, comment and line ends", (flags) => {
  const sound = TITLED.replaceAll("\n", "\r\n");
  const { cave, read } = workspace({ "a.txt": slipped(sound) });
  expect([cave(`fix a.txt ${flags}`).status, read("a.txt")]).toEqual([0, sound]);
});

test.each(["fix a.txt", "fix a.txt -o b.json", "fix a.txt --write --standard", "convert a.txt"])(
  "%s names what it left out",
  (command) => {
    expect(workspace({ "a.txt": TITLED }).cave(command).stderr).toMatch(/left out .*"My cave"\n.*"# the end"/);
  },
);

test.each(["fix a.txt", "convert a.txt --to text"])("%s keeps bytes of an unknown encoding, and says so", (command) => {
  const { stdout, stderr } = workspace({ "a.txt": CYRILLIC }).cave(command, { encoding: "latin1" });
  expect([stdout, stderr]).toEqual([CYRILLIC.toString("latin1"), expect.stringContaining("is a guess")]);
});

test("a five-number header keeps its shape", () => {
  const { cave } = workspace();
  const input = cave("generate --rooms 20 --seed 1 --bats 2 --supplies 1 --header five").stdout;
  expect(input).toMatch(/^20( \d+){4}\n/);
  expect(cave("convert - --to text", { input }).stdout).toBe(input);
});

test.each([
  "convert a --to dot -o a",
  "convert a --to json -o soft/a",
  "render a -o hard",
  "layout a -o cave-2.txt",
  "generate --rooms 6 --descriptions a -o ./a",
  "generate --rooms 6 --descriptions a --count 2 -o .",
])("%s needs --force", (command) => {
  const { cave, read, path, folder } = workspace({ a: TITLED });
  // Windows lets anyone link to a folder, but not to a file.
  symlinkSync(folder, path("soft"), "junction");
  for (const name of ["hard", "cave-2.txt"]) linkSync(path("a"), path(name));
  expect(cave(command)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(["a", "hard", "cave-2.txt"].map(read)).toEqual([TITLED, TITLED, TITLED]);
  expect(readdirSync(folder)).toHaveLength(5);
  expect(cave(`${command} --force`).status).toBe(0);
});

test("taking one cave out of a file of several never overwrites the others without --force", () => {
  const graphs = [6, 8, 10].map((rooms) => textOf(generated(rooms), "graph6"));
  const { cave, read } = workspace({ "all.g6": graphs.join("") });
  const command = "convert all.g6 --pick 2 -o all.g6";
  expect(cave(command)).toMatchObject({ status: 2, stderr: expect.stringContaining("would lose its other caves") });
  expect(read("all.g6")).toBe(graphs.join(""));
  expect([cave(`${command} --force`).status, read("all.g6")]).toEqual([0, graphs[1]]);
});

test("a file written onto itself is edited in place, or converted if that loses nothing", () => {
  const { cave, read, write } = workspace({
    "a.txt": TITLED,
    "b.txt": PRISM,
    "c.json": JSON.stringify({ version: 1, ...TEN }),
  });
  expect([cave("convert a.txt -o a.txt").status, read("a.txt")]).toEqual([0, TITLED]);
  expect(cave("convert a.txt --header short -o a.txt").stderr).toContain("would lose");
  write("a.txt", TITLED.replace("6 1 1", "6"));
  cave("convert a.txt --header full -o a.txt");
  expect(read("a.txt")).toBe(TITLED.replace("6 1 1", "6 2 1"));
  expect(cave("convert b.txt --to dot -o b.txt").status).toBe(2);
  expect([cave("convert b.txt --to json -o b.txt").status, read("b.txt")[0]]).toEqual([0, "{"]);
  expect([cave("layout c.json -o c.json").status, read("c.json")]).toEqual([0, expect.stringContaining("position")]);
});

test.each(
  Object.entries({
    CRLF: slipped(TITLED).replaceAll("\n", "\r\n"),
    CR: slipped(TITLED).replaceAll("\n", "\r"),
    "a BOM": `\ufeff${slipped(TITLED)}`,
    "no final newline": slipped(PRISM).trimEnd(),
    "other bytes": Buffer.from(slipped(CYRILLIC.toString("latin1")), "latin1"),
    "UTF-16": Buffer.from(`\ufeff${slipped(TITLED)}`, "utf16le"),
  }),
)("with %s the diff gives what --write gives", (_, content) => {
  const { cave, path } = workspace({ "my caves/a.txt": content });
  const file = path("my caves/a.txt");
  const { stdout } = cave(["fix", file, "--diff"], { encoding: "latin1" });
  expect(stdout).toMatch(/^--- \.\/my caves\/a.txt\t\n/);
  const patched = applyPatch(readFileSync(file, "latin1"), stdout, { autoConvertLineEndings: false });
  cave(["fix", file, "--write"]);
  expect(patched).toBe(readFileSync(file, "latin1"));
});

test("in GitHub Actions no line of a diff can be a workflow command", () => {
  const input = `::error::forged\n${slipped(PRISM)}`;
  const { stdout } = workspace().cave("fix - --diff", { input, env: { GITHUB_ACTIONS: "true" } });
  expect(stdout).toMatch(/^::stop-commands::([\w-]{36})\n--- .*\n::\1::\n$/s);
});

test("a doubtful file is written only with --force, which says what it was taken for", () => {
  const row = (room) => [room, ...[1, 2, 3, 9, 10, 11].map((step) => ((room + step - 1) % 12) + 1)].join(" ");
  const table = Array.from({ length: 12 }, (_, index) => `${row(index + 1)}\n`).join("");
  const { cave, read } = workspace({ "a.txt": table });
  for (const command of ["fix a.txt", "fix a.txt --write", "convert a.txt", "layout a.txt", "render a.txt --force"])
    expect(cave(command)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("unclear-layout") });
  expect(read("a.txt")).toBe(table);
  for (const command of ["fix a.txt --force", "convert a.txt --force"])
    expect(cave(command)).toMatchObject({
      stdout: expect.stringMatching(/\d/),
      stderr: expect.stringContaining("because of --force"),
    });
  expect(cave("convert a.txt --force --to uci").stderr).not.toContain("because of --force");
});

test.each(["convert a.txt --to json", "fix a.txt", "analyze a.txt"])("`cave %s` says what it assumed", (line) => {
  const { cave } = workspace({ "a.txt": "---P\nWGP-\n----\n--P-\n" });
  expect(cave(line)).toMatchObject({ status: 0, stderr: expect.stringMatching(/^note: a.txt:4.*lower left/m) });
});
