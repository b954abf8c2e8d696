import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { csvRow } from "../../classroom/src/pages/csv.js";
import { workspace } from "./run.js";
import { exceptOnWindows, onlyOnLinux } from "./systems.js";

/** An agent that runs `body` for each percept. `world` counts the worlds of its process from 1. */
const agent = (body, { over = "", start = "" } = {}) => `
  const fs = require("node:fs");
  const say = (text) => fs.writeSync(1, text + "\\n");
  let world = 0;
  ${start}
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    if (line === "new") world++;
    else if (line.startsWith("over")) { ${over} }
    else { ${body} }
  });`;

function course(source, count = 3) {
  const place = workspace({ "agent.cjs": source });
  place.cave(`generate --grid 4x4 --count ${count} --seed 1 -o worlds`);
  const score = (flags = "", options = {}) => place.cave(`score worlds --rules uci ${flags}-- node agent.cjs`, options);
  const worlds = (flags = "", options = {}) =>
    JSON.parse(score(`--format json ${flags}`, options).stdout).agents[0].worlds;
  return { ...place, score, worlds };
}

const outcomes = (worlds) => worlds.map(({ outcome }) => outcome);

test("an agent is told new, the percepts and its score, and JSON has each world", () => {
  const { score, read } = course(
    agent('say(" Climb\\r")', { start: 'process.stdin.on("data", (text) => fs.appendFileSync("heard", text));' }),
    2,
  );
  const { agents } = JSON.parse(score("--format json ").stdout);
  const world = { path: expect.stringContaining("worlds"), score: -1, steps: 1, outcome: "left" };
  expect(agents).toMatchObject([{ name: "node agent.cjs", mean: -1, deviation: 0, worlds: [world, world] }]);
  expect(read("heard")).toMatch(/^(new\n[01]{5}\nover -1\n){2}$/);
});

test("--run starts agents through the shell, and the words after -- are never patterns", () => {
  const { cave, read } = course(agent('say("quit")', { start: 'fs.appendFileSync("words", process.argv[2]);' }), 1);
  const { stdout } = cave(["score", "wor*", "--run", 'node "agent.cjs" a', "--", "node", "agent.cjs", "*.cjs"]);
  expect(stdout).toMatch(/^1\. node "agent.cjs" a .*\n1\. node agent.cjs \*.cjs /m);
  expect(["a*.cjs", "*.cjsa"]).toContain(read("words"));
  const absent = cave("score worlds --run absent");
  expect(absent.stdout + absent.stderr).toMatch(/absent.*not (found|recognized)|cannot start absent/);
});

describe("with --tries", () => {
  // It wastes two actions in its first try at a world, one in its second, and so on.
  const learner = (fault = "") =>
    agent(`${fault}; say(step++ < 2 - tried ? "left" : "climb")`, {
      start: 'let [step, tried] = [0, 0]; process.stdin.on("data", (text) => fs.appendFileSync("heard", text));',
      over: '[step, tried] = [0, line.endsWith(" again") ? tried + 1 : 0];',
    });

  test("an agent can tell a new try from a new world, and the tries at a world are one sample", () => {
    const { score, read } = course(learner(), 2);
    const [{ mean, deviation, worlds }] = JSON.parse(score("--tries 3 --format json ").stdout).agents;
    expect(read("heard").replace(/^[01]{5}\n/gm, "")).toBe(
      "new\nover -3 again\nnew\nover -2 again\nnew\nover -1\n".repeat(2),
    );
    expect([mean, deviation, worlds.map((world) => world.try)]).toEqual([-2, 0, [1, 2, 3, 1, 2, 3]]);
    expect(score("--tries 3 -o a.csv ").stdout).toMatch(
      /^2 worlds with 3 tries each.*-3.0 on its first try, and -1.0 on/s,
    );
    expect(read("a.csv")).toMatch(/,reason,try\r?\n.*,-3,3,left,,,1\r?\n/);
    expect(score("--tries 1 --format json ").stdout).not.toContain('"try"');
  });

  test("a crash loses one try, and what the agent had learnt", () => {
    const worlds = course(learner("if (tried === 1) process.exit(3)"), 1).worlds("--tries 3 ");
    expect(worlds.map(({ score }) => score)).toEqual([-3, -1000, -3]);
  });
});

test("the bot is ranked beside an agent, with a margin", () => {
  const { stdout } = course(agent('say("forward")'), 30).score("--bot ");
  expect(stdout).toMatch(/^1\. bot .*\n2\. node agent\.cjs /m);
  expect(stdout).toMatch(/bot leads node agent\.cjs by [\d.]+ ± [\d.]+: this is unlikely to be luck/);
});

describe("an agent loses only that world when it", () => {
  const faults = [
    [test, "crashes", "process.exit(3)", "crashed", "status 3"],
    [test, "hangs", "for (;;);", "timed-out", "within 1 s"],
    [
      exceptOnWindows("Node cannot close it there"),
      "closes its output",
      "fs.closeSync(1)",
      "crashed",
      "closed its output",
    ],
    [test, "answers nonsense", 'say("dance")', "bad-action", '"dance"'],
    [test, "floods its output", 'process.stdout.write("x".repeat(1e7))', "bad-action", "flooded"],
    [test, "ends no line", 'fs.writeSync(1, "climb")', "timed-out", "no line break"],
    [test, "does not flush", 'process.on("exit", () => say("climb"))', "timed-out", "flush the output"],
  ];
  for (const [check, name, fault, outcome, reason] of faults)
    check(name, () => {
      const worlds = course(agent(`if (world !== 2) say("climb"); else { fs.writeSync(2, "oops"); ${fault} }`)).worlds(
        "--timeout 1 ",
      );
      expect(outcomes(worlds)).toEqual(["left", outcome, "left"]);
      expect(worlds[1]).toMatchObject({ reason: expect.stringContaining(reason), stderr: "oops" });
      expect(worlds[1].score).toBeLessThanOrEqual(-1000);
    });
});

test("an agent that floods its output with good actions loses", () => {
  const flood =
    'const go = () => process.stdout.write("climb\\n".repeat(5000), go); go(); process.stdout.on("error", () => {});';
  expect(outcomes(course(flood, 2).worlds())).toEqual(["bad-action", "bad-action"]);
});

test("only the end of a flood on standard error is kept", () => {
  const [world] = course(agent('process.stderr.write("x".repeat(5e6) + "end", () => process.exit(1))'), 1).worlds();
  expect(world.stderr).toBe(`${"x".repeat(1997)}end`);
});

test.each([
  ["a second answer", agent('say("climb\\nforward")')],
  ["an answer to over", agent('say("climb")', { over: 'say("bye")' })],
  ["an action as the answer to over", agent('say("climb")', { over: 'say("grab")' })],
])("%s does not leak into the next world", (_, source) => {
  const { stdout, stderr } = course(source).score("--format json ");
  expect(JSON.parse(stdout).agents[0].worlds.map(({ score }) => score)).toEqual([-1, -1, -1]);
  expect(stderr).toContain("a line that was not asked for");
});

test("an agent may start slowly, and may leave after each world", () => {
  const start = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);";
  const { worlds } = course(agent('say("climb")', { start, over: "process.exit(0)" }), 2);
  expect(outcomes(worlds("--timeout 1 "))).toEqual(["left", "left"]);
});

test("an agent with a memory scores the same on any number of cores", () => {
  const { worlds, write } = course(
    agent('say(steps++ % 7 < world % 5 ? "left" : "climb")', { start: "let steps = 0;" }),
    120,
  );
  const [few, many] = [1, 16].map((cores) => {
    write("cores.cjs", `require("node:os").availableParallelism = () => ${cores};`);
    return worlds("", { env: { NODE_OPTIONS: "--require ./cores.cjs" } });
  });
  expect(many).toEqual(few);
  expect(new Set(few.map(({ score }) => score)).size).toBeGreaterThan(1);
});

test("an agent's text stays text in a terminal and a spreadsheet", () => {
  const { stdout } = course(agent('console.error("\\x1b[2Jwiped"); say("\\x1b[31mred")'), 1).score();
  expect(stdout).toMatch(/red.*wiped/s);
  expect(stdout).not.toContain("\x1b");
  expect(csvRow(["=1+1", " @a", 'a,"b"', "a;=b", -5, "-5", undefined])).toBe(`'=1+1,' @a,"a,""b""","a;'=b",-5,'-5,\n`);
});

test.each([
  ["score worlds", 2, "there is no agent"],
  ["score -- node agent.cjs", 2, "no worlds are named"],
  ["score worlds -- ./absent", 2, "cannot start ./absent"],
  ["score worlds node agent.cjs", 2, 'every shell: cave score worlds --run "node agent.cjs"\n'],
  ["score worlds --bot --rules uci java -cp . A", 2, 'cave score worlds --bot --rules uci --run "java -cp . A"\n'],
  ["score worlds node -e f(1)", 2, 'cave score worlds "--" node -e "f(1)"\n'],
  ["score worlds --bot --rule uci", 2, "Did you mean --rules?"],
  ["score worlds wrolds --bot", 2, "cannot read wrolds"],
  ["score worlds --bot --tries 0", 2, "from 1 to 1000"],
  ["score worlds --bot --timeout 0", 2, "It must be a number of seconds"],
  ["score worlds --bot -o scores.pdf", 2, ".html"],
  ["score caves/10.txt --bot", 1, "is a tunnel cave"],
])("%s is refused", (line, status, message) => {
  expect(course("", 1).cave(line)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

describe("no process outlives a run", () => {
  const testOnLinux = onlyOnLinux("only Linux lists a process's children");
  const start = `
    const pids = [false, true].map((detached) => {
      const child = require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached, stdio: "inherit" });
      child.unref();
      return child.pid;
    });
    fs.writeFileSync("pids.tmp", [process.pid, ...pids].join(" "));
    fs.renameSync("pids.tmp", "pids");`;
  const isRunning = ({ run }, pid) => /\) [^ZX]/.test(run("cat", [`/proc/${pid}/stat`]).stdout);

  for (const ending of ["itself", "a closed output", "SIGINT", "SIGTERM", "SIGHUP"])
    testOnLinux(`a run that ends by ${ending} leaves none`, async () => {
      const isSignal = ending.startsWith("SIG");
      const place = course(agent(isSignal ? "for (;;);" : 'say("quit")', { start }), 1);
      let cave: ChildProcess;
      const ended = place.live("score worlds --timeout 60 -- node agent.cjs", (child) => {
        cave = child;
      });
      if (ending === "a closed output") cave.stdout.destroy();
      await expect.poll(() => existsSync(place.path("pids")), { timeout: 20_000 }).toBe(true);
      if (isSignal) cave.kill(ending);
      expect(await ended).toMatchObject({ status: isSignal ? null : 0, stderr: "" });
      const pids = place.read("pids").split(" ");
      await expect.poll(() => pids.filter((pid) => isRunning(place, pid)), { timeout: 5000 }).toEqual([]);
    });
});

test("each file that a shell puts after --agent is an agent, and each that cannot be built is named", () => {
  const { cave, write } = course("");
  for (const name of ["a.py", "b.py"]) write(name, "pass");
  const { status, stderr } = cave("score worlds --agent a*.py b.py");
  expect([status, stderr.match(/\w\.py(?= has no class)/g)]).toEqual([2, ["a.py", "b.py"]]);
});
