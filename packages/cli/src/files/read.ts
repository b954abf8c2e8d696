import { type BigIntStats, closeSync, existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isZipName } from "@cave/classroom/hand-ins";
import { MAX_FILE_BYTES } from "@cave/engine/model";
import { codeOf, Failure, fileFailure } from "../failure.js";
import { pause } from "../terminal/streams.js";

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = "-";

const CHUNK_BYTES = 1 << 16;

/** The files that this run has read, by device and inode, so that they are recognised under any path or link. */
const inputs = new Set<string>();

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** How a path is named in messages. */
export function displayName(path: string): string {
  return path === STANDARD_STREAM ? "<stdin>" : path;
}

/** The zip on disk that a path goes through, as `class.zip/ada/cave.txt` does. */
export function zipAround(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path || existsSync(path)) return undefined;
  return isZipName(folder) && existsSync(folder) && statSync(folder).isFile() ? folder : zipAround(folder);
}

/** What to do with a zip, in the commands that do not take one. */
export const ZIP_HELP = "unpack the zip first. Only `cave validate`, `cave report` and `cave grade` look inside one.";

/** Ends the command if a path is a zip, or leads into one. */
export function refuseZip(path: string, help = ZIP_HELP): void {
  if (isZipName(path) || zipAround(path))
    throw new Failure(`${path} is ${isZipName(path) ? "" : "inside "}a zip`, help);
}

function readSome(descriptor: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      pause();
    }
  }
}

function readToLimit(descriptor: number, size: number): Buffer | undefined {
  if (size > MAX_FILE_BYTES) return undefined;
  // The extra byte shows whether the file is longer than expected.
  let buffer = Buffer.allocUnsafe((size || CHUNK_BYTES) + 1);
  for (let filled = 0; filled <= MAX_FILE_BYTES; ) {
    if (filled === buffer.length) buffer = Buffer.concat([buffer], Math.min(4 * filled, MAX_FILE_BYTES + 1));
    const read = readSome(descriptor, buffer, filled);
    if (read === 0) return buffer.subarray(0, filled);
    filled += read;
  }
  return undefined;
}

/** The bytes of a file or of standard input, or undefined as soon as they are known to pass the size limit. */
export function readBytes(path: string): Buffer | undefined {
  let descriptor = 0;
  try {
    if (path !== STANDARD_STREAM) descriptor = openSync(path, "r");
    const stats = fstatSync(descriptor, { bigint: true });
    if (stats.isFile()) inputs.add(identityOf(stats));
    return readToLimit(descriptor, Number(stats.size));
  } catch (error) {
    throw fileFailure("read", displayName(path), error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** The device and inode of the file at a path, if there is one. */
export function identityAt(path: string): string | undefined {
  try {
    return identityOf(statSync(path, { bigint: true }));
  } catch {
    // Such a file cannot have been read. A later write to it will report the cause.
    return undefined;
  }
}

/** Whether a path leads to a file that this run has read. */
export function isInput(path: string): boolean {
  return inputs.has(identityAt(path) ?? "");
}

/** Lets a file be replaced, though it was read, because it turned out to be an earlier run's output. */
export function forgetInput(path: string): void {
  inputs.delete(identityAt(path) ?? "");
}

/** Ends the command if writing to this path would replace one of its inputs. `loss` names what would be lost. */
export function protectInput(path: string, loss = "its contents"): void {
  if (!isInput(path)) return;
  throw new Failure(
    `${path} is also the input, and writing over it would lose ${loss}`,
    "name another file after -o, or add --force to replace it.",
  );
}
