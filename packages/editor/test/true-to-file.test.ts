import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { generated, PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

test("an edit that is refused while Source cannot be read does not stay in its field", async () => {
  const user = await editing(PRISM);
  const field = (label) => user.page.getByLabel(label, { exact: true });
  await user.click("Source");
  await user.typeSource("{");
  await user.click("Details");
  await user.clickRoom(4);
  const labels = ["Description", "Author", "Intro", "The cave's name", "Spiders", "Pinned here", "Rules"];
  const values = () => Promise.all(labels.map((label) => field(label).inputValue()));
  const before = await values();
  for (const label of labels.slice(0, 5)) await field(label).fill("3");
  await field("Pinned here").selectOption("pits");
  await field("Rules").selectOption("yob");
  await user.sees("Fix the text first.");
  expect(await values()).toEqual(before);
});

test("a five-number header takes a new count of bats, even one that is typed after the old is deleted", async () => {
  const withHeader = (header) => textOf(TEN).replace("10\n", `${header}\n`);
  const user = await editing(withHeader("10 2 1 1 1"));
  const bats = user.page.getByRole("spinbutton", { name: "Bats" });
  await bats.fill("");
  await user.page.keyboard.type("2");
  await user.click("Save");
  await eventually(user.onDisk).toBe(withHeader("10 2 1 1 2"));
  await user.page.reload();
  expect(await bats.inputValue()).toBe("2");
});

test("a typo shows its line, and if it is kept on purpose the editor goes on saying that the file fails", async () => {
  const user = await editing(PRISM.replace("2 1 3 6", "2 1 3 4"));
  const problems = user.page.getByRole("region", { name: "Problems" });
  expect(await problems.locator(".place").allTextContents()).toEqual(["Line 4: 2 1 3 4"]);
  expect(await problems.locator(".primary").allTextContents()).toEqual(["Fix"]);
  await user.click("Keep it on purpose");
  await user.click("Save");
  await user.sees("Saved cave.txt");
  await user.page.reload();
  await user.sees("cave validate will reject it");
  expect(await user.page.getByRole("banner").textContent()).toContain("File would not pass");
  expect(await problems.textContent()).not.toContain("Valid cave");
  await user.click("Report again");
  await user.click("Fix");
  await user.sees("Valid cave");
  expect(await user.page.getByText("would not pass").count()).toBe(0);

  await user.menu("New cave");
  await user.click("Generate");
  await user.settled();
  await user.clickRoom(2);
  await user.page.getByLabel("Description").fill("");
  await eventually(() => problems.locator(".place").allTextContents()).toEqual(["Line 4"]);
});

test("a paste onto the map opens the cave, and leaves a line that is selected in Source alone", async () => {
  const broken = PRISM.replace("2 1 3 6", "2 1 3 4");
  const user = await editing(broken, { permissions: ["clipboard-read", "clipboard-write"] });
  await user.page.evaluate((text) => navigator.clipboard.writeText(text), textOf(generated(12)));
  await user.click("Source");
  await user.page.getByRole("button", { name: /Line 4/ }).click();
  await eventually(() => user.page.evaluate(() => `${getSelection()}`)).toBe("2 1 3 4");
  await user.page.locator("#map").click({ position: { x: 20, y: 100 } });
  await user.press("ControlOrMeta+v");
  await eventually(user.source).toBe(textOf(generated(12)));
  await user.click("Undo");
  await eventually(user.source).toBe(broken);
});

test("during the first layout a link or a download has no positions, and a picture waits for them", async () => {
  const user = await editing(PRISM);
  await user.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (job) {
      held.push(() => postMessage.call(this, job));
    };
    globalThis.releaseJobs = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await user.open("twelve.txt", textOf(generated(12)));
  await user.sees("Cancel layout");
  await user.menu("Share a link");
  const link = await user.page.getByRole("textbox", { name: "Link" }).inputValue();
  const shared = JSON.parse(inflateSync(Buffer.from(link.split("#cave=1.")[1], "base64url")));
  await user.click("Close");
  for (const { rooms } of [shared, await user.cave()])
    expect(rooms.map(({ position }) => position)).toEqual(Array(12).fill(undefined));

  await user.menu("Export the map as SVG");
  const [early] = await Promise.all([
    user.page.waitForEvent("download"),
    user.page.evaluate(() => globalThis.releaseJobs()),
  ]);
  expect(readFileSync(await early.path(), "utf8")).toBe(`${await user.download("Export the map as SVG")}`);
});
