import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/run.js";
import { PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");

async function goToEndOf(user, line) {
  await user.page
    .locator(".cm-line")
    .nth(line - 1)
    .click();
  await user.press("End");
}

/** Rubs out the end of a line and types another, a key at a time. */
async function retype(user, line, old, fresh = old) {
  await goToEndOf(user, line);
  await user.press(...Array(old.length).fill("Backspace"));
  await user.page.keyboard.type(fresh);
}

async function pin(user, room, what) {
  await user.clickRoom(room);
  await user.page.getByLabel("Pinned here").selectOption(what);
}

test("the code editor is fetched when Source opens, and is not in the one-file game", async () => {
  const user = await editing(PRISM);
  const fetches = () =>
    user.page.evaluate(
      () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("code-view")).length,
    );
  expect(await fetches()).toBe(0);
  await user.click("Source");
  expect(await user.source()).toBe(PRISM);
  expect(await fetches()).toBe(1);
  expect(readFileSync(join(ROOT, "dist/editor/player.js"), "utf8")).not.toContain("cm-content");
});

test("Source says so when it cannot be fetched", async () => {
  const user = await editing(PRISM);
  await user.page.route("**/code-view*", (route) => route.abort());
  await user.click("Source");
  await user.sees("Source could not be loaded");
});

test.each(["light", "dark"])(
  "in %s, lines wrap, and a fault is underlined with its fix a click away",
  async (colorScheme) => {
    const long = (text) => text.replace("Ash", "Ash and more ash. ".repeat(20).trim());
    const user = await editing(long(TYPO), { colorScheme });
    await user.click("Source");
    const fault = user.page.locator(".cm-lintRange-error");
    await eventually(() => fault.allTextContents()).toEqual(["4"]);
    expect(await user.page.locator(".cm-scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await fault.hover();
    const fix = user.page.locator(".cm-tooltip").getByRole("button").first();
    await fix.waitFor();
    expect(await user.violations()).toEqual([]);
    await fix.click();
    await eventually(user.source).toBe(long(PRISM));
    expect(await fault.count()).toBe(0);
  },
);

test("a tap on a fault shows its fix, and the letters are too large for a phone to zoom in", async () => {
  const user = await editing(TYPO, { hasTouch: true, isMobile: true });
  await user.click("Source");
  await user.page.locator(".cm-lintRange-error").tap();
  await user.page.locator(".cm-tooltip").waitFor();
  await user.page.locator(".cm-line").last().tap();
  await user.page.locator(".cm-tooltip").waitFor({ state: "detached" });
  await user.page.locator(".cm-lintRange-error").tap();
  await user.page.locator(".cm-tooltip").getByRole("button").first().tap();
  await eventually(user.source).toBe(PRISM);
  expect(await user.page.locator(".cm-content").evaluate((box) => getComputedStyle(box).fontSize)).toBe("16px");
});

test("typing and the map share one history, and typed letters are no shortcuts", async () => {
  const user = await editing(PRISM);
  await user.click("Source");
  await retype(user, 3, "", " np d?");
  const typed = PRISM.replace("drop.", "drop. np d?");
  await user.click("Grow");
  await retype(user, 5, "", "!");
  await user.press("Control+z", "Control+z");
  await eventually(user.source).toBe(typed);
  await user.press("Control+z");
  await eventually(user.source).toBe(PRISM);
  await user.press("Control+y", "Control+y");
  await eventually(user.rooms).toBe(8);
});

test("retyping the header or a room keeps the counts, the pins and the positions", async () => {
  const user = await editing(textOf(TEN));
  await user.page.getByLabel("Bats").fill("2");
  await user.page.getByLabel("Supplies").fill("0");
  await pin(user, 4, "wumpus");
  await user.click("Source");
  const [before, text] = [await user.cave(), await user.source()];
  const lines = text.split("\n");
  for (const [first, last] of [
    [1, 1],
    [8, 8],
    [2, 3],
    [20, 21],
  ]) {
    await retype(user, last, lines.slice(first - 1, last).join("\n"));
    expect(await user.source()).toBe(text);
    expect(await user.cave()).toEqual(before);
  }
  await user.typeSource("");
  await user.page.keyboard.type(text);
  expect(await user.cave()).toEqual(before);
});

test("a pin follows its room through a fix that renumbers", async () => {
  const user = await editing(PRISM.replace(/^\d \d \d \d$/gm, (line) => line.replace(/\d/g, (digit) => digit - 1)));
  await user.page.getByRole("searchbox").fill("ash");
  await user.page.getByLabel("Pinned here").selectOption("wumpus");
  expect((await user.cave()).placement).toEqual({ wumpus: 3 });
  await user.button("Fix").first().click();
  await eventually(async () => (await user.cave()).placement).toEqual({ wumpus: 4 });
});

test("a keystroke reads the text once, sound or broken", async () => {
  // Each reading begins by looking for a byte-order mark, which is the one step that a page can watch.
  const beforeLoad = () => {
    const { exec } = RegExp.prototype;
    RegExp.prototype.exec = function (text) {
      if (this.source.includes("ï»¿")) globalThis.readings++;
      return exec.call(this, text);
    };
  };
  const user = await editing(PRISM, { beforeLoad });
  await user.click("Source");
  await goToEndOf(user, 4);
  await user.page.evaluate("readings = 0");
  await user.press("Backspace", "4", "x", "Backspace", "Backspace", "6");
  await user.sees("Valid cave");
  expect(await user.page.evaluate("readings")).toBe(6);
});

test.each([
  ["CRLF and a BOM", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["guessed bytes", (text) => Buffer.from(text.replace("’", "\x92\x81"), "latin1")],
])("%s outlast typing", async (_, bytesOf) => {
  const user = await editing(bytesOf(PRISM));
  await user.click("Source");
  await retype(user, 6, "horse.\n3 1 2 4", "mule.\n3 1 2 4");
  await user.click("Save");
  await user.sees("Saved cave.txt");
  expect(readFileSync(user.place.path("cave.txt"))).toEqual(bytesOf(PRISM.replace("horse", "mule")));
});

test("a letter that a guessed encoding lacks is refused, and the others can be typed", async () => {
  const plain = PRISM.replace("’", "'");
  const user = await editing(Buffer.from(plain, "latin1"));
  await user.click("Source");
  await retype(user, 3, "", " é☃");
  await user.sees("cannot be saved in this file");
  expect(await user.source()).not.toContain("☃");
  await retype(user, 3, "", "€");
  expect(await user.source()).toMatch(/drop\..*€\n/);
});

test("a paste that is not text is refused, and the text stays", async () => {
  const user = await editing(PRISM);
  await user.click("Source");
  await user.typeSource("%PDF-1.7 and so on");
  await user.sees("not plain text");
  expect(await user.source()).toBe(PRISM);
});

test("a fault at opening is told once, under Problems", async () => {
  const user = await editing(PRISM.replace("\n", "\nCome on in\n"));
  await user.source();
  const message = await user.page.locator(".problem strong").first().textContent();
  expect(await user.page.getByText(message).count()).toBe(1);
});
