// The folder of marks: the teacher's page and tables, and the name of each student's page.
import { count, list } from "@cave/engine/wording";
import { CHECKS, type Check, type CheckCode, withStatus } from "../grade/checks.js";
import { savedCsv } from "../pages/csv.js";
import { reportPage, shown, sortableTable, type TableCell } from "../pages/page.js";
import { checkCells, csvTable, GRADE_WRITERS, markCells } from "./formats.js";
import { type GradedProgram, reasonsToLook } from "./graded.js";
import { pointsFor, type Rubric } from "./rubric.js";
import { studentPage } from "./student-page.js";

const TEACHER_FILES = ["index.html", "grades.csv", "grades.json"] as const;
/** Windows keeps these names for devices, whatever their ending. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;
const MOST_LETTERS = 50;

const STYLE = `
a{color:var(--torch)}
ul{margin:0;padding-left:20px}
li{margin-bottom:6px;overflow-wrap:anywhere}
td.text{min-width:11em;white-space:normal}
tr>.text:not(:first-child){padding-left:18px}
li b{margin-right:6px}
@media screen and (max-width:600px){tbody th{min-width:8em}td.text{white-space:nowrap}}
@media print{a{color:inherit;text-decoration:none}th button{min-height:0}.small{font-size:10px}}`;

/** The file of each student's page. No name can lead out of the folder, and no two differ only in case. */
function pageNames(students: readonly string[]): Map<string, string> {
  const taken = new Set(["INDEX"]);
  return new Map(
    students.map((student) => {
      const words = student.normalize().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["student"];
      const stem = [...words.join("-")].slice(0, MOST_LETTERS).join("");
      let name = stem;
      for (let copy = 2; taken.has(name.toUpperCase()) || DEVICE.test(name); copy++) name = `${stem}-${copy}`;
      taken.add(name.toUpperCase());
      return [student, `${name}.html`];
    }),
  );
}

const number = (value: number): TableCell => ({ html: String(value), order: value });

const columns = (texts: readonly string[], ...names: string[]) =>
  names.map((name) => ({ name, isText: texts.includes(name) }));

function scoreTable(programs: readonly GradedProgram[], link: (program: GradedProgram) => string): string {
  const rows = programs.map((program) => {
    const failed = withStatus(program.checks, "fail").map(({ code }) => code);
    return [
      link(program),
      program.wasPlayed ? number(program.score) : { html: "–", order: -1 },
      number(program.unsettled),
      program.wasPlayed ? `<span class="bad">${failed.join(", ")}</span>` : "Not played",
      shown(program.main ?? ""),
    ];
  });
  const names = ["Student", `Score of ${programs[0].outOf}`, "Unsettled", "Failed", "Program"];
  return sortableTable("Scores", columns(["Student", "Failed", "Program"], ...names), rows);
}

/** A row for each check, the most failed first. */
function checkTable(played: readonly GradedProgram[], rubric: Rubric): string {
  const all = played.flatMap(({ checks }) => checks);
  const tally = (code: CheckCode, status: Check["status"]): number =>
    withStatus(all, status).filter((check) => check.code === code).length;
  const rows = played[0].checks
    .toSorted((a, b) => tally(b.code, "fail") - tally(a.code, "fail"))
    .map(({ code }) => [
      code,
      ...(["fail", "unknown", "absent", "pass"] as const).map((status) => number(tally(code, status))),
      number(pointsFor(rubric, code)),
      `<span class="small">${CHECKS[code]}</span>`,
    ]);
  const texts = ["Check", "Passes when the program"];
  return sortableTable(
    "Checks",
    columns(texts, texts[0], "Failed", "Unknown", "Absent", "Passed", "Points", texts[1]),
    rows,
  );
}

function teacherPage(programs: readonly GradedProgram[], pages: ReadonlyMap<string, string>, rubric: Rubric): string {
  const link = ({ student }: GradedProgram): string =>
    `<a href="${encodeURIComponent(pages.get(student) as string)}">${shown(student)}</a>`;
  const played = programs.filter(({ wasPlayed }) => wasPlayed);
  const waiting = [...pages.keys()].filter((student) => !programs.some((program) => program.student === student));
  const doubts = programs.flatMap((program) => {
    const reasons = reasonsToLook(program);
    return reasons.length > 0 ? `<li><b>${link(program)}</b> ${shown(reasons.join(" "))}</li>` : [];
  });
  // A real name in this example would be pasted into a shell, and students choose their files' names.
  const choiceHelp = `To grade another of a student's programs, run the command again with the names of the student and the file, as in <code>--main "ada/Game.java"</code>. Cave remembers your choice.`;
  const parts = [
    `<p>Cave played ${played.length} of ${count(pages.size, "hand-in")}. Each name leads to a page that you can send to that student.</p>`,
    waiting.length > 0 &&
      `<p class="bad">Not graded yet: ${shown(list(waiting))}. Reload this page for new results. If Cave has stopped, run the same command again to carry on.</p>`,
    `<section><h2>Look at these by hand</h2>${doubts.length > 0 ? `<ul>${doubts.join("\n")}</ul>` : "<p>No hand-in needs a look.</p>"}`,
    programs.some(({ otherMains }) => otherMains?.length) && `<p class="small">${choiceHelp}</p>`,
    `</section><section><h2>Scores</h2>${scoreTable(programs, link)}`,
    '<p class="small">Unsettled points belong to checks that Cave could not decide. They are not in the score, so add those that the student has earned.</p></section>',
    played.length > 0 &&
      `<section><h2>What the class fails most</h2>${checkTable(played, rubric)}<p class="small">These numbers count the programs that were played.</p></section>`,
  ];
  return reportPage({ title: "Marks for Hunt the Wumpus", style: STYLE, body: parts.filter(Boolean).join("\n") });
}

/** The names of all the files that the marks of these students will have. */
export const marksFileNames = (students: readonly string[]): string[] => [
  ...TEACHER_FILES,
  ...pageNames(students).values(),
];

/** The text of each file, by its name, once at least one of the students has been graded. */
export function marksFiles(
  students: readonly string[],
  programs: readonly GradedProgram[],
  rubric: Rubric,
): Map<string, string> {
  const pages = pageNames(students);
  const pageOf = ({ student }: GradedProgram): string => pages.get(student) as string;
  const rows = programs.map((program) => ({ ...markCells(program), page: pageOf(program), ...checkCells(program) }));
  const [index, table, data] = TEACHER_FILES;
  return new Map([
    ...programs.map((program): [string, string] => [pageOf(program), studentPage(program, rubric)]),
    [data, GRADE_WRITERS.json(programs)],
    [table, savedCsv(csvTable(rows))],
    [index, teacherPage(programs, pages, rubric)],
  ]);
}
