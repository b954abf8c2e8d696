/** The command's exit statuses. */
export const EXIT = { fine: 0, badCave: 1, badCall: 2 } as const;

/** Ends the command with a message for the user and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly help?: string,
    readonly status: number = EXIT.badCall,
    /** Lines from another program, such as a compiler, shown under the message. */
    readonly quoted: readonly string[] = [],
  ) {
    super(message);
  }
}

/** A fault of the computer that Cave runs on, such as a missing compiler. It says nothing about a student's work. */
export class SetupFailure extends Failure {}

/** Returns a caught Failure, so that work can go on. Any other error is a bug, and is thrown again. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

/** Any error as a Failure, for the places that must not show a stack trace. CAVE_DEBUG lets a bug through. */
export function anyAsFailure(error: unknown): Failure {
  if (error instanceof Failure || process.env.CAVE_DEBUG) return asFailure(error);
  const cause = error instanceof Error ? error.message : String(error);
  return new Failure(
    `Cave failed unexpectedly: ${cause}`,
    "this is a bug in Cave. Set CAVE_DEBUG=1 to see where it is.",
  );
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ERR_FS_EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EROFS: "the disk is read-only",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its name is too long",
  EBUSY: "another program is using it",
};

/** A system error's code, such as "ENOENT". */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** A system error in plain words, with the path that it concerns. */
export function fileFailure(verb: "read" | "write", path: string, error: unknown): Failure {
  if (verb === "read" && codeOf(error) === "ENOENT" && /[*?]/.test(path))
    return new Failure(`no file or folder matches ${path}`);
  const isMissingFolder = verb === "write" && codeOf(error) === "ENOENT";
  const cause = isMissingFolder ? "its folder does not exist" : (CAUSES[codeOf(error)] ?? (error as Error).message);
  return new Failure(`cannot ${verb} ${path}: ${cause}`);
}
