import { expect, test } from "vitest";
import { PRISM, withWarnings } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");
const NO_CAVES = {
  "class/README.txt": "Week 3\n\nHand in 1 cave of 20 rooms.\n",
  "class/README.md": TYPO,
  "class/notes.md": `${"Some words about the task.\n".repeat(30)}\n${TYPO}`,
  "class/Main.java": "class Main {\n  int rooms = 20;\n}\n",
  "class/map.png": Buffer.from("\x89PNG\r\n", "latin1"),
  "class/cy.docx": "PK\x03\x04 word/document.xml",
  "class/di.rtf": `{\\rtf1 ${PRISM}}`,
};

test("a folder's caves are checked whatever their endings", () => {
  const { stdout, status } = workspace({ "class/ada.text": PRISM, "class/bo": TYPO }).cave("validate class");
  expect(status).toBe(1);
  expect(stdout).toMatch(/ada.text: valid.*bo: \d errors?.*Checked 2 caves: 1 passed.\n {2}error\[one-way-tunnel]/s);
});

test("what is no cave is named, and fails nothing", () => {
  const { stderr, status } = workspace({ ...NO_CAVES, "class/ada.txt": PRISM }).cave("validate class");
  expect(status).toBe(0);
  for (const name of Object.keys(NO_CAVES)) expect(stderr).toContain(name.slice("class/".length));
  expect(stderr).toMatch(/cy.docx: this Word document is damaged.*save it as plain text/);
  expect(stderr).toMatch(/di.rtf: .*Make Plain Text/);
});

test.each(["analyze class", "convert class -o out", "fix class --diff", "render class -o out"])(
  "%s takes the files that validate takes, and names the rest",
  (command) => {
    const { stdout, stderr } = workspace({ ...NO_CAVES, "class/bo": TYPO }).cave(command);
    expect(stdout + stderr).toMatch(/class.bo/);
    for (const name of Object.keys(NO_CAVES)) expect(stderr).toContain(name.slice("class/".length));
  },
);

test.each(["render", "report", "score --bot"])("%s replaces its own page among the caves", (command) => {
  const { cave } = workspace({});
  cave("generate --grid 4x4 --count 2 -o class");
  for (const _ of ["first", "again"])
    expect(cave(`${command} class -o class/page.html`)).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining("skipped"),
    });
});

test("a folder with no cave at all is a bad call, and still names its files", () => {
  const { stderr, status } = workspace(NO_CAVES).cave("validate class");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/no cave files in class.*cy.docx/s)]);
});

test("many caves give few lines, and totals that count what is not shown", () => {
  const bare = withWarnings(30);
  const files = Array.from({ length: 300 }, (_, index) => [`class/${index}.txt`, index < 299 ? bare : TYPO]);
  const { cave } = workspace(Object.fromEntries(files));
  const each = JSON.parse(cave("validate class/0.txt --format json").stdout).files[0].diagnostics;
  const { stdout } = cave("validate class");
  expect(stdout.split("\n").length).toBeLessThan(250);
  expect(stdout).toMatch(/299.txt:4:7.*… and 249 more caves/s);
  expect(stdout).toMatch(new RegExp(`\\[${each[0].code}] +${(299 * each.length).toLocaleString("en")} in 299 caves\n`));
});

test("CSV has a row for each file, and no formula", () => {
  const { cave } = workspace({ "in/=1+1.txt": TYPO, "in/b.txt": PRISM, "in/c.rtf": "{\\rtf1}", "=2.txt": PRISM });
  expect(cave("validate in =2.txt gone.txt --format csv").stdout.trimEnd().split("\n")).toEqual([
    "path,ordinal,verdict,cave,errors,warnings,notes,codes,line,message,help",
    expect.stringMatching(/^in.=1\+1.txt,,invalid,.*,one-way-tunnel,4,"room 2 leads to room 4/),
    expect.stringMatching(/^in.b.txt,,valid,.*,0,0,0,,,,$/),
    expect.stringMatching(/^in.c.rtf,,skipped,.*RTF/),
    expect.stringMatching(/^'=2.txt,,valid/),
    expect.stringMatching(/^gone.txt,,unread,.*no such file/),
  ]);
});

test("one file is checked in a format whose reader loads late, with totals if it holds several caves", () => {
  expect(workspace({ "a.g6": "C~\nC~\n" }).cave("validate a.g6").stdout).toContain("Checked 2 caves: all passed.");
});
