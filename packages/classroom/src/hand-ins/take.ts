import { inspect } from "@cave/engine/check";
import {
  FORMATS,
  formatOfName,
  isCaveName,
  isFoundAsCave,
  isWordName,
  oversizedFile,
  type ReadFile,
  refusedFile,
} from "@cave/engine/formats";
import { MAX_FILE_BYTES } from "@cave/engine/model";
import { fileNameOf, HandInError, type HandInFile, isZipName } from "./file.js";
import type { Owner } from "./students.js";
import { openHandIn } from "./word.js";

const MOST_MEGABYTES = 4;

/** Files in which someone may have typed a cave. */
const WRITTEN_DOCUMENT = /\.(docx?|rtf|odt|pages|wps|pdf)$/i;

/** A file that was found by a search and was not checked, and why. */
export interface Skipped {
  readonly path: string;
  readonly reason: string;
  /** What its owner can do, if it may well hold a cave. */
  readonly help?: string;
}

/** What happened to a file: it was opened, it could not be read, or it was skipped. */
export type Taken =
  | { readonly path: string; readonly file: ReadFile }
  | { readonly path: string; readonly failure: { readonly message: string; readonly help?: string } }
  | Skipped;

/** Skips a stray, which is a file whose name does not say that it is a cave, if it is not even worth reading. */
export function skipUnread(path: string, size: number): Skipped | undefined {
  const format = formatOfName(fileNameOf(path));
  if (format && FORMATS[format].isSkippedInFolders)
    return { path, reason: `a ${FORMATS[format].title} file is checked only if you give its name` };
  if (size > MOST_MEGABYTES * 2 ** 20 && !isWordName(path))
    return { path, reason: `a file over ${MOST_MEGABYTES} MB with this ending is checked only if you give its name` };
  return undefined;
}

/** Skips a stray that has been read, unless its text clearly is a cave, valid or not. */
export function skipRead(path: string, file: ReadFile, name = fileNameOf(path)): Skipped | undefined {
  const { refusal } = file.decoded;
  if (refusal) {
    const mayHoldCave = WRITTEN_DOCUMENT.test(name) || refusal.mayHoldCave;
    return { path, reason: refusal.message, ...(mayHoldCave && { help: refusal.help }) };
  }
  // A game usually lies beside the cave that it was made from, which would then count twice.
  for (const { report, reading } of inspect(file, { limit: 1, fixes: false }))
    if (reading.page) return { path, reason: "a one-file game or editor is checked only if you give its name" };
    else if (!isFoundAsCave(name, reading, report.valid && report.counts.warning === 0))
      return { path, reason: "this does not look like a cave file" };
  return undefined;
}

/** Opens a file if it may hold a cave. It never throws. A file of an export is judged by its `owner`'s name for it. */
export async function takeHandIn(handIn: HandInFile, owner?: Owner): Promise<Taken> {
  const { path, size } = handIn;
  // A receipt is a .txt file, but like a README it holds a cave only if the student pasted one in.
  const name = owner?.isReceipt ? "README" : fileNameOf(owner?.name || path);
  const isStray = !handIn.isNamed && !isCaveName(name) && !isZipName(path);
  try {
    if (handIn.error) throw handIn.error;
    const skipped = isStray && skipUnread(path, size);
    if (skipped) return skipped;
    const file = size > MAX_FILE_BYTES ? oversizedFile() : await openHandIn(name, await handIn.bytes());
    return (isStray && skipRead(path, file, name)) || { path, file };
  } catch (error) {
    const { message, help } = error as HandInError;
    if (error instanceof HandInError && error.isTooLarge)
      return { path, file: refusedFile("too-large", { message, help: help ?? "" }) };
    if (isStray) return { path, reason: message, ...(WRITTEN_DOCUMENT.test(name) && { help }) };
    return {
      path,
      failure: { message: error instanceof HandInError ? `cannot read ${path}: ${message}` : message, help },
    };
  }
}
