import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startEditor } from "../../../scripts/browser.js";
import { workspace } from "../../cli/test/run.js";
import { PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually, profile, staticHost } from "./browser.js";

const nameOf = (user) => user.page.getByLabel("The cave's name");
const isMarked = (user) => user.page.title().then((title) => title.startsWith("•"));

async function pin(user, room) {
  await user.clickRoom(room);
  await user.page.getByLabel("Pinned here").selectOption("wumpus");
}

/** Starts `cave edit` afresh, and opens it in a browser that has never seen the file. */
async function nextDay(path, options) {
  const { address, stop } = await startEditor([path], options);
  onTestFinished(stop);
  return (await profile()).visit(address);
}

test("unsaved work leaves what was saved alone, and a new cave in the file gets none of it", async () => {
  const user = await editing(PRISM);
  await nameOf(user).fill("Mine");
  await pin(user, 3);
  await user.click("Save");
  await user.sees("The editor remembers them");
  const saved = await user.cave();
  const sent = user.page.waitForResponse((reply) => reply.request().postData()?.includes("5 rooms") === true);
  await user.page.locator("#map").focus();
  await user.press("Delete");
  await sent;

  const again = await nextDay(user.place.path("cave.txt"));
  await again.click("Open the file on disk");
  await eventually(again.rooms).toBe(6);
  expect([await again.cave(), await isMarked(again)]).toEqual([saved, false]);

  user.place.cave("generate --rooms 6 --seed 1 -o cave.txt --force");
  await again.page.reload();
  await again.sees("looks like a different cave");
  await again.settled();
  await again.click("Use them anyway");
  await eventually(() => nameOf(again).inputValue()).toBe("Mine");
  await again.click("Undo");
  const { name, placement, rooms } = await again.cave();
  expect([name, placement]).toEqual([undefined, undefined]);
  expect(rooms.map(({ position }) => position)).not.toEqual(saved.rooms.map(({ position }) => position));
});

async function saveJsonAsText(user) {
  await user.open("a.json", textOf({ ...TEN, name: "Mine", placement: { wumpus: 4 } }, "json"));
  await eventually(user.rooms).toBe(10);
  await user.settled();
  await user.menu("Save as new.txt");
}

test("a JSON cave that is saved as text without an edit is whole the next day", async () => {
  const user = await editing(undefined, { name: "new.txt" });
  await saveJsonAsText(user);
  await user.sees("The editor remembers them");
  const again = await nextDay(user.place.path("new.txt"));
  expect(await again.cave()).toMatchObject({ name: "Mine", placement: { wumpus: 4 } });
});

test("Save says so when the state folder cannot be written, and when the browser keeps nothing either", async () => {
  const place = workspace({ state: "a file where the folder should be" });
  const user = await nextDay(place.path("new.txt"), { stateHome: place.path("state") });
  await saveJsonAsText(user);
  await user.sees("Only this browser remembers them");
  await user.page.evaluate(() => Object.defineProperty(window, "localStorage", { value: undefined }));
  await user.click("Save");
  await user.sees("they will be lost when you close this page");
});

test("an earlier download reopens with its own pins", async () => {
  const user = await (await profile()).visit(await staticHost());
  await user.open("six.txt", PRISM);
  await eventually(user.rooms).toBe(6);
  await user.settled();
  const downloads = [];
  for (const room of [3, 5]) {
    await pin(user, room);
    const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Save")]);
    downloads.push([room, await file.path()]);
  }
  // The two have the same text, so only the time of each file tells them apart.
  for (const [room, path] of downloads) {
    const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.menu("Open a file")]);
    await chooser.setFiles(path);
    await eventually(async () => (await user.cave()).placement).toEqual({ wumpus: room });
  }
});

test("a conflict shows lines that were swapped, and a deleted file is no overwrite", async () => {
  const user = await editing(PRISM);
  await nameOf(user).fill("Mine");
  const lines = PRISM.split("\n");
  user.place.write("cave.txt", lines.with(2, lines[8]).with(8, lines[2]).join("\n"));
  await user.click("Save");
  expect(await user.page.getByLabel("Only on disk").inputValue()).toContain(`Line 3:  ${lines[8]}`);
  expect(await user.page.getByLabel("Only in your version").inputValue()).toContain(`Line 3:  ${lines[2]}`);
  await user.click("Cancel");
  rmSync(user.place.path("cave.txt"));
  await user.click("Save");
  await user.sees("cave.txt is no longer on disk");
  await user.click("Save it again");
  await user.sees("Saved cave.txt");
  expect(user.onDisk()).toBe(PRISM);
});
