import { chmodSync, cpSync, lstatSync, readdirSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { generated, PRISM, textOf } from "../../engine/test/caves.js";
import { COMMAND, workspace } from "./run.js";
import { exceptOnWindows } from "./systems.js";

const SMALL_HEAP = { env: { NODE_OPTIONS: "--max-old-space-size=512" } };

test.each([
  ["a header that claims 10^12 rooms", "1000000000000\n1 2 3 4\n", "1,000,000,000,000 rooms"],
  ["a 300 MB file", "", "larger than 256 MB"],
  ["JSON nested 100,000 deep", "[".repeat(100_000), "nested"],
  ["an XML entity bomb", '<!DOCTYPE g [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><graphml>&b;</graphml>', "entities"],
])("%s is refused clearly on a small heap", (_, content, words) => {
  const { cave, path } = workspace({ bad: content });
  if (content === "") truncateSync(path("bad"), 300e6);
  expect(cave("validate bad", SMALL_HEAP)).toMatchObject({
    status: 1,
    stderr: "",
    stdout: expect.stringContaining(words),
  });
});

test("an endless standard input stops at the limit, as a cave and as moves", async () => {
  const { live } = workspace();
  const endless =
    (text) =>
    ({ stdin }) => {
      const chunk = Buffer.alloc(1 << 20, text);
      const pour = () => stdin.write(chunk, (error) => error || setImmediate(pour));
      pour();
    };
  expect(await live("validate -", endless("y\n"), SMALL_HEAP)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("too-large"),
  });
  expect(await live("play --seed 1", endless("\0"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("more than 1 MB"),
  });
});

describe("a write", () => {
  const GENERATE = "generate --rooms 1000 --seed 1 -o out/a.txt";

  test("that runs out of space leaves the old file whole, and nothing else", () => {
    const full = `const fs = require("fs"), write = fs.writeFileSync; fs.writeFileSync = (file, text) => { write(file, text.slice(0, 10)); throw Object.assign(new Error("full"), { code: "ENOSPC" }); };`;
    const { run, read, path } = workspace({ "out/a.txt": "old", "full.cjs": full });
    expect(run(process.execPath, ["--require", path("full.cjs"), COMMAND, ...GENERATE.split(" ")])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: cannot write out\/a.txt: /),
    });
    expect([read("out/a.txt"), readdirSync(path("out"))]).toEqual(["old", ["a.txt"]]);
  });

  test("that is killed half way leaves the old file whole", () => {
    const dying = `const fs = require("fs"), write = fs.writeFileSync; fs.writeFileSync = (file, text) => { write(file, text.slice(0, 10)); process.kill(process.pid, "SIGKILL"); };`;
    const { cave, read } = workspace({ "out/a.txt": "old", "dying.cjs": dying });
    // Windows has no signals, and gives a killed program the status 1.
    expect(cave(GENERATE, { env: { NODE_OPTIONS: "--require ./dying.cjs" } })).toMatchObject({
      ...(process.platform === "win32" ? { status: 1 } : { signal: "SIGKILL" }),
      stderr: "",
    });
    expect(read("out/a.txt")).toBe("old");
  });

  exceptOnWindows("a folder has no mode there")("into a read-only folder leaves the old file whole", () => {
    // Root may write anywhere, so a copy of the command gives that up first.
    const { run, read, path, folder } = workspace({
      "out/a.txt": "old",
      "humble.cjs": "if (process.getuid() === 0) process.setuid(65534);",
    });
    cpSync(dirname(COMMAND), path("cli"), { recursive: true });
    for (const [target, mode] of [
      [folder, 0o755],
      [path("out/a.txt"), 0o666],
      [path("out"), 0o555],
    ])
      chmodSync(target, mode);
    const result = run(process.execPath, ["--require", path("humble.cjs"), "cli/cave.cjs", ...GENERATE.split(" ")]);
    chmodSync(path("out"), 0o755);
    expect(result).toMatchObject({ status: 2, stderr: "error: cannot write out/a.txt: permission is denied\n" });
    expect(read("out/a.txt")).toBe("old");
  });

  test("into a folder that does not exist is refused", () => {
    const { cave, folder } = workspace();
    expect([cave(GENERATE).status, readdirSync(folder)]).toEqual([2, ["caves"]]);
  });

  exceptOnWindows("files have no modes there, and links need an administrator")(
    "keeps the file's mode, and goes through a symbolic link, even one to a file not yet there",
    () => {
      const { cave, read, path } = workspace({ "out/a.txt": "old" });
      chmodSync(path("out/a.txt"), 0o640);
      for (const name of ["a.txt", "new.txt"]) {
        symlinkSync(`out/${name}`, path(name));
        cave(`convert - -o ${name}`, { input: PRISM });
        expect([lstatSync(path(name)).isSymbolicLink(), read(`out/${name}`)]).toEqual([true, PRISM]);
      }
      expect(statSync(path("out/a.txt")).mode & 0o777).toBe(0o640);
    },
  );
});

test("escape codes in a description or a file name never reach the terminal, and forge no annotation", () => {
  const nasty = "::error::forged ##[error]too \x1b]0;title\x07\x9b31m";
  // Windows allows no colon and no code below 32 in a name.
  const name = process.platform === "win32" ? "##[error]too \x9b31m.txt" : `${nasty}\n::warning::again.txt`;
  const json = textOf({ ...generated(6, 1, { descriptions: [nasty] }), name: nasty }, "json");
  const { cave } = workspace({
    [name]: PRISM.replace("2 1 3 6\nA", `2 1 3 4 ${nasty}\n${nasty}`),
    "a.json": json,
    "b.json": json.replace('"kind"', `${JSON.stringify(nasty)}: 1, "kind"`),
  });
  const calls = [
    ...["pretty", "short", "json", "github", "sarif"].map((format) => [
      "validate",
      name,
      "b.json",
      `${name}.gone`,
      "--format",
      format,
    ]),
    ["fix", name, "-o", "fixed.txt"],
    ["analyze", name],
    ["play", "a.json", "--seed", nasty],
    [name],
  ];
  for (const args of calls) {
    const { stdout, stderr } = cave(args);
    const lines = (stdout + stderr).split("\n");
    expect(
      lines.filter((line) => /\p{Cc}/u.test(line) || line.includes("##[")),
      args[0],
    ).toEqual([]);
    expect(
      lines.filter((line) => /^\s*::/.test(line) && !/^::\w+ file=[^:,]+,line=\d+,/.test(line)),
      args[0],
    ).toEqual([]);
  }
  for (const format of ["text", "json", "dot", "graphml"])
    expect(cave(`convert a.json --to ${format}`).stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test("a file of several graphs is checked whole, and converted one at a time", () => {
  const { cave } = workspace({ "all.g6": [6, 8, 10].map((rooms) => textOf(generated(rooms), "graph6")).join("") });
  expect(cave("validate all.g6").stdout).toMatch(/^all.g6 #1: valid.*#3: valid.*Checked 3 caves: all passed/s);
  expect(cave("convert all.g6 --pick 2").stdout).toMatch(/^8\n1 \d \d \d\n\w/);
  expect(["convert all.g6", "convert all.g6 --pick 4", "fix all.g6 --write"].map((args) => cave(args).status)).toEqual([
    2, 2, 2,
  ]);
});
