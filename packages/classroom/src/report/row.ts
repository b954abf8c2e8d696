import type { HandInFile } from "../hand-ins/file.js";
import type { ReportedCave } from "./study.js";

/** One line of a class's table: a cave, or a student who has none. */
export interface ClassRow {
  /** Absent if the paths do not show whose the file is. */
  readonly student?: string;
  readonly path: string;
  /** The file's short name: within the student's hand-in, or else within the class. */
  readonly name: string;
  /** Which cave it is, from 1, if its file has several. */
  readonly ordinal?: number;
  /** The cave's file. For a student with no cave, it is the file that most likely was meant to hold one. */
  readonly file: HandInFile;
  readonly verdict: "valid" | "invalid" | "unreadable" | "no cave";
  /** The verdict as the table words it, such as "2 errors". */
  readonly result: string;
  /** The first of the most serious problems, or why there is no cave. */
  readonly problem?: { readonly message: string; readonly help?: string; readonly line?: number };
  readonly cave?: ReportedCave;
}

/** A file that was not checked, and why. */
export interface UncheckedFile extends Pick<ClassRow, "student" | "path" | "name" | "file"> {
  readonly reason: string;
  readonly help?: string;
  readonly cannotBeOpened?: boolean;
}

/** What a heading or a remark calls a file. */
export function titleOf({ student, name }: Pick<ClassRow, "student" | "name">): string {
  return student ? `${student}/${name}` : name;
}
