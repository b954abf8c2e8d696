// What `cave score` adds to the time that an agent needs anyway.
import { readFileSync, writeFileSync } from "node:fs";
import { cave, isInstalled, median, notMeasured, repeat, report, run, scratch } from "./measure.js";

const WHAT = "score 10,000 worlds with a Python agent";

/** Wanders until it senses danger or gold, and walks back. Given a file's name, it adds what it hears to that file. */
const AGENT = `
import sys
log = open(sys.argv[1], "a") if len(sys.argv) > 1 else None
heard = []
for line in sys.stdin:
    if log: heard.append(line)
    if line[0] == "n": trail, home = [], None
    if line[0] not in "01": continue
    if home is None and (line[:3] != "000" or len(trail) > 20):
        home = ["climb"] + [{"left": "right"}.get(step, step) for step in trail] + ["left", "left", "grab"]
    if home is None:
        if line[3] == "1": trail.pop()
        trail.append("left" if line[3] == "1" else "forward")
    print(home.pop() if home else trail[-1], flush=True)
if log:
    log.buffer.raw.write("".join(heard).encode())
`;

/** Says the same lines to one process, and waits for each answer. It knows no rules and reads no worlds. */
const BARE = `
const [agent, heard] = process.argv.slice(2);
const turns = require("node:fs").readFileSync(heard, "utf8").match(/(?:[no].*\\n)*[01]{5}\\n/g);
const child = require("node:child_process").spawn("python3", [agent]);
let turn = 0;
const next = () => (turn < turns.length ? child.stdin.write(turns[turn++]) : child.stdin.end());
child.stdout.on("data", (bytes) => bytes.at(-1) === 10 && next());
next();
`;

if (isInstalled("python3")) {
  const [worlds, agent, bare, heard] = ["worlds", "agent.py", "bare.cjs", "heard.txt"].map(scratch);
  writeFileSync(agent, AGENT);
  writeFileSync(bare, BARE);
  cave(["generate", "--grid", "6x6", "--count", 10_000, "--seed", 1, "-o", worlds]);
  const score = (...more) =>
    cave(["score", worlds, "--rules", "uci", "--format", "json", "--", "python3", agent, ...more]);
  score(heard);
  const answers = readFileSync(heard, "utf8").match(/^[01]{5}$/gm).length;
  const pairs = repeat(5, () => ({ exchange: run(process.execPath, [bare, agent, heard]), scoring: score() }));
  const isWhole = pairs.every(({ exchange, scoring }) => {
    const [{ forfeits, worlds: played }] = JSON.parse(scoring.stdout).agents;
    return exchange.status === 0 && forfeits === 0 && played.reduce((sum, { steps }) => sum + steps, 0) === answers;
  });
  const seconds = median(pairs.map(({ scoring }) => scoring.seconds));
  const ratio = seconds / median(pairs.map(({ exchange }) => exchange.seconds));
  report(WHAT, `${seconds.toFixed(1)} s, ${ratio.toFixed(2)}× ${answers} bare answers`, "≤ 2×", isWhole && ratio <= 2);
} else notMeasured(WHAT, "python3");
