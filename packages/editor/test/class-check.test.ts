import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../../cli/test/run.js";
import { PRISM } from "../../engine/test/caves.js";
import { editing, eventually, profile } from "./browser.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");

/** Drops files or folders from the disk, as a file manager would. */
async function drop({ page }, files) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 99,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

async function saved(user, button) {
  const [file] = await Promise.all([user.page.waitForEvent("download"), user.click(button)]);
  return readFileSync(await file.path(), "utf8");
}

const names = ({ page }) => page.locator("tbody th").allTextContents();

test("a folder dropped on the one file gives the page of `cave report`, and a row opens its cave", async () => {
  const place = workspace({
    "class/José/cave.txt": TYPO,
    "class/a&amp;b/report.docx": readFileSync(join(ROOT, "packages/classroom/test/documents/pandoc.docx")),
    "class/zoe/Game.java": "class Game {}",
  });
  const { visit } = await profile({ offline: true, colorScheme: "dark", viewport: { width: 360, height: 640 } });
  const user = await visit(pathToFileURL(join(ROOT, "dist/cave-editor.html")).href);
  await drop(user, [place.path("class")]);
  await user.sees("The report is finished.");
  expect(await names(user)).toEqual(["José", "a&amp;b", "zoe"]);
  expect(await user.violations()).toEqual([]);
  expect(await saved(user, "Save the page")).toContain(/<main>.*<\/main>/s.exec(place.cave("report class").stdout)[0]);
  expect(await saved(user, "Save as CSV")).toMatch(/^\ufeffstudent,.*\nJosé,class\/José\/cave.txt,,invalid,/s);

  await user.click("a&amp;b");
  await eventually(() => user.page.title()).toContain("a&amp;b - report.txt");
  await user.page.goBack();
  await user.click("José");
  await eventually(() => user.page.title()).toContain("José - cave.txt");
  await user.click("Class report");
  await user.click("Check another class");
  await user.sees("Nothing leaves this computer");
});

test("several dropped files are all checked, and a row asks before it leaves work that has no draft", async () => {
  const beforeLoad = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const user = await editing(PRISM, { beforeLoad });
  await user.page.getByLabel("The cave's name").fill("Mine");
  user.place.write("typo.txt", TYPO);
  await drop(
    user,
    ["cave.txt", "typo.txt"].map((name) => user.place.path(name)),
  );
  await user.sees("The report is finished.");
  expect(await names(user)).toEqual(["cave.txt", "typo.txt"]);
  expect(await user.violations()).toEqual([]);
  await user.click("typo.txt");
  await user.click("Go to my cave");
  await eventually(() => user.page.title()).toContain("Mine");
});
