// The styles and bugs of made-up programs, and seeded mixtures of them.
import { Random } from "../../engine/src/model/random.js";
import { gradeProgram } from "../src/grade/grade.js";
import { programOf, type Student } from "./student.js";

/** The choices that a correct program makes. Leaving one out is a choice too. */
const STYLES: Student[][] = [
  [
    { keys: ["1", "0"], prompt: "Type 1 to walk, 0 to fire:" },
    { keys: ["m", "s"], oneLine: true },
    { keys: ["move", "shoot"], prompt: "What now?" },
    { keys: ["w", "f"], prompt: "[W]alk or [F]ire" },
  ],
  [{ header: "full" }, { header: "either" }],
  [{ ending: "again" }, { ending: "restart" }, { ending: "eager" }],
  [{ clues: "joined" }, { clues: "panel" }, { clues: "varied" }, { clues: "in description" }],
  [{ asksRoomAgain: true }, { refusalCosts: true }, { repeatsRoomAfterRefusal: true }],
  [{ bats: "silent" }, { bats: "heard" }],
  [{ supplies: "silent" }, { supplies: "heard" }, { losesWhenEmpty: true }],
  ...["asksName", "hidesArrows", "chatty", "checksCave", "pauses", "showsFatalRoom"].map((name) => [{ [name]: true }]),
];

const REFUSES_PLAINLY = { asksRoomAgain: false };
const WITH_SUPPLIES: Student = { supplies: "silent", losesWhenEmpty: false };

/** Each bug, the check that it fails, and what the program needs for it to show. */
export const BUGS: [string, string, Student?][] = [
  ["ten rooms at most", "loads-cave"],
  ["two tunnels shown", "loads-cave"],
  ["first word lost", "loads-cave"],
  ["deals to room 1", "safe-start"],
  ["supplies in room 1", "safe-start", WITH_SUPPLIES],
  ["deals to ten rooms", "deals-everywhere", { header: "short" }],
  ["never the last room", "deals-everywhere"],
  ["no Wumpus", "hazard-counts", { header: "short" }],
  ["one spider room", "hazard-counts", { header: "short" }],
  ["spiders dealt once, fit or not", "hazard-counts"],
  ["shared rooms", "hazard-counts"],
  ["pit without clue", "clues"],
  ["third tunnel unchecked", "clues"],
  ["only the first clue", "clues"],
  ["clue twice", "one-clue-per-kind", { clues: undefined }],
  ["clue for each hazard", "one-clue-per-kind", { clues: "joined" }],
  ["pit harmless", "hazards-kill"],
  ["wumpus harmless", "hazards-kill"],
  ["all harmless", "hazards-kill"],
  ["refused move moves", "far-move", REFUSES_PLAINLY],
  ["refused move kills", "far-move", REFUSES_PLAINLY],
  ["refused move sticks", "far-move", REFUSES_PLAINLY],
  ["any move allowed", "far-move"],
  ["refused shot sticks", "far-shot", REFUSES_PLAINLY],
  ["any shot allowed", "far-shot"],
  ["endless arrows", "three-arrows"],
  ["empty quiver refused once", "three-arrows", { losesWhenEmpty: false }],
  ["four arrows", "three-arrows", { supplies: undefined }],
  ["two arrows", "three-arrows", { supplies: undefined }],
  ["plays on after a win", "hit-wins"],
  ["a hit never wins", "hit-wins"],
  ["a miss ends it", "hit-wins"],
  ["a miss leads to room 1", "hit-wins"],
  ["header's pits ignored", "hazard-header", { header: "either" }],
  ["bats stay put", "bats", { bats: "silent" }],
  ["bats land safely anywhere", "bats", { bats: "silent" }],
  ["supplies add three", "supplies", WITH_SUPPLIES],
  ["supplies work once", "supplies", WITH_SUPPLIES],
];

/** A program in a random style with so many bugs, each under a different check. */
export function mixture(seed: number, bugCount: number): Student {
  const random = Random.from(seed, "mixture");
  const style = STYLES.map((choices) => choices[random.below(choices.length + 2)]);
  const bugs: typeof BUGS = [];
  for (const bug of random.shuffle([...BUGS])) {
    const clashes = ([, code, needs = {}]) =>
      code === bug[1] || Object.entries(bug[2] ?? {}).some(([key, value]) => key in needs && needs[key] !== value);
    if (bugs.length < bugCount && !bugs.some(clashes)) bugs.push(bug);
  }
  return Object.assign({}, ...style, ...bugs.map(([, , needs]) => needs), { bugs: bugs.map(([name]) => name) });
}

/** Grades a program, and sorts the checks by how they compare with the truth. */
export async function judge(student: Student, seed = 0, options = {}) {
  const { program, cost } = programOf(student, seed);
  const checks = await gradeProgram(program, options);
  const planted = BUGS.filter(([name]) => student.bugs?.includes(name)).map(([, code]) => code);
  const codes = (isPlanted: boolean, ...statuses: string[]) =>
    checks
      .filter(({ code, status }) => planted.includes(code) === isPlanted && statuses.includes(status))
      .map(({ code }) => code);
  return {
    checks,
    cost,
    caught: codes(true, "fail"),
    missed: codes(true, "pass", "absent"),
    doubted: codes(true, "unknown"),
    accused: codes(false, "fail"),
    unknown: codes(false, "unknown"),
  };
}
