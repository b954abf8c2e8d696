import { nameLeftOut, OpenDocument, reviseDocument } from "@cave/engine/edit";
import { FORMATS, type Format, holdsCave, isGuess, type WriteOptions, writeCave } from "@cave/engine/formats";
import { type Cave, withAllowed } from "@cave/engine/model";
import { count, list } from "@cave/engine/wording";
import { remark } from "../terminal/remarks.js";
import { type Allowing, type Loaded, mentionGuess } from "./load.js";
import { isInput, protectInput, STANDARD_STREAM } from "./read.js";
import { emit, emitDocument, isFile, mentionMissingCounts, type SaveOptions, serialise } from "./save.js";

const MOST_NAMED = 10;
const LONGEST_NAME = 160;

const shortened = (name: string): string => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name);

/** Names what an output lacks of its input, one thing a line. */
export function mentionLeftOut(leftOut: readonly string[]): void {
  for (const name of leftOut.slice(0, MOST_NAMED)) remark("warning", `left out ${shortened(name)}`);
  if (leftOut.length > MOST_NAMED) remark("warning", `left out ${count(leftOut.length - MOST_NAMED, "more thing")}`);
}

/** Whether the file after -o is the one that was read. */
export function isOntoItself(output: string | undefined): boolean {
  return isFile(output) && isInput(output);
}

/** A text file with its header's numbers replaced by those of `standard`, the same cave written afresh. */
function withHeaderOf(document: OpenDocument, standard: string): OpenDocument | undefined {
  const part = [...(document.reading.parts?.() ?? [])].find(({ role }) => role === "header");
  const numbers = part && /\d(?:[\d\t ,]*\d)?/.exec(document.file.decoded.text.substr(part.offset, part.length));
  if (!part || !numbers) return undefined;
  const text = standard.slice(0, standard.indexOf("\n"));
  return document.patched([{ offset: part.offset + numbers.index, length: numbers[0].length, text }]);
}

/** The file edited to hold the cave in the asked format, or else what writing that afresh would lose. */
function editInPlaceOrListLosses(
  document: OpenDocument,
  cave: Cave,
  format: Format,
  options: WriteOptions,
): OpenDocument | string[] {
  const written = writeCave(cave, format, options);
  // The refusal is for the writing itself to report.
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
  if (isGuess(document.encoding)) lost.push("its bytes, whose encoding is a guess");
  if (lost.length === 0 && format !== document.format && FORMATS[format].holds !== "all")
    lost.push(`the ${document.format} format that it is read in`);
  if (lost.length === 0 && !holdsAll(new OpenDocument(text)))
    lost.push(`the cave, since Cave cannot read all of it back from ${format}`);
  return lost;
}

function summary(lost: readonly string[]): string {
  const rest = lost.length > 3 ? [count(lost.length - 3, "more thing")] : [];
  return list([...lost.slice(0, 3).map(shortened), ...rest]);
}

/**
 * Writes a cave that came from a file, and names all that the output lacks. Onto itself the file is edited in place,
 * and where that cannot be, it is replaced only if nothing is lost or `force` is given. JSON records `--allow`.
 */
export async function saveFrom(
  { document, name }: Loaded,
  given: Cave,
  format: Format,
  options: SaveOptions & Allowing,
): Promise<void> {
  const cave = FORMATS[format].holds === "all" ? withAllowed(given, options.allow) : given;
  const { output = STANDARD_STREAM, force } = options;
  mentionMissingCounts(cave, options);
  const header = options.header ?? (document.reading.header?.shape === "five" ? "five" : undefined);
  if (isOntoItself(output) && document.reading.ordinal) {
    if (!force) protectInput(output, "its other caves");
  } else if (isOntoItself(output)) {
    const outcome = editInPlaceOrListLosses(document, cave, format, { header });
    if (!Array.isArray(outcome)) {
      if (outcome === document) remark("note", `${name} is already as asked, and stays as it is`);
      else await emitDocument(outcome, output);
      mentionGuess(name, document.encoding, true);
      return;
    }
    if (outcome.length > 0 && !force) protectInput(output, summary(outcome));
  }
  const pieces = serialise(cave, format, { header });
  // Letters that are sure to be wrong must not be written down as if they were right.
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
