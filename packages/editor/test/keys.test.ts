import { expect, test } from "vitest";
import { generated, TEN, textOf, WORLD } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

const PINNED = { ...TEN, placement: { wumpus: 8, spiders: [4, 9], pits: [5], bats: [10], supplies: [7] } };
const open = (cave, options) => editing(textOf(cave, "json"), { name: "a.json", ...options });
const heading = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();

/** Opens a list with the mouse, and picks the next choice in it. */
async function pickNext(user, label) {
  await user.page.getByLabel(label, { exact: true }).click();
  await user.press("ArrowDown", "Enter");
}

test("keys in the side panel and in Find do not edit the cave by accident", async () => {
  const user = await open(PINNED);
  const { page } = user;
  const before = await user.cave();
  await user.clickRoom(2);
  const pinned = page.getByLabel("Pinned here");
  await pinned.focus();
  await user.press("ArrowDown", "Escape");
  expect(await pinned.inputValue()).toBe("");
  await pinned.focus();
  await user.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  expect((await user.cave()).placement).toEqual({ ...PINNED.placement, pits: [2, 5] });
  await user.click("Undo");
  expect(await user.cave()).toEqual(before);

  await page.getByRole("spinbutton", { name: "Bat" }).selectText();
  await user.press("2", "x", "Escape");
  await user.click("Redo");
  expect(await pinned.inputValue()).toBe("pits");

  await user
    .button(/^Remove the tunnel/)
    .first()
    .click();
  await page.locator("#map:focus").waitFor();
  await page.getByLabel("Dig a tunnel to room").fill("99");
  await user.click("Dig");
  await user.press("Backspace");
  expect([await user.rooms(), await page.getByLabel("Dig a tunnel to room").inputValue()]).toEqual([10, "9"]);

  await page.getByLabel("Description", { exact: true }).pressSequentially("Hi");
  const edited = await user.cave();
  await user.press("/", "7", "Control+z", "Control+z", "Control+z");
  expect(await page.getByRole("searchbox").inputValue()).toBe("");
  expect(await user.cave()).toEqual(edited);
});

test("in a world, keys go to the map after a click, and stay with a control that Tab reached", async () => {
  const user = await open(WORLD);
  await user.click("Gold");
  await user.press("ArrowRight", "Space");
  await user.sees("(1, 0) gold");
  await user.click("Gold");
  await user.press("Tab", "Space");
  expect(await user.button("Erase").getAttribute("aria-pressed")).toBe("true");
  await user.sees("(1, 0) gold");

  await user.click("Play");
  await user.press("n");
  await heading(user, "Play a random world?");
  await user.press("Enter");
  await pickNext(user, "Rules");
  await user.sees("Facing right");
  await user.press("ArrowUp");
  await heading(user, "At (1, 0)");
  expect(await user.page.getByLabel("Rules").inputValue()).toBe("uci");
  expect(await user.page.getByLabel("World", { exact: true }).inputValue()).toBe("own");
});

test("in a cave, keys play after Seed and Rules, reach a fourth tunnel, and ask before a game is lost", async () => {
  const rooms = PINNED.rooms.map((room) => (room.id === 1 ? { ...room, tunnels: [...room.tunnels, 3] } : room));
  const user = await open({ ...PINNED, rooms });
  const seed = user.page.getByLabel("Seed");
  await user.click("Play");
  await pickNext(user, "Rules");
  await user.press("ArrowUp");
  expect(await user.page.getByLabel("Rules").inputValue()).toBe("classic");
  await seed.fill("mine");
  await user.press("Enter", "4");
  await heading(user, "Room 3");
  for (const key of ["n", "r"]) {
    await user.press(key);
    await user.click("Keep this game");
    await heading(user, "Room 3");
  }
  await user.press("r", "Tab", "Enter");
  await heading(user, "Room 1");
  expect(await seed.inputValue()).toBe("mine");
});

test("in Yob's game, the numbers typed after S are the path", async () => {
  const user = await open({ ...generated(30), rules: "yob" });
  await user.click("Play");
  await user.page.getByLabel("Seed").fill("1");
  await user.press("Enter");
  await user.page.keyboard.type("s24 18 7 ");
  await user.press("Backspace");
  await user.page.keyboard.type("19 ");
  await eventually(() => user.page.locator(".arrow-path li").allTextContents()).toEqual(["24", "18", "19", "", ""]);
  await user.press("s");
  await user.sees("Your arrow flies");
});

test("on a phone, tips say tap, and a double tap shoots once", async () => {
  const world = { ...WORLD, moreWumpuses: [[3, 1]] };
  const user = await open(world, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  expect(await user.page.locator(".tip").textContent()).toBe("Tap or drag to dig pits, or to fill them in.");
  const screen = await user.context.newCDPSession(user.page);
  let timestamp = Date.now() / 1000;
  /** The touches carry their own times, so a busy machine cannot part them. */
  const doubleTap = async (name) => {
    const { x, y } = await user.button(name).boundingBox();
    const finger = [{ x: x + 15, y: y + 15 }];
    timestamp += 1;
    for (const touchPoints of [finger, [], finger, []]) {
      timestamp += 0.05;
      const type = touchPoints.length ? "touchStart" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  };
  await user.click("Play");
  await user.click("Shoot");
  await doubleTap("Shoot right");
  await user.sees("· 1 step");
  await heading(user, "At (0, 0)");
  await user.page.getByLabel("Rules").selectOption("uci", { force: true });
  await user.sees("2 arrows");
  await doubleTap("Shoot");
  await user.sees("· 1 step");
  await user.sees("1 arrow");
});
