import { expect, test } from "vitest";
import { generated, PRISM, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

test("rooms are described straight down the list, over a page's end, and Find knows their names", async () => {
  const cave = generated(52);
  const user = await editing(textOf(cave));
  const find = user.page.getByLabel("Find a room");
  await find.fill("50");
  await user.click("Describe all rooms");
  await user.page.getByLabel("Description of room 50 (stock)").waitFor();
  await user.page.keyboard.type("Cold.\nDark.\n");
  await user.sees("You have described 2 of 52 rooms.");
  await user.press("Shift+Tab", "Shift+Tab");
  await user.page.keyboard.type("Quay");
  await user.press("Escape");
  await find.fill("quay");
  await eventually(() => user.page.getByLabel("Room name").inputValue()).toBe("Quay");
  await user.click("Set as start");
  const { rooms } = await user.cave();
  expect([rooms[0].name, ...rooms.slice(49).map(({ description }) => description)]).toEqual([
    "Quay",
    "Cold.",
    "Dark.",
    cave.rooms[0].description,
  ]);
});

test("JSON is offered once, a selected room's card comes into view, and a made cave has underlines", async () => {
  const user = await editing(PRISM.replace("6 1 1", "6 1 1 1 1"));
  const offer = user.button("Save as JSON");
  await user.click("Save");
  expect(await user.page.locator(".notice", { hasText: "Saved" }).textContent()).not.toMatch(/bat|suppl/);
  await user.page.getByLabel("Intro").scrollIntoViewIfNeeded();
  await user.clickRoom(2);
  await eventually(() => user.page.locator(".panel-details").evaluate((panel) => panel.scrollTop)).toBe(0);
  await user.page.getByLabel("Room name").pressSequentially("Quay");
  await user.sees("A text file cannot hold room names,");
  await user.click("Dismiss");
  await user.page.getByLabel("Area").fill("Docks");
  await user.click("Save");
  await user.sees("This format leaves out room names, areas");
  expect(await offer.count()).toBe(0);

  // After a reload the cave opens with its names, so the offer comes with Save.
  await user.page.reload();
  await user.settled();
  await user.click("Save");
  const [file] = await Promise.all([user.page.waitForEvent("download"), offer.click()]);
  expect(file.suggestedFilename()).toBe("cave.json");
  await user.clickRoom(2);
  expect(await user.page.getByLabel("Area").inputValue()).toBe("Docks");
  await user.click("Remove the tunnel to room 6");
  await user.click("Source");
  await user.page.locator(".cm-lintRange-error").first().hover();
  await user.page.locator(".cm-tooltip").getByRole("button").first().click();
  await eventually(() => user.page.locator(".cm-lintRange-error").count()).toBe(0);
});
