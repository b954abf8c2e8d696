// Students' agents in each language and for each course, played by `cave score --agent`.
import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { inRoot } from "../scripts/project.js";
import { cave, isInstalled, notMeasured, report, scratch } from "./measure.js";

/**
 * Between them the agents in bench/agents print, read stdin and write a log. Each turns both ways, climbs where it
 * cannot, shoots on a stench, and fetches the gold next door. One that is not made afresh for a world goes astray.
 * Those for Holder's course also learn: after a death they climb out at once.
 */
const AGENTS = [
  ["python3", "uci", "MyAI.py"],
  ["python3", "holder", "Agent.py"],
  ["python3", "holder", "PyAgent.py"],
  ["javac", "uci", "MyAI.java"],
  ["javac", "holder", "Agent.java"],
  ["g++", "uci", "MyAI.cpp"],
  ["g++", "holder", "Agent.cc"],
];

const WORLDS = [
  "size 4\nwumpus 4 4\ngold 2 1\n",
  "size 4\nwumpus 3 1\ngold 2 1\n",
  "size 4\nwumpus 4 4\ngold 3 3\npit 2 1\n",
];
const SCORES = { uci: [991, 980, -1003], holder: [991, 981, -1003] };
const TWO_TRIES = { uci: [991, 991, 980, 980, -1003, -1003], holder: [991, 991, 981, 981, -1003, -1] };

const check = (what, isRight) => report(what, "", "", isRight);

/** Checks every shim whose language is installed. */
export function agents() {
  const worlds = scratch("agent-worlds");
  mkdirSync(worlds);
  // More worlds than cores, so that some process plays several.
  for (let at = 0; at < 300; at++) writeFileSync(`${worlds}/${1000 + at}.txt`, WORLDS[at % WORLDS.length]);
  const score = (files, options) => cave(["score", worlds, "--agent", ...[files].flat(), "--format", "json"], options);
  for (const [tool, course, name] of AGENTS) {
    if (!isInstalled(tool)) {
      notMeasured(`${course}'s ${name}`, tool);
      continue;
    }
    const folder = scratch(`hand in ${name}`);
    cpSync(inRoot("bench/agents", course), folder, { recursive: true });
    // Holder's simulator would reach Agent.py through it.
    if (name === "Agent.py") rmSync(`${folder}/PyAgent.py`);
    const before = readdirSync(folder);
    const { stdout } = score(`${folder}/${name}`);
    const played = stdout ? JSON.parse(stdout).agents[0].worlds : [];
    check(
      `${course}'s ${name} gets its course's scores`,
      played.length === 300 && played.every((world, at) => world.score === SCORES[course][at % WORLDS.length]),
    );
    const twice = score([`${folder}/${name}`, "--tries", 2]).stdout;
    const tries = twice ? JSON.parse(twice).agents[0].worlds : [];
    check(
      `  with --tries it ${course === "holder" ? "learns each world anew" : "starts each try afresh"}`,
      tries.length === 600 && tries.every((each, at) => each.score === TWO_TRIES[course][at % 6]),
    );
    check("  and its folder is untouched", isDeepStrictEqual(readdirSync(folder), before));
    const missing = score(`${folder}/${name}`, { env: { PATH: worlds } });
    check(`  without ${tool}, that is said`, missing.status === 2 && missing.stderr.includes(`needs ${tool}`));
    writeFileSync(`${worlds}-empty.py`, "pass");
    const beside = score([`${worlds}-empty.py`, `${folder}/${name}`]);
    check(
      "  beside a hand-in that is no agent, it is still scored",
      beside.status === 2 && JSON.parse(beside.stdout).agents.length === 1,
    );
    appendFileSync(`${folder}/${name}`, "\na slip ) here\n");
    const broken = score(`${folder}/${name}`);
    check(
      "  with a slip, the compiler is quoted",
      broken.status === 2 && /^ {2}│ .*a slip \) here$/m.test(broken.stderr),
    );
  }
}
