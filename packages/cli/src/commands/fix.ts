import { type Cave, MIN_ROOMS } from "@cave/engine/caves";
import { type Format, type Repair, repairDraft, UNREADABLE_CODES } from "@cave/engine/files";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { failWithDiagnostics, type Loaded, load, mentionPassedOver } from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { chooseFormat, emit, serialise } from "../files/save.js";
import { unifiedDiff } from "../report/diff.js";
import { complain, remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";

interface FixOptions {
  readonly output?: string;
  readonly write?: boolean;
  readonly diff?: boolean;
}

const MOST_LISTED = 200;

/** The draft to repair. A garbled room number is mended like any typo, but other syntax errors leave too little to go on. */
function mendableDraft(loaded: Loaded): Cave {
  const { draft, problems } = loaded.reading;
  if (draft && problems.every(({ code, mending }) => mending || !UNREADABLE_CODES.includes(code))) return draft;
  return failWithDiagnostics(loaded, `${loaded.name} cannot be read well enough to repair it`);
}

function listChanges({ changes }: Repair, others: readonly string[], { name }: Loaded): void {
  const all = [...others, ...changes.map(({ message }) => message)];
  for (const message of all.slice(0, MOST_LISTED)) remark("fixed", message);
  if (all.length > MOST_LISTED) remark("fixed", `… and ${count(all.length - MOST_LISTED, "more change")}`);
  const entries = changes.filter(({ isEntry }) => isEntry).length;
  if (entries > 0) remark("note", `${count(entries, "tunnel entry", "tunnel entries")} changed`);
  if (all.length === 0) remark("note", `${name} has nothing that can be repaired`);
}

/** `cave fix`. */
export function fix(path: string, options: FixOptions): void {
  if (options.write && path === STANDARD_STREAM) throw new Failure("--write needs a file, not standard input");
  const loaded = load(path);
  const repair = repairDraft(mendableDraft(loaded), loaded.reading);
  if (repair.cave.kind === "tunnels" && repair.cave.rooms.length < MIN_ROOMS)
    failWithDiagnostics(loaded, `${loaded.name} has too few rooms to repair`);
  const ownFormat = loaded.report.format as Format;
  const format = chooseFormat(options, ownFormat);
  const mendings = loaded.reading.problems.flatMap(({ mending }) => mending ?? []);

  const isAsItWas = repair.changes.length + mendings.length === 0 && format === ownFormat;
  // JSON has no one standard layout, so a sound file keeps the one that it has.
  const isUntouched = isAsItWas && format !== "text";
  const text = isUntouched ? loaded.original() : [...serialise(repair.cave, format)].join("");
  if (options.write && !isUntouched && loaded.reading.passedOver?.length) {
    throw new Failure(
      `rewriting ${path} would lose ${list(loaded.reading.passedOver)}`,
      "write the repaired cave to another file with -o.",
    );
  }
  if (!isUntouched) mentionPassedOver(loaded);
  const isChanged = !isUntouched && (mendings.length > 0 || text !== loaded.original());
  if (isChanged && isAsItWas) mendings.push("wrote the standard layout");

  if (options.diff) stdout.writeLines(unifiedDiff(loaded.name, loaded.text, isUntouched ? loaded.text : text));
  else if (!options.write) emit([text], options.output);
  else if (isChanged) emit([text], path);
  listChanges(repair, mendings, loaded);
  for (const { code, message, help } of repair.remaining.slice(0, MOST_LISTED))
    complain(`left for you to decide: ${message} [${code}]`, help);
  if (repair.remaining.length > 0) process.exitCode = EXIT.badCave;
}
