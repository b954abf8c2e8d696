import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/run.js";
import { editing } from "./browser.js";

const MUSEUM = JSON.parse(readFileSync(join(ROOT, "caves/museum.json"), "utf8"));
const OLD_WORDS = /.*\b(wumpus|spiders?|pits?|bats?|arrows?)\b.*/gi;

/** Looks at all that the page can tell a player: its title, text, labels, tooltips and menus' choices. */
async function expectOwnWords({ page }) {
  const shown = await page.evaluate(() => [
    document.title,
    // biome-ignore lint/performance/useDomNodeTextContent: styles and scripts are not shown to the player
    document.body.innerText,
    ...[...document.querySelectorAll("option, title, .log, .unseen-text")].map((each) => each.textContent),
    ...["title", "aria-label", "aria-description", "placeholder"].flatMap((name) =>
      [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)),
    ),
  ]);
  expect(shown.join("\n").match(OLD_WORDS)).toBeNull();
}

/** Reads Help, and then shoots until the game ends, under both rule sets. */
async function playThrough(user) {
  const { page } = user;
  await user.click("Hint");
  for (const rules of ["full", "yob"]) {
    await page.getByLabel("Rules").selectOption(rules);
    await page.getByLabel("Seed").fill("1");
    await page.getByLabel("Seed").press("Enter");
    await user.click("Help");
    await user.sees("Shoot the mummy to win");
    await expectOwnWords(user);
    await user.click("Keys");
    await expectOwnWords(user);
    await user.click("Close");
    await page.locator("#map").focus();
    for (let turn = 0; turn < 12 && (await page.locator(".ending").count()) === 0; turn++) {
      await user.press("s");
      await expectOwnWords(user);
      await user.press("1", ...(rules === "yob" ? ["s"] : []));
    }
    await page.locator(".ending").waitFor();
    await expectOwnWords(user);
  }
}

test("Play and the one-file game of a themed cave keep to its words, which the panel edits as text", async () => {
  const cave = { ...MUSEUM, hazards: { ...MUSEUM.hazards, supplies: 0 } };
  const user = await editing(JSON.stringify(cave), { name: "museum.json" });
  const welcome = "<b>Hello</b> **there**";
  await user.click("Words and icons");
  await user.page.getByLabel("Welcome").fill(welcome);
  await user.page.getByLabel("Icon", { exact: true }).fill("💀");
  await user.click("Arrows");
  await user.page.getByLabel("Name", { exact: true }).fill("ankh");
  await user.page.getByLabel("When a shot misses").fill("");
  expect(await user.violations()).toEqual([]);
  await user.click("Done");
  const { miss: _, ...kept } = MUSEUM.words;
  const words = { ...kept, welcome, arrow: { name: "ankh" }, wumpus: { ...kept.wumpus, icon: "💀" } };
  expect((await user.cave()).words).toEqual(words);

  await user.click("Play");
  await user.sees(welcome);
  await user.sees("3 ankhs");
  await playThrough(user);

  user.place.write("themed.json", JSON.stringify({ ...cave, words }));
  expect(user.place.cave("render themed.json -o game.html").status).toBe(0);
  const player = await user.visit(pathToFileURL(user.place.path("game.html")).href);
  await player.sees(welcome);
  expect(await player.page.locator("#art-wumpus").textContent()).toBe("💀");
  await playThrough(player);
});
