import { expect, test } from "vitest";
import { readCave } from "../../engine/src/index.js";
import { PRISM } from "../../engine/test/caves.js";
import { eventually, profile, staticHost } from "./browser.js";
import { layoutFaults } from "./layout-faults.js";

const welcomes = ({ page }) => page.getByRole("region", { name: "Welcome" }).count();

test("a first visit offers three ways to start and Help, and a draft or a link gets no welcome", async () => {
  const address = await staticHost();
  const user = await (await profile({ viewport: { width: 360, height: 640 } })).visit(address);
  expect(await user.page.evaluate(layoutFaults)).toEqual([]);
  expect(await user.violations()).toEqual([]);
  await user.click("Make a new one");
  await user.sees("Start empty");
  await user.click("Close");

  await user.click("How it works");
  expect(readCave(await user.page.locator(".help pre").textContent()).diagnostics).toEqual([]);
  for (const [topic, words] of [
    ["Hunt the Wumpus", "You hear a faint clicking noise."],
    ["Wumpus World", "an arrow costs 10 more"],
    ["Keys", "Open a file"],
  ]) {
    await user.click(topic);
    await user.sees(words);
    expect(await user.page.evaluate(layoutFaults)).toEqual([]);
  }
  await user.click("Close");

  await user.click("Play this cave");
  await user.click("Back to design");
  await user.page.evaluate(() => delete globalThis.showOpenFilePicker);
  const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.click("Open your cave")]);
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(PRISM) });
  await eventually(user.rooms).toBe(6);
  expect(await welcomes(user)).toBe(0);
  await user.page.reload();
  await user.settled();
  expect(await welcomes(user)).toBe(0);

  await user.menu("Share a link");
  const link = await user.page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await welcomes(await (await profile()).visit(link))).toBe(0);
});
