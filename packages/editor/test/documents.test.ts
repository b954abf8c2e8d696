import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

const DRESSED = `My own cave\n# drawn at home\n${PRISM.replace("4 3 5 6", "# the far end\n4 3 5 6")}\nHanded in on Friday\n`;
const LATIN = DRESSED.replace("’", "'");
const SAVED_AS = {
  "UTF-8": (change) => Buffer.from(change(DRESSED)),
  "CRLF with a BOM": (change) => Buffer.from(`\ufeff${change(DRESSED).replaceAll("\n", "\r\n")}`),
  "UTF-16": (change) => Buffer.from(`\ufeff${change(DRESSED).replaceAll("\n", "\r\n")}`, "utf16le"),
  "a guessed encoding": (change) => Buffer.from(change(LATIN), "latin1"),
};

const NOTED_JSON = `{ // for Monday
  "version": 1, "kind": "tunnels", "hazards": {"spiders": 0, "pits": 1}, "rooms": [
  {"id": 1, "tunnels": [2, 3, 4], "description": "Moss."}, /* too short? */
  {"id": 2, "tunnels": [1, 3, 4], "description": "Mud."},
  {"id": 3, "tunnels": [1, 2, 9], "description": "Mist."},
  {"id": 4, "tunnels": [1, 2, 3], "description": "Mica."}]}
`;

const showSource = (user) => user.click("Source");

async function saved(user, name = "cave.txt") {
  await user.click("Save");
  await user.sees(`Saved ${name}`);
  return readFileSync(user.place.path(name));
}

async function describeRoom(user, room, words) {
  await user.clickRoom(room);
  await user.page.getByLabel("Description").fill(words);
}

async function reload(user) {
  await user.page.reload();
  await user.settled();
}

test.each(Object.entries(SAVED_AS))("a file in %s changes only where it was edited", async (_, bytesOf) => {
  const user = await editing(bytesOf(String));
  expect(await saved(user)).toEqual(bytesOf(String));
  await describeRoom(user, 4, "Soot.");
  await showSource(user);
  await user.typeSource((await user.source()).replace("Rain", "Snow"));
  await reload(user);
  const wanted = bytesOf((text) => text.replace("Ash covers the floor.", "Soot.").replace("Rain", "Snow"));
  expect(await user.download("Download as Text")).toEqual(wanted);
  expect(await saved(user)).toEqual(wanted);
});

test("typing in the JSON view of a text file keeps the file's comments", async () => {
  const user = await editing(DRESSED);
  await showSource(user);
  await user.click("JSON");
  await user.typeSource((await user.source()).replace("Rain", "Snow"));
  await reload(user);
  expect(String(await saved(user))).toBe(DRESSED.replace("Rain", "Snow"));
});

test("a room that is added and deleted again leaves the file as it was", async () => {
  const user = await editing(DRESSED);
  await user.page.locator("#map").focus();
  await user.press("n");
  await eventually(user.rooms).toBe(7);
  await user.page.locator("#map").focus();
  await user.press("Delete");
  await eventually(user.rooms).toBe(6);
  expect(String(await saved(user))).toBe(DRESSED);
});

test("JSON keeps its comments, and gets positions only once a room is moved", async () => {
  const user = await editing(NOTED_JSON, { name: "c.json" });
  expect(String(await saved(user, "c.json"))).toBe(NOTED_JSON);
  await user.button("Fix").first().click();
  await describeRoom(user, 2, "Clay.");
  expect(String(await saved(user, "c.json"))).toBe(NOTED_JSON.replace("9", "4").replace("Mud", "Clay"));
  const from = await user.at(1);
  await user.drag(from, { x: from.x + 30, y: from.y + 30 });
  const moved = String(await saved(user, "c.json"));
  expect(moved.match(/"position"/g)).toHaveLength(4);
  expect(moved).toContain("/* too short? */");
});

const SLIPS = {
  "a wrong number and two lost lines": textOf(TEN)
    .replace("\n3 2", "\n33 2")
    .replace("6 1 5 7\n", "")
    .replace("8 3 7 9\n", ""),
  "a five-number header": textOf(TEN).replace("10\n", "10 2 1 1 1\n").replace("2 1 3 7", "2 1 3 8"),
};

test.each(Object.entries(SLIPS).flatMap((slip) => ["first", "last", "Finish"].map((way) => [way, ...slip])))(
  "fixes end where `cave fix` does, by %s: %s",
  async (way, _, text) => {
    const user = await editing(text);
    const wanted = user.place.cave("fix cave.txt").stdout;
    if (way === "Finish") for (const name of ["Fix all", "Apply"]) await user.click(name);
    else
      for (let left = 9; left > 0 && (await user.button("Fix").count()) > 0; left--)
        await user.button("Fix")[way]().click();
    await user.sees("Valid cave");
    expect(String(await saved(user))).toBe(wanted);
  },
);

test("a room that lost its line outlives an earlier edit", async () => {
  const user = await editing(textOf(TEN).replace("10 1 5 9\n", ""));
  await describeRoom(user, 2, "Soot.");
  await user.button("Fix").first().click();
  await user.sees("Valid cave");
  expect(String(await saved(user))).toBe(textOf(TEN).replace("Room 2.", "Soot."));
});

test("a room keeps its place through a fix of its number", async () => {
  const user = await editing(textOf(TEN).replace("\n3 2", "\n33 2"));
  const places = async () => (await user.cave()).rooms.map((room) => [room.description, room.position]).sort();
  const before = await places();
  await user.button("Fix").first().click();
  await user.sees("Valid cave");
  expect(await places()).toEqual(before);
});

test("a file with a stray line opens with Source at that line", async () => {
  const user = await editing(PRISM.replace("\n", "\nCome on in\n"));
  await eventually(() => user.page.evaluate(() => String(getSelection()))).toBe("Come on in");
});
