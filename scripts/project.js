// Paths and facts that the set-up and build scripts share. It must run before any package is installed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A path inside the project. */
export const inRoot = (...parts) => join(root, ...parts);

const BUILD_INPUTS = [
  "package.json",
  "package-lock.json",
  "tsconfig.base.json",
  "schema",
  "scripts",
  "caves",
  "packages",
];
const NOT_INPUTS = /^(node_modules|test)$|\.generated\.js$/;

function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NOT_INPUTS.test(name))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** A hash of the files at these paths. Times would mislead after a checkout. */
export function fingerprint(paths = BUILD_INPUTS) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesAt(inRoot(path))))
    hash.update(file.slice(root.length)).update(readFileSync(file));
  return hash.digest("hex");
}

export const BUILD_STAMP = inRoot("node_modules", ".cave-build");
export const INSTALL_STAMP = inRoot("node_modules", ".cave-install");
export const COMPILED_SCHEMA = inRoot("packages/engine/src/formats/json/schema.generated.js");

/** Whether a stamp file holds this fingerprint. */
export function isStamped(stamp, expected) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === expected;
}

/** Whether the build is there, and was made from today's sources. */
export function isBuilt() {
  return (
    existsSync(inRoot("dist/cli/cave.cjs")) && existsSync(COMPILED_SCHEMA) && isStamped(BUILD_STAMP, fingerprint())
  );
}
