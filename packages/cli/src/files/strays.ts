import { statSync } from "node:fs";
import { basename } from "node:path";
import { inspect } from "@cave/engine/check";
import { FORMATS, formatOfName, isFoundAsCave, isWordName, type ReadFile } from "@cave/engine/formats";
import { count, list } from "@cave/engine/wording";
import { Failure } from "../failure.js";
import type { Skipped } from "../report/reporter.js";
import { remark } from "../terminal/remarks.js";
import { findFiles, noCaveFiles, type SearchOptions } from "./find.js";
import { openCaveFile } from "./load.js";

const MOST_MEGABYTES = 4;
const MOST_NAMED = 20;

/** Files in which someone may have typed a cave, though Cave cannot read them. */
const WRITTEN_DOCUMENT = /\.(docx?|rtf|odt|pages|wps|pdf)$/i;

/** Opens a file whose name does not say that it is a cave, if its text clearly is one, valid or not. */
export async function tryStray(path: string): Promise<ReadFile | Skipped> {
  const name = basename(path);
  const format = formatOfName(name);
  if (format && FORMATS[format].isSkippedInFolders)
    return { path, reason: `a ${FORMATS[format].title} file is checked only if you give its name` };
  let file: ReadFile;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { path, reason: "this is a link to something other than a file" };
    if (stats.size > MOST_MEGABYTES * 2 ** 20 && !isWordName(name))
      return { path, reason: `a file over ${MOST_MEGABYTES} MB with this ending is checked only if you give its name` };
    file = await openCaveFile(path);
  } catch (error) {
    return { path, reason: error instanceof Failure ? error.message : "this is a link that leads nowhere" };
  }
  const { refusal } = file.decoded;
  if (refusal) {
    const mayHoldCave = WRITTEN_DOCUMENT.test(name) || refusal.mayHoldCave;
    return { path, reason: refusal.message, ...(mayHoldCave && { help: refusal.help }) };
  }
  for (const { report, reading } of inspect(file, { limit: 1, fixes: false }))
    if (!isFoundAsCave(name, reading, report.valid && report.counts.warning === 0))
      return { path, reason: "this does not look like a cave file" };
  return file;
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
  const [paths, skipped]: [string[], Skipped[]] = [[], []];
  for (const { path, isStray } of findFiles(given, options)) {
    const tried = isStray && (await tryStray(path));
    if (tried && "reason" in tried) skipped.push(tried);
    else paths.push(path);
  }
  mentionSkipped(skipped);
  if (paths.length === 0) throw noCaveFiles(given);
  return paths;
}
