import { isZipName, partsOf } from "./file.js";

/** Whose a file is. */
export interface Owner {
  /** The student's name as the paths give it. No two students have the same. */
  readonly student: string;
  /** The file's path within the student's hand-in, under the name that the student gave it. */
  readonly name: string;
  /** The learning system that named the file, if one did. */
  readonly system?: "Canvas" | "Moodle" | "Blackboard";
  /** When it was handed in, if the system keeps several attempts. Later ones sort last. */
  readonly attempt?: string;
  /** Whether it is the system's own record of the hand-in. */
  readonly isReceipt?: boolean;
}

/** `id` tells two students of one name apart. */
type Claim = Owner & { readonly id?: string };

/** `lovelaceada_LATE_1234_56789_cave.txt`, or `lovelaceada_1234_text.html` for typed text. */
const CANVAS =
  /^([^_]+(?:_[^_\d]+)*?)_(?:(?:LATE|late)_)?(\d{3,})_(?:(?:question_\d+_)?\d{3,}_(.+)|((?:text|link)\.html))$/;
/** `Ada Lovelace_1234_assignsubmission_file_`, as a folder or in front of the file's name. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$/;
/** `Caves_alovelace_attempt_2025-03-01-14-05-09_cave.txt`. The word "attempt" is in the course's language. */
const BLACKBOARD = /^(.+_.+)_\p{L}+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/u;

/** Folders that show a folder to be one program, and not a class. */
export const PROJECT_FOLDER =
  /^(src|source|bin|out|build|target|lib|include|res|resources|docs?|tests?|__pycache__|META-INF)$/i;

/** What one part of a path says of its owner. A Blackboard student's name still starts with the assignment's. */
function readExportName(part: string): Claim | undefined {
  const moodle = MOODLE.exec(part);
  if (moodle) return { system: "Moodle", student: moodle[1], id: moodle[2], name: moodle[3] };
  const blackboard = BLACKBOARD.exec(part);
  if (blackboard) {
    const [, student, attempt, name] = blackboard;
    return { system: "Blackboard", student, attempt, name: name ?? "receipt.txt", ...(!name && { isReceipt: true }) };
  }
  const canvas = CANVAS.exec(part);
  return canvas ? { system: "Canvas", student: canvas[1], id: canvas[2], name: canvas[3] ?? canvas[4] } : undefined;
}

function claimInExport(parts: readonly string[]): Claim | undefined {
  for (const [index, part] of parts.entries()) {
    const claim = readExportName(part);
    if (claim) return { ...claim, name: [claim.name, ...parts.slice(index + 1)].filter(Boolean).join("/") };
  }
  return undefined;
}

/** Both the assignment's title and a user name may hold underscores, so the title is what all the names start with. */
function withoutTitles(claims: readonly (Claim | undefined)[]): (Claim | undefined)[] {
  const names = [...new Set(claims.flatMap((claim) => (claim?.system === "Blackboard" ? claim.student : [])))];
  const [first = [], ...others] = names.map((name) => name.split("_"));
  const differs = first.findIndex(
    (word, index) => index === first.length - 1 || others.some((words) => words[index] !== word || !words[index + 1]),
  );
  return claims.map((claim) =>
    claim?.system === "Blackboard"
      ? {
          ...claim,
          student: claim.student
            .split("_")
            .slice(differs || -1)
            .join("_"),
        }
      : claim,
  );
}

/** Canvas calls a second upload `Game-1.java`. The number stays if the student has another file that could be meant. */
function withoutUploadNumbers(claims: readonly (Claim | undefined)[]): (Claim | undefined)[] {
  const restored = (name: string): string => name.replace(/^([^/]+)-[1-9](?=\.[^./]+(\/|$))/, "$1");
  const keyOf = ({ id, name }: Claim): string => `${id}/${restored(name)}`;
  const rivals = new Map<string, number>();
  for (const claim of claims) if (claim) rivals.set(keyOf(claim), (rivals.get(keyOf(claim)) ?? 0) + 1);
  return claims.map((claim) =>
    claim?.system === "Canvas" && rivals.get(keyOf(claim)) === 1 ? { ...claim, name: restored(claim.name) } : claim,
  );
}

/** In a plain class, each folder or zip is a student, at the first level that has more than one. */
function claimsByFolder(paths: readonly string[][]): (Claim | undefined)[] {
  for (let level = 0; ; level++) {
    const folderOf = (parts: string[]): string | undefined =>
      level < parts.length - 1 || isZipName(parts[level] ?? "") ? parts[level] : undefined;
    const folders = [...new Set(paths.flatMap((parts) => folderOf(parts) ?? []))];
    if (folders.length === 1) continue;
    if (folders.some((folder) => PROJECT_FOLDER.test(folder))) return [];
    return paths.map((parts) => {
      const student = folderOf(parts)?.replace(/\.zip$/i, "");
      return student === undefined ? undefined : { student, name: parts.slice(level + 1).join("/") || parts[level] };
    });
  }
}

/** The owner of each path of a class, in order, or undefined for a file that is no student's. */
export function ownersOf(paths: readonly string[]): (Owner | undefined)[] {
  const split = paths.map((path) => partsOf(path.normalize()));
  const exported = split.map(claimInExport);
  // A few files with numbers in their names may look like Canvas's by chance.
  const isExport = 2 * exported.filter(Boolean).length > paths.length;
  const claims = isExport ? withoutUploadNumbers(withoutTitles(exported)) : claimsByFolder(split);
  const ids = new Map<string, Set<string | undefined>>();
  for (const claim of claims) if (claim) ids.set(claim.student, (ids.get(claim.student) ?? new Set()).add(claim.id));
  return paths.map((_, index) => {
    const claim = claims[index];
    if (!claim) return undefined;
    const { id, ...owner } = claim;
    return ids.get(owner.student)?.size === 1 ? owner : { ...owner, student: `${owner.student} (${id})` };
  });
}
