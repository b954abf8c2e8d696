import { extname } from "node:path";
import { savedCsv } from "@cave/classroom/pages";
import type { OpenDocument } from "@cave/engine/edit";
import {
  FORMATS,
  type Format,
  formatOfName,
  isWordName,
  rewrittenAs,
  startWriting,
  type WriteOptions,
} from "@cave/engine/formats";
import type { Cave } from "@cave/engine/model";
import { list, spellOutControls } from "@cave/engine/wording";
import { EXIT, Failure, orFail } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { protectInput, STANDARD_STREAM } from "./read.js";
import { writeAtomically } from "./write.js";

/** The flags that say where a cave goes, and in what form. */
export interface SaveOptions extends WriteOptions {
  readonly to?: Format;
  readonly output?: string;
  readonly force?: boolean;
}

/** Whether what follows -o is a file, and not standard output. */
export function isFile(output: string | undefined): output is string {
  return output !== undefined && output !== STANDARD_STREAM;
}

/** Sends data to the file after -o, or to standard output. Only `force` lets it replace an input. */
export async function emit(pieces: Iterable<string>, output: string | undefined, force = false): Promise<void> {
  if (isFile(output)) {
    if (!force) protectInput(output);
    await writeAtomically(output, pieces);
  } else
    for (const piece of pieces) stdout.write(stdout.isTerminal ? piece.replace(/[^\r\n]+/g, spellOutControls) : piece);
}

/** Whether a path ends as a CSV file's does. */
export function isCsvPath(path: string | undefined): boolean {
  return /\.csv$/i.test(path ?? "");
}

/** The format of a command whose -o saves a spreadsheet: CSV if -o is given, and else the one after --format. */
export function formatWithOutput<Name extends string>({
  format,
  output,
}: {
  format: Name;
  output?: string;
}): Name | "csv" {
  if (!isFile(output)) return format;
  if (!isCsvPath(output) || !["pretty", "csv"].includes(format))
    throw new Failure(
      `-o saves a spreadsheet, so it cannot write ${isCsvPath(output) ? `--format ${format}` : output}`,
      "name a .csv file, such as `-o class.csv`. To save another format, use > in place of -o.",
    );
  return "csv";
}

/** Sends CSV to standard output as it is, or to the file after -o in the form that Excel needs. */
export async function emitCsv(csv: string, output: string | undefined, summary = ""): Promise<void> {
  await emit([isFile(output) ? savedCsv(csv) : csv], output);
  if (isFile(output)) remark("note", `wrote ${output}${summary && `: ${summary}`}`);
}

/** Sends a document's exact bytes, or its text to a terminal. It may replace the file that it was edited from. */
export async function emitDocument(document: OpenDocument, output: string | undefined): Promise<void> {
  if (isFile(output)) await writeAtomically(output, [document.bytes()]);
  else if (stdout.isTerminal) await emit([document.text], output);
  else stdout.write(document.bytes());
}

/** The format to write: the one after --to, else the one that the name after -o suggests, else `usual`.
 * Course files are .txt too, so that ending keeps the course format that a world came in. */
export function chooseFormat(options: SaveOptions, usual: Format): Format {
  const named = formatOfName(options.output ?? "");
  const ending = extname(options.output ?? "").toLowerCase();
  if (!options.to && !named && ending !== "" && !isWordName(ending)) {
    if (/^\.(svg|html?|png|pdf)$/.test(ending))
      throw new Failure(`a cave cannot be saved as ${ending}`, "`cave render` makes maps and games.");
    remark("note", `Cave knows no format with the ending ${ending}, so the file is written as ${rewrittenAs(usual)}`);
  }
  const { endings, write } = FORMATS[usual];
  const keepsWorld = named && FORMATS[named].isFreeText && write?.grid && formatOfName(endings[0]) === named;
  return options.to ?? (keepsWorld ? usual : named) ?? usual;
}

/** The cave as a file's text. What the format cannot hold is mentioned. */
export function serialise(cave: Cave, format: Format, options: WriteOptions = {}): Iterable<string> {
  const writing = startWriting(cave, format, options);
  const { pieces, leftOut } = orFail(
    writing,
    !writing.ok && writing.error.code === "wrong-format" ? EXIT.badCall : EXIT.badCave,
  );
  if (leftOut.length > 0)
    remark("warning", `this ${format} file cannot store the following, so it was left out: ${list(leftOut)}`);
  return pieces;
}

/** Says why `--header five` gives three numbers, if it does. */
export function mentionMissingCounts(cave: Cave, format: Format, { header }: WriteOptions): void {
  if (header !== "five" || format !== "text" || cave.kind === "grid") return;
  if (cave.hazards?.supplies === undefined || cave.hazards.bats === undefined)
    remark(
      "warning",
      "the header has three numbers, because five need a cave that gives its numbers of supply rooms and bat rooms",
    );
}

/** Writes a cave where and how the flags say. */
export async function saveCave(cave: Cave, options: SaveOptions, usual: Format): Promise<void> {
  await emit(serialise(cave, chooseFormat(options, usual), options), options.output, options.force);
}
