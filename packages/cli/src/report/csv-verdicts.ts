import { csvRow } from "@cave/classroom/pages";
import { summarise } from "@cave/engine/model";
import { stdout } from "../terminal/streams.js";
import type { Reporter } from "./reporter.js";

const COLUMNS = "path ordinal verdict cave errors warnings notes codes line message help".split(" ");

/** For a spreadsheet: a row for each cave with its gravest finding, and one for each file that was not checked. */
export function csvReporter(): Reporter {
  stdout.write(csvRow(COLUMNS));
  const write = (row: Record<string, string | number | undefined>): void =>
    stdout.write(csvRow(COLUMNS.map((column) => row[column])));
  return {
    limit: 1,
    add({ path, reading, totals, report: { valid, cave, counts, diagnostics } }) {
      write({
        path,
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
    skip: ({ path, reason, help }) => write({ path, verdict: "skipped", message: reason, help }),
    fail: (path, { message, help }) => write({ path, verdict: "unread", message, help }),
  };
}
