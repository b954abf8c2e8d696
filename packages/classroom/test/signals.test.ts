import { mkdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { canShareJvm, withShims } from "../src/programs/build-java.js";
import { Dialogue, Habits } from "../src/programs/dialogue.js";
import { Launcher } from "../src/programs/launcher.js";
import { capacityOf } from "../src/system/capacity.js";
import { Child } from "../src/system/child.js";
import { shimPath } from "../src/system/toolchain.js";

const WITHOUT_PROC = { look: () => "hidden", usage: () => undefined };
const NEVER = 1e9;

/** Talks to a Node program that only its signals tell about, since silence is never a prompt or a hang. */
async function talkTo(code, work = NEVER) {
  const command = [process.execPath, "--require", shimPath("grade", "preload.cjs"), "--input-type=module", "-e", code];
  const child = await Child.start({ command, env: { CAVE_REPORT_USAGE: "1" } });
  onTestFinished(child.kill);
  return new Dialogue(child, new Habits(), { newPrompt: NEVER, knownPrompt: NEVER, reply: NEVER, work }, WITHOUT_PROC);
}

const LINES = `import { createInterface } from "node:readline"; const lines = createInterface(process.stdin, process.stdout);`;
const SAY = "const say = (text) => process.stdout.write(text);";

test.each([
  ["readline", `${LINES} const ask = (prompt) => new Promise((done) => lines.question(prompt, done));`],
  [
    "readline/promises, while a clock ticks",
    `import { createInterface } from "node:readline/promises"; import { stdin, stdout } from "node:process";
    const lines = createInterface(stdin, stdout), ask = (prompt) => lines.question(prompt); setInterval(() => {}, 1000);`,
  ],
  [
    "events, with a time limit for the answer",
    `const ask = (prompt) => new Promise((done) => {
      say(prompt); const limit = setTimeout(done, 30_000, "nothing");
      process.stdin.once("data", (data) => { clearTimeout(limit); done(String(data).trim()); }); });`,
  ],
  [
    "iteration",
    `const chunks = process.stdin.setEncoding("utf8")[Symbol.asyncIterator]();
    const ask = async (prompt) => { say(prompt); return (await chunks.next()).value.trim(); };`,
  ],
  [
    "readSync, a byte at a time",
    `import { readSync } from "node:fs";
    const ask = (prompt) => { say(prompt); let line = ""; const byte = Buffer.alloc(1);
      while (readSync(0, byte, 0, 1) && byte[0] !== 10) line += byte; return line; };`,
  ],
])("a Node game is seen to read through %s, and sits through no pause", async (_, ask) => {
  const run = await talkTo(`${SAY} ${ask} import { setTimeout as pause } from "node:timers/promises";
    setTimeout(say, 2000, "b"); setTimeout(say, 1000, "a");
    for (let dots = 0; dots < 3; dots++) { await pause(5000); say("."); }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1e7);
    say(await ask("Move? ")); say(await ask(" to? ")); process.exit(3);`);
  expect(await run.read()).toMatchObject({ text: "ab...Move? ", state: "waiting" });
  expect(await run.send("fly")).toMatchObject({ text: "fly to? ", state: "waiting" });
  expect(await run.send("17")).toMatchObject({ text: "17", state: "exited", exitCode: 3 });
});

test("a Node game ends when it stops listening, after its last timer", async () => {
  const run = await talkTo(`${LINES} lines.on("line", () => { lines.close(); setTimeout(console.log, 1e7, "Bye"); });`);
  await run.read();
  expect(await run.send("")).toMatchObject({ text: "Bye\n", state: "exited", exitCode: 0 });
});

test.each([
  ["works", "for (;;);", 500],
  ["fills the memory", "const all = []; while (all.length < 12) all.push(Buffer.alloc(1e8, 1)); for (;;);", NEVER],
])("a game that %s without end has hung", async (_, loop, work) => {
  const run = await talkTo(`${LINES} console.log("Dealing"); ${loop}`, work);
  expect(await run.read()).toMatchObject({ text: "Dealing\n", state: "hung" });
});

test("what a game saves does not reach the next game", async () => {
  const { path } = workspace({
    "game/game.cjs": 'fs = require("fs"); fs.appendFileSync("log", "+"); console.log(fs.readFileSync("log", "utf8"));',
    "game/log": "old",
  });
  mkdirSync(path("scratch"));
  const plan = { starter: () => ({ command: [process.execPath, "game.cjs"] }), cwd: ".", caveFiles: [] };
  const launcher = new Launcher(path("game"), path("scratch"), plan, () => false);
  onTestFinished(() => launcher.close());
  for (let game = 0; game < 2; game++) {
    const run = await launcher.start("");
    expect((await run.read()).text).toBe("old+\n");
    run.stop();
  }
});

test.each([
  ["Thread.sleep(n * 50); myThread.sleep(2); sleep(3);", "cavegrade.Host.sleep(n * 50); myThread.sleep(2); sleep(3);"],
  ["java.util.concurrent.TimeUnit.SECONDS.sleep(1);", "cavegrade.Host.sleep(1);"],
  ['say("System.exit(0)"); System\n.exit(1);', 'say("System.exit(0)"); cavegrade.Host.exit\n(1);'],
  ["Console c = System.console();", "cavegrade.Console c = cavegrade.Console.get();"],
  [
    "class Console { java.io.Console c = System.console(); }",
    "class Console { cavegrade.Console c = cavegrade.Console.get(); }",
  ],
])("Java's %s calls the shims", (text, wanted) => expect(withShims(text, text)).toBe(wanted));

test.each([
  ["import java.util.*; import java.nio.file.Files; Thread.sleep(1); System.exit(0);", true],
  ["import java.util.concurrent.ThreadLocalRandom;", true],
  ["new Thread(clock).start();", false],
  ["import java.util.concurrent.*;", false],
  ["import java.util.logging.Logger;", false],
  ["Runtime.getRuntime().addShutdownHook(hook);", false],
  ["Locale.setDefault(Locale.FRANCE);", false],
])("whether games with %s can share a JVM is %s", (code, wanted) => expect(canShareJvm(code)).toBe(wanted));

test("games fit the memory and the processors at hand", () => {
  expect(capacityOf(768, 64, 0.5)).toEqual({ usualGames: 1, mostGames: 2, megabytesEach: 256 });
  expect(capacityOf(8192, 8)).toEqual({ usualGames: 5, mostGames: 5, megabytesEach: 1024 });
  expect(capacityOf(65_536, 2)).toEqual({ usualGames: 4, mostGames: 16, megabytesEach: 1024 });
});
