// Splitting a class's files into a hand-in for each student.
import { isZipName, partsOf } from "./file.js";
import { ownersOf, PROJECT_FOLDER } from "./students.js";

/** One student's share of a list of paths. */
export interface Share {
  readonly student: string;
  /** The student's own folder, zip or file, unless a learning system named the files. */
  readonly entry?: string;
  /** The place of each file in the list, with its path within the hand-in. */
  readonly files: { readonly index: number; readonly name: string }[];
}

/** Whether a file is source code that Cave can grade. */
export const isSourceName = (path: string): boolean => /\.(java|py|cpp|cc|cxx|[cm]?js)$/i.test(path);

const isWork = (name: string): boolean =>
  isZipName(name) || isSourceName(name) || /\.(docx?|odt|rar|7z|jar)$/i.test(name);

function exportShares(paths: readonly string[]): Share[] {
  const owners = ownersOf(paths);
  // Blackboard keeps every attempt, and the last one that has files counts.
  const latest = new Map<string, string>();
  for (const owner of owners)
    if (owner?.attempt && !owner.isReceipt && owner.attempt > (latest.get(owner.student) ?? ""))
      latest.set(owner.student, owner.attempt);
  const shares = new Map<string, Share>();
  for (const [index, owner] of owners.entries()) {
    if (!owner?.system) continue;
    const { student, name, attempt, isReceipt } = owner;
    const share = shares.get(student) ?? { student, files: [] };
    shares.set(student, share);
    if (!isReceipt && attempt === latest.get(student)) share.files.push({ index, name });
  }
  return [...shares.values()];
}

/** Each folder, zip or lone piece of work at one level of the paths. */
function sharesAt(level: number, paths: readonly string[][]): Share[] {
  const shares = new Map<string, Share>();
  for (const [index, parts] of paths.entries()) {
    const isInside = level < parts.length - 1;
    if (!isInside && !isWork(parts[level] ?? "")) continue;
    const entry = parts.slice(0, level + 1).join("/");
    const student = isWork(parts[level]) ? parts[level].replace(/\.\w+$/, "") : parts[level];
    const share = shares.get(entry) ?? { student, entry, files: [] };
    shares.set(entry, share);
    share.files.push({ index, name: parts.slice(isInside ? level + 1 : level).join("/") });
  }
  return [...shares.values()];
}

/** A class is often zipped with the folder around it, so a lone folder is entered if it holds several students'. */
function plainShares(paths: readonly string[][]): Share[] {
  let level = 0;
  while (sharesAt(level, paths).length === 1) level++;
  const folders = new Set(paths.flatMap((parts) => (level < parts.length - 1 ? parts[level] : [])));
  const isClass = folders.size > 1 && ![...folders].some((name) => PROJECT_FOLDER.test(name));
  return sharesAt(isClass ? level : 0, paths);
}

/**
 * The hand-ins among some paths: those of a learning system's export, or else, if `isClass`, one for each folder, zip
 * or lone program. A path that ends in a slash is a folder, and gives its student a hand-in even if it is empty.
 */
export function classList(paths: readonly string[], isClass: boolean): Share[] {
  const exported = exportShares(paths);
  return exported.length > 0 || !isClass ? exported : plainShares(paths.map(partsOf));
}
