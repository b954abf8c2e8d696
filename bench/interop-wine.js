// The main commands on a real Windows build of Node, under Wine. This file can also be run alone.
// Wine has its own cmd and console, no PowerShell, and Linux's file system, so this does not replace a run on Windows.
import { closeSync, cpSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { zipOf } from "../packages/classroom/test/zips.js";
import { inRoot } from "../scripts/project.js";
import { cave, isInstalled, notMeasured, report, run, scratch } from "./measure.js";
import { handIn } from "./students.js";

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "cave-interop");
const NODE = process.env.CAVE_WINDOWS_NODE ?? join(CACHE, "node", "node.exe");
const PYTHON = process.env.CAVE_WINDOWS_PYTHON ?? join(CACHE, "José", "python.exe");
const HOME = scratch("José García");
const FOLDER = join(HOME, "my caves");

const AGENT = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (/^[01]{5}$/.test(line)) console.log(process.argv[2]);
});`;

const PYTHON_AGENT = `from Agent import Agent
class MyAI(Agent):
    def getAction(self, *percepts): return Agent.Action.CLIMB
`;
// One check is enough to build, start, play and end a game, and all of them would take minutes.
const ONE_CHECK = "--only loads-cave --time-limit 40 --format json";

const passes = (text) => JSON.parse(text).programs[0].checks[0].status === "pass";
const onWindows = (path) => `Z:${path.replaceAll("/", "\\")}`;
const read = (name) => (existsSync(join(FOLDER, name)) ? readFileSync(join(FOLDER, name), "utf8") : "");
const onLinux = (line, input) => cave(line.split(" "), { cwd: FOLDER, input }).stdout;

function write(files, folder = FOLDER) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Runs a Windows program. Its streams are files, because Node under Wine cannot use Linux's pipes. */
function wine(args, input = "") {
  write({ in: input, out: "", err: "" }, HOME);
  const stdio = ["in", "out", "err"].map((name) => openSync(join(HOME, name), "r+"));
  const env = {
    PATH: process.env.PATH,
    HOME,
    LANG: "C.UTF-8",
    WINEPREFIX: join(CACHE, "wine"),
    WINEDEBUG: "-all",
    // Otherwise Wine offers to download .NET and a browser.
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    WINEPATH: [NODE, PYTHON].map((program) => onWindows(dirname(program))).join(";"),
  };
  const { status } = run("wine", args, { cwd: FOLDER, env, stdio, timeout: 180_000 });
  stdio.forEach(closeSync);
  const [stdout, stderr] = ["out", "err"].map((name) => readFileSync(join(HOME, name), "utf8"));
  return { status, stdout, stderr };
}

/** Runs the Windows command, with the words of `line` and then the `more` that may have blanks in them. */
function check(what, line, isRight, { more = [], input, status = 0 } = {}) {
  const program = ["--require", onWindows(join(HOME, "temp.cjs")), onWindows(join(HOME, "dist/cli/cave.cjs"))];
  const result = wine([NODE, ...program, ...line.split(" "), ...more], input);
  const isMet = result.status === status && Boolean(isRight(result.stdout, result.stderr));
  report(`Wine: ${what}`, "", "", isMet);
  if (!isMet) console.log(`cave ${line} exited with ${result.status}\n${result.stdout.slice(0, 2000)}${result.stderr}`);
}

const checkSame = (what, line, input) => check(what, line, (text) => text === onLinux(line, input), { input });

function caves() {
  const [sound, typo] = ["caves/10.txt", "examples/typo.txt"].map((name) => readFileSync(inRoot(name), "utf8"));
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  write({
    "in/Höhle [1].txt": sound,
    "in/B.TXT": crlf(typo),
    "a.txt": sound,
    "class.zip": zipOf({ "zoë/a.txt": sound }),
  });
  const isListed = (text) => /B\.TXT:8:7.*Höhle \[1\]\.txt: valid.*class\.zip.zoë.a\.txt: valid/s.test(text);
  check("validate a pattern and a zip", "validate .\\in\\*.txt class.zip", isListed, { status: 1 });
  check("fix --write keeps CRLF", "fix in\\B.TXT --write", () => read("in/B.TXT") === crlf(sound));
  check(
    "convert a folder",
    "convert i*\\ --to json -o out",
    () => read("out/B.json") === onLinux("convert a.txt --to json"),
  );
  checkSame("generate gives Linux's bytes", "generate --rooms 25 --seed 1");
  checkSame("render gives Linux's bytes", "render a.txt");
  checkSame("analyze gives Linux's odds", "analyze a.txt --classic --format json");
  checkSame("play gives Linux's game", "play a.txt --seed 1", crlf("m\n2\ns\n3\n"));
  const isNamed = (_, errors) => errors.includes("no file or folder matches gone\\*");
  check("a pattern that matches nothing", "validate gone\\*", isNamed, { status: 2 });
  const isAsTyped = (_, errors) => errors.includes("cannot read gone.txt:");
  check("a missing file is named as it was typed", "validate gone.txt", isAsTyped, { status: 2 });
  check("report", "report in class.zip -o class.html", () => read("class.html").includes("Höhle [1]"));
  check("edit -o", "edit a.txt -o editor.html", () => read("editor.html").includes(sound.split("\n")[2]));
}

function programs() {
  onLinux("generate --grid 4x4 --count 20 --seed 1 -o worlds");
  write({ "my agent.cjs": AGENT });
  const scoresIn = (text) => JSON.parse(text).agents.map(({ worlds }) => worlds.map(({ score }) => score).join());
  const bot = "score worlds --bot --rules uci --tries 2 --format json";
  check("score --bot gives Linux's scores", bot, (text) => scoresIn(text)[0] === scoresIn(onLinux(bot))[0]);
  const climbs = (text) => scoresIn(text).join() === Array(40).fill(-1).join();
  check("score --run with quotes, and after --", "score worlds\\*.json --rules uci --format json", climbs, {
    more: ["--run", 'node "my agent.cjs" climb', "--", "node", "my agent.cjs", "climb"],
  });
  const cannotStart = (_, errors) => errors.includes("cannot start absent");
  check("score an agent that is not there", "score worlds -- absent", cannotStart, { status: 2 });

  write(handIn("javascript", "digits"), join(FOLDER, "hand-ins", "Zoë Lee"));
  const grade = `grade hand-ins\\* ${ONE_CHECK}`;
  check("grade a JavaScript game", grade, passes);
  check("grade --run with quotes", grade, passes, { more: ["--run", `"${onWindows(NODE)}" "game.cjs"`] });
}

/** This Python is in a folder with an accent. It has no `py` or `python2`, so Cave's tries of those go through cmd. */
function python() {
  write({ "MyAI.py": PYTHON_AGENT, "broken/game.py": "room = input(" });
  write(handIn("python", ""), join(FOLDER, "sound"));
  const climbs = (text) => JSON.parse(text).agents[0].mean === -1;
  check("score a Python agent", "score worlds --agent MyAI.py --format json", climbs);
  check("grade a Python game", `grade sound ${ONE_CHECK}`, passes);
  check("grade a Python syntax error", "grade broken", (text) => text.includes("SyntaxError"), { status: 2 });
}

function fetchIfMissing(program, name) {
  if (program.startsWith(CACHE) && !existsSync(program) && isInstalled("wine") && isInstalled("micromamba"))
    run("micromamba", ["create", "-y", "-p", dirname(program), "-c", "conda-forge", "--platform", "win-64", name]);
}

fetchIfMissing(NODE, "nodejs=20");
fetchIfMissing(PYTHON, "python=3.12");
if (isInstalled("wine") && existsSync(NODE)) {
  for (const folder of [CACHE, FOLDER, join(HOME, "Temp")]) mkdirSync(folder, { recursive: true });
  // As on a teacher's computer, Cave and the temporary folder are below the user's own. Wine ignores an outer TEMP.
  cpSync(inRoot("dist"), join(HOME, "dist"), { recursive: true });
  write({ "temp.cjs": `process.env.TEMP = ${JSON.stringify(onWindows(join(HOME, "Temp")))};` }, HOME);
  wine(["winecfg", "-v", "win10"]);
  caves();
  programs();
  if (existsSync(PYTHON)) python();
  else notMeasured("Python under Wine", "micromamba, or a python.exe named in CAVE_WINDOWS_PYTHON");
  report("Wine: no temporary file is left", "", "", readdirSync(join(HOME, "Temp")).length === 0);
} else notMeasured("Windows under Wine", "wine, and micromamba or a node.exe named in CAVE_WINDOWS_NODE");
