import {
  chmodSync,
  closeSync,
  copyFileSync,
  fstatSync,
  ftruncateSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { Failure, fileFailure } from "../system/failure.js";

const MOST_FILES = 10_000;
const MOST_MEGABYTES = 200;
/** What tools leave in a project, and no program needs. */
const CLUTTER = /^(\.git|\.hg|\.svn|\.idea|\.vs|\.vscode|\.gradle|\.metadata|\.?venv|__pycache__|__MACOSX|\._.*)$/;

/** Whether a path is the folder or lies below it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function targetOf(link: string): string | undefined {
  try {
    return realpathSync(link);
  } catch {
    return undefined;
  }
}

/** Copies a folder, and lists the files in the copy with / between their parts. The copy holds no link, so nothing
 * that is written to it lands elsewhere: a link to one of the folder's files becomes a file, and others are left out. */
export function copyFolder(from: string, to: string): string[] {
  const files: string[] = [];
  let entries = 0;
  let bytes = 0;
  const copy = (root: string, folder: string): void => {
    mkdirSync(join(to, folder), { recursive: true });
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = folder + entry.name;
      const source = targetOf(join(root, name));
      if (CLUTTER.test(entry.name) || !source || !isInside(root, source) || isInside(source, to)) continue;
      const stats = statSync(source);
      bytes += stats.size;
      if (++entries > MOST_FILES || bytes > MOST_MEGABYTES * 2 ** 20)
        throw new Failure(
          `the folder holds over ${MOST_FILES.toLocaleString("en")} files or ${MOST_MEGABYTES} MB`,
          "name a folder that holds just one student's program.",
        );
      if (entry.isDirectory()) copy(root, `${name}/`);
      if (!stats.isFile()) continue;
      copyFileSync(source, join(to, name));
      chmodSync(join(to, name), stats.mode | 0o600);
      files.push(name);
    }
  };
  try {
    copy(realpathSync(from), "");
  } catch (error) {
    throw error instanceof Failure ? error : fileFailure("read", (error as NodeJS.ErrnoException).path ?? from, error);
  }
  return files.sort();
}

/** A file that Cave has written, and what tells it from any that is later put at its path. */
export interface PlacedFile {
  readonly path: string;
  readonly identity: string;
}

const identityOf = ({ dev, ino }: { dev: bigint; ino: bigint }): string => `${dev} ${ino}`;

/** Writes a file below `top`, through no link that a build may have made. No program may be running there. */
export function place(top: string, cwd: string, name: string, text: string): PlacedFile {
  const path = resolve(cwd, name);
  try {
    let folder = top;
    for (const part of relative(top, dirname(path)).split(sep)) {
      folder = join(folder, part);
      mkdirSync(folder, { recursive: true });
      if (!isInside(top, realpathSync(folder))) throw new Error("it leads out of the program's folder");
    }
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) rmSync(path, { force: true });
    writeFileSync(path, text);
    return { path, identity: identityOf(statSync(path, { bigint: true })) };
  } catch (error) {
    throw fileFailure("write", name, error);
  }
}

/** Gives a placed file a new text, or returns false if it is no longer there. A program may be running, and could
 * swap it for a link at any moment, so the file is checked after it is opened. */
export function refill({ path, identity }: PlacedFile, text: string): boolean {
  let file: number | undefined;
  try {
    file = openSync(path, "r+");
    if (identityOf(fstatSync(file, { bigint: true })) !== identity) return false;
    ftruncateSync(file);
    writeFileSync(file, text);
    return true;
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A text that changes whenever a file in a folder is made, changed or removed. Installed packages are passed over. */
export function stampOf(folder: string): string {
  try {
    return readdirSync(folder)
      .map((name) => {
        const stats = lstatSync(join(folder, name));
        const isOwn = stats.isDirectory() && name !== "node_modules";
        return `${name}/${isOwn ? stampOf(join(folder, name)) : `${stats.size} ${stats.mtimeMs}`}`;
      })
      .join("\n");
  } catch {
    return "unreadable";
  }
}
