import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { TEN, textOf, WORLD } from "../../engine/test/caves.js";
import { editing, eventually, profile } from "./browser.js";

const PINNED = { ...TEN, placement: { wumpus: 8, spiders: [4, 9], pits: [5], bats: [10], supplies: [7] } };
const logOf = (user) => user.page.getByRole("log").textContent();

async function inEditor(cave, options = {}) {
  const user = await editing(textOf(cave, "json"), { name: "a.json", ...options });
  await user.press("p");
  await user.button("Hint").waitFor();
  return user;
}

async function inOneFile(cave, options = {}, flags = "") {
  const place = workspace({ "a.json": textOf(cave, "json") });
  expect(place.cave(`render a.json -o game.html ${flags}`.trim()).status).toBe(0);
  const { visit } = await profile(options);
  return { ...(await visit(pathToFileURL(place.path("game.html")).href)), place };
}

test("a field keeps the focus through the deal that it causes, and Hint stays on", async () => {
  const user = await inEditor(PINNED);
  const focused = () => user.page.evaluate(() => document.activeElement.labels?.[0].textContent);
  await user.click("Hint");
  await user.page.getByLabel("Seed").fill("other");
  for (const [key, field] of [
    ["Tab", "Rules"],
    ["ArrowDown", "Rules"],
    ["Tab", "Fairness"],
    ["ArrowDown", "Fairness"],
    ["ArrowDown", "Fairness"],
  ]) {
    await user.press(key);
    await user.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))));
    expect(await focused()).toBe(field);
  }
  await user.page.getByLabel("Fairness").selectOption("");
  await user.click("Redeal");
  expect(await user.button("Hint").getAttribute("aria-pressed")).toBe("true");
  expect(await user.page.getByLabel("Seed").inputValue()).not.toBe("other");
});

test("Escape stops aiming, and a game outlasts a reload, Back and the design until it is over", async () => {
  const user = await inEditor(PINNED);
  await user.press("1", "s", "Escape", "3");
  await user.sees("You find the supply room");
  const log = await logOf(user);
  await user.page.reload();
  expect(await logOf(user)).toBe(log);
  await user.page.goBack();
  await user.button("Play").waitFor();
  await user.page.goForward();
  expect(await logOf(user)).toBe(log);
  await user.press("Escape");
  await user.click("Play");
  await user.click("Shoot into 8");
  await user.sees("You win!");
  await user.press("Escape");
  await user.click("Play");
  await user.button("Move to 2").waitFor();
  expect(await logOf(user)).not.toContain("room 7");
});

test("a one-file game deals as its flags say, and outlasts a reload and a visit elsewhere", async () => {
  const flags = "--seed 3 --fair no-guess --classic";
  const user = await inOneFile(TEN, {}, flags);
  await user.press("1");
  await user.sees("Room 2");
  const printed = user.place.cave(`play a.json ${flags}`, { input: "m 2\n" }).stdout;
  await user.page.reload();
  await user.page.goBack();
  await user.page.goForward();
  await user.sees("Room 2");
  const log = await user.page.getByRole("log").locator("p").allTextContents();
  expect(`${log.join("\n")}\n`).toBe(printed.replaceAll("(M)ove or (S)hoot?\n", "").replaceAll("**", ""));
  expect(await user.page.getByLabel("Fairness").inputValue()).toBe("no-guess");
  expect(await user.page.getByRole("combobox", { name: "Rules" }).inputValue()).toBe("classic");
});

test("a one-file game that cannot be fair is refused", () => {
  const { cave } = workspace({
    "a.json": textOf({ ...TEN, placement: { spiders: [2, 6], pits: [10] } }, "json"),
    "w.json": textOf({ ...WORLD, pits: [[1, 0]] }, "json"),
  });
  expect(cave("render a.json -o a.html --fair winnable").stderr).toContain("no winnable deal");
  expect(cave("render w.json -o w.html --fair no-guess").stderr).toContain("cannot be won without a guess");
});

test("a description keeps its stars, and its length moves no button", async () => {
  const description = `2 ** 3 is **eight**. ${"It goes on. ".repeat(30)}`.trim();
  const rooms = PINNED.rooms.map((room) => (room.id === 2 ? { ...room, description } : room));
  const user = await inOneFile({ ...PINNED, rooms });
  const box = () =>
    user
      .button(/^Move to/)
      .first()
      .boundingBox();
  const before = await box();
  await user.click("Hint");
  await user.sees("whose ride kills 44% of the time");
  await user.click("Move to 2");
  await eventually(() => logOf(user)).toContain(description);
  expect(await box()).toEqual(before);
});

test("a grid shows coordinates and the score, walks to a safe cell, and says to grab", async () => {
  const user = await inOneFile({ ...WORLD, gold: [0, 1] });
  expect((await user.page.locator(".axis").allTextContents()).join("")).toBe("01230123");
  await user.press("ArrowRight", "h");
  await user.sees("Score −1 · 1 step");
  const { x, y } = await user.page.locator(".cell-name", { hasText: "(0, 1)" }).boundingBox();
  await user.page.mouse.click(x, y + 20);
  await user.sees("The gold is here. Grab it");
  await user.page.reload();
  await user.sees("Score −3 · 3 steps");
  await user.press("g");
  await user.sees("Score 996 · 4 steps");
});

/** The controls that are off the screen, too small for a finger, covered or cut short. */
function faultyControls(least) {
  return [...document.querySelectorAll("button, input, select")]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const isOnTop = control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      const isCut = control.matches("button") && control.scrollWidth > control.clientWidth;
      return !isOnScreen || !isOnTop || isCut || Math.min(width, height) < least;
    })
    .map((control) => control.outerHTML);
}

test.each([
  ["tunnels in the editor", inEditor, PINNED, ["1", "3", "s", "3"]],
  ["a grid in one file", inOneFile, WORLD, ["ArrowRight", "ArrowRight"]],
])("%s can be played at every size, with the map first", async (_, open, cave, toTheEnd) => {
  const user = await open(cave, { hasTouch: true });
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [844, 390],
    [1280, 800],
  ]) {
    const isPhone = width < 1000;
    const check = () => eventually(() => user.page.evaluate(faultyControls, isPhone ? 44 : 34)).toEqual([]);
    await user.page.setViewportSize({ width, height });
    await user.press("r");
    await user.button("Hint").waitFor();
    await check();
    const map = await user.page.locator("#map").boundingBox();
    expect((map.width * map.height) / (width * height)).toBeGreaterThan(0.5);
    if (isPhone) await user.click("Log and deal");
    await check();
    expect((await user.page.getByRole("log").boundingBox()).width).toBeGreaterThan(300);
    if (isPhone) await user.press("Escape");
    await user.press(...toTheEnd);
    await user.button("New deal").waitFor();
    await check();
  }
});
