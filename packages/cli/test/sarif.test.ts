import { expect, test } from "vitest";
import { PRISM, withWarnings } from "../../engine/test/caves.js";
import { lineHashes } from "../src/report/line-hashes.js";
import { workspace } from "./run.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");
const runOf = (text) => JSON.parse(workspace({ "a.txt": text }).cave("validate a.txt --format sarif").stdout).runs[0];
const typoIn = (text) => runOf(text).results.find(({ ruleId }) => ruleId === "one-way-tunnel");

test("every rule has help, and braces in a message are doubled", () => {
  const { tool, results } = runOf(PRISM.replace("2 1 3 6", "2 1 3 x{0}x"));
  for (const { id, help } of tool.driver.rules) expect(help.text).toContain(`cave explain ${id}`);
  expect(results.map(({ message }) => message.text).join()).toContain("x{{0}}x");
});

test("a fingerprint is the one that GitHub's upload action works out, wherever its line moves", () => {
  for (const text of [TYPO, `\n${TYPO}`.replaceAll("\n", " \r\n")])
    expect(typoIn(text).partialFingerprints).toEqual({ primaryLocationLineHash: "18c556a07b3d5d96:1" });
  expect([...lineHashes("a b\n".repeat(50), new Set([3, 50])).values()]).toEqual([
    "94155610e84b82:3",
    "882bbb3d8de7a640:1",
  ]);
});

test.each([
  ["", "\n"],
  ["\ufeff", "\r\n"],
])("a fix mends a file that starts with %j and ends its lines with %j", (mark, end) => {
  const text = TYPO.replaceAll("\n", end);
  const [
    {
      deletedRegion: { charOffset, charLength },
      insertedContent,
    },
  ] = typoIn(mark + text).fixes[0].artifactChanges[0].replacements;
  expect(text.slice(0, charOffset) + insertedContent.text + text.slice(charOffset + charLength)).toBe(
    PRISM.replaceAll("\n", end),
  );
});

test("a log stops at 25,000 results, and says so", () => {
  const bare = withWarnings(9000);
  const { stdout, stderr } = workspace({ a: bare, b: bare, c: bare }).cave("validate a b c --format sarif");
  expect(JSON.parse(stdout).runs[0].results).toHaveLength(25_000);
  expect(stderr).toContain("left out 2,000 problems");
});
