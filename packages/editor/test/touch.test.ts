import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/run.js";
import { editing, eventually } from "./browser.js";

const CAVE = readFileSync(join(ROOT, "caves/25.txt"), "utf8");

async function onPhone() {
  const user = await editing(CAVE, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const screen = await user.context.newCDPSession(user.page);
  /** Each frame holds the place of every finger. */
  const touch = async (...frames) => {
    for (const [index, touchPoints] of [...frames, []].entries()) {
      const type = index === 0 ? "touchStart" : index < frames.length ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  };
  const zoom = async () => Number.parseInt(await user.page.locator(".percent").textContent(), 10);
  return { ...user, touch, zoom };
}

test("a room takes a tap from 20 pixels off, and stays in view when its sheet rises", async () => {
  const user = await onPhone();
  const { x, y } = await user.at(9);
  await user.touch([{ x, y: y + 20 }]);
  await user.sees("Room 9, with tunnels");
  await user.touch([{ x: 20, y: 130 }], [{ x: 20, y: 145 }], [{ x: 20, y: 160 }]);
  await eventually(async () => (await user.at(9)).y - y).toBeCloseTo(30, -1);
  // The browser may spend a tap that follows a quick drag on stopping its fling.
  await user.button("Details").click();
  await user.page.getByRole("heading", { name: "Room 9" }).waitFor();
  const map = await user.page.locator("#map").boundingBox();
  await eventually(async () => (await user.at(9)).y).toBeLessThan(map.y + map.height);
});

test("a finger adds rooms and digs between them", async () => {
  const user = await onPhone();
  await user.button("Room").tap();
  await user.touch([{ x: 30, y: 130 }]);
  await eventually(user.rooms).toBe(26);
  await user.touch([{ x: 330, y: 130 }]);
  await eventually(user.rooms).toBe(27);
  await user.button("Tunnel").tap();
  await user.touch([await user.at(26)], [{ x: 180, y: 120 }], [await user.at(27)]);
  expect((await user.cave()).rooms[25].tunnels).toEqual([27]);
});

test("once a pinch has made the rooms too small to aim at, a drag pans and a tap zooms in", async () => {
  const user = await onPhone();
  const apart = (gap) => [-gap, gap].map((shift, id) => ({ id, x: 180 + shift, y: 280 }));
  await user.touch(apart(120), apart(80), apart(40));
  await eventually(user.zoom).toBeLessThan(25);
  const [{ x, y }, other] = [await user.at(5), await user.at(9)];
  await user.touch([{ x, y }], [{ x: x + 20, y }], [{ x: x + 40, y }]);
  await eventually(async () => (await user.at(9)).x - other.x).toBeCloseTo(40, -1);
  await user.touch([await user.at(5)]);
  await eventually(user.zoom).toBe(100);
});
