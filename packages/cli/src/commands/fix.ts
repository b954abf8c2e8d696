import { reasonsAgainst } from "@cave/engine/check";
import { type DocumentRepair, type OpenDocument, repairDocument } from "@cave/engine/edit";
import { type Format, isGuess, textNameFor } from "@cave/engine/formats";
import { count } from "@cave/engine/wording";
import { asFailure, EXIT, Failure } from "../failure.js";
import { Batch, isBatch } from "../files/batch.js";
import { showDiff } from "../files/diff.js";
import {
  type Allowing,
  failWithDiagnostics,
  type Loaded,
  load,
  mentionAssumptions,
  mentionForced,
  mentionGuess,
  refuseDoubtful,
} from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { isOntoItself, mentionLeftOut, saveFrom } from "../files/rewrite.js";
import { chooseFormat, emitDocument, isFile, type SaveOptions } from "../files/save.js";
import { pageIsNotWritten, wordIsNotWritten } from "../files/write.js";
import { helpWithFlags } from "../hints.js";
import { type FixOutcome, type FixReporter, fixReporter } from "../report/json.js";
import { complain, remark } from "../terminal/remarks.js";

interface FixOptions extends SaveOptions, Allowing {
  readonly write?: boolean;
  readonly diff?: boolean;
  readonly check?: boolean;
  readonly standard?: boolean;
  readonly format?: "pretty" | "json";
}

type FileRepair = DocumentRepair<OpenDocument>;

const MOST_LISTED = 200;

function listChanges({ changes }: FileRepair, name: string, isMade: boolean): void {
  const say = (message: string): void => (isMade ? remark("fixed", message) : remark("note", `would fix: ${message}`));
  for (const { message, whyUnsafe } of changes.slice(0, MOST_LISTED)) say(whyUnsafe ? `${message} (unsafe)` : message);
  if (changes.length > MOST_LISTED) say(`… and ${count(changes.length - MOST_LISTED, "more change")}`);
  const entries = changes.filter(({ isEntry }) => isEntry).length;
  if (entries > 0 && isMade) remark("note", `${count(entries, "tunnel entry", "tunnel entries")} changed`);
  if (changes.length === 0) remark("note", `${name} has nothing that can be repaired`);
  for (const reason of reasonsAgainst(changes)) {
    const unsafe = changes.filter(({ whyUnsafe }) => whyUnsafe === reason).length;
    remark("warning", `${count(unsafe, "change is", "changes are")} unsafe: ${reason}`);
  }
}

function repaired(loaded: Loaded, standard: boolean): FileRepair {
  const result = repairDocument(loaded.document, { standard });
  if (result.ok) return result.value;
  const { code, message } = result.error;
  const help =
    code === "would-lose" ? "add --standard to rewrite the whole file, or name another file after -o." : undefined;
  return failWithDiagnostics(loaded, `${loaded.name} cannot be repaired: ${message}`, help);
}

function mentionTheRest({ document, name }: Loaded, repair: FileRepair, isConverted: boolean): void {
  if (!isConverted) {
    mentionLeftOut(repair.leftOut);
    mentionGuess(name, document.encoding, isGuess(repair.document.encoding));
  }
  for (const error of repair.remaining.slice(0, MOST_LISTED))
    complain(`Cave cannot fix this for you: ${error.message} [${error.code}]`, helpWithFlags(error));
  if (repair.remaining.length > 0) process.exitCode = EXIT.badCave;
}

/** A repair in place keeps titles and comments. A repair that goes elsewhere has the standard layout. */
async function fixFile(path: string, options: FixOptions, root?: string): Promise<FixOutcome> {
  const { write, diff, check, force, output } = options;
  if (write && path === STANDARD_STREAM) throw new Failure("--write needs a file, not standard input");
  const loaded = await load(path, options);
  refuseDoubtful(loaded);
  const { document, name } = loaded;
  const format = document.format && chooseFormat(options, document.format);
  const isConverted = format !== document.format;
  const replacesInput = write || isOntoItself(output);
  if (replacesInput && loaded.reading.isFromWord) throw wordIsNotWritten(name);
  if (replacesInput && loaded.reading.page) throw pageIsNotWritten(name);
  const isInPlace = !isConverted && (replacesInput || diff || check);
  if (isInPlace && options.standard && loaded.reading.quote)
    throw new Failure(
      `the cave in ${name} is quoted in a longer text, which --standard would drop`,
      "leave out --standard, or name another file after -o.",
    );
  const repair = repaired(loaded, options.standard || !isInPlace);
  const changed = isConverted || repair.document !== document;

  const reasons = reasonsAgainst(repair.changes);
  if (replacesInput && reasons.length > 0 && !force) {
    const error = `${name} was not changed, because its repair is unsafe: ${reasons.join("; and ")}`;
    complain(error, "run `cave fix` with --diff to see the repair. If it is what you want, use --write --force.");
    process.exitCode = EXIT.badCave;
    return { repair, changed, written: false, error };
  }
  const written = write || isFile(output) ? changed || !isInPlace : false;
  const isShown = !(write || diff || check || isFile(output));
  if (isConverted) await saveFrom(loaded, repair.cave, format as Format, options);
  else if (diff) showDiff(path, document, repair.document, root);
  else if (written || (isShown && options.format !== "json"))
    await emitDocument(repair.document, write ? path : output);
  listChanges(repair, name, !check);
  if (force) mentionForced(loaded);
  mentionAssumptions(loaded);
  mentionTheRest(loaded, repair, isConverted);
  if (
    repair.leftOut.length > 0 &&
    !options.standard &&
    path !== STANDARD_STREAM &&
    !loaded.reading.isFromWord &&
    !loaded.reading.page
  )
    remark("note", "`cave fix --write` repairs the file in place, and keeps what was left out here");
  if (check && changed) process.exitCode = EXIT.badCave;
  return { repair, changed, written, ...(isShown && { text: repair.document.text }) };
}

async function fixAll(paths: readonly string[], options: FixOptions, reporter?: FixReporter): Promise<void> {
  const fixOne = async (path: string, output?: string, root?: string): Promise<void> => {
    try {
      const outcome = await fixFile(path, { ...options, output }, root);
      reporter?.add(path, outcome);
    } catch (error) {
      reporter?.add(path, { changed: false, written: false, error: asFailure(error).message });
      throw error;
    }
  };
  if (!isBatch(paths)) return fixOne(paths[0], options.output);
  const batch = await Batch.of(paths, options);
  const isInPlace = options.write || options.diff || options.check;
  if (isInPlace) await batch.spareProtected();
  if (isInPlace) await batch.map(({ path }) => fixOne(path, undefined, batch.root));
  else if (options.output === undefined)
    throw new Failure(
      "to repair several caves, say where the repairs should go",
      "add --check, --diff, --write, or `-o FOLDER`.",
    );
  else
    await batch.writeInto(
      options.output,
      ({ shortPath }) => textNameFor(shortPath),
      ({ path }, output) => fixOne(path, output),
    );
}

/** `cave fix`. */
export async function fix(paths: readonly string[], options: FixOptions): Promise<void> {
  const reporter = options.format === "json" ? fixReporter() : undefined;
  if (reporter && options.diff)
    throw new Failure("--diff and --format json cannot both go to standard output", "use --check with --format json.");
  try {
    await fixAll(paths, options, reporter);
  } finally {
    reporter?.finish();
  }
}
