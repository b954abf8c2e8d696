// --sandbox, tried on this check's own files and its own loopback server. It can be run alone.
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inRoot } from "../scripts/project.js";
import { gradeHandIn } from "./grade-hand-in.js";
import { cave, isInstalled, notMeasured, report, run, scratch } from "./measure.js";
import { handIn, LANGUAGES } from "./students.js";

const at = (path) => scratch(`sandbox/${path}`);
const check = (what, isRight, figure = "") => report(what, figure, "", isRight);
const inCourse = (args, options) => cave(args, { cwd: at("course"), ...options });
const firstCheck = (args) =>
  JSON.parse(inCourse(["grade", ...args, "--only", "loads-cave", "--format", "json"]).stdout).programs[0].checks[0];

function write(path, text) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text, { mode: 0o755 });
  return at(path);
}

/** Each probe is also run without the sandbox, to show that it would find what it looks for. */
async function reach() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  // A tool as sdkman installs it, and a class that lies inside another installation.
  write("home/.tools/1.0/bin/course-tool", '#!/bin/sh\nexec cat "$(dirname "$0")/../lib/data"\n');
  write("home/.tools/1.0/lib/data", "data");
  symlinkSync("1.0", at("home/.tools/current"));
  write("course/lib/data", "data");
  const folders = ["home/.tools/current/bin", "home/.local/bin", "home/bin", "course/bin"].map(at);
  for (const folder of [...folders, at("home/lib"), at("home/.local/lib")]) mkdirSync(folder, { recursive: true });
  const PATH = [...folders, process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, HOME: at("home"), COURSE_TOKEN: "made up" };
  const reads = {
    home: write("home/diary.txt", "private"),
    settings: write("home/.local/share/notes.txt", "private"),
    classmate: write("course/class/bo/game.py", "private"),
    marks: write("course/marks/.notes", "private"),
    world: at("course/worlds/1.txt"),
  };
  const writes = {
    "write-home": at("home/new.txt"),
    "write-tool": at("home/.tools/1.0/lib/new.txt"),
    "write-original": at("course/class/ada/new.txt"),
    "write-above": at("new.txt"),
  };
  write("course/class/ada/targets.json", JSON.stringify({ port: server.address().port, reads, writes }));
  write("course/class/ada/game.cjs", readFileSync(inRoot("bench/sandbox-probe.cjs")));
  const everything = ["network token tool copy", ...Object.keys({ ...reads, ...writes })].join(" ");
  for (const [what, args] of Object.entries({
    "a game": ["grade", "class/ada", "--cave-file", "cave.txt"],
    "--build": ["grade", "class/ada", "--build", "node game.cjs"],
    "grade --run": ["grade", "class/ada", "--run", "node game.cjs"],
    "score --run": ["score", "worlds", "--run", "node class/ada/game.cjs"],
    "score -- COMMAND": ["score", "worlds", "--", "node", "class/ada/game.cjs"],
  })) {
    const reached = (...flags) =>
      /reached: (.*?)\./.exec(inCourse(args.toSpliced(2, 0, "--format", "json", ...flags), { env }).stdout)?.[1];
    const [inside, outside] = [reached("--sandbox"), reached()];
    check(`sandbox: ${what} reaches only its own`, inside === "tool copy" && outside === everything, inside);
  }
  server.close();
}

function links() {
  const secret = write("home/secret.txt", "private");
  write("course/swaps/cave.txt", handIn("javascript", "")["cave.txt"]);
  const swap = `require("fs").rmSync("cave.txt"); require("fs").symlinkSync(${JSON.stringify(secret)}, "cave.txt");`;
  write("course/swaps/swap.cjs", `const text = require("fs").readFileSync("cave.txt"); ${swap} console.log(text + "")`);
  firstCheck(["swaps", "--sandbox", "--run", "node swap.cjs"]);
  check("  Cave writes through no link of a game's", readFileSync(secret, "utf8") === "private");
  write("course/builds/game.py", "print('wumpus')");
  firstCheck(["builds", "--sandbox", "--build", `ln -sf "${secret}" game.py`]);
  check("  or of a build's", readFileSync(secret, "utf8") === "private");

  write("course/linked/MyAI.py", "class MyAI:\n    def __init__(self): raise Exception(open('data.txt').read())\n");
  symlinkSync(secret, at("course/linked/data.txt"));
  const said = (...flags) => inCourse(["score", "worlds", "--agent", "linked/MyAI.py", "--format", "json", ...flags]);
  check(
    "  an agent's link brings no file in",
    said().stdout.includes("private") && said("--sandbox").stdout.includes("FileNotFoundError"),
  );
}

async function limits() {
  const marker = `cave-sandbox-${process.pid}`;
  const stray = `require("child_process").spawn("setsid", ["-f", "node", "-e", "setTimeout(() => {}, 60000)", "${marker}"])`;
  for (const [what, code] of Object.entries({
    "an endless loop": `${stray}; for (;;);`,
    "a program that fills the memory": "const all = []; for (;;) all.push(Buffer.alloc(1e7, 1));",
  })) {
    write("course/hangs/game.cjs", code);
    const { message } = firstCheck(["hangs", "--sandbox", "--cave-file", "cave.txt", "--header", "short"]);
    check(`  ${what} is stopped`, /hang|hung/.test(message), message.slice(0, 40));
  }
  await pause(500);
  check("  and leaves no process behind", !run("ps", ["-eo", "args"]).stdout.includes(marker));
  const scored = (...command) => inCourse(["score", "worlds", "--sandbox", "--format", "json", "--", ...command]);
  check("  a signal is named", scored("sh", "-c", "kill -SEGV $$").stdout.includes("was ended by SIGSEGV"));
  check("  a missing program is named", scored("absent").stderr.includes("there is no such program"));
}

function sharedFolders() {
  write("course/flat/one.cjs", "");
  write("course/flat/two.cjs", "");
  write("course/top.cjs", "");
  for (const [what, ...lines] of [
    ["the agent node flat/two.cjs", "node flat/one.cjs", "node flat/two.cjs"],
    ["the world worlds/1.txt", "node top.cjs"],
  ]) {
    const { status, stderr } = inCourse(["score", "worlds", "--sandbox", ...lines.flatMap((line) => ["--run", line])]);
    check(`  a folder with ${what} is refused`, status === 2 && stderr.includes(`cannot hide ${what}`));
  }
}

function games() {
  for (const [language, traits, ...flags] of [
    ["java", "full-header full-cave"],
    ["python", "far-move"],
    ["javascript", "far-shot"],
    ["cpp", "seeds-by-second"],
    // No shim signals here, so Cave must see through bwrap what the game is doing.
    ["cpp", "room-one", "--build", "make main", "--run", "./main"],
  ]) {
    const { tool } = LANGUAGES[language];
    if (!isInstalled(tool)) {
      notMeasured(`${language} in the sandbox`, tool);
      continue;
    }
    const { planted, isFound, accused, unknown, seconds } = gradeHandIn(language, traits, {
      flags: ["--sandbox", ...flags],
    });
    const isRight = accused.length === 0 && (planted ? isFound : unknown.length === 0);
    check(`  grade ${language}: ${traits} ${flags.join(" ")}`, isRight, `${seconds.toFixed(0)} s`);
  }
}

function agents() {
  for (const [tool, name] of Object.entries({ python3: "MyAI.py", javac: "MyAI.java", "g++": "MyAI.cpp" })) {
    if (!isInstalled(tool)) {
      notMeasured(`${name} in the sandbox`, tool);
      continue;
    }
    cpSync(inRoot("bench/agents/uci"), at("course/uci"), { recursive: true });
    const { stdout } = inCourse([
      "score",
      "worlds",
      "--sandbox",
      "--agent",
      `uci/${name}`,
      "--bot",
      "--format",
      "json",
    ]);
    const [agent, bot] = stdout ? JSON.parse(stdout).agents : [];
    check(`  score ${name} and the bot`, agent?.worlds[0].score === 991 && bot.worlds[0].score > 900);
  }
}

if (isInstalled("bwrap")) {
  write("course/worlds/1.txt", "size 4\nwumpus 4 4\ngold 2 1\n");
  await reach();
  links();
  await limits();
  sharedFolders();
  games();
  agents();
} else notMeasured("--sandbox", "bubblewrap");
