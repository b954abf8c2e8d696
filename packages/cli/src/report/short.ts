import { count } from "@cave/engine/wording";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";
import { type Checked, omittedFrom, placeOf, type Reporter, verdictLine } from "./reporter.js";

/** Says so on standard error if a cave has more findings than a format with no place to count them lists. */
export function mentionOmitted({ name, report }: Checked): void {
  const omitted = omittedFrom(report);
  if (omitted > 0) remark("note", `${name} has ${count(omitted, "more finding")} than are listed`);
}

/** For editors and grep: one line a finding. */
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
