// The shells of Windows pass `*` and `?` on as typed, so Cave expands them itself.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { inPathOrder } from "@cave/classroom/hand-ins";
import picomatch from "picomatch";
import { fileFailure } from "../failure.js";

const matched = new Set<string>();

/** Whether there is a folder at a path. */
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw fileFailure("read", folder, error);
  }
}

function matchesOf(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern];
  if (!/[*?]/.test(pattern) || dirname(pattern) === pattern) return [];
  // Only * and ? are special, so that a name such as "cave (1)" or "[old]" matches itself.
  const glob = basename(pattern).replace(/[()[\]{}|+!"\\]/g, "\\$&");
  const fits = picomatch(glob, { nocase: process.platform === "win32" });
  const wantsFolders = pattern.endsWith("/") || pattern.endsWith(sep);
  const found = matchesOf(dirname(pattern))
    .filter(isFolder)
    .flatMap((folder) => namesIn(folder).flatMap((name) => (fits(name) ? { path: join(folder, name) } : [])));
  return inPathOrder(found).flatMap(({ path }) => (wantsFolders && !isFolder(path) ? [] : path));
}

/** Replaces each pattern by the paths that fit it. A path that exists stays, and so does a pattern that nothing fits. */
export function expandPatterns(words: readonly string[]): string[] {
  return words.flatMap((word) => {
    const paths = existsSync(word) ? [] : matchesOf(word);
    for (const path of paths) if (!words.includes(path)) matched.add(path);
    return paths.length > 0 ? paths : word;
  });
}

/** Whether a path came from a pattern, and was not named by the user. */
export function isFromPattern(path: string): boolean {
  return matched.has(path);
}
