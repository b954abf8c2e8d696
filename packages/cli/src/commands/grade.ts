import { statSync } from "node:fs";
import { dirname } from "node:path";
import { gradeHandIn, type HandInOptions, staysInCopy } from "@cave/classroom/programs";
import { EXIT, Failure, fileFailure } from "../failure.js";
import { type GradeFormat, writeGrades } from "../report/grades.js";
import { progressLine } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";

interface GradeFlags extends Omit<HandInOptions, "opening" | "onNote" | "onProgress"> {
  readonly format: GradeFormat;
  readonly answer?: readonly string[];
}

const REDRAW_MS = 100;

function requireFolder(path: string): void {
  let isFolder: boolean;
  try {
    isFolder = statSync(path).isDirectory();
  } catch (error) {
    throw fileFailure("read", path, error);
  }
  if (!isFolder) throw new Failure(`${path} is not a folder`, `name the program's folder, such as ${dirname(path)}.`);
}

/** `cave grade`. A program that cannot be built or started does not keep the others from being graded. */
export async function grade(folders: readonly string[], { format, answer, ...flags }: GradeFlags): Promise<void> {
  const paths = [...new Set(folders)];
  paths.forEach(requireFolder);
  if (flags.caveFile !== undefined && !(flags.caveFile && staysInCopy(".", flags.caveFile)))
    throw new Failure(
      `--cave-file must name a file in the program's folder, and "${flags.caveFile}" does not`,
      "give the name as the program opens it, such as data/cave.txt.",
    );

  const programs = [];
  for (const [index, path] of paths.entries()) {
    const count = paths.length > 1 ? ` (${index + 1} of ${paths.length})` : "";
    const progress = progressLine(`Grading ${terminalSafe(path.slice(-30))}${count}`);
    // A compiler reports no progress, and the line should be there meanwhile.
    let share = 0;
    const redraw = setInterval(() => progress.show(share), REDRAW_MS);
    const graded = await gradeHandIn(path, {
      ...flags,
      opening: answer,
      onProgress(done) {
        share = done;
      },
      onNote(message) {
        progress.clear();
        remark("note", `${path}: ${message}`);
      },
    }).finally(() => {
      clearInterval(redraw);
      progress.clear();
    });
    programs.push({ path, ...graded });
  }

  stdout.write(writeGrades(format, programs, painterFor(stdout)));
  if (programs.some(({ checks }) => checks.some(({ status }) => status === "fail"))) process.exitCode = EXIT.badCave;
  else if (programs.some(({ wasPlayed }) => !wasPlayed)) process.exitCode = EXIT.badCall;
}
