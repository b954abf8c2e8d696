import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { generated, PRISM, TEN, textOf } from "../../engine/test/caves.js";
import { editing, eventually, profile, staticHost } from "./browser.js";

const linkTo = (json) => `#cave=1.${deflateSync(json).toString("base64url")}`;

test("a reload keeps the draft, and autosave leaves the file alone", async () => {
  const user = await editing(PRISM);
  await user.click("Grow");
  const before = await user.cave();
  await user.page.reload();
  expect(await user.cave()).toEqual(before);
  expect(user.onDisk()).toBe(PRISM);
});

test("a crash keeps the draft", async () => {
  const user = await editing(PRISM);
  await user.click("Grow");
  const before = await user.cave();
  const devtools = await user.context.newCDPSession(user.page);
  await Promise.all([user.page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  const again = await user.visit(user.address);
  await again.sees("These are your unsaved changes");
  expect(await again.cave()).toEqual(before);
});

test("a saved text file stays plain text, and its positions are remembered even if it changes", async () => {
  const user = await editing(PRISM);
  await user.press("]", "ArrowUp", "Control+s");
  await user.sees("Saved cave.txt");
  expect(user.onDisk()).toBe(PRISM);
  const positions = async (of) => (await of.cave()).rooms.map(({ position }) => position);
  const before = await positions(user);
  user.place.write("cave.txt", PRISM.replace("Ash", "Soot"));
  const again = await user.visit(user.address);
  expect(await positions(again)).toEqual(before);
  expect((await again.cave()).rooms[3].description).toMatch(/^Soot/);
});

test("saving asks before it overwrites a file that changed on disk, and says when it cannot save", async () => {
  const user = await editing(PRISM);
  await user.click("Grow");
  user.place.write("cave.txt", "theirs");
  await user.click("Save");
  await user.click("Cancel");
  expect(user.onDisk()).toBe("theirs");
  await user.click("Save");
  await user.click("Overwrite");
  await eventually(user.onDisk).toMatch(/^8 1 1\n/);
  await user.stop();
  await user.click("Save");
  await user.sees("Not saved");
});

test("a second tab follows the first, and a stale one gets its own copy", async () => {
  const user = await editing(PRISM);
  const awake = await user.visit(user.address);
  const stale = await user.visit(user.address, () =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await user.click("Grow");
  await eventually(awake.rooms).toBe(8);
  await stale.press("n");
  await stale.sees("Another tab has changed this draft");
  for (const [tab, rooms] of [
    [user, 8],
    [stale, 7],
  ]) {
    await tab.page.reload();
    await eventually(tab.rooms).toBe(rooms);
  }
});

test("full storage is announced", async () => {
  const user = await editing(PRISM);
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
  await user.sees("storage is full");
});

test("blocked storage is announced, and editing goes on", async () => {
  const beforeLoad = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  };
  const user = await editing(PRISM, { beforeLoad });
  await user.sees("storage is blocked");
  await user.click("Grow");
  await eventually(user.rooms).toBe(8);
});

test("on a static host, a link, a file, a drop and a paste each open beside an unsaved draft", async () => {
  const address = await staticHost();
  const { visit } = await profile();
  const first = await visit(address);
  await first.click("Grow");
  const unsaved = await first.cave();
  await first.page.close();

  const user = await visit(address + linkTo(textOf(TEN, "json")));
  await eventually(user.rooms).toBe(10);
  await user.open("six.txt", PRISM);
  await eventually(user.rooms).toBe(6);
  for (const [type, rooms] of [
    ["drop", 12],
    ["paste", 14],
  ]) {
    await user.page.evaluate(
      ([name, text]) => {
        const data = new DataTransfer();
        if (name === "drop") data.items.add(new File([text], "dropped.txt"));
        else data.setData("text/plain", text);
        dispatchEvent(
          name === "drop"
            ? new DragEvent(name, { dataTransfer: data })
            : new ClipboardEvent(name, { clipboardData: data }),
        );
      },
      [type, textOf(generated(rooms))],
    );
    await eventually(user.rooms).toBe(rooms);
  }
  await user.menu("Drafts");
  await user.click(/^20.txt \(unsaved\)/);
  expect(await user.cave()).toEqual(unsaved);
});

test("a damaged link or file gives a message, and leaves the cave as it was", async () => {
  const user = await editing(PRISM);
  await user.page.goto(user.address + linkTo(textOf(TEN, "json")).slice(0, -9));
  await user.sees("This link is damaged");
  await user.open("essay.rtf", "{\\rtf1 words}");
  await user.sees("Cannot open essay.rtf: This is an RTF");
  await user.open("huge.txt", textOf(generated(5002)));
  await user.sees("up to 5,000 rooms");
  expect(await user.rooms()).toBe(6);
});

test("export and import, and a share link, lose nothing, and the link holds no token", async () => {
  const user = await editing(
    textOf({ ...TEN, name: "Déjà “vu”", hazards: { spiders: 1, pits: 1, bats: 2 }, placement: { wumpus: 4 } }, "json"),
    { name: "a.json" },
  );
  await user.click("Tidy");
  await user.settled();
  const exported = await user.download("Download as JSON");
  await user.menu("Share a link");
  const link = await user.page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).not.toContain("token");
  const friend = await (await profile()).visit(link);
  expect(await friend.download("Download as JSON")).toEqual(exported);
  await friend.click("Grow");
  await friend.open("b.json", exported);
  await eventually(friend.rooms).toBe(10);
  expect(await friend.download("Download as JSON")).toEqual(exported);
});

test("a draft in storage version 1 opens whole", async () => {
  const user = await (await profile()).visit(await staticHost(), () => {
    const cave =
      '{"version":1,"kind":"tunnels","rooms":[{"id":1,"tunnels":[],"description":"Kept.","position":{"x":5,"y":7}}]}';
    const origin = { fileName: "old.txt", format: "text", saved: "0" };
    const draft = {
      version: 1,
      id: "a",
      revision: "r",
      time: 1,
      origin,
      isUnsaved: true,
      isUntouched: false,
      summary: "1 room",
      cave,
    };
    localStorage.setItem("cave:draft:a", JSON.stringify(draft));
  });
  expect((await user.cave()).rooms).toEqual([{ id: 1, tunnels: [], description: "Kept.", position: { x: 5, y: 7 } }]);
});

test("typed source that cannot be read is never left out of a save in silence", async () => {
  const user = await editing(PRISM);
  await user.click("Source");
  await user.click("JSON");
  await user.typeSource('{ "half": typed');
  await user.click("Save");
  await user.sees("Not saved");
  await user.page.getByText("Unsaved", { exact: true }).waitFor();
});

async function nameAndSave(user, name) {
  await user.page.getByLabel("The cave's name").fill(name);
  await user.click("Save");
  await user.sees("Saved cave.txt");
}

test("a file that is blank for one reload has its name again afterwards, in any browser", async () => {
  const user = await editing(PRISM);
  await nameAndSave(user, "Kept");
  user.place.write("cave.txt", "");
  await user.page.reload();
  expect((await user.cave()).rooms).toEqual([]);
  user.place.write("cave.txt", PRISM);
  const other = await (await profile()).visit(user.address);
  expect((await other.cave()).name).toBe("Kept");
  await user.page.reload();
  expect((await user.cave()).name).toBe("Kept");
});

test("a second browser takes up what the first has saved", async () => {
  const user = await editing(PRISM);
  const other = await (await profile()).visit(user.address);
  await nameAndSave(user, "Kept");
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await other.sees("that another tab or browser saved");
  expect((await other.cave()).name).toBe("Kept");
});

test("saving an earlier cave over this tab's own save asks, and blames nobody else", async () => {
  const user = await editing(undefined);
  for (let count = 0; count < 2; count++) {
    await user.click("New");
    await user.click("Generate");
    await user.settled();
  }
  await user.click("Save");
  await user.sees("Saved cave.txt");
  await user.click("Undo");
  await user.click("Save");
  await user.sees("Replace cave.txt?");
});
