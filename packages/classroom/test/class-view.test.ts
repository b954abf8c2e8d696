import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { checkClass } from "../src/report/index.js";

const bytes = new TextEncoder().encode(PRISM);
const handIn = (path) => ({ path, size: bytes.length, bytes: async () => bytes });

test("a screen gets the verdicts first, and a report that is cut short says how far it came", async () => {
  const report = await checkClass([handIn("<b>ada/cave.txt"), handIn("bo/cave.txt")]);
  expect(report.verdicts().rows.map(({ cells, details }) => [cells[0], details])).toEqual([
    ["&#60;b&#62;ada", ""],
    ["bo", ""],
  ]);
  expect(report.studiedRow(0).details).toContain("Winnable");
  report.skipStudiesFrom(1);
  expect(report.view().rows.map(({ details }) => details !== "")).toEqual([true, false]);
  expect(report.page("Class")).toContain("2 caves, 2 valid. Only the first cave is drawn");
});
