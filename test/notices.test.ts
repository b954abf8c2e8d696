import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig } from "vite";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../packages/cli/test/run.js";
import { BUNDLES } from "../scripts/bundles.js";
import { notices } from "../scripts/notices.js";

const readBuilt = (path) =>
  existsSync(join(ROOT, "dist", path)) ? readFileSync(join(ROOT, "dist", path), "utf8") : "";

function exportedGame() {
  const { cave, read } = workspace();
  cave("render caves/10.txt -o game.html");
  return read("game.html");
}

/** The notices as a user receives them. */
const SHIPPED = {
  engine: () => readBuilt("engine/licenses.md"),
  command: () => readBuilt("cli/licenses.md"),
  editor: () => readBuilt("editor/licenses.md"),
  game: exportedGame,
};

/** Builds a bundle again in memory. Its source maps tell what is in it and in its workers, without asking the plugin. */
async function packagesIn(bundle) {
  const built = await build(mergeConfig(BUNDLES[bundle], { build: { write: false, sourcemap: true } }));
  const maps = [built].flat().flatMap(({ output }) => output.filter(({ fileName }) => fileName.endsWith(".map")));
  expect(maps).not.toEqual([]);
  const sources = maps.flatMap(({ source }) => JSON.parse(Buffer.from(source).toString()).sources);
  const names = sources.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return [...new Set(names)].sort();
}

// The one-file editor has the served editor's packages, and the editor's one-file.test.ts compares their notices.
const CHECKED_HERE = Object.keys(BUNDLES).filter((bundle) => bundle !== "wholeEditor");

test.each(CHECKED_HERE)("the %s carries the licence text of every package in it", async (bundle) => {
  const shipped = SHIPPED[bundle]()
    .split(/^## (?=\S+ - \d)/m)
    .slice(1);
  const names = shipped.map((notice) => notice.split(" ")[0]);
  expect([...new Set(names)].sort()).toEqual(await packagesIn(bundle));
  for (const notice of shipped) expect(notice).toMatch(/permission|redistribution/i);
});

test("no bundle of the editor names the folder that it was built in", () => {
  const scripts = readdirSync(join(ROOT, "dist/editor"), { recursive: true }).filter((name) => name.endsWith(".js"));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => readBuilt(`editor/${name}`).includes(join(ROOT, "packages")))).toEqual([]);
});

test("a package without a licence file stops the build", async () => {
  const { folder } = workspace({
    "main.js": 'import "bare";',
    "node_modules/bare/package.json": '{ "name": "bare", "version": "1.0.0", "license": "MIT" }',
    "node_modules/bare/index.js": "console.log(1);",
  });
  const settings = { write: false, lib: { entry: "main.js", formats: ["es"], fileName: "main" } };
  await expect(
    build({ configFile: false, root: folder, logLevel: "silent", plugins: [notices()], build: settings }),
  ).rejects.toThrow("The package bare has no licence file.");
});
