import { appendFileSync, chmodSync, cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { zipOf } from "../../classroom/test/zips.js";
import { ROOT, workspace } from "./run.js";
import { exceptOnWindows } from "./systems.js";

// None of these programs gets as far as a game, so each is graded in a moment.
const BROKEN = 'prompt("Which room?");\nlet room = ;';
const programsIn = (json) => JSON.parse(json).programs;
const reasons = (json) => programsIn(json).map(({ student, checks }) => `${student}: ${checks[0].message}`);
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

const CANVAS = {
  "ada_101_5001_game-1.js": BROKEN,
  "ada_102_5002_work.zip": "damaged",
  "bo_LATE_103_5003_essay.docx": "Sorry.",
};

test.each([
  ["class.zip", { "class.zip": zipOf(CANVAS) }],
  ["class", Object.fromEntries(Object.entries(CANVAS).map(([name, text]) => [`class/${name}`, text]))],
])("every student in the export %s gets a row and a page", (given, files) => {
  const { cave, read, path, folder } = workspace(files);
  expect(cave(["grade", path(given), "-o", "marks"]).status).toBe(2);
  expect(reasons(read("marks/grades.json"))).toEqual(
    matching(
      /^ada \(101\): game\.js does not compile/,
      /^ada \(102\): .*work\.zip.*damaged/,
      /^bo: .*only essay\.docx/,
    ),
  );
  expect(read("marks/grades.csv").split("\n")).toHaveLength(5);
  for (const page of ["ada-101", "ada-102", "bo"]) {
    expect(read(`marks/${page}.html`)).toContain("could not play");
    expect(read(`marks/${page}.html`)).not.toContain(folder);
  }
});

test("a plain class needs --class, and then an empty folder is a student too", () => {
  const files = { "class/ada/game.js": BROKEN, "class/bo/game.js": BROKEN };
  const { cave, path } = workspace({ ...files, "class.zip": zipOf({ ...files, "class/cy/": "" }) });
  mkdirSync(path("class/cy"));
  for (const given of ["class", "class.zip"]) {
    expect(cave(`grade ${given}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("add --class") });
    expect(reasons(cave(`grade ${given} --class --format json`).stdout)).toEqual(
      matching(/^ada: .*compile/, /^bo: .*compile/, /^cy: .*empty/),
    );
  }
});

test("a second run grades what is new or changed, and replaces only Cave's own files", () => {
  const { cave, read, write, path } = workspace({ "class/ada/game.js": BROKEN, "class/bo/game.js": BROKEN });
  const run = (flags = "") => cave(`grade class --class -o class/marks --format csv${flags}`).stderr;
  const played = (flags) => run(flags).match(/(?<=graded class\/)\w+/g);
  expect(played()).toEqual(["ada", "bo"]);

  write("rubric.json", '{ "points": { "clues": 7 } }');
  write("class/bo/game.js", `${BROKEN};`);
  expect(played(" --rubric rubric.json")).toEqual(["bo"]);
  expect(programsIn(read("class/marks/grades.json"))).toMatchObject([{ outOf: 20, unsettled: 20 }, { outOf: 20 }]);
  write("rubric.json", '{ "pits": [1, 2] }');
  expect(played(" --rubric rubric.json")).toEqual(["ada", "bo"]);

  write("class/marks/grades.csv", "my marks");
  expect(run()).toMatch(/grades\.csv has been edited/);
  expect(read("class/marks/grades.csv")).toBe("my marks");
  rmSync(path("class/marks/grades.csv"));
  rmSync(path("class/bo"), { recursive: true });
  write("class/marks/notes.html", "mine");
  run();
  expect(readdirSync(path("class/marks")).join(" ")).toBe(
    ".cave-marks.json ada.html grades.csv grades.json index.html notes.html",
  );
  write("class/marks/~$grades.csv", "");
  expect(run()).toMatch(/grades\.csv is open in another program/);
});

test("a run that is interrupted has written what it had, and carries on", async () => {
  const { cave, live, path, read, write } = workspace({
    "class/ada/game.js": BROKEN,
    "class/bo/game.js": "setInterval(() => {}, 1000);",
  });
  const { stdout } = await live("grade class --class -o marks", async (child) => {
    await vi.waitFor(() => expect(existsSync(path("marks/index.html"))).toBe(true), 20_000);
    child.kill("SIGINT");
  });
  expect(stdout).toContain("game.js does not compile");
  expect(read("marks/index.html")).toContain("Not graded yet: bo.");
  write("class/bo/game.js", BROKEN);
  expect(cave("grade class --class -o marks").stderr).toContain("1 hand-in that has not changed");
});

test.each([
  ["a missing tool", "Game.java", "class Game { void main() {} }", "", { PATH: "" }],
  ["a lack of time", "game.cjs", 'require("fs").readFileSync("cave.txt");', " --time-limit 0.001", {}],
])("a result that came from %s is not reused", (_, name, code, flags, env) => {
  const { cave, read } = workspace({ [`ada/${name}`]: code });
  cave(`grade ada -o marks${flags}`, { env });
  expect(read("marks/ada.html")).toMatch(/needs javac|--time-limit/);
  expect(cave(`grade ada -o marks${flags}`, { env }).stderr).not.toContain("not changed");
});

test("a program that crashes at the start is an error, and its working copy is not graded in its place", () => {
  const shows = 'console.log(require("fs").readFileSync("cave.txt", "utf8"));';
  const { cave } = workspace({ "ada/game.cjs": 'throw new Error("cave.txt");', "ada/game (1).cjs": shows });
  const { status, stdout } = cave("grade ada --format junit --only bats --header short --cave-file cave.txt");
  expect(stdout).toMatch(/tests="1" failures="0" errors="1".*name="main" value="game\.cjs".*name="bats">\s*<error /s);
  expect(status).toBe(2);
});

test("--main overrules the choice, and in a class only for those who have the file", () => {
  const { cave } = workspace({ "ada/game.js": BROKEN, "ada/other.js": BROKEN, "bo/game.js": BROKEN });
  const mains = programsIn(cave("grade ada bo --main other --format json").stdout).map(({ main }) => main);
  expect(mains).toEqual(["other.js", "game.js"]);
  expect(cave("grade ada --main hunt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("game.js or other.js"),
  });
});

test("--main can name one student, and later runs keep each choice", () => {
  const names = ["Ada L/game.js", "Ada L/other.js", "bo/game.js", "bo/other.js", "bo/third.js"];
  const { cave, read } = workspace(Object.fromEntries(names.map((name) => [`class/${name}`, BROKEN])));
  const mainsAfter = (...flags) => {
    cave(["grade", "class", "--class", "-o", "marks", ...flags]);
    return programsIn(read("marks/grades.json")).map(({ main }) => main);
  };
  expect(mainsAfter("--main", "Ada L/other.js")).toEqual(["other.js", "game.js"]);
  expect(mainsAfter("--main", "third.js")).toEqual(["other.js", "third.js"]);
  expect(mainsAfter("--main", "bo\\game.js")).toEqual(["other.js", "game.js"]);
  expect(mainsAfter()).toEqual(["other.js", "game.js"]);

  const before = read("marks/index.html");
  expect(cave("grade class --class -o marks --main gaem.js").stderr).toContain(
    'no hand-in has a file called "gaem.js"',
  );
  expect(read("marks/index.html")).toBe(before);
});

test("--main passes over a student whose file of that name starts nothing", () => {
  const { cave } = workspace({ "class/ada/Game.java": "class Game {}", "class/ada/hunt.js": BROKEN });
  expect(reasons(cave("grade class --class --main Game.java --format json").stdout)).toEqual(
    matching(/hunt\.js does not compile/),
  );
});

test("one student of an export can be graded under the name that Cave prints", () => {
  const { cave } = workspace({ "class.zip": zipOf(CANVAS) });
  expect(reasons(cave("grade class.zip/bo --format json").stdout)).toEqual(matching(/^bo: .*only essay\.docx/));
  expect(cave("grade class.zip/cy").stderr).toContain("the zip has no such file");
});

test("a run with other flags loses no results, and the terminal shows only what is new, without the play", () => {
  const { cave, write } = workspace({ "class/ada/game.js": BROKEN, "class/bo/game.js": BROKEN });
  cave("grade class --class -o marks");
  cave("grade class --class -o marks --only clues");
  write("class/cy/late.js", BROKEN);
  const { stdout, stderr } = cave("grade class --class -o marks");
  expect(stderr).toContain("2 hand-ins that have not changed; 1 left");
  expect(stdout.match(/\S+ does not compile/g)).toEqual(["late.js does not compile"]);
  expect(stdout).not.toContain("let room");
  expect(cave("grade class --class -o marks --only bats").stderr).not.toContain("removed");
  expect(cave("grade class/ada class/bo -o marks").stderr).toContain("not in this run: cy.html");
});

test("results are not reused by another build of Cave, even with the same version number", () => {
  const { cave, run, path } = workspace({ "ada/game.js": BROKEN });
  for (const part of ["cli", "shims"]) cpSync(join(ROOT, "dist", part), path(`other/${part}`), { recursive: true });
  const other = () => run(process.execPath, [path("other/cli/cave.cjs"), "grade", "ada", "-o", "marks"]).stderr;
  cave("grade ada -o marks");
  expect(other()).toContain("not changed");
  appendFileSync(path("other/cli/cave.cjs"), "\n// newer");
  const notes = other();
  expect(notes).toContain("another version of Cave made the marks");
  expect(notes).not.toContain("not changed");
});

test.each([
  ["", "there is no code in Game.java"],
  ["class Game {}", "there is no main function in Game.java"],
])("a Java file that holds %j is not said to be missing", (code, reason) => {
  const { cave } = workspace({ "ada/Game.java": code });
  expect(reasons(cave("grade ada --format json").stdout)[0]).toContain(reason);
});

test("a student is told the name that the program opens, and not that of a cave beside it", () => {
  const game = 'const fs = require("fs"); console.log(fs.readFileSync("den.txt", "utf8"));';
  const { cave } = workspace({ "ada/game.cjs": game, "ada/my cave.txt": "4\n1 2 3 4\nA room.\n" });
  expect(programsIn(cave("grade ada --only loads-cave --format json").stdout)[0].caveFile).toBe("den.txt");
});

test("a report on an export does not list the students' source code in the terminal", () => {
  const { cave } = workspace({ "class.zip": zipOf({ "ada_101_5001_game.js": BROKEN, "bo_102_5002_game.js": BROKEN }) });
  expect(cave("report class.zip -o class.html").stderr).toBe(
    "note: wrote class.html: 0 caves, 0 valid; 2 hand-ins have no cave\n",
  );
});

test.each([
  ["grade ada -o site", "index.html is not Cave's own file"],
  ["grade . --class -o ada", "is among the hand-ins"],
  ["grade ada -o marks.json", "-o saves a spreadsheet"],
  ["grade site --class", "holds no hand-ins"],
  ["grade ada --rubric rubric.json", "rubric.json:1: points has the unknown check"],
  ["grade ada --only clue", "did you mean clues?"],
  ["explain far-shoot", "did you mean far-shot?"],
])("cave %s is refused", (line, message) => {
  const { cave } = workspace({ "ada/game.js": BROKEN, "site/index.html": "mine", "rubric.json": '{"points":{"x":1}}' });
  expect(cave(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ["cut short", (text) => text.slice(0, 50)],
  ["replaced by null", () => "null"],
  ["given another status", (text) => text.replace('"unknown"', '"PASS"')],
  ["given a number for a file", (text) => text.replace('"mains":[]', '"mains":[["ada",3]]')],
])("a record of marks that was %s is refused, and the pages stay", (_, damage) => {
  const { cave, read, write } = workspace({ "ada/game.js": BROKEN });
  cave("grade ada -o marks");
  const page = read("marks/ada.html");
  write("marks/.cave-marks.json", damage(read("marks/.cave-marks.json")));
  expect(cave("grade ada -o marks").stderr).toMatch(/^error: .*cave-marks\.json is damaged.*name a new folder/s);
  expect(read("marks/ada.html")).toBe(page);
});

test("a page is still Cave's own when a student's name changes only in case", () => {
  const { cave, read, path } = workspace({ "ada/game.js": BROKEN });
  cave("grade ada -o marks");
  renameSync(path("ada"), path("Ada"));
  // Windows and macOS find the page under the new name without this.
  renameSync(path("marks/ada.html"), path("marks/Ada.html"));
  expect(cave("grade Ada -o marks").stderr).toContain("wrote the marks");
  expect(read("marks/Ada.html")).toContain("Hunt the Wumpus: Ada");
});

test.each([
  ["missing/class.csv", "its folder does not exist"],
  ["folder.csv", "it is a folder"],
  ["notes/marks", "cannot write notes/marks"],
])("-o %s is refused before anyone is graded", (output, reason) => {
  const { cave } = workspace({ "ada/game.js": BROKEN, "bo/game.js": BROKEN, notes: "", "folder.csv/a": "" });
  const { stdout, stderr } = cave(`grade ada bo -o ${output}`);
  expect(stdout + stderr).toMatch(new RegExp(`^error: .*${reason}`));
});

exceptOnWindows("a folder that is in use cannot be deleted there")(
  "a program that deletes its copies does not stop the class",
  () => {
    const game = `const fs = require("fs");
    fs.readFileSync("cave.txt");
    const [copies] = /^.*copies.cave-\\w+/.exec(process.cwd());
    fs.rmSync(copies, { recursive: true, force: true });`;
    const { cave, path } = workspace({ "ada/game.cjs": game, "bo/game.js": BROKEN });
    mkdirSync(path("copies"));
    const { stdout } = cave("grade ada bo --only loads-cave --format json", { env: { TMPDIR: path("copies") } });
    expect(programsIn(stdout)).toMatchObject([{ wasPlayed: false }, { main: "game.js" }]);
    expect(readdirSync(path("copies"))).toEqual([]);
  },
);

exceptOnWindows("it needs file modes")("a locked folder stops one hand-in only, and none is left behind", () => {
  const { run, path, folder } = workspace({
    "class/ada/notes/a.txt": "",
    "class/bo/game.cjs":
      'const fs = require("fs"); fs.mkdirSync("saves/a", { recursive: true }); fs.chmodSync("saves", 0o500); fs.readFileSync("cave.txt");',
    // Root may read and remove anything.
    "humble.cjs": "if (process.getuid() === 0) process.setuid(65534);",
  });
  for (const part of ["cli", "shims"]) cpSync(join(ROOT, "dist", part), path(`dist/${part}`), { recursive: true });
  mkdirSync(path("copies"));
  for (const open of [folder, path("copies")]) chmodSync(open, 0o777);
  chmodSync(path("class/ada/notes"), 0);
  const line = "-r ./humble.cjs dist/cli/cave.cjs grade class --class --only loads-cave --format json";
  const { stdout } = run(process.execPath, line.split(" "), { env: { TMPDIR: path("copies") } });
  chmodSync(path("class/ada/notes"), 0o700);
  expect(reasons(stdout)).toEqual(matching(/^ada: cannot read notes.*permission/, /^bo: .*before its first move/));
  expect(readdirSync(path("copies"))).toEqual([]);
});

test("a late hand-in that was put among an export's files is not passed over in silence", () => {
  const attempts = ["01-10-00-00_old.js", "02-10-00-00_new.js", "03-10-00-00_last.js"];
  const files = Object.fromEntries(attempts.map((name) => [`class/W_ada_attempt_2025-03-${name}`, BROKEN]));
  const { cave } = workspace({ ...files, "class/cy/game.js": BROKEN });
  expect(cave("grade class").stderr).toContain("no student for cy/game.js; keep other hand-ins outside");
});

test("explain lists the checks, and describes each", () => {
  const { cave } = workspace();
  expect(cave("explain").stdout.match(/^\S+ +check /gm)).toHaveLength(14);
  expect(cave("explain far-shot").stdout).toMatch(/expected:.*refuses a shot.*tests it:.*usual cause/s);
});
