import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { Readable } from "node:stream";
import { codeOf, fileFailure } from "../failure.js";
import { stderr, stdout } from "../terminal/streams.js";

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

async function replace(path: string, pieces: Iterable<string | Uint8Array>, mode?: number): Promise<void> {
  // The library would create a missing folder, and would replace a read-only file.
  fs.accessSync(dirname(path), fs.constants.W_OK);
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
  // Once loaded, it listens for Ctrl+C, which then cannot stop synchronous work. So it is loaded as late as possible.
  const { writeFile } = await import("atomically");
  await writeFile(path, Readable.from(pieces), { mode, timeout: LOCK_WAIT_MS });
}

/** Writes a file whole or not at all, through any symbolic link. It keeps its mode unless `mode` is given. */
export async function writeAtomically(
  path: string,
  pieces: Iterable<string | Uint8Array>,
  mode?: number,
): Promise<void> {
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
    else await replace(followLinks(path), pieces, mode);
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
