import { nameLeftOut, OpenDocument, reviseDocument } from "@cave/engine/edit";
import { FORMATS, type Format, holdsCave, isGuess, type WriteOptions, writeCave } from "@cave/engine/formats";
import { type Cave, withAllowed } from "@cave/engine/model";
import { count, list } from "@cave/engine/wording";
import { remark } from "../terminal/remarks.js";
import { type Allowing, type Loaded, mentionGuess } from "./load.js";
import { isInput, protectInput, STANDARD_STREAM } from "./read.js";
import { emit, emitDocument, isFile, mentionMissingCounts, type SaveOptions, serialise } from "./save.js";
import { pageIsNotWritten, wordIsNotWritten } from "./write.js";

const MOST_NAMED = 10;
const LONGEST_NAME = 160;

const shortened = (name: string): string => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name);

/** Lists the parts of the input that were left out of the output, one per line. */
export function mentionLeftOut(leftOut: readonly string[]): void {
  for (const name of leftOut.slice(0, MOST_NAMED)) remark("warning", `left out ${shortened(name)}`);
  if (leftOut.length > MOST_NAMED) remark("warning", `left out ${count(leftOut.length - MOST_NAMED, "more thing")}`);
}

/** Whether the file after -o is the one that was read. */
export function isOntoItself(output: string | undefined): boolean {
  return isFile(output) && isInput(output);
}

/** A text file with its header's numbers replaced by those of `standard`, the same cave in the standard layout. */
function withHeaderOf(document: OpenDocument, standard: string): OpenDocument | undefined {
  const part = [...(document.reading.parts?.() ?? [])].find(({ role }) => role === "header");
  const numbers = part && /\d(?:[\d\t ,]*\d)?/.exec(document.file.decoded.text.substr(part.offset, part.length));
  if (!part || !numbers) return undefined;
  const text = standard.slice(0, standard.indexOf("\n"));
  return document.patched([{ offset: part.offset + numbers.index, length: numbers[0].length, text }]);
}

/** Edits the file in place to hold the cave. If it cannot, returns what rewriting the whole file would lose. */
function editInPlaceOrListLosses(
  document: OpenDocument,
  cave: Cave,
  format: Format,
  options: WriteOptions,
): OpenDocument | string[] {
  const written = writeCave(cave, format, options);
  // `serialise` reports this error later.
  if (!written.ok) return [];
  const { text, leftOut } = written.value;
  const holdsAll = (next: OpenDocument): boolean => holdsCave(next.draft, cave, document.format);
  if (format === document.format && leftOut.length === 0) {
    const keepsHeader =
      !FORMATS[format].isFreeText || !options.header || options.header === document.reading.header?.shape;
    const start = keepsHeader ? document : withHeaderOf(document, text);
    const revised = start && (start === document || holdsAll(start)) ? reviseDocument(start, cave) : undefined;
    if (revised?.ok && revised.value.leftOut.length === 0) return revised.value.document;
  }
  const lost = [...nameLeftOut(document), ...leftOut];
  if (isGuess(document.encoding)) lost.push("its original characters, since Cave had to guess their encoding");
  if (lost.length === 0 && format !== document.format && FORMATS[format].holds !== "all")
    lost.push(`its ${document.format} format`);
  if (lost.length === 0 && !holdsAll(new OpenDocument(text)))
    lost.push(`the cave, since Cave cannot read all of it back from ${format}`);
  return lost;
}

function summary(lost: readonly string[]): string {
  const rest = lost.length > 3 ? [count(lost.length - 3, "more thing")] : [];
  return list([...lost.slice(0, 3).map(shortened), ...rest]);
}

/** The header to write. A cave does not record that its file had five numbers, so the reading must tell. */
export function headerFor(reading: Loaded["reading"], { header }: WriteOptions): WriteOptions["header"] {
  return header ?? (reading.header?.shape === "five" ? "five" : undefined);
}

/**
 * Writes a cave that came from a file, and lists what was left out. If the output is the input, it is edited in place.
 * If that is impossible, it is replaced only if nothing is lost or `force` is given. JSON records `--allow`.
 */
export async function saveFrom(
  { document, name }: Loaded,
  given: Cave,
  format: Format,
  options: SaveOptions & Allowing,
): Promise<void> {
  const cave = FORMATS[format].holds === "all" ? withAllowed(given, options.allow) : given;
  const { output = STANDARD_STREAM, force } = options;
  if (isOntoItself(output) && document.reading.isFromWord) throw wordIsNotWritten(name);
  if (isOntoItself(output) && document.reading.page) throw pageIsNotWritten(name);
  mentionMissingCounts(cave, format, options);
  const header = headerFor(document.reading, options);
  if (isOntoItself(output) && document.reading.ordinal) {
    if (!force) protectInput(output, "its other caves");
  } else if (isOntoItself(output)) {
    const outcome = editInPlaceOrListLosses(document, cave, format, { header });
    if (!Array.isArray(outcome)) {
      if (outcome === document) remark("note", `${name} needs no change`);
      else await emitDocument(outcome, output);
      mentionGuess(name, document.encoding, true);
      return;
    }
    if (outcome.length > 0 && !force) protectInput(output, summary(outcome));
  }
  const pieces = serialise(cave, format, { header });
  // If the encoding is unknown the decoded letters are wrong, so the original bytes are written instead.
  const keepsBytes =
    document.encoding === "unknown" && format === document.format && Boolean(FORMATS[format].isFreeText);
  if (keepsBytes)
    await emitDocument(
      document.edited([{ offset: 0, length: document.text.length, text: [...pieces].join("") }]),
      output,
    );
  else await emit(pieces, output, true);
  mentionLeftOut(nameLeftOut(document));
  mentionGuess(name, document.encoding, keepsBytes);
}
