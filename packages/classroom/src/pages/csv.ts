import { spellOutControls } from "@cave/engine/wording";

/** A cell. Only a number is taken for one by a spreadsheet, and nothing is an empty cell. */
export type CsvCell = string | number | boolean | undefined;

function field(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Where the list separator is a semicolon, a spreadsheet starts a cell after each one, whatever the quotes.
  const text = spellOutControls(cell).replace(/(^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row of CSV with its line end. Text stays on its line, and an apostrophe keeps it from being run as a formula. */
export function csvRow(cells: readonly CsvCell[]): string {
  return `${cells.map(field).join(",")}\n`;
}

/** CSV as it is saved in a file. Excel reads it as UTF-8 only if it starts with a byte-order mark. */
export function savedCsv(csv: string): string {
  return `\ufeff${csv}`;
}
