import { csvRow } from "@cave/classroom/pages";
import { summarise } from "@cave/engine/model";
import { count } from "@cave/engine/wording";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";
import { type Checked, omittedFrom, placeOf, type Reporter, verdictLine } from "./reporter.js";

/** Says on standard error how many problems were not listed, for formats that have no field for that. */
export function mentionOmitted({ name, report }: Checked): void {
  const omitted = omittedFrom(report);
  if (omitted > 0) remark("note", `${name} has ${count(omitted, "more problem")} than this list shows`);
}

/** For editors and grep: one line per problem. */
export function shortReporter(): Reporter {
  const paint = painterFor(stdout);
  return {
    add(checked) {
      const lines = checked.report.diagnostics.map((diagnostic) => {
        const { severity, code, message } = diagnostic;
        return `${terminalSafe(placeOf(checked.name, diagnostic))}: ${paint(severity, `${severity}[${code}]`)}: ${terminalSafe(message)}`;
      });
      stdout.writeLines(checked.report.valid ? [...lines, verdictLine(checked, paint)] : lines);
      mentionOmitted(checked);
    },
  };
}

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;

function escapeData(text: string): string {
  return terminalSafe(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return terminalSafe(text.replace(/[%\r\n:,]/g, encodeURIComponent));
}

/** For GitHub Actions: workflow commands, which show as annotations on the file.
 * GitHub annotates only ten errors per step and logs just the message, so the message includes the place. */
export function githubReporter(): Reporter {
  return {
    add(checked) {
      const { name, report } = checked;
      const lines = report.diagnostics.map(({ severity, code, message, help, line, column, endColumn }) => {
        const place = `file=${escapeProperty(name)},line=${line},col=${column},endColumn=${endColumn}`;
        return `::${COMMANDS[severity]} ${place},title=${code}::${escapeData(`${placeOf(name, { line, column })}: ${message}\nhelp: ${help}`)}`;
      });
      stdout.writeLines(report.valid ? [...lines, verdictLine(checked, painterFor(stdout))] : lines);
      mentionOmitted(checked);
    },
  };
}

const COLUMNS = "path ordinal verdict cave errors warnings notes codes line message help".split(" ");

/**
 * For a spreadsheet: a row for each cave with its most serious problem, and one for each file that was not checked.
 * With `save`, the rows go there, and end in the student's name. Scripts rely on the columns of standard output.
 */
export function csvReporter(save?: (csv: string) => Promise<void>): Reporter {
  const columns = save ? [...COLUMNS, "student"] : COLUMNS;
  const lines: string[] = [];
  const send = (line: string): unknown => (save ? lines.push(line) : stdout.write(line));
  send(csvRow(columns));
  const write = (row: Record<string, string | number | undefined>): unknown =>
    send(csvRow(columns.map((column) => row[column])));
  return {
    limit: 1,
    add({ path, student, reading, totals, report: { valid, cave, counts, diagnostics } }) {
      write({
        path,
        student,
        ordinal: reading.ordinal,
        verdict: valid ? "valid" : "invalid",
        cave: cave && summarise(cave),
        errors: counts.error,
        warnings: counts.warning,
        notes: counts.note,
        codes: totals.map(({ code }) => code).join(" "),
        line: diagnostics[0]?.line,
        message: diagnostics[0]?.message,
        help: diagnostics[0]?.help,
      });
    },
    skip: ({ path, reason, help }, student) => write({ path, student, verdict: "skipped", message: reason, help }),
    fail: (path, { message, help }, student) => write({ path, student, verdict: "unread", message, help }),
    finish: () => save?.(lines.join("")),
  };
}
