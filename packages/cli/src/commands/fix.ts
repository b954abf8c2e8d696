import { type DocumentRepair, type OpenDocument, repairDocument } from "@cave/engine/edit";
import { type Format, isGuess } from "@cave/engine/formats";
import { count } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { Batch, isBatch } from "../files/batch.js";
import { showDiff } from "../files/diff.js";
import { failWithDiagnostics, type Loaded, load, mentionGuess, refuseDoubtful } from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { isOntoItself, mentionLeftOut, saveFrom } from "../files/rewrite.js";
import { chooseFormat, emitDocument, type SaveOptions } from "../files/save.js";
import { helpWithFlags } from "../hints.js";
import { complain, remark } from "../terminal/remarks.js";

interface FixOptions extends SaveOptions {
  readonly write?: boolean;
  readonly diff?: boolean;
  readonly standard?: boolean;
}

const MOST_LISTED = 200;

function listChanges({ changes }: DocumentRepair<OpenDocument>, name: string): void {
  for (const { message } of changes.slice(0, MOST_LISTED)) remark("fixed", message);
  if (changes.length > MOST_LISTED) remark("fixed", `… and ${count(changes.length - MOST_LISTED, "more change")}`);
  const entries = changes.filter(({ isEntry }) => isEntry).length;
  if (entries > 0) remark("note", `${count(entries, "tunnel entry", "tunnel entries")} changed`);
  if (changes.length === 0) remark("note", `${name} has nothing that can be repaired`);
}

function repaired(loaded: Loaded, standard: boolean): DocumentRepair<OpenDocument> {
  const result = repairDocument(loaded.document, { standard });
  if (result.ok) return result.value;
  const { code, message } = result.error;
  const help =
    code === "would-lose" ? "add --standard to rewrite the whole file, or name another file after -o." : undefined;
  return failWithDiagnostics(loaded, `${loaded.name} cannot be repaired: ${message}`, help);
}

/** A repair in place keeps titles and comments. A repair that goes elsewhere has the standard layout. */
async function fixFile(path: string, options: FixOptions, root?: string): Promise<void> {
  if (options.write && path === STANDARD_STREAM) throw new Failure("--write needs a file, not standard input");
  const loaded = load(path, options);
  refuseDoubtful(loaded);
  const { document, name } = loaded;
  const format = document.format && chooseFormat(options, document.format);
  const isConverted = format !== document.format;
  const isInPlace = !isConverted && (options.write || options.diff || isOntoItself(options.output));
  if (isInPlace && options.standard && loaded.reading.quote)
    throw new Failure(
      `the cave in ${name} is quoted in a longer text, which --standard would drop`,
      "leave out --standard, or name another file after -o.",
    );
  const repair = repaired(loaded, options.standard || !isInPlace);

  if (isConverted) await saveFrom(loaded, repair.cave, format as Format, options);
  else if (options.diff) showDiff(path, document, repair.document, root);
  else if (!isInPlace || repair.document !== document)
    await emitDocument(repair.document, options.write ? path : options.output);
  listChanges(repair, name);
  if (!isConverted) {
    mentionLeftOut(repair.leftOut);
    mentionGuess(name, document.encoding, isGuess(repair.document.encoding));
  }
  if (repair.leftOut.length > 0 && !options.standard && path !== STANDARD_STREAM)
    remark("note", "`cave fix --write` repairs the file in place, and keeps what was left out here");
  for (const error of repair.remaining.slice(0, MOST_LISTED))
    complain(`Cave cannot fix this for you: ${error.message} [${error.code}]`, helpWithFlags(error));
  if (repair.remaining.length > 0) process.exitCode = EXIT.badCave;
}

/** `cave fix`. */
export async function fix(paths: readonly string[], options: FixOptions): Promise<void> {
  if (!isBatch(paths)) {
    await fixFile(paths[0], options);
    return;
  }
  const batch = new Batch(paths, options);
  if (options.write || options.diff) batch.spareProtected();
  if (options.write || options.diff) await batch.map(({ path }) => fixFile(path, options, batch.root));
  else if (options.output === undefined)
    throw new Failure(
      "to repair several caves, say where the repairs should go",
      "add --diff, --write, or `-o FOLDER`.",
    );
  else
    await batch.writeInto(
      options.output,
      ({ shortPath }) => shortPath,
      ({ path }, output) => fixFile(path, { ...options, output }),
    );
}
