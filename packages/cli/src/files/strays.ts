import { statSync } from "node:fs";
import { isZipName, type Skipped, skipRead, skipUnread } from "@cave/classroom/hand-ins";
import { count, list } from "@cave/engine/wording";
import { Failure } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { findFiles, noCaveFiles, type SearchOptions } from "./find.js";
import { openCaveFile } from "./load.js";
import { refuseZip, ZIP_HELP, zipAround } from "./read.js";

const MOST_NAMED = 20;

/** Skips a file whose name does not say that it is a cave, unless its text clearly is one. */
async function skipStray(path: string): Promise<Skipped | undefined> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { path, reason: "this is a link to something other than a file" };
    if (isZipName(path)) return { path, reason: "this is a zip", help: ZIP_HELP };
    return skipUnread(path, stats.size) ?? skipRead(path, await openCaveFile(path));
  } catch (error) {
    return { path, reason: error instanceof Failure ? error.message : "this is a link that leads nowhere" };
  }
}

/** Names what was skipped on standard error: each document with the way to save it, and the rest in one line. */
export function mentionSkipped(skipped: readonly Skipped[]): void {
  const documents = skipped.filter(({ help }) => help);
  for (const { path, reason, help } of documents.slice(0, MOST_NAMED))
    remark("warning", `skipped ${path}: ${reason}; ${help}`);
  const others = [...documents.slice(MOST_NAMED), ...skipped.filter(({ help }) => !help)].map(({ path }) => path);
  if (others.length === 0) return;
  const whereListed = others.length > MOST_NAMED ? "; `cave validate --format csv` lists them all" : "";
  remark(
    "note",
    `skipped ${count(others.length, "file")} that did not look like a cave: ${list(others, "and", MOST_NAMED)}${whereListed}`,
  );
}

/** The files that `validate` would check under a path, for a command that opens them itself. The rest are named. */
export async function findCaveFiles(given: string, options?: SearchOptions): Promise<string[]> {
  if (zipAround(given)) refuseZip(given);
  const [paths, skipped]: [string[], Skipped[]] = [[], []];
  for (const { path, isStray } of findFiles(given, options)) {
    const tried = isStray && (await skipStray(path));
    if (tried) skipped.push(tried);
    else paths.push(path);
  }
  mentionSkipped(skipped);
  if (paths.length === 0) throw noCaveFiles(given);
  return paths;
}
