// A bundler plugin that ships the licence of every package in a bundle. Vite's own `build.license` is not enough: it
// misses what only a worker uses, accepts a package that has no licence text, and cannot write into a script.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "./project.js";

const PACKAGE_FOLDER = /^[^\0].*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENSE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const ownFiles = readdirSync(folder).flatMap((file) => (LICENSE_FILE.test(file) ? join(folder, file) : []));
  // Some packages, such as saxes, are published without the licence file that their repository has.
  const copy = `scripts/licenses/${name}.txt`;
  if (ownFiles.length === 0 && !existsSync(inRoot(copy)))
    throw new Error(`The package ${name} has no licence file. Copy the one in its repository to ${copy}.`);
  const texts = (ownFiles.length > 0 ? ownFiles : [inRoot(copy)]).map((file) =>
    readFileSync(file, "utf8").replaceAll("\r", "").trim(),
  );
  return [`## ${name} - ${version} (${license})`, ...texts].join("\n\n");
}

/**
 * Writes the notices to `licenses.md`. With `inline`, they go in a comment at the end of the script instead, so that
 * they stay with it when it is copied into a page.
 */
export function notices({ inline = false } = {}) {
  const folders = new Set();
  function collectPackages(_code, { moduleIds }) {
    for (const id of moduleIds) if (PACKAGE_FOLDER.test(id)) folders.add(PACKAGE_FOLDER.exec(id)[0]);
  }
  return {
    name: "notices",
    // Vite bundles each worker separately, before it finishes the page that starts it.
    config: () => ({ worker: { plugins: () => [{ name: "worker-notices", renderChunk: collectPackages }] } }),
    renderChunk: collectPackages,
    generateBundle(_options, files) {
      if (folders.size === 0) return;
      const heading = "# Licences\n\nThis part of Cave includes the following packages.";
      const text = `${[heading, ...[...folders].map(noticeOf).sort()].join("\n\n")}\n`;
      if (inline) Object.values(files).find((file) => file.isEntry).code += `\n/*\n${text.replaceAll("*/", "* /")}*/\n`;
      else this.emitFile({ type: "asset", fileName: "licenses.md", source: text });
    },
  };
}
