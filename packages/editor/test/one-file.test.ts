import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../../cli/test/run.js";
import { editing, eventually, profile } from "./browser.js";

const BUILT = join(ROOT, "dist/cave-editor.html");
const FOUR_ROOMS = "4 1 0\n1 2 3 4\nMoss.\n2 1 3 4\nBones.\n3 1 2 4\nMud.\n4 1 2 3\nIce.\n";
const MARKUP = "</script><!--<script>throw 1</script> $& caf\xe9";

/** Opens a page from disk in a new browser profile with no network. */
async function fromDisk(path) {
  const { visit } = await profile({ offline: true });
  const again = () => visit(pathToFileURL(path).href);
  return { ...(await again()), again };
}

test("the built file is under 2 MB, and has the licences of what is in it", () => {
  const page = readFileSync(BUILT);
  expect(page.length).toBeLessThan(2_000_000);
  const served = readFileSync(join(ROOT, "dist/editor/licenses.md"), "utf8").match(/^## \S+ - .*/gm);
  expect(served.length).toBeGreaterThan(5);
  expect(served.filter((heading) => !page.includes(heading))).toEqual([]);
});

test("`cave edit -o` writes an editor that does every job from disk, and keeps the file's bytes", async () => {
  const bytes = Buffer.from(FOUR_ROOMS.replace("Moss.", () => MARKUP).replaceAll("\n", "\r\n"), "latin1");
  const place = workspace({ "mine.txt": bytes });
  expect(place.cave("edit mine.txt -o mine.html")).toMatchObject({ status: 0, stdout: "" });
  const user = await fromDisk(place.path("mine.html"));
  await user.sees("Winnable");
  expect(await user.download("Download as text")).toEqual(bytes);
  await user.click("Source");
  expect(await user.source()).toContain(MARKUP);
  expect((await user.download("Export the map as PNG")).subarray(1, 4).toString()).toBe("PNG");
  expect(await user.download("Download the editor alone").then((copy) => copy.equals(readFileSync(BUILT)))).toBe(true);
  place.write("game.html", await user.download("Export a one-file game"));

  await user.menu("Share a link");
  expect(await user.page.getByLabel("Link", { exact: true }).inputValue()).toMatch(/^cave-editor\.html#cave=1\./);
  await user.sees("This editor has no web address");
  await user.press("Escape");

  await user.typeSource((await user.source()).replace("Ice.", "My draft."));
  await user.sees("Unsaved");
  await user.page.reload();
  await user.sees("Unsaved");
  const later = await user.again();
  await later.click("Source");
  expect(await later.source()).toContain("Ice.");
  await later.click("Open my draft");
  await eventually(later.source).toContain("My draft.");
  await later.click("Play");
  await later.sees(MARKUP);
  await later.page.goto(pathToFileURL(place.path("game.html")).href);
  await later.sees(MARKUP);
});

test("the served editor passes itself on with the whole cave, and with no other draft", async () => {
  const user = await editing(FOUR_ROOMS.replace("Moss.", "A private draft."));
  await user.open("given.txt", FOUR_ROOMS);
  await eventually(() => user.page.title()).toContain("given.txt");
  await user.settled();
  await user.page.getByLabel("The cave's name").fill("Week 3");
  await user.press("Tab");
  const cave = await user.cave();
  user.place.write("copy.html", await user.download("Download the editor with this cave"));
  const friend = await fromDisk(user.place.path("copy.html"));
  expect(await friend.cave()).toEqual({ ...cave, name: "Week 3" });
  expect(`${await friend.download("Download as text")}`).toBe(FOUR_ROOMS);
  expect(await friend.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("private");
});

test("in a sandboxed frame it lays out, takes a form, plays, and says what it cannot keep", async () => {
  const place = workspace({
    "editor.html": readFileSync(BUILT),
    "course.html": '<iframe sandbox="allow-scripts" src="editor.html" width="1200" height="800"></iframe>',
  });
  const page = await (await profile({ offline: true })).context.newPage();
  await page.goto(pathToFileURL(place.path("course.html")).href);
  const frame = page.frameLocator("iframe");
  const click = (name, role = "button") => frame.getByRole(role, { name, exact: true }).click();
  await frame.getByText("draft is not being kept").waitFor();
  await click("File");
  await click("New cave…", "menuitem");
  await frame.getByRole("dialog").getByLabel("Rooms", { exact: true }).fill("8");
  await page.keyboard.press("Enter");
  await eventually(() => frame.locator("[data-room]").count()).toBe(8);
  await frame.getByText("Winnable").first().waitFor();
  await click("Save now");
  await frame.getByText("may block downloads").waitFor();
  expect(await page.frames()[1].title()).toMatch(/^•/);
  await click("Play");
  await frame.getByRole("log").waitFor();
});

test.each([
  ["edit caves/10.txt -o caves/10.txt", 2, "give a name that ends in .html"],
  ["edit missing.txt -o out.html", 2, "missing.txt"],
  ["edit huge.json -o out.html", 1, "the editor can open up to 10,000 cells"],
  ["edit letter.txt -o out.html", 1, "cannot be read as a cave"],
])("`cave %s` is refused", (args, status, words) => {
  const huge = { version: 1, kind: "grid", width: 101, height: 100, wumpus: [1, 1], gold: [2, 2], pits: [] };
  const place = workspace({ "huge.json": JSON.stringify(huge), "letter.txt": "Dear Ada,\nSee you soon.\n" });
  expect(place.cave(args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
