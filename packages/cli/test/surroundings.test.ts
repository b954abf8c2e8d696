import { closeSync, linkSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { COMMAND, ROOT, workspace } from "./run.js";
import { exceptOnWindows } from "./systems.js";

const GENERATE = "generate --rooms 8 --seed 1 -o out/a.txt";

/** Runs a script in a workspace after some code that stands in for the system. */
function runAfter(code, args, script = COMMAND) {
  const place = workspace({ "out/a.txt": "old", "first.cjs": `const fs = require("fs"); ${code}` });
  const result = place.run(process.execPath, ["--require", place.path("first.cjs"), script, ...args.split(" ")]);
  return { ...result, text: place.read("out/a.txt"), left: readdirSync(place.path("out")) };
}

test.each(["0", "false"])("FORCE_COLOR=%s turns colour off", (FORCE_COLOR) => {
  expect(workspace().cave("validate caves/10.txt", { env: { FORCE_COLOR } }).stdout).toMatch(/^caves.10.txt: valid/);
});

test("on Windows a rename waits for a locked file, but not for ever", () => {
  const locked = (times) => `Object.defineProperty(process, "platform", { value: "win32" });
    const rename = fs.renameSync; let tries = 0;
    fs.renameSync = (from, to) => { if (tries++ < ${times}) throw Object.assign(new Error("locked"), { code: "EPERM" }); rename(from, to); };`;
  expect(runAfter(locked(3), GENERATE)).toMatchObject({
    status: 0,
    text: expect.stringMatching(/^8/),
    left: ["a.txt"],
  });
  expect(runAfter(locked(Infinity), GENERATE)).toMatchObject({ status: 2, text: "old", left: ["a.txt"] });
});

exceptOnWindows("a program cannot send itself Ctrl+C there")(
  "Ctrl+C during a write leaves the old file, and nothing else",
  () => {
    const interrupt = `fs.fsyncSync = () => process.kill(process.pid, "SIGINT");`;
    expect(runAfter(interrupt, GENERATE)).toMatchObject({ signal: "SIGINT", stderr: "", text: "old", left: ["a.txt"] });
  },
);

test("a write that breaks a hard link says so", () => {
  const typo = PRISM.replace("2 1 3 6", "2 1 3 4");
  const { cave, path, read } = workspace({ "a.txt": typo });
  linkSync(path("a.txt"), path("b.txt"));
  expect(cave("fix a.txt --write -q").stderr).toMatch(/^warning: a.txt had a hard link.*\n$/);
  expect([read("a.txt"), read("b.txt")]).toEqual([PRISM, typo]);
  expect(cave("fix b.txt --write -q")).toMatchObject({ status: 0, stderr: "" });
});

exceptOnWindows("it has no /dev/stdout")("-o /dev/stdout adds to the log that the output goes to", () => {
  const { cave, path, read } = workspace({ log: "old\n", "a.txt": PRISM });
  const log = openSync(path("log"), "a");
  for (const name of ["/dev/stdout", "/dev/fd/1"])
    cave(`convert a.txt --to text -o ${name}`, { stdio: ["ignore", log, "pipe"] });
  closeSync(log);
  expect(read("log")).toBe(`old\n${PRISM}${PRISM}`);
});

test("slow work shows no progress in a log", () => {
  const slow = "let now = Date.now(); Date.now = () => (now += 5000);";
  expect(runAfter(slow, "analyze --grid 6x6 --seed 1")).toMatchObject({ status: 0, stderr: "" });
});

test.each(["18.20.0", "20.18.3", "21.7.3", "22.11.0", "23.11.0"])("set-up stops at once on Node %s", (version) => {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" });`;
  expect(runAfter(pretend, "", join(ROOT, "scripts/setup.js"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`and this is ${version}.`),
  });
});
