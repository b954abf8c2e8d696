import { gradeHandIn, type HandInOptions, staysInCopy } from "@cave/classroom/programs";
import { EXIT, Failure } from "../failure.js";
import { emitCsv, formatWithOutput } from "../files/save.js";
import { programsAt } from "../files/unpack.js";
import { type GradeFormat, writeGrades } from "../report/grades.js";
import { progressLine } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";

interface GradeFlags
  extends Omit<HandInOptions, "opening" | "onNote" | "onProgress" | "unpackInto" | "spiders" | "pits"> {
  readonly spiders?: number;
  readonly pits?: number;
  readonly format: GradeFormat;
  readonly output?: string;
  readonly answer?: readonly string[];
}

const REDRAW_MS = 100;

/** `cave grade`. A program that cannot be built or started does not keep the others from being graded. */
export async function grade(
  folders: readonly string[],
  { answer, spiders, pits, ...flags }: GradeFlags,
): Promise<void> {
  const format = formatWithOutput(flags);
  const sources = (await Promise.all([...new Set(folders)].map(programsAt))).flat();
  if (flags.caveFile !== undefined && !(flags.caveFile && staysInCopy(".", flags.caveFile)))
    throw new Failure(
      `--cave-file must name a file in the program's folder, and "${flags.caveFile}" does not`,
      "give the name as the program opens it, such as data/cave.txt.",
    );

  const programs = [];
  for (const [index, { path, unpackInto }] of sources.entries()) {
    const count = sources.length > 1 ? ` (${index + 1} of ${sources.length})` : "";
    const progress = progressLine(`Grading ${terminalSafe(path.slice(-30))}${count}`);
    // A compiler reports no progress, and the line should be there meanwhile.
    let share = 0;
    const redraw = setInterval(() => progress.show(share), REDRAW_MS);
    const graded = await gradeHandIn(path, {
      ...flags,
      unpackInto,
      opening: answer,
      spiders: spiders === undefined ? undefined : [spiders],
      pits: pits === undefined ? undefined : [pits],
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

  const results = writeGrades(format, programs, painterFor(stdout));
  if (format === "csv") await emitCsv(results, flags.output);
  else stdout.write(results);
  if (programs.some(({ checks }) => checks.some(({ status }) => status === "fail"))) process.exitCode = EXIT.badCave;
  else if (programs.some(({ wasPlayed }) => !wasPlayed)) process.exitCode = EXIT.badCall;
}
