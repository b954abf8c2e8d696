import { readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { inPathOrder, isHiddenName } from "@cave/classroom/hand-ins";
import { isCaveName } from "@cave/engine/formats";
import { Failure, fileFailure } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { type Exclusion, excluding } from "./exclude.js";
import { STANDARD_STREAM } from "./read.js";

/** A file that a path leads to. A stray is one that was found in a folder, and whose name does not suggest a cave. */
export interface Found {
  readonly path: string;
  readonly isStray?: boolean;
}

/** The flags that keep files out of a search of folders. */
export interface SearchOptions {
  readonly exclude?: readonly string[];
  readonly output?: string;
  /** Whether to list the folders too, each with a slash at the end of its path. */
  readonly withFolders?: boolean;
}

function filesUnder(folder: string, isExcluded: Exclusion, withFolders: boolean, root = folder): Found[] {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => ({
    entry,
    path: join(folder, entry.name),
  }));
  return inPathOrder(entries)
    .filter(({ entry, path }) => !isHiddenName(entry.name) && !isExcluded(path, root))
    .flatMap(({ entry, path }): Found[] => {
      if (!entry.isDirectory())
        return entry.isFile() || entry.isSymbolicLink() ? [{ path, isStray: !isCaveName(entry.name) }] : [];
      if (!withFolders) return filesUnder(path, isExcluded, false, root);
      try {
        return [{ path: path + sep }, ...filesUnder(path, isExcluded, true, root)];
      } catch {
        // Listed as a file that cannot be read, the folder stops only the hand-in that holds it.
        return [{ path: path + sep }, { path }];
      }
    });
}

function filesAt(path: string, isExcluded: Exclusion, withFolders: boolean): Found[] {
  if (isExcluded(path, "."))
    remark("warning", `${path} is used because you named it; --exclude only leaves out what is inside a folder`);
  return statSync(path).isDirectory() ? filesUnder(path, isExcluded, withFolders) : [{ path }];
}

/** Whether a path ends as a web page's does. */
export function isPagePath(path: string): boolean {
  return /\.html?$/i.test(path);
}

/** Whether a path is a folder, or is somewhere below it. */
export function isWithin(path: string, folder: string): boolean {
  return join(resolve(path), sep).startsWith(join(resolve(folder), sep));
}

function isEarlierDrawing({ path, isStray }: Found, output: string | undefined): boolean {
  if (!isStray || output === undefined) return false;
  return (isPagePath(output) || /\.csv$/i.test(output) || path.endsWith(".svg")) && isWithin(path, output);
}

/**
 * The files that a path names. A folder gives all those below it that are not hidden,
 * except those that are excluded, and the page or the maps that an earlier run left at `output`.
 */
export function findFiles(path: string, { exclude, output, withFolders = false }: SearchOptions = {}): Found[] {
  try {
    return path === STANDARD_STREAM
      ? [{ path }]
      : filesAt(path, excluding(exclude), withFolders).filter((found) => !isEarlierDrawing(found, output));
  } catch (error) {
    // On Windows the error has the whole path, where the user expects the one that was typed.
    const failed = (error as NodeJS.ErrnoException).path ?? path;
    throw fileFailure("read", resolve(failed) === resolve(path) ? path : failed, error);
  }
}

/** The failure of a search that found no cave. */
export function noCaveFiles(path: string): Failure {
  return new Failure(
    `there are no cave files in ${path}`,
    "Cave looks in a folder for endings such as .txt and .json. To use any other file, give its name.",
  );
}
