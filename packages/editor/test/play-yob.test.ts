import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { generateTunnelCave, startTunnelGame } from "../../engine/src/index.js";
import { textOf } from "../../engine/test/caves.js";
import { editing, eventually, profile } from "./browser.js";

const CAVE = generateTunnelCave({ rooms: 20, shape: "dodecahedron", seed: 1 }).value;
const { game } = startTunnelGame(CAVE, { seed: "7", rules: "yob" }).value;

/** A shortest path of tunnels from the start that ends in a room and never turns straight back. */
function pathTo(goal) {
  const walks = [[game.room]];
  for (const walk of walks) {
    if (walk.length > 1 && walk.at(-1) === goal) return walk.slice(1);
    const onward = CAVE.rooms[walk.at(-1) - 1].tunnels.filter((room) => room !== walk.at(-2));
    if (walk.at(-1) !== game.deal.wumpus) walks.push(...onward.map((room) => [...walk, room]));
  }
}

test("a cave marked for Yob's rules is won by a path clicked through rooms not yet seen", async () => {
  const user = await editing(textOf(CAVE, "json"), { name: "a.json", viewport: { width: 1280, height: 800 } });
  await user.page.getByRole("combobox", { name: "Rules" }).selectOption("yob");
  await user.sees("with best play are not computed for Yob's game");
  await user.page.getByLabel("Danger map").check();
  await user.sees("Out of arrows");
  await eventually(() => user.page.locator(".room .death-share").count()).toBe(20);
  expect((await user.cave()).rules).toBe("yob");
  await user.click("Play");
  await user.page.getByLabel("Seed").fill("7");
  await user.press("Enter");
  await user.page.getByRole("heading", { name: `Room ${game.room}`, exact: true }).waitFor();
  await user.sees("5 arrows");
  await user.click("Hint");
  await user.sees(/^Room \d+ is (safe|\d+% deadly)/);
  expect(await user.rooms()).toBe(4);
  await user.click("Aim an arrow");
  await eventually(user.rooms).toBe(20);
  const path = pathTo(game.deal.wumpus);
  expect(path.length).toBeGreaterThan(1);
  await user.clickRoom(path[0]);
  await user.clickRoom(game.room);
  await user.sees("No arrow can turn straight back");
  for (const room of path.slice(1)) await user.clickRoom(room);
  expect(await user.violations()).toEqual([]);
  await user.press("s");
  await user.sees("You win!");
  await user.sees(`Your arrow flies ${[game.room, ...path].join(" -> ")}.`);
  expect(await user.page.locator(".flight").evaluate((arrow) => getComputedStyle(arrow).animationName)).toBe("crooked");
});

test("on a phone, a typed path can hit its archer, and the same set-up outlasts a reload", async () => {
  const place = workspace({ "a.json": textOf({ ...CAVE, rules: "yob" }, "json") });
  expect(place.cave("render a.json --seed 7 -o game.html").status).toBe(0);
  const { visit } = await profile({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: "reduce" });
  const user = await visit(pathToFileURL(place.path("game.html")).href);
  const [first, ...rest] = pathTo(game.room);
  await user.button("Aim an arrow").tap();
  await user.button(`To ${first}`).tap();
  await user.page.getByLabel("Any room").fill("21");
  await user.press("Enter");
  await user.sees("Choose a room from 1 to 20.");
  await user.page.getByLabel("Any room").fill(rest.join(" "));
  await user.press("Enter");
  await user.button("Shoot").tap();
  await user.sees("finds its archer");
  expect(await user.page.locator(".flight").evaluate((arrow) => arrow.getAnimations().length)).toBe(0);
  await user.page.reload();
  await user.sees("finds its archer");
  await user.button("Same set-up again").tap();
  await user.page.reload();
  await user.page.getByRole("heading", { name: `Room ${game.room}`, exact: true }).waitFor();
  await user.sees("5 arrows");
});

test("New makes one of Yob's odd caves, which is valid and plays by his rules", async () => {
  const user = await editing(textOf(CAVE, "json"), { name: "a.json", viewport: { width: 1280, height: 800 } });
  await user.click("New");
  const dialog = user.page.getByRole("dialog");
  await dialog.getByLabel("Shape").selectOption("dendrite");
  await dialog.getByLabel("Rules").selectOption("yob");
  await user.click("Generate");
  await user.sees("20 rooms, Yob's rules");
  await user.settled();
  await user.sees("Valid cave");
  await user.click("Play");
  await user.sees("5 arrows");
  await user.press("s");
  await user.button(/^To /).first().click();
  await user.press("s");
  await user.sees("Your arrow flies");
});
