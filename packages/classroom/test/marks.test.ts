import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CODES } from "../../engine/src/model/index.js";
import { CHECKS } from "../src/grade/index.js";
import { classList } from "../src/hand-ins/index.js";
import { marksFileNames, marksFiles, readRubric, scoreOf } from "../src/marks/index.js";

const probe = { text: "2\n1 2 2 2\nA <b>dark</b> room.\n", purpose: "Every tunnel leads to one room." };
const checks = [
  { code: "loads-cave", status: "pass", message: "it read the caves", transcript: "" },
  { code: "clues", status: "unknown", message: "no clue was found", transcript: "" },
  { code: "far-shot", status: "fail", message: "a far shot was fired", transcript: "<script>\n> 9\n", probe },
  { code: "bats", status: "absent", message: "no bats", transcript: "" },
];

function filesFor(students, rubric = {}, graded = students) {
  const findings = { checks, wasPlayed: true, main: "Hunt.java", caveFile: "data/den.txt", ...scoreOf(checks, rubric) };
  return marksFiles(
    students,
    graded.map((student) => ({ student, path: `/home/teacher/${student}`, ...findings })),
    rubric,
  );
}

describe("a rubric", () => {
  test("has every check in its schema, and no check has the name of a rule for caves", () => {
    const { properties } = JSON.parse(
      readFileSync(new URL("../../../schema/rubric.schema.json", import.meta.url), "utf8"),
    );
    expect(Object.keys(properties.points.properties)).toEqual(Object.keys(CHECKS));
    expect(Object.keys(properties.visibility.properties)).toEqual(["default", ...Object.keys(CHECKS)]);
    expect(CODES.filter((code) => code in CHECKS)).toEqual([]);
  });

  test("cannot be nested without end", () => {
    expect(readRubric("[".repeat(1e5)).problem.message).toContain("not valid");
  });

  test("gives points for passes, and keeps those of unknown checks apart", () => {
    const { rubric } = readRubric(
      '{ "points": { "loads-cave": 0.1, "clues": 3, "bats": 0.2, }, "pits": [1, 2] } // ok',
    );
    expect(scoreOf(checks, rubric)).toEqual({ score: 0.1, outOf: 4.3, unsettled: 3 });
  });

  test.each([
    ['{\n"points": {\n"far-shoot": 2 } }', '3 points has the unknown check "far-shoot" did you mean "far-shot"?'],
    ['{ "point": {} }', '1 the rubric has the unknown field "point" did you mean "points"?'],
    ['{ "points": { "clues": "3" } }', '1 points.clues cannot be "3" Points are a number'],
    ['{ "pits": [1,\n-2] }', "2 pits[1] cannot be -2 A count"],
    ['{ "pits": 2 }', "1 pits cannot be 2 List the counts"],
    ['{ "visibility": "never" }', '1 visibility cannot be "never" Use "visible"'],
    ['{ "visibility": { "bats": true } }', '1 visibility.bats cannot be true Use "visible"'],
    ['{\n"pits": [1]\n"spiders": [2] }', "3 the rubric is not valid JSON"],
    ["", "1 the rubric is not valid JSON"],
  ])("names the mistake in %j", (text, expected) => {
    expect(Object.values(readRubric(text).problem).join(" ")).toContain(expected);
  });
});

describe("the folder of marks", () => {
  test("gives every name a safe page of its own", () => {
    const students = ["..", "index", "CON", "=cmd()", "Ada", "ada", "ada-2", "a/../b", "José Ñ", "student"];
    const pages = ["student", "index-2", "CON-2", "cmd", "Ada", "ada-2", "ada-2-2", "a-b", "José-Ñ", "student-2"];
    expect(marksFileNames(students).slice(3)).toEqual(pages.map((name) => `${name}.html`));
    expect(filesFor(["=cmd()"]).get("grades.csv")).toMatch(/^\ufeffstudent,score,outOf,unsettled,.*\n'=cmd\(\),1,4,1,/);
  });

  test("has a page that leads with the failure, carries its cave, and shows nothing of anyone else", () => {
    const page = filesFor(["ada", "bobby"]).get("ada.html");
    expect(page).toMatch(
      /1 of 4 points, 1 unsettled.*Hunt\.java.*far-shot.*A far shot was fired.*&#60;script.*one room.*data\/den\.txt.*no clue.*loads-cave/is,
    );
    const links = [...page.matchAll(/<a [^>]*download="([^"]*)" href="data:[^,]*,([^"]*)"|href=/g)];
    expect(links.map(([, name, text]) => [name, decodeURIComponent(text)])).toEqual([["den.txt", probe.text]]);
    expect(page).not.toMatch(/bobby|\/home|<b>dark/);
  });

  test("gives no score, and not a zero, to a program that was not played", () => {
    const unknown = [checks[1]];
    const program = { student: "ada", path: "ada", checks: unknown, wasPlayed: false, ...scoreOf(unknown, {}) };
    const files = marksFiles(["ada"], [program], {});
    expect(files.get("ada.html")).toMatch(/No score yet.*your teacher decides/s);
    expect(files.get("ada.html")).not.toContain("0 of 1");
    expect(files.get("grades.csv")).toContain("\nada,,1,1,");
    expect(JSON.parse(files.get("grades.json")).programs[0].score).toBe(0);
    expect(files.get("index.html")).toMatch(/ada<\/a><\/th><td[^>]*>–</);
  });

  test("keeps a hidden check from the student, and not from the teacher", () => {
    const files = filesFor(["ada"], { visibility: { "far-shot": "hidden", clues: "after_due_date" } });
    expect(files.get("ada.html")).not.toContain("far-shot");
    expect(files.get("ada.html")).toMatch(/1 check that this page does not show.*clues/s);
    expect(files.get("index.html")).toContain("far-shot");
  });

  test("tells the teacher who is left, what needs a look, and what fails most", () => {
    expect(filesFor(["ada", "bo"], {}, ["ada"]).get("index.html")).toMatch(
      /Not graded yet: bo\..*href="ada\.html".*unknown: clues.*fails most.*far-shot.*loads-cave/s,
    );
  });
});

test.each([
  [
    "week/ada/src/A.java week/bo.zip/b.py week/cy/ week/di.py week/list.txt",
    "ada: src/A.java; bo: b.py; cy: ; di: di.py",
  ],
  ["ada/src/A.java ada/docs/a.txt", "ada: src/A.java,docs/a.txt"],
  ["lib/A.java bo/A.java", "lib: A.java; bo: A.java"],
  ["ada_101_5001_Game-1.java ada_101_5002_cave.txt bo_102_5003_a.docx", "ada: Game.java,cave.txt; bo: a.docx"],
  [
    "W_ada_attempt_2025-03-01-10-00-00_old.py W_ada_attempt_2025-03-02-10-00-00_new.py W_bo_attempt_2025-03-01-10-00-00.txt",
    "ada: new.py; bo: ",
  ],
])("a class of %s is split into hand-ins", (paths, expected) => {
  const shares = classList(paths.split(" "), true);
  expect(shares.map(({ student, files }) => `${student}: ${files.map(({ name }) => name)}`).join("; ")).toBe(expected);
});
