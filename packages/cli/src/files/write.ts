import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Context, createContext, runInContext } from "node:vm";

import { codeOf, fileFailure } from "../failure.js";
import { pause, stderr, stdout } from "../terminal/streams.js";

const LOCK_WAIT_MS = 2000;

/** Names for an output that is already open, whose file the shell may be adding to. */
const OPEN_OUTPUT = /^\/(?:dev|proc\/self)\/(?:fd\/)?(stdout|stderr|\d+)$/;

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

/** On Windows a virus scanner or a sync tool often holds a file for a moment, and a rename fails meanwhile. */
function renameWhenFree(from: string, to: string): void {
  for (const deadline = Date.now() + LOCK_WAIT_MS; ; pause()) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      const isLocked = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(codeOf(error));
      if (!isLocked || Date.now() > deadline) throw error;
    }
  }
}

let context: Context | undefined;

/** Runs work so that Ctrl+C throws. A signal listener would not be called until all synchronous work had ended. */
function interruptibly(work: () => void): void {
  context ??= createContext();
  context.work = work;
  runInContext("work()", context, { breakOnSigint: true, displayErrors: false });
}

function replace(target: string, pieces: Iterable<string | Uint8Array>, old: fs.Stats | undefined, mode: number): void {
  // A rename would replace even a read-only file.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const temporary = join(dirname(target), `.cave-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    interruptibly(() => {
      const descriptor = fs.openSync(temporary, "wx", old ? 0o600 : mode);
      try {
        for (const piece of pieces) fs.writeFileSync(descriptor, piece);
        if (old) keepOwnerAndMode(descriptor, old);
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
      renameWhenFree(temporary, target);
    });
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    if (codeOf(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.kill(process.pid, "SIGINT");
    throw error;
  }
}

/** Writes a file whole or not at all. An existing file keeps its mode, and a symbolic link is written through. */
export function writeAtomically(path: string, pieces: Iterable<string | Uint8Array>, newMode = 0o666): void {
  const open = OPEN_OUTPUT.exec(path)?.[1];
  const stream = open && { stdout, stderr, 1: stdout, 2: stderr }[open];
  if (stream) {
    for (const piece of pieces) stream.write(piece);
    return;
  }
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must not be replaced, and has no old content to protect.
    if (open || (old && !old.isFile()))
      fs.appendFileSync(path, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))));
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
