// Finding the programs to grade: in folders, in zips, and in a class's export.
import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { classList, HandInError, type HandInFile, isSourceName, isZipName } from "@cave/classroom/hand-ins";
import { list } from "@cave/engine/wording";
import { Failure, fileFailure } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { isWithin } from "./find.js";
import { searchPaths } from "./intake.js";
import { isMarksFolder } from "./marks-folder.js";
import { isFolder } from "./patterns.js";
import { zipAround } from "./read.js";
import { makeFolder } from "./write.js";

/** One student's program. */
export interface HandIn {
  readonly path: string;
  /** No two hand-ins of a run have the same. */
  readonly student: string;
  /** Its files, each under its path within the hand-in. */
  readonly files: readonly { readonly name: string; readonly file: HandInFile }[];
  /** Whether `path` is a folder on disk that can be graded as it is. Otherwise the files must be unpacked. */
  readonly isInPlace: boolean;
  /** Whether it is known to be one student's, because it was found in a class. */
  readonly isInClass: boolean;
}

/** The flags that say how to read the paths. */
export interface ClassOptions {
  readonly class?: boolean;
  /** The folder that the marks are written to. */
  readonly marks?: string;
}

const isEmptyFolder = ({ path }: HandInFile): boolean => /[\\/]$/.test(path);
const isZipped = (name: string): boolean => name.split("/").some(isZipName);

function explained(name: string, error: unknown): Failure {
  if (!(error instanceof HandInError)) return fileFailure("write", `a copy of ${name}`, error);
  return new Failure(`cannot read ${name}: ${error.message}${error.isTooLarge ? " [too-large]" : ""}`, error.help);
}

/** A Failure from the disk names the teacher's path, which a student's page must not show. */
const bytesOf = (file: HandInFile): Promise<Uint8Array> =>
  file.bytes().catch((error) => {
    throw error instanceof Failure ? new HandInError(error.message.split(": ").at(-1) as string) : error;
  });

/** Writes a hand-in's files into an empty folder. Beside source code, a zip that cannot be opened is passed over. */
export async function unpack({ files }: HandIn, folder: string): Promise<void> {
  const hasSource = files.some(({ name }) => isSourceName(name));
  for (const { name, file } of files) {
    const path = join(folder, name);
    if (!isWithin(dirname(path), folder) || (file.error && hasSource && isZipName(name))) continue;
    try {
      const bytes = await bytesOf(file);
      makeFolder(dirname(path));
      // Zips from Windows do not say which files are scripts, so any may be run.
      writeFileSync(path, bytes, { mode: 0o700 });
    } catch (error) {
      throw explained(name, error);
    }
  }
}

/** A hash of a hand-in's files, and of the settings that it is graded with. */
export async function fingerprint({ files }: HandIn, settings: unknown): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const { name, file } of files) {
    const bytes = await bytesOf(file).catch((error: Error) => error.message);
    hash.update(`\0${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

function handIn(path: string, student: string, all: HandIn["files"], isInClass: boolean, mayBeInPlace = true): HandIn {
  const files = all.filter(({ file }) => !isEmptyFolder(file));
  // Beside source code, a zip is a backup or a library.
  const needsZips =
    files.some(({ name }) => isZipped(name)) && !files.some(({ name }) => isSourceName(name) && !isZipped(name));
  return { path, student, files, isInClass, isInPlace: mayBeInPlace && isFolder(path) && !needsZips };
}

/** The files below a path, without Cave's own marks, and with only those folders that hold nothing. */
function withoutMarks(given: string, found: readonly HandInFile[], marks: string | undefined): HandInFile[] {
  const folders = found.flatMap(({ path }) => (basename(path) === "grades.json" ? dirname(path) : []));
  const leftOut = [...folders.filter(isMarksFolder), marks ?? given].filter((folder) => !isWithin(given, folder));
  const files = found.filter(({ path }) => !leftOut.some((folder) => isWithin(path, folder)));
  const filled = new Set<string>();
  for (const { path } of files)
    for (let folder = dirname(resolve(path)); !filled.has(folder); folder = dirname(folder)) filled.add(folder);
  return files.filter((file) => !isEmptyFolder(file) || !filled.has(resolve(file.path)));
}

async function handInsAt(given: string, options: ClassOptions): Promise<HandIn[]> {
  const notFolder = new Failure(`${given} is not a folder`, `name the program's folder, such as ${dirname(given)}.`);
  if (existsSync(given) && !isFolder(given) && !isZipName(given)) throw notFolder;
  const [{ found, failure }] = await searchPaths([given], { withFolders: true });
  // Cave calls a hand-in in an export `class.zip/ada`, though the zip has no such folder.
  if (failure && zipAround(given) === dirname(given)) {
    const all = await handInsAt(dirname(given), {});
    const named = all.filter(({ student, isInClass }) => isInClass && student === basename(given).normalize());
    if (named.length > 0) return named;
  }
  // Grading reports a student's folder that cannot be read, and goes on with the others.
  if (failure && (options.class || !isFolder(given))) throw failure;
  if (zipAround(given) && found[0].isNamed && !found[0].error && !isEmptyFolder(found[0])) throw notFolder;
  if (options.class && found[0]?.error && isWithin(given, found[0].path)) throw explained(given, found[0].error);

  const files = withoutMarks(given, found, options.marks);
  const names = files.map((file) => {
    const name = relative(given.normalize(), file.path.normalize()).replaceAll(sep, "/");
    return isEmptyFolder(file)
      ? name && `${name}/`
      : file.error && isWithin(given, file.path)
        ? basename(file.path)
        : name;
  });
  const shares = classList(names, options.class === true);
  if (shares.length === 0 && options.class)
    throw new Failure(
      `${given} holds no hand-ins`,
      "with --class, name a folder or zip that has a folder or zip for each student.",
    );
  if (shares.length === 0) {
    const all = files.map((file, index) => ({ file, name: names[index] }));
    return [handIn(given, basename(resolve(given)).replace(/\.zip$/i, ""), all, false)];
  }

  const taken = new Set(shares.flatMap((share) => share.files.map(({ index }) => index)));
  // An export's own files are left out on purpose if they are from an earlier attempt.
  const isStray = (name: string): boolean =>
    !/^$|\.(txt|json|csv)$/i.test(name) && classList([name], false).length === 0;
  const strays = names.filter((name, index) => !taken.has(index) && isStray(name));
  const advice = shares[0].entry
    ? "give each student a folder"
    : "keep other hand-ins outside the export, and name them after it";
  if (strays.length > 0) remark("warning", `${given}: Cave found no student for ${list(strays, "or")}; ${advice}`);
  return shares.map(({ student, entry, files: own }) => {
    const named = own.map(({ index, name }) => ({ name, file: files[index] }));
    return handIn(`${given.replace(/[\\/]+$/, "")}/${entry ?? student}`, student, named, true, entry !== undefined);
  });
}

/** The hand-ins at the user's paths. A folder of marks among them, as a pattern may give, is passed over. */
export async function findHandIns(paths: readonly string[], options: ClassOptions): Promise<HandIn[]> {
  const found: HandIn[] = [];
  const given = [...new Set(paths)].filter((path) => !isMarksFolder(path) || paths.every(isMarksFolder));
  for (const path of given) found.push(...(await handInsAt(path, options)));
  const taken = new Set<string>();
  return found.map((each) => {
    let student = each.student;
    for (let copy = 2; taken.has(student); copy++) student = `${each.student} (${copy})`;
    taken.add(student);
    return { ...each, student };
  });
}
