import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generated, textOf, WORLD } from "../../engine/test/caves.js";
import { readContent } from "../src/state/design.js";
import { fromLink, toFragment } from "../src/storage/share-link.js";

const caves = fc.oneof(
  fc
    .tuple(fc.integer({ min: 4, max: 12 }), fc.string({ unit: "binary" }))
    .map(([rooms, text]) => ({ ...generated(rooms, 1, { descriptions: [text] }), name: text })),
  fc.constant(WORLD),
);

test("any cave comes back whole from its link", async () => {
  await fc.assert(
    fc.asyncProperty(
      caves,
      async (cave) => void expect(readContent((await fromLink(await toFragment(cave))).value).cave).toEqual(cave),
    ),
  );
});

test("a damaged link gives a message or the same cave, never another", async () => {
  const link = await toFragment(WORLD);
  await fc.assert(
    fc.asyncProperty(fc.nat(link.length), fc.nat(40), fc.string({ maxLength: 3 }), async (at, length, scrap) => {
      const result = await fromLink(link.slice(0, at) + scrap + link.slice(at + length));
      if (result.ok) expect(result.value).toBe(textOf(WORLD, "json"));
      else expect(result.error.message).toMatch(/^this link/);
    }),
  );
});

test("a link that unpacks to far more than a cave is refused", async () => {
  expect((await fromLink(`#cave=1.${deflateSync(Buffer.alloc(2 ** 25)).toString("base64url")}`)).error.code).toBe(
    "too-large",
  );
});
