import { expect, test } from "vitest";
import { textOf, WORLD } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

async function open(world = WORLD, options = {}) {
  const user = await editing(textOf(world, options.format ?? "json"), options);
  const cell = async (x, y) => {
    const box = await user.page.locator('rect[fill^="url(#paving"]').boundingBox();
    return {
      x: box.x + ((x + 0.5) * box.width) / world.width,
      y: box.y + box.height - ((y + 0.5) * box.height) / world.height,
    };
  };
  return { ...user, cell, shown: (name) => user.page.locator(`#map use[href="#art-${name}"]`).count() };
}

test("shooting, walking through the dead Wumpus and grabbing wins, and reveals the world", async () => {
  const user = await open();
  await user.click("Play");
  expect(await Promise.all(["pits", "wumpus", "gold"].map(user.shown))).toEqual([0, 0, 0]);
  await user.press("ArrowLeft");
  await user.sees("You bump into the wall");
  await user.press("Shift+ArrowUp");
  await user.sees("You hear a scream");
  expect(await user.page.locator(".flight").count()).toBe(1);
  expect(await user.violations()).toEqual([]);
  await user.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "g");
  await user.sees("You win!");
  expect(await user.shown("pits")).toBe(2);
});

test("a player marks a suspect cell and falls into it by touch, and is then eaten by keyboard", async () => {
  const user = await open(WORLD, { hasTouch: true });
  await user.click("Play");
  const tap = async (x, y) => user.page.touchscreen.tap(...Object.values(await user.cell(x, y)));
  await tap(2, 0);
  await user.page.locator(".suspect").waitFor();
  await tap(1, 0);
  await user.sees("You feel a breeze");
  await tap(2, 0);
  await user.sees("You fall into a bottomless pit");
  await user.click("Same deal again");
  await user.sees("At (0, 0)");
  await user.press("ArrowUp", "ArrowUp", "ArrowUp");
  await user.sees("You are eaten");
});

test("the view follows the hero across a 50×50 world", async () => {
  const user = await open({ ...WORLD, width: 50, height: 50, pits: [] });
  await user.click("Play");
  await user.press(...Array(45).fill("ArrowRight"));
  await user.sees("At (45, 0)");
  const { x } = await user.cell(45, 0);
  expect(x > 0 && x < 940).toBe(true);
});

test("a stroke of pits is one step, clues and problems follow, and a course file is saved in its format", async () => {
  const user = await open(WORLD, { format: "holder" });
  const breezes = await user.shown("breeze");
  await user.drag(await user.cell(0, 2), await user.cell(2, 2));
  await user.sees("pits cut it off");
  expect(await user.shown("breeze")).toBeGreaterThan(breezes);
  expect(await user.violations()).toEqual([]);
  await user.click("Undo");
  await eventually(() => user.shown("pits")).toBe(2);
  await user.page.locator("#map").focus();
  await user.press("ArrowDown", "g", "Control+s");
  await eventually(user.onDisk).toBe(textOf({ ...WORLD, gold: [2, 1] }, "holder"));
});

test("typing a larger size keeps the pits, and a reload keeps the draft", async () => {
  const user = await open();
  await user.page.getByLabel("Columns").selectText();
  await user.page.keyboard.type("12");
  await user.page.reload();
  expect(await user.cave()).toEqual({ ...WORLD, version: 1, width: 12 });
});

test("a second Wumpus, a second gold and another start are painted, and then played", async () => {
  const user = await open();
  await user.page.getByLabel("Allow more than one Wumpus or gold").check();
  const paint = async (key, x, y) => {
    await user.page.locator("#map").focus();
    await user.press(key);
    await user.page.mouse.click(...Object.values(await user.cell(x, y)));
  };
  await paint("2", 1, 2);
  await paint("3", 1, 1);
  await paint("6", 1, 0);
  await eventually(user.cave).toMatchObject({ start: [1, 0], moreWumpuses: [[1, 2]], moreGold: [[1, 1]] });
  await user.click("Play");
  await user.sees("2 arrows");
  await user.sees("2 gold left");
  await user.press("ArrowUp", "g", "Shift+ArrowUp", "ArrowUp");
  await user.sees("At (1, 2)");
  await user.sees("1 arrow");
  await user.sees("1 gold left");
  expect(await user.page.locator(".slain").count()).toBe(1);
});

test("a course's rules are played by key and by touch, and outlast a reload", async () => {
  const user = await open(WORLD, { hasTouch: true });
  await user.click("Play");
  await user.page.getByLabel("Rules").selectOption("uci");
  await user.page.locator("#map").focus();
  await user.press("ArrowLeft", "s");
  await user.sees("You hear a scream");
  await user.page.reload();
  await user.sees("Facing up");
  await user.press("ArrowUp", "ArrowUp", "ArrowUp");
  await user.page.touchscreen.tap(...Object.values(await user.cell(1, 3)));
  await user.click("Grab");
  await user.sees("Facing right, with the gold");
  expect(await user.violations()).toEqual([]);
  await user.page.touchscreen.tap(...Object.values(await user.cell(0, 0)));
  await user.click("Climb");
  await user.sees("You win!");
  await user.sees("Score 974");
});
