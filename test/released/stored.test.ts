// `stored.json` holds drafts and share links as the editor of release 0.1.0 made them. Users keep these.
import { expect, test } from "vitest";
import { eventually, profile, staticHost } from "../../packages/editor/test/browser.js";
import { drafts, links } from "./stored.json";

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
  await user.sees(/room 6 leads to room 1/i);
});

test.each(Object.entries(links))("a released share link opens whole: %s", async (_, { fragment, cave }) => {
  const { visit } = await profile();
  const user = await visit(`${await staticHost()}${fragment}`);
  await eventually(user.cave).toEqual(cave);
});
