// Students' games in each language, graded by `cave grade`. Run alone, it takes the languages to try as arguments.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gradeHandIn } from "./grade-hand-in.js";
import { COMMAND, cave, isInstalled, notMeasured, report, run, scratch } from "./measure.js";
import { handIn, judge, LANGUAGES } from "./students.js";

/** Most bugs are planted in C++, which starts fastest. */
const MATRIX = {
  cpp: [
    "digits inline asks-room two-pits",
    "full-header bats supplies again",
    "seeds-by-second empty-loses",
    "inline room-one",
    "one-case low-rooms",
    "again not-last",
    "digits no-wumpus",
    "asks-room no-pit-clue",
    "two-pits clue-twice",
    "harmless",
    "inline far-move",
    "empty-loses far-shot",
    "full-header endless-arrows",
    "plays-on",
  ],
  python: ["inline one-case refusal-costs again bats", "full-header full-cave", "ten-rooms", "seeds-by-second"],
  java: ["loses-input one-case empty-loses", "supplies far-move"],
  javascript: ["digits asks-room supplies sleeps"],
};

/** Graded with /proc hidden, as on macOS and Windows. `full-cave` is an endless loop at the deal. */
const WITHOUT_PROC = {
  cpp: ["every-read full-header full-cave", "unsynced inline"],
  python: ["every-read full-header full-cave"],
  java: ["every-read exits full-header full-cave", "console inline"],
  javascript: ["sleeps full-cave"],
};

function tell(what, { planted, isFound, accused, unknown, seconds }) {
  const verdict = planted ? `${planted} ${isFound ? "found" : "missed"}` : "no bug";
  const notes = Object.entries({ accused, unknown }).filter(([, codes]) => codes.length > 0);
  const details = notes.map(([name, codes]) => `${name}: ${codes.join(" ")}`).join("; ");
  report(what, `${verdict}, ${seconds.toFixed(0)} s`, details, accused.length === 0 && (!planted || isFound));
}

function ownGame() {
  const folder = scratch("cave play");
  mkdirSync(folder);
  const command = `"${process.execPath}" "${COMMAND}" play cave.txt`;
  const { stdout, seconds } = cave(["grade", folder, "--run", command, "--cave-file", "cave.txt", "--format", "json"]);
  tell("grade cave play", { ...judge("", JSON.parse(stdout).programs[0].checks), seconds });
}

/** The user's own command gets Java's shim from the environment. */
function ownJavaCommand() {
  const flags = ["--build", "javac Game.java", "--run", "java -XX:TieredStopAtLevel=1 Game", "--only", "loads-cave"];
  tell("grade --run java, without /proc", gradeHandIn("java", "ten-rooms", { flags, hidesProc: true }));
}

/** Each game logs its JVM, a static counter, and a draw from each of Java's sources of chance. */
function reusedJvm() {
  const [folder, log] = [scratch("reused"), scratch("reused.log")];
  const logging = `static int games;
    static void log() throws IOException {
      List<Integer> cards = new ArrayList<>();
      for (int card = 0; card < 30; card++) cards.add(card);
      Collections.shuffle(cards);
      try (Writer log = new FileWriter(${JSON.stringify(log)}, true)) {
        log.write(ProcessHandle.current().pid() + ";" + ++games + ";" + random.nextLong() + ";" + Math.random() + ";"
          + java.util.concurrent.ThreadLocalRandom.current().nextLong() + ";" + cards + "\\n");
      }
    }`;
  mkdirSync(folder);
  for (const [name, text] of Object.entries(handIn("java", "exits")))
    writeFileSync(join(folder, name), text.replace(/public static void main.*/, `${logging} $& log();`));
  cave(["grade", folder]);
  const games = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(";"));
  const [jvms, counts, ...draws] = games[0].map((_, column) => new Set(games.map((game) => game[column])).size);
  const isFresh = counts === 1 && draws.every((different) => different === games.length);
  report(
    "a reused JVM starts each game afresh",
    `${games.length} games, ${jvms} JVMs`,
    "",
    isFresh && jvms < games.length / 4,
  );
}

/** Python's path has a letter outside ASCII, and its output is in Windows's code page. */
function accentedPython() {
  const folder = scratch("José");
  mkdirSync(folder);
  symlinkSync(run("python3", ["-c", "import sys; print(sys.executable)"]).stdout.trim(), join(folder, "python3"));
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH, PYTHONIOENCODING: "cp1252" };
  tell("grade with Python in a folder named José", gradeHandIn("python", "ten-rooms", { env }));
}

const isWanted = (part) => process.argv.length === 2 || process.argv.includes(part);
for (const [language, rows] of Object.entries(MATRIX).filter(([language]) => isWanted(language))) {
  const { tool } = LANGUAGES[language];
  if (!isInstalled(tool)) {
    notMeasured(`grading ${language}`, tool);
    continue;
  }
  for (const traits of rows) tell(`grade ${language}: ${traits}`, gradeHandIn(language, traits));
  for (const traits of WITHOUT_PROC[language])
    tell(`  without /proc: ${traits}`, gradeHandIn(language, traits, { hidesProc: true }));
  if (language === "java") reusedJvm();
  if (language === "java") ownJavaCommand();
  if (language === "python" && process.platform !== "win32") accentedPython();
}
if (isWanted("play")) ownGame();
