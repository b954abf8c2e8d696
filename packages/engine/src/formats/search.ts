import { sizeOf } from "../model/cave.js";
import { MIN_ROOMS } from "../model/limits.js";
import { FORMATS, formatOfName } from "./formats.js";
import type { Reading } from "./reading.js";

// Which of a folder's files count as caves, and which of those may be changed.

/** A README or source code, which may quote a cave without being one. */
const MAY_QUOTE =
  /^read.?me(\b|_)|^(makefile|dockerfile|cmakelists\.txt)$|\.(md|markdown|rst|tex|java|py|ipynb|[ch](pp|xx)?|cc|cs|[cm]?[jt]sx?|rs|go|rb|kts?|pl|php|lua|swift|scala|hs|r|m|dart|rkt|scm|lisp|sh|bash|zsh|bat|cmd|ps1|ya?ml|html?|svg|log|diff|patch)(\.txt)?$/i;
/** What editors, file managers and people call a spare copy. */
const BACKUP =
  /~$|^#.*#$|[-_. ](bak|backup|bkp|old|orig|swp|tmp)\d*(\.\w+)?$|^backup\b|^copy of | copy( \d+| \(\d+\))?\.\w+$/i;
const BACKUPS = /^(backups?|bak)$/i;

/** Whether a file's name alone says that it is a cave, so that a search takes it whatever it holds. */
export function isCaveName(name: string): boolean {
  const format = formatOfName(name);
  return format !== undefined && !FORMATS[format].isSkippedInFolders && !MAY_QUOTE.test(name);
}

/** Whether a search takes a file for a cave. A README or source code may show a bad example, so it must be valid. */
export function isFoundAsCave(
  name: string,
  { draft, sureness, quote, isFromWord }: Reading,
  isValid: boolean,
): boolean {
  if (isCaveName(name) || isFromWord) return true;
  if (!draft || (draft.kind === "grid" ? sizeOf(draft) : draft.rooms.length) < MIN_ROOMS) return false;
  return isValid || (sureness === "sure" && !quote && !MAY_QUOTE.test(name));
}

/**
 * Whether a file that a search found may be changed. Source code, a README, a backup or a longer text never is.
 * `path` leads to the file from the folder that was searched.
 */
export function mayChangeWhenFound(path: string, reading: Reading): boolean {
  const folders = path.split(/[\\/]/);
  const name = folders.pop() as string;
  return (
    !MAY_QUOTE.test(name) &&
    !BACKUP.test(name) &&
    !reading.quote &&
    !reading.isFromWord &&
    !folders.some((each) => BACKUPS.test(each))
  );
}
