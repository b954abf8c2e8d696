import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { writeGrades } from "../src/report/grades.js";

const plain = (_, text) => text;
const check = (code, status, message, transcript = "") => ({ code, status, message, transcript });
const ada = {
  path: "ada",
  checks: [
    check("loads-cave", "pass", "Reads both caves."),
    check("far-move", "fail", "A far move is made.", "Which room?\n> 5\nYou are in room 5.\n"),
    check("clues", "unknown", "Time ran out."),
    check("bats", "absent", "No bats."),
  ],
};
const bo = {
  path: "bo",
  checks: ada.checks.map(({ code }, at) => check(code, "unknown", "It does not compile.", at ? "" : "';' expected")),
};
const write = (format, ...programs) => writeGrades(format, programs, plain);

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
  pass    loads-cave  Reads both caves.
  fail    far-move    A far move is made.
          │ Which room?
          │ > 5
          │ You are in room 5.
  unknown clues       Time ran out.
  absent  bats        No bats.

1 passed, 1 failed, 1 unknown, 1 absent
Unknown means that Cave could not tell. It is neither a pass nor a failure.
`);
});

test("a teacher sees what went wrong, and then the class", () => {
  const text = write("pretty", ada, bo);
  expect(text).not.toContain("Reads both caves.");
  expect(text).toContain(`
     ┌ loads-cave
     │ ┌ far-move
     │ │ ┌ clues
     │ │ │ ┌ bats
ada  . F ? -  1 passed, 1 failed, 1 unknown, 1 absent
bo   ? ? ? ?  4 unknown
`);
});

test.each(["pretty", "gradescope"])("%s gives the compiler's message once", (format) => {
  expect(write(format, bo).match(/not compile|';' expected/g)).toEqual(["not compile", "';' expected"]);
});

test("the CSV has a row for each program", () => {
  expect(write("csv", ada, bo)).toBe(`path,passed,failed,unknown,loads-cave,far-move,clues,bats
ada,1,1,1,pass,fail,unknown,absent
bo,0,0,4,unknown,unknown,unknown,unknown
`);
});

test("JUnit skips what is unknown or absent", () => {
  const elements = elementsOf(write("junit", ada, bo));
  expect(elements[0]).toMatchObject({ tag: "testsuites", tests: "8", failures: "1", skipped: "6" });
  expect(elements.filter(({ tag }) => tag === "skipped")).toHaveLength(6);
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

test("a program's output and its folder's name stay text", () => {
  const said = '</failure><b>&amp; ]]> "\x1b[2J\x00\x9b\r\u202e\n::error::no';
  const odd = { path: '=1+1"<a>\n::error::\x1b[2J', checks: [check("clues", "fail", said, said)] };
  for (const format of ["pretty", "json", "csv", "junit", "gradescope"]) {
    const text = write(format, odd, odd);
    for (const control of "\x1b\x00\x9b\r\u202e") expect(text, format).not.toContain(control);
    expect(text, format).not.toMatch(/^\s*::/m);
  }
  expect(JSON.parse(write("json", odd))).toEqual({ programs: [odd] });
  expect(write("csv", odd).split("\n")[1]).toMatch(/^"'=1\+1""/);
  const elements = elementsOf(write("junit", odd));
  expect(elements.map(({ tag }) => tag)).toEqual(["testsuites", "testsuite", "testcase", "failure"]);
  expect(elements[3].text).toContain('</failure><b>&amp; ]]> "\\u001b[2J');
});
