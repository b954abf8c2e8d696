import { type DocumentRepair, type Format, type OpenDocument, repairDocument } from "@cave/engine/files";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { failWithDiagnostics, load } from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { chooseFormat, emit, serialise } from "../files/save.js";
import { writeAtomically } from "../files/write.js";
import { helpWithFlags } from "../hints.js";
import { unifiedDiff } from "../report/diff.js";
import { complain, remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";

interface FixOptions {
  readonly output?: string;
  readonly write?: boolean;
  readonly diff?: boolean;
}

const MOST_LISTED = 200;

function listChanges({ changes, leftOut }: DocumentRepair<OpenDocument>, name: string): void {
  for (const { message } of changes.slice(0, MOST_LISTED)) remark("fixed", message);
  if (changes.length > MOST_LISTED) remark("fixed", `… and ${count(changes.length - MOST_LISTED, "more change")}`);
  const entries = changes.filter(({ isEntry }) => isEntry).length;
  if (entries > 0) remark("note", `${count(entries, "tunnel entry", "tunnel entries")} changed`);
  if (changes.length === 0) remark("note", `${name} has nothing that can be repaired`);
  if (leftOut.length > 0) remark("warning", `left out: ${list(leftOut)}`);
}

/** `cave fix`. */
export function fix(path: string, options: FixOptions): void {
  if (options.write && path === STANDARD_STREAM) throw new Failure("--write needs a file, not standard input");
  const { document, ...loaded } = load(path);
  const result = repairDocument(document, { standard: !options.write && !options.diff });
  if (!result.ok) failWithDiagnostics(loaded, `${loaded.name} cannot be repaired: ${result.error.message}`);
  const repair = result.value;
  const format = chooseFormat(options, document.format as Format);

  if (options.diff) stdout.writeLines(unifiedDiff(loaded.name, document.text, repair.document.text));
  else if (!options.write)
    emit(format === document.format ? [repair.document.text] : serialise(repair.cave, format), options.output);
  else if (repair.document !== document) writeAtomically(path, [repair.document.bytes()]);
  listChanges(repair, loaded.name);
  for (const error of repair.remaining.slice(0, MOST_LISTED))
    complain(`left for you to decide: ${error.message} [${error.code}]`, helpWithFlags(error));
  if (repair.remaining.length > 0) process.exitCode = EXIT.badCave;
}
