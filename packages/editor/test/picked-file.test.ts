import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { eventually, profile, staticHost } from "./browser.js";

/** Pickers that give real handles, to the file in the browser's private file system that `chosen` names. */
function installPickers() {
  window.handleOf = async (name) => (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  const chosen = () =>
    window.chosen ? window.handleOf(window.chosen) : Promise.reject(new DOMException("", "AbortError"));
  Object.assign(window, { showOpenFilePicker: async () => [await chosen()], showSaveFilePicker: chosen });
}

async function withPickers() {
  const user = await (await profile()).visit(await staticHost(), installPickers);
  const choose = (name) => user.page.evaluate((chosen) => void Object.assign(window, { chosen }), name);
  return {
    ...user,
    choose,
    async pick(name) {
      await choose(name);
      await user.menu("Open a file");
    },
    read: (name) => user.page.evaluate(async (name) => (await (await window.handleOf(name)).getFile()).text(), name),
    write: (...file) =>
      user.page.evaluate(async ([name, text]) => {
        const stream = await (await window.handleOf(name)).createWritable();
        await stream.write(text);
        await stream.close();
      }, file),
  };
}

test("Save writes the file that was opened, asks if it has changed, and its name comes back", async () => {
  const user = await withPickers();
  await user.write("a.txt", `# mine\n${PRISM}`);
  await user.pick("a.txt");
  await eventually(user.rooms).toBe(6);
  await user.choose(undefined);
  await user.page.getByLabel("The cave's name").fill("Mine");
  await user.page.getByLabel("Pits").fill("2");
  await user.click("Save");
  await user.sees("Saved a.txt");
  const saved = `# mine\n${PRISM.replace(/^6.*/, "6 1 2")}`;
  expect([await user.read("a.txt"), await user.page.title()]).toEqual([saved, "Mine – Cave"]);

  await user.write("a.txt", saved.replace("Ash", "Soot"));
  await user.click("Save");
  expect(await user.page.getByLabel("Only on disk").inputValue()).toContain("Soot");
  expect(await user.page.title()).toBe("• Mine – Cave");
  await user.click("Cancel");
  await user.page.reload();
  await user.pick("a.txt");
  await eventually(async () => (await user.cave()).rooms[3].description).toMatch(/^Soot/);
  expect(await user.page.title()).toBe("Mine – Cave");
});

test("a cave with no file asks once where to go, and never goes into a Word document or a zip", async () => {
  const user = await withPickers();
  await user.click("Grow");
  await user.click("Save");
  for (const [name, content] of [
    ["essay.docx", "words"],
    ["renamed.txt", "PK\x03\x04"],
  ]) {
    await user.write(name, content);
    await user.choose(name);
    await user.click("Save");
    await user.sees(`${name} is a Word document, a zip or a web page`);
    expect([await user.read(name), await user.page.title()]).toEqual([content, "• 20.txt – Cave"]);
  }
  await user.choose("new.txt");
  await user.click("Save");
  await user.sees("Saved new.txt");
  await user.choose(undefined);
  await user.click("Grow");
  await user.click("Save");
  await eventually(() => user.read("new.txt")).toMatch(/^24\b/);
  await eventually(() => user.page.title()).toBe("new.txt – Cave");
});
