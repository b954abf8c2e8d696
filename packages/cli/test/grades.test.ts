import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { scoreOf } from "../../classroom/src/marks/index.js";
import { writeGrades, writeOneOfSeveral } from "../src/report/grades.js";

const plain = (_, text) => text;
const check = (code, status, message, transcript = "") => ({ code, status, message, transcript });
const ada = {
  path: "ada",
  main: "Main.java",
  otherMains: ["Main (1).java"],
  wasPlayed: true,
  checks: [
    check("loads-cave", "pass", "Reads both caves."),
    check("far-move", "fail", "A far move is made.", "Which room?\n> 5\nYou are in room 5.\n"),
    check("clues", "unknown", "Time ran out."),
    check("bats", "absent", "No bats."),
  ],
};
const bo = {
  path: "bo",
  wasPlayed: false,
  checks: ada.checks.map(({ code }, at) => check(code, "unknown", "It does not compile.", at ? "" : "';' expected")),
};
const marked = (program, rubric = {}) => ({ student: program.path, ...program, ...scoreOf(program.checks, rubric) });
const writeWith = (rubric, format, ...programs) =>
  writeGrades(
    format,
    programs.map((each) => marked(each, rubric)),
    rubric,
    plain,
  );
const write = (format, ...programs) => writeWith({}, format, ...programs);

function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: "" }));
  parser.on("text", (text) => {
    if (text.trim()) elements.at(-1).text += text;
  });
  parser.write(xml).close();
  return elements;
}

test("a student sees each rule, and the transcript under a failure", () => {
  expect(write("pretty", ada)).toBe(`ada
  Cave graded Main.java, and not Main (1).java.
  pass    loads-cave  Reads both caves.
  fail    far-move    A far move is made.
          │ Which room?
          │ > 5
          │ You are in room 5.
  unknown clues       Time ran out.
  absent  bats        No bats.

1 passed, 1 failed, 1 unknown, 1 absent: 1 of 4 points, 1 unsettled
Unknown means that Cave could not tell. It is neither a pass nor a failure.
\`cave explain far-move\` gives the usual cause. Add \`-o marks\` for a page with the cave to try.
`);
});

test("a teacher sees what went wrong, and then the class", () => {
  const text = writeOneOfSeveral(marked(ada), plain) + write("pretty", ada, bo);
  expect(text).toContain("A far move is made.");
  expect(text).not.toContain("Reads both caves.");
  expect(text).toContain(`
     ┌ loads-cave
     │ ┌ far-move
     │ │ ┌ clues
     │ │ │ ┌ bats
ada  . F ? -  1 of 4 points, 1 unsettled
bo   ? ? ? ?  0 of 4 points, 4 unsettled
`);
});

test.each(["pretty", "gradescope"])("%s gives the compiler's message once", (format) => {
  expect(write(format, bo).match(/not compile|';' expected/g)).toEqual(["not compile", "';' expected"]);
});

test("the CSV has a row for each program", () => {
  expect(
    write("csv", ada, bo),
  ).toBe(`path,passed,failed,unknown,loads-cave,far-move,clues,bats,student,score,outOf,unsettled,main,review
ada,1,1,1,pass,fail,unknown,absent,ada,1,4,1,Main.java,"1 check is unknown: clues. Cave graded Main.java, and not Main (1).java."
bo,0,0,4,unknown,unknown,unknown,unknown,bo,,4,4,,Not played: It does not compile.
`);
});

test("JUnit skips what is unknown or absent, and has an error for a program that was not played", () => {
  const elements = elementsOf(write("junit", ada, bo));
  expect(elements[0]).toMatchObject({ tag: "testsuites", tests: "8", failures: "1", errors: "1", skipped: "5" });
  expect(elements.filter(({ tag }) => tag === "skipped")).toHaveLength(5);
  expect(elements.filter(({ tag }) => tag === "error")).toMatchObject([
    { text: expect.stringContaining("';' expected") },
  ]);
  expect(elements.filter(({ tag }) => tag === "failure")).toMatchObject([
    { message: "A far move is made.", text: expect.stringContaining("Which room?\n> 5") },
  ]);
});

test("Gradescope gets a test only for what passed or failed, and always a score", () => {
  expect(JSON.parse(write("gradescope", ada))).toMatchObject({
    score: 1,
    output: expect.stringContaining("unknown (clues): Time ran out."),
    output_format: "text",
    tests: [
      { name: "loads-cave", status: "passed", score: 1, max_score: 1 },
      { name: "far-move", status: "failed", score: 0, max_score: 1, output_format: "text" },
    ],
  });
  expect(JSON.parse(write("gradescope", bo))).toMatchObject({ score: 0, tests: [] });
});

test.each(["pretty", "json", "csv", "junit", "gradescope"])(
  "%s names the program and the unsettled points",
  (format) => {
    const text = writeWith({ points: { clues: 37.5 } }, format, ada);
    for (const part of ["Main.java", "unsettled", "37.5", "40.5"]) expect(text).toContain(part);
  },
);

test("Gradescope tells students nothing of a check that the rubric holds back", () => {
  const rubric = { points: { "loads-cave": 3 }, visibility: { default: "after_due_date", "loads-cave": "visible" } };
  const { score, output, tests } = JSON.parse(writeWith(rubric, "gradescope", ada));
  expect(score).toBe(3);
  expect(output).not.toMatch(/clues|bats|failed|points/);
  expect(tests).toMatchObject([
    { name: "loads-cave", score: 3, max_score: 3, visibility: "visible" },
    { name: "far-move", score: 0, visibility: "after_due_date" },
    { visibility: "after_due_date", output: expect.stringMatching(/3 of 6 points, 1 unsettled.*Time ran out/s) },
  ]);
  const stricter = { visibility: { default: "after_due_date", clues: "hidden" } };
  expect(JSON.parse(writeWith(stricter, "gradescope", ada)).tests.at(-1).visibility).toBe("hidden");
  expect(JSON.parse(writeWith(rubric, "gradescope", bo)).output).toContain("';' expected");
});

test("a program's output and its folder's name stay text", () => {
  const said = '</failure><b>&amp; ]]> "\x1b[2J\x00\x9b\r\u202e\n::error::no';
  const odd = {
    main: said,
    wasPlayed: true,
    path: '=1+1"<a>\n::error::\x1b[2J',
    checks: [check("clues", "fail", said, said)],
  };
  for (const format of ["pretty", "json", "csv", "junit", "gradescope"]) {
    const text = write(format, odd, odd);
    for (const control of "\x1b\x00\x9b\r\u202e") expect(text, format).not.toContain(control);
    expect(text, format).not.toMatch(/^\s*::/m);
  }
  expect(JSON.parse(write("json", odd))).toEqual({ programs: [marked(odd)] });
  expect(write("csv", odd).split("\n")[1]).toMatch(/^"'=1\+1""/);
  const elements = elementsOf(write("junit", odd)).filter(({ tag }) => !tag.startsWith("propert"));
  expect(elements.map(({ tag }) => tag)).toEqual(["testsuites", "testsuite", "testcase", "failure"]);
  expect(elements[3].text).toContain('</failure><b>&amp; ]]> "\\u001b[2J');
});
