import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../packages/cli/test/run.js";

test.each([
  ['export { readFileSync } from "node:fs";', "noNodejsModules"],
  ['export { main } from "../../cli/src/main.js";', "noRestrictedImports"],
  ['export { render } from "preact";', "noRestrictedImports"],
  ["export const title = document.title;", "noRestrictedGlobals"],
  ["export const args = process.argv;", "noRestrictedGlobals"],
])("the linter refuses `%s` in the engine", (code, rule) => {
  const { run } = workspace({
    "biome.json": readFileSync(join(ROOT, "biome.json")),
    "packages/engine/src/stray.ts": code,
  });
  const { status, stderr } = run(join(ROOT, "node_modules/.bin/biome"), ["lint", "--vcs-enabled=false", "packages"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(rule)]);
});
