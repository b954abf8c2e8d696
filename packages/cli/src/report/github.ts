import { stdout } from "../terminal/streams.js";
import { painterFor, terminalSafe } from "../terminal/text.js";
import type { Reporter } from "./reporter.js";
import { placeOf, verdictLine } from "./reporter.js";
import { mentionOmitted } from "./short.js";

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;

function escapeData(text: string): string {
  return terminalSafe(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return terminalSafe(text.replace(/[%\r\n:,]/g, encodeURIComponent));
}

/** For GitHub Actions: workflow commands, which show as annotations on the file.
 * Only ten errors a step do, and the log shows just the message, so that names the place too. */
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
