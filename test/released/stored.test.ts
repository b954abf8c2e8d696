// `stored.json` holds drafts, share links and the records of `cave edit` as released editors made them. Users keep these.
import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { workspace } from "../../packages/cli/test/run.js";
import { eventually, profile, staticHost } from "../../packages/editor/test/browser.js";
import { startEditor } from "../../scripts/browser.js";
import { drafts, kept, links } from "./stored.json";

async function reopen(draft) {
  const { visit } = await profile();
  const stored = [`cave:draft:${draft.id}`, JSON.stringify(draft)].map((text) => JSON.stringify(text));
  return visit(await staticHost(), `if (localStorage.length === 0) localStorage.setItem(${stored})`);
}

test.each(Object.entries(drafts))("a released draft opens whole, and again after a reload: %s", async (_, draft) => {
  const user = await reopen(draft);
  expect(await user.cave()).toEqual(JSON.parse(draft.cave));
  await user.page.reload();
  await user.settled();
  expect(await user.cave()).toEqual(JSON.parse(draft.cave));
  const title = await user.page.title();
  expect(title).toContain(JSON.parse(draft.cave).name ?? draft.origin.fileName);
  expect(title.startsWith("•")).toBe(draft.isUnsaved);
});

test("a released draft of a text file still has its problem", async () => {
  const user = await reopen(drafts["text with a typo"]);
  await user.page.locator(".problem.error").filter({ hasText: /\b6\b/ }).waitFor();
});

test.each(Object.entries(links))("a released share link opens whole: %s", async (_, { fragment, cave }) => {
  const { visit } = await profile();
  const user = await visit(`${await staticHost()}${fragment}`);
  await eventually(user.cave).toEqual(cave);
});

test.each(Object.entries(kept))(
  "what `cave edit` kept for a text file opens whole: %s",
  async (_, { name, base64, record }) => {
    const place = workspace({ [name]: Buffer.from(base64, "base64") });
    const entry = createHash("sha256")
      .update(realpathSync(place.path(name)))
      .digest("hex");
    place.write(`state/cave/extras/${entry}`, JSON.stringify(record));
    const { address, stop } = await startEditor([place.path(name)], { stateHome: place.path("state") });
    onTestFinished(stop);
    const user = await (await profile()).visit(address);

    // The name, the pin and the positions are in the record alone, since a text file cannot hold them.
    expect(await user.cave()).toEqual(JSON.parse(record.cave));
    expect((await user.page.title()).startsWith("•")).toBe(record.isUnsaved);
    const onDisk = () => readFileSync(place.path(name), "base64");
    expect(onDisk()).toBe(base64);
    await user.click("Save");
    await eventually(onDisk).toBe(record.source.base64);
  },
);
