import { expect, test } from "vitest";
import { editing, eventually } from "./browser.js";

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

test("a table that has grown says why it is not saved, and what can hold it", async () => {
  const user = await editing(TABLE);
  await user.click("Grow");
  await user.click("Save");
  await user.sees("a table cannot hold this change");
  await user.button("Download as JSON").waitFor();
  expect(user.onDisk()).toBe(TABLE);
});
