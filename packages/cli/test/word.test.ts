import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

const DOCUMENT = readFileSync(new URL("../../classroom/test/documents/libreoffice.docx", import.meta.url));

test("a search finds a Word document but not its lock file, and a report quotes the line", () => {
  const { cave, read } = workspace({ "class/ada.docx": DOCUMENT, "class/~$ada.docx": "lock" });
  const { stdout, stderr, status } = cave("validate class --format short");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/ada.docx.*one-way-tunnel.*the line "6 3 4 2"/)]);
  expect(stdout + stderr).not.toContain("~$");
  cave("report class -o class.html");
  expect(read("class.html")).toMatch(/the line \S+6 3 4 2/);
});

test("a Word document's repair is text, and no document is ever written", () => {
  const { cave, path, read } = workspace({ "class/ada.docx": DOCUMENT, renamed: DOCUMENT });
  const { stdout } = cave("fix class/ada.docx");
  expect(stdout).toMatch(/^6 1 1\n.*\n6 3 4 5\nThe walls glitter.\n$/s);
  cave("fix class -o out");
  expect(read("out/ada.txt")).toBe(stdout);
  for (const line of [
    "fix class/ada.docx --write --force",
    "fix class --write --force",
    "convert renamed -o renamed --force",
    "convert caves/10.txt -o class/new.DOCX --force",
  ])
    expect(cave(line).stderr).toMatch(/never writes one|Word document never is/);
  expect(readdirSync(path("class"))).toEqual(["ada.docx"]);
  for (const name of ["class/ada.docx", "renamed"]) expect(readFileSync(path(name))).toEqual(DOCUMENT);
});
