import { expect, test, vi } from "vitest";
import { OpenDocument } from "../../engine/src/edit/open-document.js";
import { showDiff } from "../src/files/diff.js";

const shown = vi.hoisted(() => []);
vi.mock("../src/terminal/streams.js", () => ({
  stdout: { isTerminal: true, hasColour: false, writeLines: (lines) => shown.push(...lines) },
}));

test("a terminal gets a diff with its escape codes spelt out, and no carriage returns", () => {
  showDiff("-", new OpenDocument("\x1b[31mred\r\n1\r\n"), new OpenDocument("\x1b[31mred\r\n2\r\n"));
  expect(shown).toEqual(["--- <stdin>", "+++ <stdin>", "@@ -1,2 +1,2 @@", " \\u001b[31mred", "-1", "+2"]);
});
