import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/run.js";
import { editing, eventually } from "./browser.js";
import { layoutFaults } from "./layout-faults.js";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
const [PHONE, , ON_ITS_SIDE, DESKTOP] = SIZES;
const ready = (name) => readFileSync(join(ROOT, "caves", name), "utf8");
const CAVE = ready("25.txt");

/** Set CAVE_SCREENSHOTS to a folder to get a picture of every screen at every size. */
const FOLDER = process.env.CAVE_SCREENSHOTS;

async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** Checks what is on the page at every size, ending on the desktop. */
async function inspect({ page }, name) {
  for (const size of SIZES) {
    await resize(page, size);
    const place = `${name} ${size.width}x${size.height}`;
    if (FOLDER) await page.screenshot({ path: join(FOLDER, `${place}.png`) });
    expect.soft(await page.evaluate(layoutFaults), place).toEqual([]);
  }
}

async function inspectPanel(user, tab, name) {
  await resize(user.page, PHONE);
  await user.page.locator(".tabs").getByRole("button", { name: tab }).click();
  if (tab === "Source") await user.page.locator(".cm-line").first().waitFor();
  await inspect(user, name);
}

async function inspectDialog(user, name) {
  await user.page.getByRole("dialog").waitFor();
  await inspect(user, name);
  await user.page.getByRole("dialog").getByRole("button", { name: "Close", exact: true }).click();
}

async function inspectPlay(user, name) {
  await user.page.locator(".playing").waitFor();
  await inspect(user, name);
  await user.page.locator("#map").press("h");
  await inspect(user, `${name} hint`);
  await resize(user.page, PHONE);
  await user.click("Log and deal");
  await inspect(user, `${name} sheet`);
}

test("a tunnel cave's screens fit every size", async () => {
  const user = await editing(CAVE, { hasTouch: true });
  await inspect(user, "map");
  await user.clickRoom(7);
  await inspectPanel(user, "Details", "room");
  await user.sees("Winnable");
  const isInView = (figure) => {
    const { x, y, width, height } = figure.getBoundingClientRect();
    return figure.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await user.page.getByRole("region", { name: "Odds" }).locator("dd").last().evaluate(isInView)).toBe(true);
  await inspectPanel(user, "Odds", "odds");
  await inspectPanel(user, "Source", "source");
});

test("a problem fits every size, before and after it is kept on purpose", async () => {
  const user = await editing(CAVE.replace(/^(12 \d+) \d+/m, "$1 1"), { hasTouch: true });
  await inspectPanel(user, "Problems", "one-way");
  await user.button("Keep it on purpose").first().click();
  await user.sees("Kept on purpose");
  await inspect(user, "kept");
});

test("a broken cave's problems, notice and Fix all dialog fit every size", async () => {
  const user = await editing(CAVE.replace(/^(4 \d+ \d+) \d+/m, "$1 99").replace(/^(12 \d+) \d+/m, "$1 1"), {
    hasTouch: true,
  });
  await user.page.locator("#map").press("p");
  await user.sees("Cannot play yet");
  await inspect(user, "notice");
  await inspectPanel(user, "Problems", "problems");
  await user.click("Fix all");
  await inspectDialog(user, "finish");
});

test("the menu and the dialogs fit every size", async () => {
  const user = await editing(CAVE, { hasTouch: true });
  await user.page.getByLabel("The cave's name").fill("The long dark halls under the mountain");
  await inspect(user, "unsaved");
  await user.click("File");
  await inspect(user, "menu");
  await user.press("Escape");
  for (const item of ["New cave", "Drafts", "Publish a game", "Share a link"]) {
    await user.menu(item);
    await inspectDialog(user, item);
  }
  await user.menu("New cave");
  await user.click("Wumpus World");
  await inspectDialog(user, "new world");
  await user.click("Help");
  await inspectDialog(user, "help");
  await user.page.locator("#map").press("g");
  writeFileSync(user.place.path("cave.txt"), ready("20.txt"));
  await user.click("Save");
  await inspectDialog(user, "conflict");
});

test("a world's screens fit every size", async () => {
  const user = await editing(ready("world-6x6.json"), { name: "world.json", hasTouch: true });
  await inspect(user, "world");
  await inspectPanel(user, "Details", "world details");
  await inspectPanel(user, "Odds", "world odds");
});

test.each(["25.txt", "world-6x6.json"])("Play and the one-file game of %s fit every size", async (name) => {
  const user = await editing(ready(name), { name, hasTouch: true });
  writeFileSync(user.place.path("game.html"), await user.download("Export a one-file game"));
  await user.click("Play");
  await inspectPlay(user, `play ${name}`);
  await user.page.goto(pathToFileURL(user.place.path("game.html")).href);
  await inspectPlay(user, `game ${name}`);
});

test("on a phone the map has most of the screen, and a panel comes and goes by its tab", async () => {
  const user = await editing(CAVE, { hasTouch: true, viewport: PHONE });
  const map = () => user.page.locator("#map").boundingBox();
  const whole = await map();
  expect(whole.height).toBeGreaterThan(PHONE.width);
  await user.button("Odds").tap();
  await user.sees("Winnable");
  expect(await user.violations()).toEqual([]);
  await user.button("Odds").tap();
  await eventually(map).toEqual(whole);
  await resize(user.page, ON_ITS_SIDE);
  expect((await map()).height).toBeGreaterThan(0.8 * ON_ITS_SIDE.height);
  await resize(user.page, DESKTOP);
  await user.sees("Winnable");
});
