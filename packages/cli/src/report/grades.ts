// The results of `cave grade` as a terminal shows them. The formats that programs read are in the classroom package.
import { byReason, type Check, linesOf, summariseChecks, withStatus } from "@cave/classroom/grade";
import { describeChoice, describeScore, GRADE_WRITERS, type GradedProgram, type Rubric } from "@cave/classroom/marks";
import { wrap } from "@cave/engine/wording";
import { displayWidth, type Painter, type Style, terminalSafe } from "../terminal/text.js";

/** A format of `cave grade`. */
export type GradeFormat = "pretty" | keyof typeof GRADE_WRITERS;

const LOOKS: Record<Check["status"], { style: Style; mark: string }> = {
  pass: { style: "good", mark: "." },
  fail: { style: "error", mark: "F" },
  unknown: { style: "warning", mark: "?" },
  absent: { style: "dim", mark: "-" },
};

const NOT_PLAYED = "(not played)";
const STATUS_WIDTH = "unknown".length;
const MESSAGE_WIDTH = 72;
const TRANSCRIPT_WIDTH = 160;

const padded = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - displayWidth(text)));

/** A check, or all of a program's at once. */
type Row = Omit<Check, "code"> & { readonly code: string };

/** One check, or several with one reason. What follows a message's first line is quoted, as a transcript is. */
function checkLines(group: readonly [Row, ...Row[]], codeWidth: number, paint: Painter): string[] {
  const [{ status, message, transcript }] = group;
  const [sentence = "", ...more] = linesOf(message);
  const words = wrap(sentence, MESSAGE_WIDTH).map(terminalSafe);
  const rows = Array.from({ length: Math.max(group.length, words.length) }, (_, row) => {
    const code = group[row]?.code;
    const result = code ? paint(LOOKS[status].style, status.padEnd(STATUS_WIDTH)) : " ".repeat(STATUS_WIDTH);
    return `  ${result} ${(code ?? "").padEnd(codeWidth)}  ${words[row] ?? ""}`.trimEnd();
  });
  const quoted = [...more, ...(status === "fail" || status === "unknown" ? linesOf(transcript) : [])].map((line) => {
    const shown = terminalSafe(line.length > TRANSCRIPT_WIDTH ? `${line.slice(0, TRANSCRIPT_WIDTH)}…` : line);
    return `  ${" ".repeat(STATUS_WIDTH)} ${paint("frame", "│")} ${shown}`.trimEnd();
  });
  return [...rows, ...quoted];
}

function programLines(program: GradedProgram, shown: readonly Check[], paint: Painter): string[] {
  const { path, checks } = program;
  const codeWidth = Math.max(...checks.map(({ code }) => code.length), program.wasPlayed ? 0 : NOT_PLAYED.length);
  const groups: [Row, ...Row[]][] = program.wasPlayed
    ? byReason(shown).flatMap((group) =>
        group[0].status === "unknown" ? [group] : group.map((check): [Check] => [check]),
      )
    : [[{ ...checks[0], code: NOT_PLAYED }]];
  const choice = program.main === undefined ? [] : [`  ${terminalSafe(describeChoice(program))}`];
  return [
    paint("bold", terminalSafe(path)),
    ...choice,
    ...groups.flatMap((group) => checkLines(group, codeWidth, paint)),
  ];
}

/** A row for each program. The checks' names stand above their columns in a staircase, which keeps the table narrow. */
function classTable(programs: readonly GradedProgram[], paint: Painter): string[] {
  const width = Math.max(...programs.map(({ path }) => displayWidth(terminalSafe(path))));
  const heads = (programs[0]?.checks ?? []).map(
    ({ code }, column) => `${" ".repeat(width)}  ${paint("dim", `${"│ ".repeat(column)}┌`)} ${code}`,
  );
  const rows = programs.map((program) => {
    const { path, checks } = program;
    const marks = checks.map(({ status }) => paint(LOOKS[status].style, LOOKS[status].mark));
    return `${padded(terminalSafe(path), width)}  ${marks.join(" ")}  ${describeScore(program)}`;
  });
  const key = Object.entries(LOOKS).map(([status, { mark }]) => `${mark} ${status}`);
  return [...heads, ...rows, "", paint("dim", key.join("   "))];
}

const summary = (program: GradedProgram): string => `${summariseChecks(program.checks)}: ${describeScore(program)}`;

/** Every rule for one program. */
function onlyProgram(program: GradedProgram, paint: Painter): string[] {
  const [failed] = withStatus(program.checks, "fail");
  const hints = [
    withStatus(program.checks, "unknown").length > 0 &&
      "Unknown means that Cave could not tell. It is neither a pass nor a failure.",
    failed &&
      `\`cave explain ${failed.code}\` gives the usual cause. Add \`-o marks\` for a page with the cave to try.`,
  ];
  const shown = hints.flatMap((hint) => (hint ? paint("dim", hint) : []));
  return [...programLines(program, program.checks, paint), "", summary(program), ...shown];
}

/** What went wrong in one program of several, to print as soon as it is graded. Pages may hold the play instead. */
export function writeOneOfSeveral(program: GradedProgram, paint: Painter, showsPlay: boolean): string {
  const checks = program.checks.map((check) => (showsPlay ? check : { ...check, transcript: "" }));
  const shown = checks.filter(({ status }) => status === "fail" || status === "unknown");
  return `${programLines({ ...program, checks }, shown, paint).join("\n")}\n  ${summary(program)}\n\n`;
}

/** The results in a format. Only `pretty` has colour, and for several programs it is just the class table. */
export function writeGrades(
  format: GradeFormat,
  programs: readonly GradedProgram[],
  rubric: Rubric,
  paint: Painter,
): string {
  if (format !== "pretty") return GRADE_WRITERS[format](programs, rubric);
  return `${(programs.length === 1 ? onlyProgram(programs[0], paint) : classTable(programs, paint)).join("\n")}\n`;
}
