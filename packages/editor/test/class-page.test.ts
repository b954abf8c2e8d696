import { expect, test } from "vitest";
import { ClassReport } from "../../classroom/src/report/index.js";
import { readFile } from "../../engine/src/formats/read.js";
import { PRISM } from "../../engine/test/caves.js";
import { profile } from "./browser.js";

test("a class report is made from files in memory, and its table sorts", async () => {
  const report = new ClassReport();
  report.add("cave10", readFile(PRISM));
  report.add("cave9", readFile(PRISM.replace("2 1 3 6", "2 1 3 4")));
  report.addUnchecked({ name: "notes", reason: "it holds no cave" });
  report.addUnchecked({ name: "locked", reason: "permission is denied", cannotBeOpened: true });
  const page = await (await profile()).context.newPage();
  await page.setContent(report.page("Class"));
  expect(await page.locator("section:has(> ul) li b").allTextContents()).toEqual(["locked", "notes"]);
  for (const order of [
    ["cave9", "cave10"],
    ["cave10", "cave9"],
  ]) {
    await page.getByRole("button", { name: "File" }).click();
    expect(await page.locator("tbody th").allTextContents()).toEqual(order);
  }
});
