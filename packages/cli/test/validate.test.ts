import { join } from "node:path";
import { expect, test } from "vitest";
import { PRISM, withWarnings } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");
const BARE = withWarnings(3000);

test("the pretty format shows the line, a caret, the related lines and help", () => {
  const { stdout, status } = workspace({ "a.txt": TYPO }).cave("validate a.txt");
  expect(status).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "error[one-way-tunnel]: room 2 leads to room 4, but room 4 does not lead back
       ┌─ a.txt:4:7
       │
     4 │ 2 1 3 4
       │       ^
       │
     8 │ 4 3 5 6
       │ ------- room 4 lists 3, 5 and 6
       │
    12 │ 6 2 4 5
       │   - room 6 lists 2 here
       = help: change 4 to 6. Room 6 has a tunnel to room 2, so room 2 needs one back.

    a.txt: 1 error
    "
  `);
});

test("a valid cave gets one line, and the ready caves are valid", () => {
  const { cave } = workspace();
  expect(cave("validate caves/10.txt").stdout).toBe("caves/10.txt: valid (10 rooms, 2 spider rooms, 1 pit)\n");
  expect(cave("validate caves --strict").status).toBe(0);
});

test("the short, github, json and sarif formats give the same place", () => {
  const report = (format) => workspace({ "a b.txt": TYPO }).cave(["validate", "a b.txt", "--format", format]).stdout;
  expect(report("short")).toMatch(/^a b.txt:4:7: error\[one-way-tunnel\]: room 2 leads to room 4[^\n]*\n$/);
  expect(report("github")).toMatch(
    /^::error file=a b.txt,line=4,col=7,endColumn=8,title=one-way-tunnel::a b.txt:4:7: room 2.*%0Ahelp: /,
  );
  expect(JSON.parse(report("json")).files).toMatchObject([
    {
      path: "a b.txt",
      valid: false,
      diagnostics: [{ code: "one-way-tunnel", severity: "error", line: 4, column: 7, rooms: [2, 4] }],
    },
  ]);
  expect(JSON.parse(report("sarif")).runs[0].results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "a%20b.txt" },
    region: { startLine: 4, startColumn: 7, endLine: 4, endColumn: 8 },
  });
});

test("paths, folders and standard input are all checked, even after one that is missing", () => {
  const { cave } = workspace({
    "class/10.txt": PRISM,
    "class/9.txt": TYPO,
    "class/Main.java": "",
    "class/.git/a.txt": "",
  });
  const { stdout, stderr, status } = cave("validate gone.txt class - --format json", { input: PRISM });
  expect(JSON.parse(stdout).files.map(({ path }) => path)).toEqual([
    join("class", "9.txt"),
    join("class", "10.txt"),
    "-",
  ]);
  expect([status, stderr]).toEqual([
    2,
    `error: cannot read gone.txt: there is no such file or folder\nnote: skipped 1 file that did not look like a cave: ${join("class", "Main.java")}\n`,
  ]);
});

test("--allow and --strict move the line between pass and fail", () => {
  const { cave } = workspace({ "typo.txt": TYPO, "bare.txt": BARE });
  expect(cave("validate typo.txt --allow one-way-tunnel").status).toBe(0);
  expect([cave("validate bare.txt").status, cave("validate bare.txt --strict").status]).toEqual([0, 1]);
  expect(cave("validate typo.txt --allow one-way")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean one-way-tunnel?"),
  });
});

test("an empty last line is noted, fails under --deny, and is mended", () => {
  const { cave, read } = workspace({ "a.txt": `${PRISM}\n`, "b.txt": `${PRISM} ` });
  for (const name of ["a.txt", "b.txt"]) {
    expect(cave(`validate ${name}`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("an empty last line"),
    });
    expect(cave(`validate ${name} --deny nonstandard-layout --allow nonstandard-layout`).status).toBe(1);
    cave(`fix ${name} --write`);
    expect([read(name), cave(`validate ${name} --deny nonstandard-layout`).status]).toEqual([PRISM, 0]);
  }
});

test("the pretty format shows 20 findings and counts the rest", () => {
  const { stdout } = workspace({ "bare.txt": BARE }).cave("validate bare.txt");
  expect(stdout.match(/^warning/gm)).toHaveLength(20);
  expect(stdout).toContain("2,980 more problems");
});

test("NO_COLOR turns colour off", () => {
  const { cave } = workspace({ "a.txt": TYPO });
  expect(cave("validate a.txt", { env: { FORCE_COLOR: "1" } }).stdout).toContain("\x1b[");
  expect(cave("validate a.txt", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain("\x1b");
});

test("a closed pipe is not an error", async () => {
  const { live } = workspace({ "bare.txt": BARE });
  expect(
    await live("validate bare.txt --format short", ({ stdout }) => stdout.once("data", () => stdout.destroy())),
  ).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("explain shows a bad and a good example", () => {
  expect(workspace().cave("explain duplicate-tunnel").stdout).toMatch(/Bad:.*> 2 1 3 3.*Good:.*> 2 1 3 4/s);
});
