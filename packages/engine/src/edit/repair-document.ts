import { type Change, changeOf, type DraftRepair, errorsOf, type Repair, repairDraft } from "../check/repair.js";
import { whyMendingIsUnsafe, whyReadingIsUnsafe } from "../check/safety.js";
import { validateCave } from "../check/validate.js";
import type { Format } from "../formats/descriptor.js";
import { FORMATS, rewrittenAs } from "../formats/formats.js";
import { holdsCave, writeLike } from "../formats/write.js";
import type { Cave } from "../model/cave.js";
import { UNREADABLE_CODES } from "../model/codes.js";
import type { Mending, Problem } from "../model/diagnostic.js";
import { MIN_ROOMS } from "../model/limits.js";
import { ok, type Result, refuse } from "../model/result.js";
import { replacing } from "../model/text-edits.js";
import { list } from "../wording/phrases.js";
import { type CaveDocument, nameLeftOut, type OpenDocument } from "./open-document.js";

/** How much of a file a repair may rewrite. */
export interface RepairOptions {
  /** Whether to rewrite the whole file in the standard layout, which leaves out titles, comments and footers. */
  readonly standard?: boolean;
}

/** A file after repair. */
export interface DocumentRepair<Kind extends CaveDocument = CaveDocument> extends Repair {
  /** The repaired file. It is the one that was given if nothing changed. */
  readonly document: Kind;
  /** The parts of the file that the standard layout left out, in words. Empty unless that layout was asked for. */
  readonly leftOut: readonly string[];
}

/** One typo can hide another, as when a room's broken line is in a file with a mistyped header. */
const MOST_ROUNDS = 5;

const isLayoutNote = ({ code }: Problem): boolean => code === "nonstandard-layout";

/** Applies the reader's own fixes among the chosen problems, and reads the file again, until none is left. */
function mendProblems(start: OpenDocument, isChosen: (problem: Problem) => boolean, changes: Change[]): OpenDocument {
  let document = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const problems = document.reading.problems.filter((problem) => isChosen(problem) && !document.allows(problem.code));
    const mendings = new Map<Problem["mend"], Mending | undefined>();
    for (const problem of problems) {
      const { mendAlike, mend, mended } = problem;
      const chosen = mendAlike ?? mend;
      if (!mendings.has(chosen)) mendings.set(chosen, chosen?.());
      if (mendings.get(chosen) && round === 0 && mended)
        changes.push(changeOf(mended, whyMendingIsUnsafe(document.reading, problem)));
    }
    const edits = [...mendings.values()].flatMap((mending) => mending?.edits ?? []);
    if (edits.length === 0) break;
    document = document.patched(edits);
  }
  return document;
}

/** Rewrites the whole file. Only text has a standard layout, so a correct file in another format is left as it is. */
function rewrite(
  document: OpenDocument,
  cave: Cave,
  changes: Change[],
): Result<{ document: OpenDocument; leftOut: string[] }> {
  const { reading, format } = document;
  const notes = reading.problems
    .filter(isLayoutNote)
    .flatMap(({ rewritten }) => (rewritten ? changeOf(rewritten) : []));
  if (changes.length + notes.length === 0 && !FORMATS[format as Format].isFreeText)
    return ok({ document, leftOut: [] });
  const written = writeLike(cave, rewrittenAs(format as Format), reading);
  if (!written.ok) return written;
  const { text } = written.value;
  const leftOut = [...nameLeftOut(document), ...written.value.leftOut];
  // Letters that are sure to be wrong must not be written down as if they were right.
  const keepsBytes = document.encoding === "unknown";
  if (text === document.text && (keepsBytes || document.encoding === "utf-8")) return ok({ document, leftOut });
  changes.unshift(...notes);
  if (changes.length === 0) changes.push(changeOf("wrote the standard layout"));
  return ok({
    document: keepsBytes ? document.edited([replacing(0, document.text.length, text)]) : document.with(text),
    leftOut,
  });
}

/** The file with the repair edited into it, and its blanks tidied. Each step is read back before it is trusted. */
function editInPlace(document: OpenDocument, repair: DraftRepair, changes: Change[]): Result<OpenDocument> {
  const { patch, passedOver = [] } = document.reading;
  if (!patch) {
    if (changes.length === 0) return ok(document);
    const lost = nameLeftOut(document);
    if (lost.length > 0 || passedOver.length > 0)
      return refuse(
        "would-lose",
        `Cave would have to rewrite this whole file, which would lose ${list(lost)}`,
        "write the repaired cave to another file.",
      );
    const rewritten = rewrite(document, repair.cave, changes);
    return rewritten.ok ? ok(rewritten.value.document) : rewritten;
  }
  const holdsRepair = (next: OpenDocument): boolean =>
    next === document || holdsCave(next.reading.draft, repair.cave, document.format);
  const edits = repair.changes.length > 0 ? patch(repair.revision()) : [];
  const mended = edits && document.patched(edits);
  if (!mended || !holdsRepair(mended))
    return refuse(
      "would-lose",
      "Cave cannot repair this file and keep its layout",
      "write it in the standard layout, or to another file.",
    );
  const tidyings: Change[] = [];
  const tidied = mendProblems(mended, isLayoutNote, tidyings);
  if (tidied !== mended && !holdsRepair(tidied)) return ok(mended);
  changes.push(...tidyings);
  return ok(tidied.encoding.startsWith("utf-16") && !tidied.reading.quote ? tidied.with(tidied.text) : tidied);
}

/** The cave of a faultless file in the standard layout, which needs no second survey, rewrite or check. */
function faultlessCave(document: OpenDocument): Cave | undefined {
  if (!document.reading.isStandard) return undefined;
  const { cave, counts } = document.report;
  return counts.error + counts.warning + counts.note === 0 ? cave : undefined;
}

function repairAsRead(given: OpenDocument, { standard }: RepairOptions): Result<DocumentRepair<OpenDocument>> {
  const faultless = faultlessCave(given);
  if (faultless) {
    const isAsWritten = given.encoding === "utf-8" && given.text === given.file.decoded.text;
    const changes: Change[] = [];
    const kept = standard && !isAsWritten ? rewrite(given, faultless, changes) : ok({ document: given, leftOut: [] });
    return kept.ok ? ok({ ...kept.value, cave: faultless, changes, remaining: [] }) : kept;
  }
  const doubt = given.reading.problems.find(({ code }) => code === "unclear-layout" && !given.allows(code));
  if (doubt) return refuse(doubt.code, doubt.message, doubt.help);
  const changes: Change[] = [];
  const document = mendProblems(given, (problem) => !isLayoutNote(problem), changes);
  const { draft, problems } = document.reading;
  const obstacle = problems.find(({ code }) => UNREADABLE_CODES.includes(code));
  // Lines that Cave cannot read can stay in the file, but the standard layout would lose them.
  if (!draft || (obstacle && standard))
    return refuse("unreadable", obstacle?.message ?? "this is not a cave", obstacle?.help ?? "");

  const repair = repairDraft(draft, document.reading, (code) => document.allows(code));
  const { cave } = repair;
  if (cave.kind === "tunnels" && cave.rooms.length < MIN_ROOMS)
    return refuse("room-count", "the cave has too few rooms to repair", `a cave needs at least ${MIN_ROOMS} rooms.`);
  const all = changes.concat(repair.changes);
  if (standard) {
    const rewritten = rewrite(document, cave, all);
    const remaining = errorsOf(validateCave(cave, { allow: document.options.allow }));
    return rewritten.ok ? ok({ ...rewritten.value, cave, changes: all, remaining }) : rewritten;
  }
  const edited = editInPlace(document, repair, all);
  return edited.ok
    ? ok({ document: edited.value, cave, changes: all, remaining: errorsOf(edited.value.report), leftOut: [] })
    : edited;
}

/**
 * Repairs a file by the fewest edits, and sets its blanks and separators to the standard layout. Titles, comments,
 * footers, line ends and bytes whose encoding is a guess all stay. Each change that is unsafe says why. Refuses a file
 * that does not look like a cave.
 */
export function repairDocument(given: OpenDocument, options: RepairOptions = {}): Result<DocumentRepair<OpenDocument>> {
  const doubt = whyReadingIsUnsafe(given.reading);
  const repair = repairAsRead(given, options);
  if (!repair.ok || !doubt || repair.value.document === given) return repair;
  // Later steps read a file that earlier ones have mended, which may look surer than the user's own.
  const { changes } = repair.value;
  const listed = changes.length > 0 ? changes : [changeOf("tidied the layout")];
  return ok({
    ...repair.value,
    changes: listed.map((change) => ({ ...change, whyUnsafe: change.whyUnsafe ?? doubt })),
  });
}
