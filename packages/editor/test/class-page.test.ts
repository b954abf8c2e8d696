import { expect, test } from "vitest";
import { checkClass } from "../../classroom/src/report/index.js";
import { PRISM } from "../../engine/test/caves.js";
import { profile } from "./browser.js";

test("a class report is made from files in memory, and its table sorts", async () => {
  const handIn = (path, text) => ({ path, size: text.length, bytes: async () => new TextEncoder().encode(text) });
  const report = await checkClass([
    handIn("cave10", PRISM),
    handIn("cave9", PRISM.replace("2 1 3 6", "2 1 3 4")),
    handIn("notes", "Remember the milk."),
    { path: "locked", size: 1, isNamed: true, bytes: () => Promise.reject(new Error("permission is denied")) },
  ]);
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
