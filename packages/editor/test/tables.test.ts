import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editing, eventually, profile, staticHost } from "./browser.js";

const TABLE = "2 3 4\n1 3 5\n1 2 6\n1 5 6\n2 4 6\n3 4 5\n";

async function described() {
  const user = await editing(TABLE);
  await user.clickRoom(2);
  await user.page.getByRole("textbox", { name: "Description" }).fill("Damp.");
  await user.press("Escape", "Escape");
  await user.page.getByLabel("Pits", { exact: true }).fill("0");
  await user.press("Enter");
  return user;
}

async function expectKept(user) {
  const { rooms, hazards } = await user.cave();
  expect([rooms[1].description, hazards.pits]).toEqual(["Damp.", 0]);
}

test("the descriptions and counts of a table outlast typing in Source", async () => {
  const user = await described();
  await user.click("Source");
  await eventually(user.source).toBe(TABLE);
  await user.typeSource(TABLE.replace("2 3 4", "4 3 2"));
  await expectKept(user);
});

test("they outlast Save and a change on disk, and stay out of the table", async () => {
  const user = await described();
  await user.click("Save");
  await user.sees("This format leaves out descriptions");
  expect(user.onDisk()).toBe(TABLE);
  user.place.write("cave.txt", TABLE.replace("2 3 4", "4 3 2"));
  await user.page.reload();
  await expectKept(user);
  expect((await user.cave()).rooms[0].tunnels).toEqual([4, 3, 2]);
});

test("a table that has grown carries on as a new file, and its own is left alone", async () => {
  const user = await editing(TABLE);
  await user.click("Grow");
  await user.click("Save");
  await user.sees("This cave came as a table");
  const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Carry on as JSON")]);
  expect([file.suggestedFilename(), user.onDisk()]).toEqual(["cave.json", TABLE]);
});

test("a pasted Python table that has grown is saved by a download, and can carry on as text", async () => {
  const user = await (await profile()).visit(await staticHost());
  await user.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      "text/plain",
      "cave = {1: [2,3,4], 2: [1,3,5], 3: [1,2,6], 4: [1,5,6], 5: [2,4,6], 6: [3,4,5]}",
    );
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await eventually(user.rooms).toBe(6);
  await user.settled();
  await user.click("Grow");
  await user.cave();
  await eventually(() => user.page.title()).toMatch(/^pasted/);
  await user.click("Grow");
  await user.click("Save");
  const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Carry on as text")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^10\b/);
  await eventually(() => user.page.title()).toMatch(/^pasted.txt/);
});
