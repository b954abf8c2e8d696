import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { isWordName } from "@cave/engine/formats";
import { codeOf, Failure, fileFailure } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { stderr, stdout } from "../terminal/streams.js";
import { refuseZip } from "./read.js";

/** How long to retry a locked file. On Windows, virus scanners and sync tools often lock one for a moment. */
const LOCK_WAIT_MS = 2000;

/** Paths such as /dev/stdout. The shell may be appending to the file behind one, so it must not be replaced. */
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

const temporaries = new Set<string>();
let listening: Promise<unknown> | undefined;

/** Once Cave listens for Ctrl+C, the key cannot stop synchronous work, so this is called as late as possible. */
async function removeTemporariesAtExit(): Promise<void> {
  const { onExit } = await import("signal-exit");
  onExit(() => {
    for (const path of temporaries) fs.rmSync(path, { force: true });
  });
}

function keepOwnerAndMode(descriptor: number, old: fs.Stats, mode = old.mode & 0o7777): void {
  try {
    fs.fchownSync(descriptor, old.uid, old.gid);
  } catch {
    // Only root may give a file away. For anyone else it becomes theirs, as with most editors.
  }
  fs.fchmodSync(descriptor, mode);
}

async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const deadline = Date.now() + LOCK_WAIT_MS; ; await setTimeout(20)) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isLocked = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(codeOf(error));
      if (!isLocked || Date.now() > deadline) throw error;
    }
  }
}

/**
 * The calls are synchronous, because asynchronous ones make a set of small files much slower to write. The libraries
 * for this either use those, or need the whole file in memory. Each `setImmediate` lets Ctrl+C be heard.
 */
async function replace(
  path: string,
  pieces: Iterable<string | Uint8Array>,
  old?: fs.Stats,
  mode?: number,
): Promise<void> {
  // A rename would replace even a read-only file.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  listening ??= removeTemporariesAtExit();
  await listening;
  const temporary = join(dirname(path), `.cave-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = fs.openSync(temporary, "wx", old ? 0o600 : mode);
  temporaries.add(temporary);
  try {
    try {
      for (const piece of pieces) {
        fs.writeFileSync(descriptor, piece);
        await setImmediate();
      }
      if (old) keepOwnerAndMode(descriptor, old, mode);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    await setImmediate();
    await renameWhenFree(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  } finally {
    temporaries.delete(temporary);
  }
}

/** The failure of an attempt to write a Word document. */
export function wordIsNotWritten(path: string): Failure {
  return new Failure(
    `Cave reads Word documents but never writes one, so nothing was written to ${path}`,
    "leave out --write and -o to print the cave, or save it as text with `-o cave.txt`.",
  );
}

/** The failure of an attempt to save a cave over the one-file game or editor that it was read from. */
export function pageIsNotWritten(path: string): Failure {
  return new Failure(
    `${path} is a one-file game or editor, and saving the cave over it would destroy the page`,
    "save the cave with `-o cave.json`. `cave render cave.json -o game.html` makes a game of it again.",
  );
}

/** Writes a file whole or not at all, through any symbolic link. It keeps its mode unless `mode` is given. */
export async function writeAtomically(
  path: string,
  pieces: Iterable<string | Uint8Array>,
  mode?: number,
): Promise<void> {
  if (isWordName(path) || (fs.existsSync(path) && isWordName(followLinks(path)))) throw wordIsNotWritten(path);
  refuseZip(path, "Cave does not write zips. Name a file outside it.");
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
    else {
      await replace(followLinks(path), pieces, old, mode);
      if (old && old.nlink > 1)
        remark(
          "warning",
          `${path} had a hard link, and is now a separate file; any other name for it still has the old content`,
        );
    }
  } catch (error) {
    throw fileFailure("write", path, error);
  }
}

/** Refuses a file that could not be saved, so that a long run does not end with nowhere to put its results. */
export function requireWritable(path: string): void {
  try {
    fs.accessSync(`${dirname(path)}/.`, fs.constants.W_OK);
    // Opening a named pipe would end its reader's wait.
    if (fs.existsSync(path) && !fs.statSync(path).isFIFO()) fs.closeSync(fs.openSync(path, "r+"));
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
