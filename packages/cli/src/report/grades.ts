// The results of `cave grade` as a terminal shows them. The formats that programs read are in the classroom package.
import {
  byReason,
  type Check,
  GRADE_WRITERS,
  type GradedProgram,
  linesOf,
  summariseChecks,
  withStatus,
} from "@cave/classroom/grade";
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

const STATUS_WIDTH = "unknown".length;
const MESSAGE_WIDTH = 72;
const TRANSCRIPT_WIDTH = 160;

const padded = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - displayWidth(text)));

/** One check, or several with one reason. What follows a message's first line is quoted, as a transcript is. */
function checkLines(group: readonly [Check, ...Check[]], codeWidth: number, paint: Painter): string[] {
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

function programLines({ path, checks }: GradedProgram, shown: readonly Check[], paint: Painter): string[] {
  const codeWidth = Math.max(...checks.map(({ code }) => code.length));
  const groups = byReason(shown).flatMap((group): [Check, ...Check[]][] =>
    group[0].status === "unknown" ? [group] : group.map((check) => [check]),
  );
  return [paint("bold", terminalSafe(path)), ...groups.flatMap((group) => checkLines(group, codeWidth, paint))];
}

/** A row for each program. The checks' names stand above their columns in a staircase, which keeps the table narrow. */
function classTable(programs: readonly GradedProgram[], paint: Painter): string[] {
  const width = Math.max(...programs.map(({ path }) => displayWidth(terminalSafe(path))));
  const heads = (programs[0]?.checks ?? []).map(
    ({ code }, column) => `${" ".repeat(width)}  ${paint("dim", `${"│ ".repeat(column)}┌`)} ${code}`,
  );
  const rows = programs.map(({ path, checks }) => {
    const marks = checks.map(({ status }) => paint(LOOKS[status].style, LOOKS[status].mark));
    return `${padded(terminalSafe(path), width)}  ${marks.join(" ")}  ${summariseChecks(checks)}`;
  });
  const key = Object.entries(LOOKS).map(([status, { mark }]) => `${mark} ${status}`);
  return [...heads, ...rows, "", paint("dim", key.join("   "))];
}

/** Every rule for one program. For several, what went wrong in each, and then the class table. */
function prettyGrades(programs: readonly GradedProgram[], paint: Painter): string[] {
  const [only] = programs;
  if (only && programs.length === 1) {
    const hint = paint("dim", "Unknown means that Cave could not tell. It is neither a pass nor a failure.");
    const hints = withStatus(only.checks, "unknown").length > 0 ? [hint] : [];
    return [...programLines(only, only.checks, paint), "", summariseChecks(only.checks), ...hints];
  }
  const details = programs.flatMap((program) => {
    const shown = program.checks.filter(({ status }) => status === "fail" || status === "unknown");
    return shown.length > 0 ? [...programLines(program, shown, paint), ""] : [];
  });
  return [...details, ...classTable(programs, paint)];
}

/** The results in a format. Only `pretty` has colour. */
export function writeGrades(format: GradeFormat, programs: readonly GradedProgram[], paint: Painter): string {
  return format === "pretty" ? `${prettyGrades(programs, paint).join("\n")}\n` : GRADE_WRITERS[format](programs);
}
