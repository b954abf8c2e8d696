import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, normalize, resolve } from "node:path";
import { HandInError, type HandInFile, isZipName, openZips } from "@cave/classroom/hand-ins";
import { oversizedFile } from "@cave/engine/formats";
import { asFailure, Failure } from "../failure.js";
import { excluding } from "./exclude.js";
import { type Found, findFiles, isWithin, type SearchOptions } from "./find.js";
import { readBytes, STANDARD_STREAM, zipAround } from "./read.js";

/** The files that were found under one of the user's paths. */
export interface Search {
  readonly given: string;
  readonly found: readonly HandInFile[];
  readonly failure?: Failure;
}

function readSlice(path: string, start: number, end: number): Uint8Array {
  const bytes = new Uint8Array(end - start);
  const descriptor = openSync(path, "r");
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** A file's size, and why it must not be read. A search could lead to a pipe, and reading that might never end. */
function measure({ path, isStray }: Found): Pick<HandInFile, "size" | "error"> {
  try {
    const stats = path === STANDARD_STREAM ? undefined : statSync(path);
    if (!isStray || stats?.isFile()) return { size: stats?.size ?? 0 };
    return { size: 0, error: new HandInError("this is a link to something other than a file") };
  } catch {
    return { size: 0, error: new HandInError("this is a link that leads nowhere") };
  }
}

/** A file on disk as a hand-in. */
function handInAt(found: Found): HandInFile {
  const { path, isStray } = found;
  return {
    path,
    ...measure(found),
    isNamed: isStray === undefined,
    slice: async (start, end) => readSlice(path, start, end),
    async bytes() {
      const bytes = readBytes(path);
      if (bytes) return bytes;
      const [{ problems }] = oversizedFile().readings();
      throw new HandInError(problems[0].message, problems[0].help, true);
    },
  };
}

/** The file, or the files of the folder, at a path that goes through a zip. */
async function filesInZip(zip: string, given: string, withFolders?: boolean): Promise<HandInFile[]> {
  const files = await openZips([handInAt({ path: zip })], withFolders);
  const wanted = resolve(given).normalize();
  const found = files.flatMap((file) => {
    const path = resolve(file.path).normalize();
    if (path === wanted) return { ...file, isNamed: true };
    return isWithin(path, wanted) || (file.error && isWithin(wanted, path)) ? file : [];
  });
  if (found.length > 0) return found;
  throw new Failure(`cannot read ${given}: the zip has no such file`, `\`cave validate ${zip}\` names its files.`);
}

async function filesAt(given: string, options: SearchOptions): Promise<HandInFile[]> {
  const zip = zipAround(given);
  const files = zip
    ? await filesInZip(zip, given, options.withFolders)
    : await openZips(findFiles(given, options).map(handInAt), options.withFolders);
  if (!options.exclude) return files;
  const isExcluded = excluding(options.exclude);
  // The search of the disk has left out what it could see. This leaves out what is inside zips.
  const isLeftOut = (path: string): boolean =>
    path.split(/[\\/]/).slice(0, -1).some(isZipName) && (isExcluded(path, given) || isLeftOut(dirname(path)));
  return files.filter(({ path, isNamed }) => isNamed || !isLeftOut(normalize(path)));
}

/** Finds the files under each path, and in its zips, without reading any. */
export async function searchPaths(paths: readonly string[], options: SearchOptions = {}): Promise<Search[]> {
  const searches: Search[] = [];
  for (const given of new Set(paths))
    try {
      searches.push({ given, found: await filesAt(given, options) });
    } catch (error) {
      searches.push({ given, found: [], failure: asFailure(error) });
    }
  return searches;
}
