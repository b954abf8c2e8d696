import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { buildWith } from "../../classroom/src/programs/build.js";
import { missingIn, namesIn } from "../../classroom/src/programs/cave-file.js";
import { copyFolder } from "../../classroom/src/programs/copy.js";
import { Dialogue, Habits } from "../../classroom/src/programs/dialogue.js";
import { findLaunchPlan } from "../../classroom/src/programs/find-launch-plan.js";
import { Launcher } from "../../classroom/src/programs/launcher.js";
import { rankMains, readSources } from "../../classroom/src/programs/sources.js";
import { Child } from "../../classroom/src/system/child.js";
import { workspace } from "./run.js";

const ASK = `const fs = require("fs"), say = (text) => fs.writeSync(1, text);
const ask = (prompt) => { say(prompt); const b = Buffer.alloc(99); return b.toString("utf8", 0, fs.readSync(0, b)).trim(); };
const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const show = (name) => { say(fs.readFileSync(name, "utf8").split("\\n")[2] + "\\n"); ask("Move? "); };`;
const TIME_LIMITS = { newPrompt: 1500, knownPrompt: 25, work: 20_000, reply: 20_000 };
const BLIND = { look: () => "hidden", usage: () => undefined };

async function talkTo(code, { limits = TIME_LIMITS, watch = undefined, habits = new Habits() } = {}) {
  const child = await Child.start({ command: [process.execPath, "-e", `${ASK} ${code}`] });
  onTestFinished(child.kill);
  await child.waitFor((output) => output !== "", 20_000);
  return new Dialogue(child, habits, limits, watch);
}

describe("a dialogue", () => {
  test.each([
    ["a blocking read", `say("Wait: "); nap(200); say("got " + ask("Room? "))`, undefined],
    ["a system that tells nothing", `say("Wait: "); nap(200); say("got " + ask("Room? "))`, BLIND],
    [
      "an event loop, which loses early input",
      `const lines = require("readline").createInterface(process.stdin, process.stdout); say("Wait: ");
      setTimeout(() => lines.question("Room? ", (line) => { say("got " + line); process.exit(); }), 200)`,
      undefined,
    ],
  ])("takes no pause for a prompt, with %s", async (_, code, watch) => {
    const run = await talkTo(code, { watch });
    expect(await run.read()).toMatchObject({ text: "Wait: Room? ", state: "waiting" });
    expect(await run.send("7")).toMatchObject({ text: "got 7", state: "exited", exitCode: 0 });
    expect(await run.send("8")).toMatchObject({ text: "", state: "exited" });
  });

  test("learns a prompt from silence, whatever its numbers", async () => {
    const habits = new Habits();
    await (await talkTo(`ask("Room 12? ")`, { watch: BLIND, habits })).read();
    const limits = { ...TIME_LIMITS, newPrompt: 1e6 };
    const run = await talkTo(`ask("Room 3? ")`, { watch: BLIND, habits, limits });
    expect((await run.read()).state).toBe("waiting");
  });

  test("gives each line its own reply, with the prompt after any complaint", async () => {
    const run = await talkTo(`for (;;) fs.writeSync(2, "not " + ask("> ") + "\\n")`);
    await run.read();
    for (let turn = 0; turn < 100; turn++) expect((await run.send(String(turn))).text).toBe(`not ${turn}\n> `);
  });

  test("ends at a flood", async () => {
    const run = await talkTo(`for (;;) say("again ".repeat(99))`);
    expect((await run.read()).state).toBe("flooded");
  });

  test("ends at a hang", async () => {
    const run = await talkTo(`say("Dealing"); nap(1e6)`, { limits: { ...TIME_LIMITS, work: 100, reply: 200 } });
    expect(await run.read()).toMatchObject({ text: "Dealing", state: "hung" });
  });
});

describe("the cave file", () => {
  const place = (code) => {
    const { path } = workspace({ "game/game.cjs": `${ASK} ${code}` });
    mkdirSync(path("scratch"));
    const starter = (copy, ...args) => ({ command: [process.execPath, `${copy}/game.cjs`, ...args] });
    const search = { folder: path("game"), scratch: path("scratch"), header: "short", isOutOfTime: () => false };
    return { path, search, plan: { starter, cwd: ".", caveFiles: [] } };
  };

  test.each([
    ["an exception", `show("data/" + "deep/den")`, [], "data/deep/den"],
    ["an exception, above the folder", `show("../den.txt")`, [], "../den.txt"],
    ["a path beside the script", `show(__dirname + "/den")`, [], "den"],
    ["a literal", `try { show("den.txt") } catch { say("Oops") }`, ["art.txt", "den.txt"], "den.txt"],
    ["a question", `show(ask("Which file? "))`, [], "cave.txt"],
    ["an argument", `process.argv[2] ? show(process.argv[2]) : say("Usage")`, [], "cave.txt"],
    ["an exception after a title page", `ask("Press Enter"); show("den")`, [], "den"],
  ])("is found from %s", async (_, code, names, name) => {
    const { search, plan, path } = place(code);
    expect(await findLaunchPlan(plan, { ...search, names })).toMatchObject({
      reached: "cave",
      plan: { caveFiles: [name] },
    });
    expect(readdirSync(path("game"))).toEqual(["game.cjs"]);
  });

  test("is never written outside the copy", async () => {
    const outside = workspace().path("den.txt");
    const { search, plan } = place(`show(${JSON.stringify(outside)})`);
    await expect(findLaunchPlan(plan, { ...search, names: [] })).rejects.toThrow("outside its folder");
    expect(existsSync(outside)).toBe(false);
  });

  test("is each open run's own", async () => {
    const { search, plan } = place(`show("den")`);
    const launcher = new Launcher(search.folder, search.scratch, { ...plan, caveFiles: ["den"] }, () => false);
    onTestFinished(() => launcher.close());
    const runs = [await launcher.start("\n\nfirst"), await launcher.start("\n\nsecond")];
    expect(await Promise.all(runs.map((run) => run.read()))).toMatchObject([
      { text: "first\nMove? " },
      { text: "second\nMove? " },
    ]);
  });

  test.each([
    [
      'Exception in thread "main" java.io.FileNotFoundException: C:\\My Work\\c.txt (No such file or directory)',
      "C:\\My Work\\c.txt",
    ],
    ["Error: src/c.txt (No such file or directory)", "src/c.txt"],
    ["java.nio.file.NoSuchFileException: c.txt", "c.txt"],
    ["FileNotFoundError: [Errno 2] No such file or directory: 'C:\\\\a\\\\c.txt'", "C:\\a\\c.txt"],
    ["c.txt: No such file or directory", "c.txt"],
  ])("is named by %s", (line, name) => expect(missingIn(line)).toEqual([name]));

  test("is likelier to be called a cave than a score", () => {
    expect(namesIn(["scores.txt", "Hello.", "a.txt", "cave.txt"])).toEqual(["cave.txt", "a.txt", "scores.txt"]);
  });
});

describe("a hand-in", () => {
  test("starts at the main that leads to the player's input", () => {
    const files = {
      "src/Room.java": "class Room { public static void main(String[] a) {} }",
      "src/GameTest.java": "class GameTest { public static void main(String[] a) { new Game(); } }",
      "src/Game.java": "class Game { Room room; Scanner in = new Scanner(System.in); /* void main( */ }",
      "src/Driver.java": "class Driver { public static void main(String[] a) { new Game(); } }",
      "tools/plot.py": "print(1)",
    };
    expect(rankMains(readSources(workspace(files).folder, Object.keys(files)))[0].path).toBe("src/Driver.java");
  });

  test("is copied without clutter, and without what its links lead out to", () => {
    const { path } = workspace({ "game/a.txt": "a", "game/.git/HEAD": "", "other/b.txt": "b" });
    symlinkSync(path("other"), path("game/out"), "junction");
    symlinkSync(path("game"), path("game/loop"), "junction");
    expect(copyFolder(path("game"), path("copy"))).toEqual(["a.txt"]);
  });

  test("is refused when it is too large", () => {
    const { path } = workspace({ "game/film.mp4": "" });
    truncateSync(path("game/film.mp4"), 201 * 2 ** 20);
    expect(() => copyFolder(path("game"), path("copy"))).toThrow("200 MB");
  });
});

describe("cave grade", () => {
  test("reports each program that it cannot play, with the compiler's message", () => {
    const { cave } = workspace({ "ada/game.js": "let room = ;", "bo/essay.txt": "Sorry." });
    const { status, stdout } = cave("grade ada bo --format json");
    const [ada, bo] = JSON.parse(stdout).programs.map(({ checks }) => checks[0]);
    expect(ada).toMatchObject({ status: "unknown", message: "game.js does not compile" });
    expect(ada.transcript).toMatch(/^game\.js:1\nlet room = ;[\s\S]*SyntaxError/);
    expect(bo.message).toContain("--run");
    expect(status).toBe(2);
  });

  test.each([
    ["grade nowhere", "there is no such file or folder"],
    ["grade caves/25.txt", "is not a folder"],
    ["grade caves --keys m", "such as m,s"],
    ["grade caves --cave-file ../../../x", "must name a file in the program's folder"],
  ])("refuses %s", (line, message) => {
    expect(workspace().cave(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("gives --build to the shell with its quotes, and shows why it failed", () => {
    const { folder } = workspace({ "fail now.cjs": 'console.error("no " + process.argv[2]); process.exit(1)' });
    return expect(buildWith('node "fail now.cjs" "such luck"', folder)).rejects.toMatchObject({
      quoted: ["no such luck"],
    });
  });

  test("leaves unknown what there was no time for, and names the flag", () => {
    const { cave } = workspace({ "ada/game.cjs": `${ASK} show("cave.txt")` });
    const { status, stdout } = cave("grade ada --time-limit 0.001 --format json");
    const [{ checks }] = JSON.parse(stdout).programs;
    expect(checks.at(-1)).toMatchObject({ status: "unknown", message: expect.stringContaining("--time-limit") });
    expect(status).toBe(2);
  });

  test("leaves no process and no folder when it is interrupted", async () => {
    const { path, write, live } = workspace();
    write("game/game.cjs", `${ASK} fs.writeFileSync(${JSON.stringify(path("pid"))}, "" + process.pid); nap(6e4);`);
    mkdirSync(path("tmp"));
    const pid = () => Number(readFileSync(path("pid"), "utf8"));
    const interrupt = async (cave) => {
      await vi.waitFor(() => expect(pid()).toBeGreaterThan(0), 20_000);
      cave.kill("SIGINT");
    };
    await live("grade game", interrupt, { env: { TMPDIR: path("tmp") } });
    expect(readdirSync(path("tmp"))).toEqual([]);
    await vi.waitFor(() => expect(() => process.kill(pid(), 0)).toThrow(), 10_000);
  });
});
