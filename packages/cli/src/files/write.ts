import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

import { codeOf, fileFailure } from "../failure.js";

/** Where a path really leads, even if the last link points at a file that is yet to be made. */
export function followLinks(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    return followLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
  }
}

function keepOwnerAndMode(descriptor: number, old: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, old.uid, old.gid);
  } catch {
    // Only root may give a file away. For anyone else it becomes theirs, as with most editors.
  }
  fs.fchmodSync(descriptor, old.mode & 0o7777);
}

function replace(target: string, pieces: Iterable<string | Uint8Array>, old: fs.Stats | undefined, mode: number): void {
  // A rename would replace even a read-only file.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const temporary = join(dirname(target), `.cave-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = fs.openSync(temporary, "wx", old ? 0o600 : mode);
  try {
    try {
      for (const piece of pieces) fs.writeFileSync(descriptor, piece);
      if (old) keepOwnerAndMode(descriptor, old);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** Writes a file whole or not at all. An existing file keeps its mode, and a symbolic link is written through. */
export function writeAtomically(path: string, pieces: Iterable<string | Uint8Array>, newMode = 0o666): void {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must not be replaced, and has no old content to protect.
    if (old && !old.isFile()) fs.writeFileSync(path, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))));
    else replace(followLinks(path), pieces, old, newMode);
  } catch (error) {
    throw fileFailure("write", path, error);
  }
}

/** Makes a folder, with those above it, unless it is there. */
export function makeFolder(path: string): void {
  try {
    fs.mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileFailure("write", path, error);
  }
}
