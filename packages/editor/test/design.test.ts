import { expect, test } from "vitest";
import { readCave } from "../../engine/src/index.js";
import { Random } from "../../engine/src/model/random.js";
import { PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

test("a newcomer builds a cave with the mouse, plays it and saves it", async () => {
  const user = await editing(undefined);
  await user.page.mouse.dblclick(450, 250);
  expect(await user.button(/^Play/).textContent()).toContain("Not yet");
  for (const to of [
    { x: 250, y: 600 },
    { x: 650, y: 600 },
    { x: 450, y: 480 },
  ])
    await user.drag(await user.at(1, ".free-exit"), to);
  await user.drag(await user.at(2, ".free-exit"), await user.at(3));
  await user.drag(await user.at(2), await user.at(4));
  await user.click("Tunnel");
  await user.drag(await user.at(3), await user.at(4));
  await user.sees("Valid cave");
  await user.click("Play");
  await user.sees("You are in room 1.");
  await user.click("Back to design");
  await user.click("Save");
  await user.sees("Saved cave.txt");
  expect(readCave(user.onDisk())).toMatchObject({ valid: true, format: "text", diagnostics: [] });
});

test("the same can be done by keyboard alone", async () => {
  const user = await editing(undefined);
  await user.press("n", "n", "n", "n", "Escape", "]");
  const focusIsOn = (id) => user.page.locator(`#${id}:focus`).waitFor();
  for (const targets of ["234", "34", "4"]) {
    await user.press("d");
    await focusIsOn("dig-to");
    for (const target of targets) await user.press(target, "Enter");
    await focusIsOn("map");
    await user.press("]");
  }
  await user.press("Enter");
  await focusIsOn("room-description");
  await user.press("Control+a");
  await user.page.keyboard.type("Typed\n.");
  await user.press("Control+s");
  await user.sees("Saved cave.txt");
  expect(user.onDisk()).toMatch(/\n4 1 2 3\nTyped.\n$/);
  await user.press("Escape", "?");
  await user.sees("Add two rooms, keeping the cave valid");
});

test("a drag is one step, a box selects several, and deleting renumbers", async () => {
  const user = await editing(textOf(TEN));
  const before = await user.cave();
  const start = await user.at(4);
  await user.drag(start, { x: start.x + 30, y: start.y + 20 });
  expect((await user.cave()).rooms[3].position).not.toEqual(before.rooms[3].position);
  await user.click("Undo");
  expect(await user.cave()).toEqual(before);

  await user.clickRoom(3);
  await user.press("Delete");
  expect((await user.cave()).rooms[2]).toMatchObject({ id: 3, tunnels: [4, 8], description: "Room 4." });
  await user.click("Select several");
  await user.drag({ x: 10, y: 70 }, { x: 930, y: 830 });
  await user.page.getByRole("heading", { name: "9 rooms" }).waitFor();
});

test("a broken file opens, a problem leads to its room, and the source follows the map both ways", async () => {
  const user = await editing(PRISM.replace("2 1 3 6", "2 1 3 4"));
  expect(await user.page.locator(".one-way").count()).toBe(2);
  await user.click(/^Room 2 leads to room 4/);
  await user.page.getByRole("heading", { name: "Room 2" }).waitFor();
  await user.click("Source");
  await user.typeSource(PRISM);
  await user.sees("Valid cave");
  expect(await user.page.locator(".one-way").count()).toBe(0);
  await user.click("Grow");
  await eventually(user.source).toMatch(/^8 1 1\n/);
  await user.click("JSON");
  await user.typeSource("{ oops");
  await user.sees("The JSON cannot be read");
  await user.click("Grow");
  await user.sees("Fix the text first");
  expect([await user.rooms(), await user.source()]).toEqual([8, "{ oops"]);
});

test("a room is found by its text, and a hazard is pinned to it", async () => {
  const user = await editing(PRISM);
  await user.page.getByRole("searchbox").fill("ash");
  await user.page.getByLabel("Pinned here").selectOption("wumpus");
  await user.page.getByLabel("Spiders").fill("5");
  await user.sees("need 8 rooms, and the cave has 6");
  expect(await user.cave()).toMatchObject({ placement: { wumpus: 4 }, hazards: { spiders: 5 } });
});

test("undo and redo retrace a random sequence of edits, loads and layouts", async () => {
  const user = await editing(textOf(TEN));
  const random = Random.from(3, "undo test");
  const snapshot = () =>
    user.page.evaluate(() => JSON.parse(localStorage[`cave:draft:${sessionStorage["cave:tab-draft"]}`]).cave);
  const load = async () => {
    await user.click("New");
    await user.click("Generate");
  };
  const edits = [["g"], ["x"], ["n"], ["]", "Delete"], ["]", "]", "ArrowUp"], ["l"]].map(
    (keys) => () => user.press(...keys),
  );
  const states = [await snapshot()];
  for (const edit of random.shuffle([...edits, ...edits, ...edits, load, load])) {
    await user.page.locator("#map").focus();
    await edit();
    await user.settled();
    if ((await snapshot()) !== states.at(-1)) states.push(await snapshot());
  }
  expect(states.length).toBeGreaterThan(15);
  expect(states.join()).not.toMatch(/NaN|null/);
  for (const [key, expected] of [
    ["Control+z", states.toReversed()],
    ["Control+Shift+z", states],
  ]) {
    for (const state of expected.slice(1)) {
      await user.press(key);
      expect(await snapshot()).toBe(state);
    }
  }
});

test("on a tablet, a finger selects, drags and pinches", async () => {
  const user = await editing(textOf(TEN), { hasTouch: true, viewport: { width: 820, height: 1100 } });
  // With snapping off, a room follows the finger exactly.
  await user.click(/^Snap rooms/);
  const screen = await user.context.newCDPSession(user.page);
  const touch = async (...frames) => {
    for (const [index, touchPoints] of [...frames, []].entries()) {
      await screen.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : index < frames.length ? "touchMove" : "touchEnd",
        touchPoints,
      });
    }
  };
  const start = await user.at(5);
  await touch([start]);
  await user.sees(/^Room 5$/);
  await touch([start], [{ x: start.x + 20, y: start.y }], [{ x: start.x + 40, y: start.y }]);
  await eventually(async () => (await user.at(5)).x - start.x).toBeCloseTo(40, 0);
  const zoom = async () => Number.parseInt(await user.page.locator(".percent").textContent(), 10);
  const before = await zoom();
  await touch(
    ...[40, 60, 80].map((gap) => [
      { id: 1, x: 400 - gap, y: 300 },
      { id: 2, x: 400 + gap, y: 300 },
    ]),
  );
  await eventually(zoom).toBeGreaterThan(1.5 * before);
});

test("markup in a description stays text, in design and in play", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const user = await editing(PRISM.replace("Rain seeps in, drop by drop.", markup));
  await user.clickRoom(1);
  expect(await user.page.getByLabel("Description").inputValue()).toBe(markup);
  await user.click("Play");
  await user.sees(markup);
  expect(await user.page.locator("img").count()).toBe(0);
});

test.each(["light", "dark"])("axe finds no violation in design or play, in %s", async (colorScheme) => {
  const user = await editing(PRISM.replace("2 1 3 6", "2 1 3 4"), { colorScheme });
  for (const step of [
    () => user.clickRoom(2),
    "Source",
    "File",
    () => user.press("Escape"),
    "New",
    "Close",
    "Help",
    "Close",
    "Play",
    "X-ray",
  ]) {
    await (typeof step === "string" ? user.click(step) : step());
    expect(await user.violations()).toEqual([]);
  }
});
