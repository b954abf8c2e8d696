import { expect, test } from "vitest";
import { generated, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually } from "./browser.js";

const placed = (cave, across, more) => {
  const rooms = cave.rooms.map((room, index) => ({
    ...room,
    name: `<i>Hall ${room.id}`,
    position: { x: (index % across) * 203 + 9000, y: Math.floor(index / across) * 203 + index },
    ...more?.(room),
  }));
  return textOf({ ...cave, rooms }, "json");
};

test("rooms snap, are arranged in single steps, print on one page, and keep their names from the player", async () => {
  const user = await editing(
    placed(TEN, 4, ({ id }) => ({ area: id === 1 ? "Docks" : "Labs" })),
    { name: "a.json" },
  );
  const { page } = user;
  const places = async () => (await user.cave()).rooms.map(({ position }) => position);
  const [last, above] = [await user.at(10), await user.at(7)];
  await page.mouse.move(last.x, last.y);
  expect(await page.getByRole("tooltip").textContent()).toBe("<i>Hall 10 (Labs)");
  await user.drag(last, { x: above.x + 4, y: last.y + 45 });
  const snapped = await places();
  expect([snapped[9].x, snapped[9].y % 20]).toEqual([9406, 0]);
  await page.keyboard.down("Alt");
  const from = await user.at(10);
  await user.drag(from, { x: from.x + 6, y: from.y });
  await page.keyboard.up("Alt");
  expect((await places())[9].x).toBeGreaterThan(9406);
  await user.click("Undo");

  await user.clickRoom(1);
  await user.press("}", "}");
  await user.click("Align in a row");
  await page.getByLabel("Area of these rooms").fill("Bridge");
  await user.click("Set area");
  const { rooms } = await user.cave();
  expect(rooms.slice(0, 4).map(({ area, position }) => `${area} ${position.y}`)).toEqual([
    "Bridge 1",
    "Bridge 1",
    "Bridge 1",
    "Labs 3",
  ]);
  await user.click("Undo");
  await user.click("Undo");
  expect(await places()).toEqual(snapped);

  await page.evaluate(() =>
    addEventListener(
      "beforeprint",
      () => (window.printed = document.querySelector(".print-sheet").shadowRoot.textContent),
    ),
  );
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(await page.evaluate(() => window.printed)).toMatch(/Hall 10.*Docks/s);

  await user.click("Play");
  expect([
    await page.locator(".room-name").allTextContents(),
    await page.locator(".legend span").allTextContents(),
  ]).toEqual([["<i>Hall 1"], ["Docks"]]);
});

test("a Tidy that changes nothing adds no step, and undoing a Tidy keeps the cave in view", async () => {
  const user = await editing(placed(generated(4), 2), { name: "a.json" });
  const before = await user.at(1);
  await user.click("Tidy");
  await user.sees("Unsaved");
  await user.click("Tidy");
  await user.sees("so nothing changed");
  await user.click("Undo");
  await eventually(() => user.at(1)).toEqual(before);
  expect(await user.button("Undo").getAttribute("aria-disabled")).toBe("true");
});

test("only the part of a large cave that is near the view is drawn", async () => {
  const user = await editing(placed(generated(400), 20), { name: "a.json" });
  for (const room of ["1", "400"]) {
    await user.page.getByRole("searchbox").fill(room);
    await user.sees(new RegExp(`^<i>Hall ${room}$`));
    expect(await user.rooms()).toBeLessThan(100);
  }
});
