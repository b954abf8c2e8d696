import { statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { HandInError, isZipName, ownersOf } from "@cave/classroom/hand-ins";
import { Failure, fileFailure } from "../failure.js";
import { findFiles, isWithin } from "./find.js";
import { searchPaths } from "./intake.js";
import { zipAround } from "./read.js";
import { makeFolder } from "./write.js";

const SOURCE = /\.(java|py|cpp|cc|cxx|[cm]?js)$/i;

/** A program to grade. */
export interface ProgramSource {
  readonly path: string;
  /** For a program in a zip: writes its files into an empty folder. */
  unpackInto?(folder: string): Promise<void>;
}

/** Whether the program at a path is in a zip. Beside source code, a zip is a backup or a library. */
function isZipped(path: string): boolean {
  if (zipAround(path)) return true;
  let isFolder: boolean;
  try {
    isFolder = statSync(path).isDirectory();
  } catch (error) {
    throw fileFailure("read", path, error);
  }
  if (!isFolder && !isZipName(path))
    throw new Failure(`${path} is not a folder`, `name the program's folder, such as ${dirname(path)}.`);
  try {
    const paths = findFiles(path).map((found) => found.path);
    return paths.some(isZipName) && !paths.some((each) => SOURCE.test(each));
  } catch {
    // Grading reports a folder that cannot be read, and goes on with the others.
    return false;
  }
}

function explained(path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof HandInError)) return fileFailure("write", `a copy of ${path}`, error);
  return new Failure(`cannot read ${path}: ${error.message}${error.isTooLarge ? " [too-large]" : ""}`, error.help);
}

/** The program in a folder or zip, or each student's if the zip is the export of a learning system. */
export async function programsAt(given: string): Promise<ProgramSource[]> {
  if (!isZipped(given)) return [{ path: given }];
  const [{ found, failure }] = await searchPaths([given]);
  if (failure) throw failure;
  if (found.length === 1 && found[0].isNamed && !found[0].error)
    throw new Failure(`${given} is not a folder`, `name the program's folder, such as ${dirname(given)}.`);
  const names = found.map(({ path }) => relative(given.normalize(), path.normalize()));
  const owners = ownersOf(names);
  const students = owners.map((owner) => (owner?.system ? owner.student : undefined));
  const named = new Set(students.filter((student) => student !== undefined));
  return (named.size > 0 ? [...named] : [undefined]).map((student) => ({
    path: student === undefined ? given : `${given}/${student}`,
    async unpackInto(folder) {
      for (const [index, file] of found.entries()) {
        if (students[index] !== student || owners[index]?.isReceipt) continue;
        try {
          const bytes = await file.bytes();
          const path = join(folder, student === undefined ? names[index] : (owners[index]?.name ?? ""));
          if (!isWithin(dirname(path), folder)) continue;
          makeFolder(dirname(path));
          // Zips from Windows do not say which files are scripts, so any may be run.
          writeFileSync(path, bytes, { mode: 0o700 });
        } catch (error) {
          throw explained(file.path, error);
        }
      }
    },
  }));
}
