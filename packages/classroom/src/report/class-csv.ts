import { csvRow } from "../pages/csv.js";
import { remarksOn } from "./remarks.js";
import type { ClassRow } from "./row.js";

const COLUMNS = "student path ordinal verdict cave errors warnings codes line message help winnable bot remarks".split(
  " ",
);

/** A class's table for a spreadsheet. The odds are shares from 0 to 1, and a faulty cave's are those after repair. */
export function classCsv(rows: readonly ClassRow[]): string {
  const remarks = remarksOn(rows);
  const share = (value = Number.NaN): number | undefined =>
    Number.isNaN(value) ? undefined : Number(value.toFixed(4));
  const lines = rows.map(({ student, path, ordinal, verdict, problem, cave }, index) => [
    student,
    path,
    ordinal,
    verdict,
    cave?.summary,
    cave?.report.counts.error,
    cave?.report.counts.warning,
    cave?.totals.map(({ code }) => code).join(" "),
    problem?.line,
    problem?.message,
    problem?.help,
    share(cave?.study?.().odds?.winnable),
    share(cave?.study?.().odds?.bot),
    remarks[index].map(({ label }) => label).join(", "),
  ]);
  return [COLUMNS, ...lines].map(csvRow).join("");
}
