import { expect, test } from "vitest";
import { caveOf, generated, PRISM, TEN, textOf, WORLD } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

test("Fix mends one problem and leaves the next", async () => {
  const user = await editing(textOf(TEN).replace("2 1 3 7", "2 l 3 7").replace("9 4 8 10", "9 4 8 5"));
  await user.sees("2 errors");
  await user.button("Fix").first().click();
  await user.sees("1 error");
  await user.click("Fix");
  await user.sees("Valid cave");
  expect((await user.download("Download as Text")).toString()).toBe(textOf(TEN));
});

test("Fix all shows its changes first, and is one step", async () => {
  const user = await editing(textOf(caveOf([[2], [1], [], [], [], [], []])));
  const before = await user.cave();
  await user.click("Fix all");
  await user.sees("leads to itself");
  expect(await user.violations()).toEqual([]);
  await user.click("Apply");
  await user.sees("Valid cave");
  expect((await user.cave()).rooms.map(({ position }) => position)).toEqual(
    before.rooms.map(({ position }) => position),
  );
  await user.click("Undo");
  expect(await user.cave()).toEqual(before);
});

test("an unsafe fix is shown, with its reason, before it is made", async () => {
  const user = await editing(`${textOf(generated(20, 1)).split("\n", 29).join("\n")}\n`);
  const dialog = user.page.getByRole("dialog");
  await user.click("Fix all");
  await eventually(() => dialog.textContent()).toMatch(/This repair is unsafe: the file looks cut short.*\(unsafe\)/);
  await user.click("Cancel");
  await user.click("Fix");
  await eventually(() => dialog.textContent()).toMatch(/Check this fix.*This repair is unsafe/);
  expect(await user.violations()).toEqual([]);
  await user.click("Cancel");
  await user.sees("1 error");
  await user.click("Fix");
  await user.click("Apply");
  await user.sees("Valid cave");
});

test("the odds follow an edit, and show what it did", async () => {
  const user = await editing(textOf(TEN));
  const odds = () => user.page.getByRole("region", { name: "Odds" }).textContent();
  await user.page.getByLabel("Classic game").check();
  await eventually(odds).toMatch(/Winnable97.6%.*Best play67.0%/);
  await user.page.getByLabel("Pits").fill("0");
  await eventually(odds).toMatch(/Winnable\+2.4 100.0%/);
  expect(await user.violations()).toEqual([]);
});

test("Harder makes one swap as one step and says what it did, and an edit ends the search", async () => {
  const user = await editing(textOf(TEN));
  const odds = () => user.page.getByRole("region", { name: "Odds" }).textContent();
  const tunnels = async () => (await user.cave()).rooms.map((room) => room.tunnels.join());
  await user.page.getByLabel("Classic game").check();
  await eventually(odds).toMatch(/Best play67.0%/);
  const before = await tunnels();
  const place = await user.button("Easier").boundingBox();
  await user.click("Harder");
  expect(await user.button("Easier").boundingBox()).toEqual(place);
  await user.sees("Harder: the bot's odds went from");
  expect((await tunnels()).filter((room, index) => room !== before[index])).toHaveLength(4);
  await user.click("Undo");
  expect(await tunnels()).toEqual(before);

  // Both clicks come in one turn of the page, before any answer can.
  await user.button("Harder").evaluate((harder: HTMLElement) => {
    harder.click();
    document.querySelector<HTMLElement>('[aria-label="Redo"]')?.click();
  });
  expect(await odds()).not.toContain("Wait…");
  await user.click("Undo");
  expect(await tunnels()).toEqual(before);
});

test("Play ends the search for a harder cave, whose answer would end the game", async () => {
  const user = await editing(textOf(generated(20, 1)));
  const before = await user.cave();
  await user.click("Harder");
  await user.click("Play");
  await eventually(() => user.page.workers().length).toBe(0);
  await user.press("Escape");
  expect(await user.cave()).toEqual(before);
});

test("a no-guess deal beside Play is the command's, and its hint has a safe move", async () => {
  const user = await editing(textOf(generated(25, 1, { spiders: 5, pits: 3 })));
  await user.click("Play");
  await user.page.getByLabel("Seed").fill("fair");
  await user.press("Enter");
  await user.page.getByLabel("Fairness").selectOption("no-guess");
  await user.click("Hint");
  const [advice] = user.place
    .cave("play cave.txt --seed fair --fair no-guess", { input: "hint\n" })
    .stdout.match(/^.*(is safe|you win).*$/m);
  await user.sees(advice);
});

test("a grid says whether it can be won, gives hints, and reviews a loss", async () => {
  const user = await editing(textOf(WORLD, "json"), { name: "w.json" });
  await user.sees("It can be won without a guess");
  await user.click("Play");
  await user.press("ArrowRight", "h");
  await user.sees("(2, 0) is 56% deadly");
  await user.press("ArrowRight");
  await user.sees("A safe move was known");
});

test("a wrong header is fixed from its problem", async () => {
  const user = await editing(PRISM.replace("6 1 1", "4 1 1"));
  await user.click("Fix");
  await user.click("Save");
  await eventually(user.onDisk).toBe(PRISM);
});

test("the odds are those of the cave as pinned, and say so", async () => {
  const [last, ...pits] = TEN.rooms[0].tunnels;
  const user = await editing(textOf({ ...TEN, hazards: { spiders: 1, pits: 3 } }, "json"), { name: "c.json" });
  const odds = () => user.page.getByRole("region", { name: "Odds" }).textContent();
  await eventually(odds).toMatch(/Exact, for all games/);
  for (const room of [...pits, last]) {
    await user.clickRoom(room);
    await user.page.getByLabel("Pinned here").selectOption("pits");
  }
  await eventually(odds).toMatch(/Winnable(−[\d.]+ )?0\.0%.*Exact, with your pins/);
});

test("Keep it on purpose holds for a text file through a fix and a reload, and can be taken back", async () => {
  const user = await editing(textOf(TEN).replace("2 1 3 7", "2 1 3 9").replace("5 4 6 10", "5 44 6 10"));
  await user.button("Keep it on purpose").first().click();
  await user.sees("1 error");
  await user.click("Fix");
  await user.sees("The saved file would not pass");
  await user.page.getByLabel("Intro").fill("Mind the <b>chute</b>.");
  await user.page.getByLabel("Author").fill("The night class");
  expect(await user.violations()).toEqual([]);
  await user.page.reload();
  await user.sees("The saved file would not pass");
  await user.click("Play");
  await user.sees("Mind the <b>chute</b>.");
  await user.click("Back to design");
  await user.click("Report again");
  await user.sees("1 error");
});
