import { expect, test } from "vitest";
import { generated, textOf, WORLD } from "../../engine/test/caves.js";
import { readContent } from "../src/state/design.js";
import { fromLink, toFragment } from "../src/storage/share-link.js";

test.each(["<svg/>", "<!doctype html><p>", "{ foo: 1 }", '{"foo":1}', "[1,2]", "42", "1 2 3", "1,2,3\n4,5,6\n7,8,9"])(
  "%j is not taken for a cave",
  (text) => expect(readContent(text).isMeantAsCave).toBe(false),
);

test.each([
  ["text", generated(8)],
  ["json", generated(8)],
  ["graphml", generated(8)],
  ["json", WORLD],
  ["holder", WORLD],
])("a %s file with any one line spoilt is still taken for a cave", (format, cave) => {
  const lines = textOf(cave, format).split("\n");
  const spoilt = lines.flatMap((line, index) => ["oops", `${line} ?`].map((bad) => lines.with(index, bad).join("\n")));
  expect(spoilt.filter((text) => !readContent(text).isMeantAsCave)).toEqual([]);
});

test("a link survives the sentence around it, and being wrapped", async () => {
  const link = `http://example.org/${await toFragment(WORLD)}`;
  const wrapped = `${link.slice(0, 60)}\r\n${link.slice(60)}.`;
  for (const text of [wrapped, ...[".", ").", ">", "!", '",', "%29", "。", " Have fun"].map((end) => link + end)])
    expect((await fromLink(text)).value).toBe(textOf(WORLD, "json"));
});
