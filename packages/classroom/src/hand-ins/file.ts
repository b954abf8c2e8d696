/** Why a file's content cannot be had, in words for the user. */
export class HandInError extends Error {
  constructor(
    message: string,
    readonly help?: string,
    /** Whether the cause is a limit on size, which is reported as the problem `too-large`. */
    readonly isTooLarge = false,
  ) {
    super(message);
  }
}

/** A file that was handed in, whether it is on a disk, in a browser or in a zip. */
export interface HandInFile {
  /** It goes through any zips, as in `class.zip/ada/cave.txt`. */
  readonly path: string;
  readonly size: number;
  /** Whether the user chose this very file, so that it is checked whatever it holds. */
  readonly isNamed?: boolean;
  /** Set if it is known without reading that `bytes` would fail. */
  readonly error?: HandInError;
  bytes(): Promise<Uint8Array>;
  /** Some of its bytes. With this, a large zip need not be in memory. */
  slice?(start: number, end: number): Promise<Uint8Array>;
}

/** The folders and the name in a path, with either kind of slash. */
export function partsOf(path: string): string[] {
  return path.split(/[\\/]/);
}

/** The last part of a path. */
export function fileNameOf(path: string): string {
  return partsOf(path).at(-1) as string;
}

/** Whether a file is opened as a folder. Its name decides, because a Word document is a zip inside too. */
export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Whether a search passes over a file or folder of this name without a word. */
export function isHiddenName(name: string): boolean {
  return /^(\.|~\$)/.test(name) || name === "node_modules" || name === "__MACOSX";
}

/** Sorts "2.txt" before "10.txt" and keeps a folder's files together, the same in every locale. */
export function inPathOrder<File extends { readonly path: string }>(files: readonly File[]): File[] {
  const keyOf = (path: string): string =>
    partsOf(path.replace(/\d+/g, (digits) => digits.padStart(16, "0"))).join("\0");
  return files
    .map((file) => ({ file, key: keyOf(file.path) }))
    .sort((first, second) => (first.key < second.key ? -1 : 1))
    .map(({ file }) => file);
}
