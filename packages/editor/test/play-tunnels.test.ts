import { expect, test } from "vitest";
import { TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

const PINNED = textOf(
  { ...TEN, placement: { wumpus: 8, spiders: [4, 9], pits: [5], bats: [10], supplies: [7] } },
  "json",
);

test("a game is won by clicks and keys through the fog, and the design is untouched", async () => {
  const user = await editing(PINNED, { name: "a.json" });
  const design = await user.cave();
  await user.click("Play");
  expect(await user.rooms()).toBe(4);
  expect(await user.page.locator('#map use[href="#art-wumpus"]').count()).toBe(0);
  await user.click("X-ray");
  await eventually(user.rooms).toBe(10);
  await user.click("X-ray");
  await user.clickRoom(2);
  await user.press("s", "1");
  await user.sees("2 arrows");
  await user.press("3");
  await user.sees("You find the supply room");
  await user.click("Shoot into 8");
  await user.sees("You win!");
  expect(await user.rooms()).toBe(10);
  expect(await user.violations()).toEqual([]);
  await user.click("Same deal again");
  await eventually(user.rooms).toBe(4);
  await user.press("Escape");
  expect(await user.cave()).toEqual(design);
});

test("a seed gives the same game and the same words as the command, bat ride and all", async () => {
  const user = await editing(textOf({ ...TEN, placement: { bats: [2] } }, "json"), { name: "a.json" });
  await user.click("Play");
  await user.page.getByLabel("Seed").fill("same");
  await user.press("Enter");
  await user.click("Move to 2");
  const printed = user.place.cave("play a.json --seed same", { input: "m 2\n" }).stdout;
  const log = await user.page.getByRole("log").locator("p").allTextContents();
  expect(`${log.join("\n")}\n`).toBe(printed.replaceAll("(M)ove or (S)hoot?\n", "").replaceAll("**", ""));
  expect(printed).toContain("Giant bats");
});
