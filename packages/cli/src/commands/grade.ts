import { join } from "node:path";
import { CHECKS, type CheckCode } from "@cave/classroom/grade";
import {
  type Findings,
  type GradedProgram,
  marksFileNames,
  marksFiles,
  type Rubric,
  readRubric,
  scoreOf,
} from "@cave/classroom/marks";
import { gradeHandIn, type HandInOptions, type HandInResult, isNamedBy, staysInCopy } from "@cave/classroom/programs";
import { useSandbox } from "@cave/classroom/system";
import { decodeBytes } from "@cave/engine/formats";
import { count, nearestWord, quoted } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { MarksFolder } from "../files/marks-folder.js";
import { readBytes } from "../files/read.js";
import { emitCsv, formatWithOutput, isFile } from "../files/save.js";
import { findHandIns, fingerprint, type HandIn, unpack } from "../files/unpack.js";
import { requireWritable } from "../files/write.js";
import { type GradeFormat, writeGrades, writeOneOfSeveral } from "../report/grades.js";
import { progressLine } from "../terminal/progress.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";

interface GradeFlags
  extends Omit<HandInOptions, "opening" | "onProgress" | "unpackInto" | "isOneStudent" | "spiders" | "pits" | "only"> {
  readonly spiders?: number;
  readonly pits?: number;
  readonly only?: readonly string[];
  readonly format: GradeFormat;
  readonly output?: string;
  readonly answer?: readonly string[];
  readonly class?: boolean;
  readonly rubric?: string;
  readonly quiet?: boolean;
  readonly sandbox?: boolean;
}

const REDRAW_MS = 100;
/** After -o, a name with such an ending is meant as a file, and any other as a folder. */
const FILE_ENDING = /\.(csv|tsv|xlsx?|json|xml|html?|txt|md|pdf|zip|docx)$/i;

function rubricAt(path: string | undefined): Rubric {
  if (path === undefined) return {};
  const read = readRubric(decodeBytes(readBytes(path) ?? new Uint8Array()).text.replace(/^\ufeff/, ""));
  if ("rubric" in read) return read.rubric;
  throw new Failure(`${path}:${read.problem.line}: ${read.problem.message}`, read.problem.help);
}

/** The checks after --only, in the order of the reports. */
function checksNamed(words: readonly string[]): CheckCode[] {
  const codes = Object.keys(CHECKS) as CheckCode[];
  const wrong = words.find((word) => !codes.includes(word as CheckCode));
  if (wrong === undefined) return codes.filter((code) => words.includes(code));
  const meant = nearestWord(wrong, codes);
  throw new Failure(
    `--only takes the name of a check, and ${quoted(wrong)} is not one`,
    meant ? `did you mean ${meant}?` : "`cave explain` lists the checks.",
  );
}

/** What --main means in a hand-in, if it has such a file. The name may start with the student's, as in `ada/Game.java`. */
function mainIn({ student, files }: HandIn, main: string | undefined): string | undefined {
  if (main === undefined || files.some(({ name }) => isNamedBy(name, main))) return main;
  const [owner, ...parts] = main.normalize().split(/[\\/]/);
  const rest = parts.join("/");
  return owner === student.normalize() && files.some(({ name }) => isNamedBy(name, rest)) ? rest : undefined;
}

/** Grades one hand-in, with a line of progress meanwhile. */
function play(handIn: HandIn, place: string, options: HandInOptions): Promise<HandInResult> {
  const progress = progressLine(`Grading ${terminalSafe(handIn.path.slice(-30))}${place}`);
  // A compiler reports no progress, and the line should be there meanwhile.
  let share = 0;
  const redraw = setInterval(() => progress.show(share), REDRAW_MS);
  return gradeHandIn(handIn.path, {
    ...options,
    isOneStudent: handIn.isInClass,
    unpackInto: handIn.isInPlace ? undefined : (folder) => unpack(handIn, folder),
    onProgress(done) {
      share = done;
    },
  }).finally(() => {
    clearInterval(redraw);
    progress.clear();
  });
}

/** `cave grade`. A program that cannot be built or started does not keep the others from being graded. */
export async function grade(paths: readonly string[], flags: GradeFlags): Promise<void> {
  // What is left in `rest` can change a verdict.
  const {
    output,
    format: _,
    quiet,
    class: isClass,
    rubric: rubricPath,
    timeLimit,
    answer,
    only,
    sandbox,
    ...rest
  } = flags;
  if (sandbox) useSandbox([...paths, output ?? [], rubricPath ?? []].flat());
  const folder = isFile(output) && !FILE_ENDING.test(output) ? new MarksFolder(output, paths) : undefined;
  const format = folder ? flags.format : formatWithOutput(flags);
  if (flags.caveFile !== undefined && !(flags.caveFile && staysInCopy(".", flags.caveFile)))
    throw new Failure(
      `--cave-file must name a file in the program's folder, and "${flags.caveFile}" does not`,
      "give the name as the program opens it, such as data/cave.txt.",
    );
  const rubric = rubricAt(rubricPath);
  const settings = {
    ...rest,
    opening: answer,
    only: only && checksNamed(only),
    spiders: flags.spiders === undefined ? rubric.spiders : [flags.spiders],
    pits: flags.pits === undefined ? rubric.pits : [flags.pits],
  };
  const handIns = await findHandIns(paths, { class: isClass, marks: folder?.path });
  const students = handIns.map(({ student }) => student);
  const isSeveral = handIns.length > 1;
  const fileNames = marksFileNames(students);
  if (folder) folder.prepareFor(fileNames);
  else if (isFile(output)) requireWritable(output);

  // In a class, --main is for the students who have that file, so that the others keep their results.
  const isMainFound = handIns.some((handIn) => mainIn(handIn, flags.main));
  if (isSeveral && flags.main !== undefined && !isMainFound)
    throw new Failure(
      `no hand-in has a file called ${quoted(flags.main)}`,
      "after --main, name a source file such as Game.java, or one student's such as ada/Game.java.",
    );
  const jobs: { handIn: HandIn; options: typeof settings; key: string; findings?: Findings }[] = [];
  for (const handIn of handIns) {
    const chosen = mainIn(handIn, flags.main);
    if (chosen) folder?.mains.set(handIn.student, chosen);
    const earlier = mainIn(handIn, folder?.mains.get(handIn.student));
    const options = { ...settings, main: chosen ?? (isMainFound ? earlier : (flags.main ?? earlier)) };
    const sorted = Object.entries(options).filter(([, value]) => value !== undefined);
    const key = folder ? await fingerprint(handIn, [handIn.student, sorted.sort()]) : "";
    jobs.push({ handIn, options, key, findings: folder?.results.get(key) });
  }
  const marked = ({ handIn: { path, student }, findings }: (typeof jobs)[number]): GradedProgram[] =>
    findings ? [{ path, student, ...findings, ...scoreOf(findings.checks, rubric) }] : [];
  const unchanged = jobs.filter(({ findings }) => findings).length;
  if (unchanged > 0)
    remark(
      "note",
      `kept the earlier results for ${count(unchanged, "hand-in that has", "hand-ins that have")} not changed; ${jobs.length - unchanged} left to grade`,
    );

  const paint = painterFor(stdout);
  const save = async (): Promise<Failure[]> =>
    (await folder?.save(marksFiles(students, jobs.flatMap(marked), rubric), fileNames)) ?? [];
  const warned = new Set<string>();
  for (const [index, job] of jobs.entries()) {
    const place = isSeveral ? ` (${index + 1} of ${jobs.length})` : "";
    const isNew = !job.findings;
    if (isNew) {
      const { isRepeatable, wrongCall, ...findings } = await play(job.handIn, place, { ...job.options, timeLimit });
      // The other formats always give a result, since a script such as Gradescope's is waiting for one.
      if (wrongCall && !isSeveral && format === "pretty") throw wrongCall;
      job.findings = findings;
      // A program that could not be played in the sandbox may need something that is hidden there.
      if (isRepeatable && (findings.wasPlayed || !sandbox)) folder?.results.set(job.key, findings);
    }
    if (isSeveral && isNew && format === "pretty") stdout.write(writeOneOfSeveral(marked(job)[0], paint, !folder));
    else if (isSeveral && isNew) remark("note", `graded ${job.handIn.path}${place}`);
    // A teacher who peeks at the spreadsheet meanwhile must not stop the run.
    for (const { message } of isNew && index < jobs.length - 1 ? await save() : [])
      if (warned.size < warned.add(message).size) remark("warning", message);
  }

  const [unsaved] = await save();
  const programs = jobs.flatMap(marked);
  const results = writeGrades(format, programs, rubric, paint);
  if (format === "csv" && !folder) await emitCsv(results, output);
  else stdout.write(results);
  if (unsaved) throw unsaved;
  if (folder) remark("note", `wrote the marks; open ${join(folder.path, "index.html")}`);
  if (programs.some(({ checks }) => checks.some(({ status }) => status === "fail"))) process.exitCode = EXIT.badCave;
  else if (programs.some(({ wasPlayed }) => !wasPlayed)) process.exitCode = EXIT.badCall;
}
