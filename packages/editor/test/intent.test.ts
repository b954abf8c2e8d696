import { expect, test } from "vitest";
import { generated, PRISM, textOf, WORLD } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

const field = ({ page }, name) => page.getByRole("spinbutton", { name }).last();

async function retype(user, name, text) {
  await field(user, name).selectText();
  await user.page.keyboard.type(text);
}

const hand = ({ page }, type, text, name) =>
  page.evaluate(
    ([type, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data }),
      );
    },
    [type, text, name],
  );

test("a refused number changes nothing, not even by its first digits, and the limits are named", async () => {
  const user = await editing(PRISM);
  const before = await user.cave();
  for (const text of ["2.5", "2,5", "10000", "-1"]) {
    await retype(user, "Spiders", text);
    expect(await field(user, "Spiders").inputValue()).toBe(text);
    await user.sees("Type a whole number from 0 to 5,000.");
    await user.press("Tab");
  }
  expect([await user.cave(), await user.button("Undo").isDisabled()]).toEqual([before, true]);

  await user.menu("New cave");
  for (const text of ["10000", "3"]) {
    await retype(user, "Rooms", text);
    await user.click("Generate");
    await user.click("Start empty");
    await user.sees("Type a whole number from 4 to 5,000.");
    expect(await user.rooms()).toBe(6);
  }
});

test("Start empty uses the sizes and counts above it", async () => {
  const user = await editing(PRISM);
  await user.menu("New cave");
  await retype(user, "Rooms", "9");
  await retype(user, "Spiders", "3");
  await user.click("Start empty");
  const { rooms, hazards } = await user.cave();
  expect([rooms.map(({ tunnels }) => tunnels), hazards]).toEqual([Array(9).fill([]), { spiders: 3, pits: 1 }]);
  await user.menu("New cave");
  await user.click("Wumpus World");
  await retype(user, "Columns", "7");
  await retype(user, "Rows", "2");
  await user.click("Start empty");
  expect(await user.cave()).toMatchObject({ width: 7, height: 2, pits: [] });
});

test("each resize of a grid is a step of its own", async () => {
  const user = await editing(textOf(WORLD, "json"), { name: "world.json" });
  await retype(user, "Columns", "12");
  await retype(user, "Columns", "8");
  await retype(user, "Rows", "10");
  for (const width of [8, 12, WORLD.width]) {
    await user.click("Undo");
    expect(await user.cave()).toEqual({ ...WORLD, version: 1, width });
  }
});

test("a Tidy that is still running when Undo is pressed is dropped, and Redo stays", async () => {
  const user = await editing(PRISM);
  await retype(user, "Spiders", "0");
  await user.page.locator("#map").focus();
  await user.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "l" }));
    dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
  });
  await user.settled();
  await user.click("Redo");
  expect(await field(user, "Spiders").inputValue()).toBe("0");
});

test("a double click removes one tunnel, fixes one problem and makes one move, but undoes twice", async () => {
  const user = await editing(textOf(generated(20)));
  const exits = async () => (await user.cave()).rooms.flatMap(({ tunnels }) => tunnels).length;
  const remove = user.button(/^Remove the tunnel/).first();
  await user.clickRoom(1);
  await remove.dblclick();
  expect(await exits()).toBe(58);
  await user.clickRoom(11);
  await remove.click();
  await user.button("Fix").first().dblclick();
  await user.click("Undo");
  expect(await exits()).toBe(56);
  await user.button("Undo").dblclick();
  expect(await exits()).toBe(60);

  await user.click("Play");
  await user.page.getByLabel("Seed").fill("1");
  await user.press("Enter");
  const move = user.button(/^Move to/).first();
  const [room] = (await move.textContent()).match(/\d+/);
  await move.dblclick();
  await user.page.getByRole("heading", { name: `Room ${room}`, exact: true }).waitFor();
});

test("what is not a cave leaves the cave alone, and a game is left only when asked", async () => {
  const user = await editing(PRISM);
  await hand(user, "drop", '<svg xmlns="http://www.w3.org/2000/svg"/>', "map.svg");
  await user.sees("map.svg does not look like a cave.");
  await hand(user, "paste", "{ foo: 1 }");
  await user.sees("The pasted text does not look like a cave.");
  expect(await user.rooms()).toBe(6);

  await user.click("Play");
  await hand(user, "paste", "{ foo: 1 }");
  await hand(user, "paste", textOf(generated(12)));
  await user.click("Keep playing");
  await user.sees(/^Move to/);
  await hand(user, "drop", textOf(generated(12)), "twelve.txt");
  await user.click("Leave and open it");
  await eventually(user.rooms).toBe(12);
});

test("a file with a bad line opens in Source, and gives no link or export until it is mended", async () => {
  const user = await editing(textOf(generated(200)));
  await user.menu("Share a link");
  await user.sees("mail or chat may cut");
  await user.press("Escape");
  await hand(user, "drop", textOf(generated(8), "json").replace('"id": 3,', '"id": 3'), "bad.json");
  const lineAtCursor = () => getSelection().anchorNode?.parentElement?.closest(".cm-line")?.textContent;
  await eventually(() => user.page.evaluate(lineAtCursor)).toContain('"id": 3 ');
  for (const item of ["Share a link", "Export the map as SVG", "Export a one-file game"]) {
    await user.menu(item);
    await user.sees("you would get an older version of the cave");
    await user.click("Dismiss");
  }
});

test("an array pasted from a program opens as its cave", async () => {
  const user = await editing(PRISM);
  const rows = generated(12).rooms.map(({ tunnels }) => `{${tunnels.map((to) => to - 1)}}`);
  await hand(user, "paste", `int map[12][3] = { ${rows} }; // from 0`);
  await eventually(user.rooms).toBe(12);
});
