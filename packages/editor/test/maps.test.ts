import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { generated, TEN, textOf, WORLD } from "../../engine/test/caves.js";
import { editing, profile } from "./browser.js";

test("the editor exports the command's map as SVG, and as PNG", async () => {
  const user = await editing(textOf(TEN));
  expect((await user.download("Export the map as SVG")).toString()).toBe(user.place.cave("render cave.txt").stdout);
  const png = await user.download("Export the map as PNG");
  expect([png.subarray(1, 4).toString(), png.length > 10_000]).toEqual(["PNG", true]);
});

test("a long layout shows its progress and can be cancelled, which leaves the rooms where they were", async () => {
  const large = generated(3000);
  const rooms = large.rooms.map((room) => ({
    ...room,
    position: { x: (room.id % 60) * 90, y: Math.floor(room.id / 60) * 90 },
  }));
  const user = await editing(textOf({ ...large, rooms }, "json"), { name: "a.json" });
  // Both clicks are made in the page, so that even a slow machine cancels before the layout ends.
  await user.button("Tidy").evaluate(async (tidy) => {
    tidy.click();
    while (!document.querySelector(".progress progress")) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector(".progress button").click();
  });
  await user.settled();
  expect((await user.cave()).rooms).toEqual(rooms);
});

test("a one-file game from the editor plays offline, and a description cannot break out of it", async () => {
  const description = "</script><!--<img src=x onerror=alert(1)>";
  const cave = {
    ...TEN,
    name: "</title>Mine",
    placement: { wumpus: 2 },
    rooms: TEN.rooms.map((room) => ({ ...room, description })),
  };
  const designer = await editing(textOf(cave, "json"), { name: "a.json" });
  designer.place.write("game.html", await designer.download("Export a one-file game"));
  const player = await (await profile({ offline: true })).visit(pathToFileURL(designer.place.path("game.html")).href);
  await player.sees(description);
  expect([await player.page.title(), await player.button("X-ray").count(), await player.violations()]).toEqual([
    "</title>Mine",
    0,
    [],
  ]);
  await player.click("Shoot into 2");
  await player.sees("You win!");
});

test("a one-file game from the command plays a grid offline", async () => {
  const place = workspace({ "w.json": textOf({ ...WORLD, gold: [1, 0] }, "json") });
  place.cave("render w.json -o game.html");
  const player = await (await profile({ offline: true })).visit(pathToFileURL(place.path("game.html")).href);
  await player.press("ArrowRight", "g");
  await player.sees("You win!");
});
