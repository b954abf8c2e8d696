import { expect, onTestFinished, test } from "vitest";
import { startEditor } from "../../../scripts/browser.js";
import { PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually, profile, staticHost } from "./browser.js";

const nameOf = (user) => user.page.getByLabel("The cave's name");
const isMarked = (user) => user.page.title().then((title) => title.startsWith("•"));

async function reload(user) {
  await user.page.reload();
  await user.settled();
}

async function generate(user, kind) {
  await user.menu("New cave");
  if (kind) await user.click(kind);
  await user.click("Generate");
  await user.settled();
}

async function moveRoom(user) {
  await user.page.locator("#map").focus();
  await user.press("]", "ArrowUp");
}

async function restart(user, port = 0) {
  await user.stop();
  const { address, stop } = await startEditor([user.place.path("cave.txt")], { port });
  onTestFinished(stop);
  return address;
}

test("what text cannot hold counts as unsaved, and outlives a change on disk", async () => {
  const user = await editing(PRISM);
  expect(await isMarked(user)).toBe(false);
  await user.page.getByLabel("Bats", { exact: true }).fill("1");
  await nameOf(user).fill("Mine");
  await user.clickRoom(3);
  await user.page.getByLabel("Pinned here").selectOption("wumpus");
  const { name, hazards, placement } = await user.cave();
  expect([name, hazards.bats, placement]).toEqual(["Mine", 1, { wumpus: 3 }]);
  user.place.write("cave.txt", PRISM.replace("Ash", "Soot"));
  await reload(user);
  const after = await user.cave();
  expect(after).toMatchObject({ name, hazards, placement });
  expect(after.rooms[3].description).toMatch(/^Soot/);
  expect(await isMarked(user)).toBe(true);
});

test("positions outlive a time when the file cannot be read", async () => {
  const user = await editing(PRISM);
  await moveRoom(user);
  const before = await user.cave();
  for (const text of [PRISM.replace("\n", "\nCome on in\n"), PRISM]) {
    user.place.write("cave.txt", text);
    await reload(user);
  }
  expect(await user.cave()).toEqual(before);
});

test("a generated cave is never pruned, and deleting it takes a second press", async () => {
  const user = await (await profile()).visit(await staticHost());
  await generate(user);
  for (let count = 0; count < 7; count++) {
    await user.open(`${count}.txt`, PRISM);
    await eventually(() => user.page.title()).toContain(`${count}.txt`);
  }
  await user.menu("Drafts");
  await user.click("Delete the draft of cave.txt");
  await user.sees("Really delete");
});

test("positions, a name and unsaved edits come back on another port in another browser", async () => {
  const user = await editing(PRISM);
  await user.click("Grow");
  await moveRoom(user);
  const sent = user.page.waitForResponse((reply) => reply.request().postData()?.includes("Mine") === true);
  await nameOf(user).fill("Mine");
  await sent;
  const before = await user.cave();
  const again = await (await profile()).visit(await restart(user));
  await again.sees("These are your unsaved changes");
  expect(await again.cave()).toEqual(before);
  expect(user.onDisk()).toBe(PRISM);
});

test("on a static host, a downloaded text cave reopens with its positions and name", async () => {
  const user = await (await profile()).visit(await staticHost());
  await moveRoom(user);
  await nameOf(user).fill("Mine");
  const [before, text] = [await user.cave(), await user.download("Download as Text")];
  await user.open("other.txt", PRISM);
  await eventually(user.rooms).toBe(6);
  await user.open("Mine (1).txt", text);
  await eventually(user.rooms).toBe(20);
  expect(await user.cave()).toEqual(before);
});

test("a download from the tab of an earlier run does not pass for a save", async () => {
  const user = await editing(PRISM);
  await user.click("Grow");
  const address = await restart(user, new URL(user.address).port);
  await reload(user);
  await user.click("Save");
  await user.sees("cave.txt itself is not saved");
  const again = await user.visit(address);
  expect(await isMarked(again)).toBe(true);
  await again.click("Save");
  await eventually(user.onDisk).toMatch(/^8 1 1\n/);
});

test.each([
  ["cave", undefined, /^20\b/],
  ["world", "Wumpus World", /"kind": "grid"/],
])("a new %s is saved to the file that did not exist", async (_, kind, content) => {
  const user = await editing(undefined, { name: "new.txt" });
  await generate(user, kind);
  await user.click("Save");
  await user.sees("Saved new.txt");
  expect(user.onDisk()).toMatch(content);
  expect(await isMarked(user)).toBe(false);
});

test("a slow save says so, and a second one on its heels is no conflict", async () => {
  const user = await editing(PRISM);
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await user.page.route("**/api/file", (route) => held.then(() => route.continue()));
  await user.click("Grow");
  await user.press("Control+s", "Control+s");
  await user.sees("Saving cave.txt…");
  await user.click("Grow");
  await user.press("Control+s");
  release();
  await eventually(() => isMarked(user)).toBe(false);
  expect(user.onDisk()).toMatch(/^10 /);
  expect(await user.page.getByRole("dialog").count()).toBe(0);
});

test("a conflict shows the version on disk, and opens it as it is by then", async () => {
  const user = await editing(PRISM);
  await user.click("Grow");
  user.place.write("cave.txt", PRISM.replace("Ash", "Soot"));
  await user.click("Save");
  expect(await user.page.getByLabel("Only on disk").inputValue()).toContain("Soot covers");
  expect(await user.violations()).toEqual([]);
  user.place.write("cave.txt", PRISM.replace("Ash", "Dust"));
  await user.page.getByRole("dialog").getByRole("button", { name: "Open the file on disk" }).click();
  await eventually(user.rooms).toBe(6);
  expect((await user.cave()).rooms[3].description).toMatch(/^Dust/);
  await user.menu("Drafts");
  await user.click(/^cave.txt \(unsaved\)/);
  await eventually(user.rooms).toBe(8);
});

test("coming back to the tab shows that the file changed on disk", async () => {
  const user = await editing(PRISM);
  user.place.write("cave.txt", textOf(TEN));
  await user.page.evaluate(() => dispatchEvent(new Event("focus")));
  await user.click("Open the file on disk");
  await eventually(user.rooms).toBe(10);
});

test("one Undo in a second tab takes back one of the first tab's edits", async () => {
  const user = await editing(PRISM);
  const second = await user.visit(user.address);
  for (let count = 0; count < 3; count++) await user.click("Grow");
  await user.click("Save");
  await eventually(second.rooms).toBe(12);
  await eventually(() => isMarked(second)).toBe(false);
  await second.click("Undo");
  await eventually(second.rooms).toBe(10);
});

test("full storage drops drafts that were only looked at", async () => {
  const user = await (await profile()).visit(await staticHost());
  await user.open("six.txt", PRISM);
  await eventually(user.rooms).toBe(6);
  await user.settled();
  await user.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // The next is half the size, until nothing more fits.
      }
    }
  });
  await user.click("Grow");
  await reload(user);
  expect(await user.rooms()).toBe(8);
});

test("a draft of release 0.1.0 takes its file's comments back from the disk", async () => {
  const dressed = `# drawn at home\n${PRISM}`;
  const user = await editing(dressed);
  await user.page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith("cave:draft:"));
    const { source, file, step, origin, ...draft } = JSON.parse(localStorage.getItem(key));
    const { savedCave, ...released } = origin;
    const cave = draft.cave.replace("Ash", "Soot");
    localStorage.setItem(
      key,
      JSON.stringify({ ...draft, cave, origin: released, isUnsaved: true, isUntouched: false }),
    );
  });
  await reload(user);
  await user.click("Save");
  await eventually(user.onDisk).toBe(dressed.replace("Ash", "Soot"));
});

test("an edit that rewrites a whole file names what it leaves out", async () => {
  const coloured = textOf(TEN, "graphml")
    .replace("<graph ", '<key id="c" for="node" attr.name="colour" attr.type="string"/><graph ')
    .replace("</node>", '<data key="c">red</data></node>');
  const user = await editing(coloured, { name: "c.graphml" });
  await user.click("Grow");
  await user.sees("This edit rewrote the whole file, and left out");
});

test.each([
  ["in the place of a room", PRISM.replace("4 3 5 6", "four 3 5 six?!")],
  ["in the place of the header", PRISM.replace(/^.*/, "six rooms, one spider")],
  ["in JSON", textOf(TEN, "json").replace('"rooms"', "what? rooms")],
])("a file with one bad line %s opens", async (_, text) => {
  const user = await (await profile()).visit(await staticHost());
  await user.open("slip.txt", text);
  await eventually(() => user.page.title()).toContain("slip.txt");
});

test("Save changes only the lines of a cave that is quoted in a longer text", async () => {
  const quoting = (cave) => `# My game\n\nRun it with:\n\n\`\`\`\n${cave}\`\`\`\n\nThanks to 3 testers.\n`;
  const user = await editing(quoting(PRISM), { name: "README.md" });
  await user.page.getByLabel("Pits").fill("2");
  await user.click("Save");
  await eventually(user.onDisk).toBe(quoting(PRISM.replace(/^6.*/, "6 1 2")));
});
