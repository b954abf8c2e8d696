// Students' games in each language, graded by `cave grade`. Run alone, it takes the languages to try as arguments.
import { mkdirSync } from "node:fs";
import { gradeHandIn } from "./grade-hand-in.js";
import { COMMAND, cave, isInstalled, notMeasured, report, scratch } from "./measure.js";
import { judge, LANGUAGES } from "./students.js";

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
  python: ["inline one-case refusal-costs again bats", "full-header full-cave", "ten-rooms"],
  java: ["loses-input one-case empty-loses", "supplies far-move"],
  javascript: ["digits asks-room supplies sleeps"],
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

const isWanted = (part) => process.argv.length === 2 || process.argv.includes(part);
for (const [language, rows] of Object.entries(MATRIX).filter(([language]) => isWanted(language))) {
  const { tool } = LANGUAGES[language];
  if (isInstalled(tool)) for (const traits of rows) tell(`grade ${language}: ${traits}`, gradeHandIn(language, traits));
  else notMeasured(`grading ${language}`, tool);
}
if (isWanted("play")) ownGame();
