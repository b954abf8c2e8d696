import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually, profile } from "./browser.js";

const PINNED = textOf(
  { ...TEN, placement: { wumpus: 8, spiders: [4, 9], pits: [5], bats: [10], supplies: [7] } },
  "json",
);
const isIn = (user, room) => user.page.getByRole("heading", { name: `Room ${room}`, exact: true }).waitFor();

test("a designer starts in a room, walks far, moves hazards and undoes a death, and the design is untouched", async () => {
  const user = await editing(PINNED, { name: "a.json", viewport: { width: 1280, height: 800 } });
  await user.clickRoom(3);
  await user.click("Play from here");
  await user.sees("Games begin in room 3.");
  await user.click("Move to 2");
  await user.click("Move to 1");
  await user.clickRoom(3);
  await isIn(user, 3);
  await user.click("X-ray");
  await user.drag(await user.at(5, ".badge"), await user.at(2));
  await user.sees("You smell a dank odor.");
  await user.page.getByLabel("From room").fill("8");
  await user.page.getByLabel("To room").fill("3");
  await user.press("Enter");
  await user.sees("You are standing in room 3.");
  expect(await user.violations()).toEqual([]);
  await user.click("Move to 2");
  await user.sees("You lose");
  await user.click("Undo that move");
  await user.page.reload();
  await isIn(user, 3);
  await user.press("u");
  await user.click("Move to 2");
  await user.click("Move to 7");
  await user.click("Shoot into 8");
  await user.sees("You used 2 undos.");

  await user.page.getByLabel("Rules").selectOption("classic");
  await user.page.getByLabel("Fairness").selectOption("winnable");
  await user.click("Shoot into 8");
  await user.sees("You win!");
  await user.click("Back to design");
  expect(await user.button("Undo").getAttribute("aria-disabled")).toBe("true");
  await user.click("Play");
  await isIn(user, 1);
  expect(await user.page.getByLabel("Rules").inputValue()).toBe("classic");
  expect(await user.page.getByLabel("Fairness").inputValue()).toBe("winnable");
});

test("on a phone a world states its goal, grabbed gold goes, and leaving early is not empty-handed", async () => {
  const world = { kind: "grid", width: 3, height: 3, wumpus: [2, 2], gold: [0, 0], moreGold: [[2, 0]], pits: [[0, 2]] };
  const user = await editing(textOf(world, "json"), { name: "a.json", viewport: { width: 360, height: 640 } });
  await user.click("Play");
  await user.page.locator(".stage").getByText("Find the gold in all 2 places").waitFor();
  await user.click("Log and deal");
  await user.page.getByLabel("Rules").selectOption("uci");
  await user.click("Log and deal");
  await user.click("X-ray");
  const drawn = (picture) => user.page.locator(`#map use[href="#art-${picture}"]`);
  await eventually(() => drawn("gold").count()).toBe(2);
  await user.click("Grab");
  await eventually(() => drawn("gold").count()).toBe(1);
  const { x, y, width, height } = await drawn("pits").boundingBox();
  const pit = { x: x + width / 2, y: y + height / 2 };
  await user.drag(pit, { ...pit, y: pit.y + 1.2 * height });
  await user.sees("Percept 01000");
  await user.click("Climb");
  await user.sees("You leave gold behind");
});

test("a published game has no undo unasked, and Restart repeats the luck of the same set-up again", async () => {
  const place = workspace({ "a.json": textOf({ ...TEN, rules: "yob", placement: { wumpus: 8 } }, "json") });
  place.cave("render a.json --seed 7 -o game.html");
  const user = await (await profile()).visit(pathToFileURL(place.path("game.html")).href);
  expect(await user.button("Undo").count()).toBe(0);
  const dealing = () => user.page.evaluate(() => JSON.parse(sessionStorage["cave:game"]).played.dealing);
  // This is how the last release stored a second try, with its fresh luck and a refused move.
  await user.page.evaluate(() => {
    const kept = JSON.parse(sessionStorage["cave:game"]);
    const dealing = { seed: "7", classic: false, world: "own", round: 1, chance: [1, 2, 3, 4] };
    const actions = [{ type: "move", room: 99 }];
    kept.played = { dealing, actions, marks: [], isHinting: false, isXray: false };
    sessionStorage["cave:game"] = JSON.stringify({ game: kept.game, played: kept.played });
  });
  await user.page.reload();
  await user.sees("Dimwit!");
  await user.click("Restart");
  expect(await dealing()).toMatchObject({ round: 2, chance: [1, 2, 3, 4] });
});
