import { expect, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { editing, eventually } from "./browser.js";

const SIX_ROOMS = "6 1 0\n1 2 3 4\nA.\n2 1 3 5\nB.\n3 1 2 6\nC.\n4 1 5 6\nD.\n5 2 4 6\nE.\n6 3 4 5\nF.\n";
const field = ({ page }, label) => page.getByLabel(label, { exact: true }).last();
const stored = ({ page }) => page.evaluate(() => JSON.stringify(localStorage));

test("a play link opens only the game that was tested, and leaves the drafts alone", async () => {
  const author = await editing(SIX_ROOMS);
  await author.click("Play");
  await field(author, "Rules").selectOption("Classic");
  await field(author, "Fairness").selectOption("Winnable");
  await author.click("X-ray");
  await eventually(author.rooms).toBe(6);
  await author.click("Back to design");
  await author.menu("Publish a game");
  await eventually(() => field(author, "Fairness").inputValue()).toBe("winnable");
  await eventually(() => field(author, "Play link").inputValue()).toMatch(/\/#play=1\./);
  const link = await field(author, "Play link").inputValue();
  const drafts = await stored(author);

  // The author's own tab still remembers the game with X-ray on.
  await author.page.goto(link);
  await author.page.getByRole("log").waitFor();
  await author.press("x", "Escape");
  expect(await field(author, "Rules").inputValue()).toBe("classic");
  expect(await field(author, "Fairness").inputValue()).toBe("winnable");
  expect(await author.button(/X-ray|Back to design|File|Undo/).count()).toBe(0);
  expect(await author.rooms()).toBe(4);
  expect(await stored(author)).toBe(drafts);

  await author.page.goto(link.slice(0, -20));
  await author.sees("This link is damaged");
});

test("the editor opens a one-file game with its choices, and Save leaves the page alone", async () => {
  const place = workspace({ "mine.txt": SIX_ROOMS });
  place.cave("render mine.txt -o game.html --classic --fair winnable --undo --seed 7");
  const page = place.read("game.html");
  const user = await editing(page, { name: "game.html" });
  await user.sees("This is the cave from game.html");
  const [saved] = await Promise.all([user.page.waitForEvent("download"), user.press("ControlOrMeta+s")]);
  expect(saved.suggestedFilename()).toBe("game.json");
  expect(user.onDisk()).toBe(page);
  await user.page.reload();
  await user.menu("Publish a game");
  expect(await field(user, "Rules").inputValue()).toBe("Classic");
  expect(await field(user, "Let players undo moves").isChecked()).toBe(true);
  await user.press("Escape");
  const dealOf = (html) => /data-deal="(.*?)"/.exec(html)[1];
  expect(dealOf(`${await user.download("Export a one-file game")}`)).toBe(dealOf(page));
});
