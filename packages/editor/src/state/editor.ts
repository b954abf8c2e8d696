import { type Report, validateCave } from "@cave/engine/check";
import { OpenDocument } from "@cave/engine/edit";
import { FORMATS, toJson } from "@cave/engine/formats";
import type { Cave, Result } from "@cave/engine/model";
import { withinLimit } from "@cave/engine/model";
import { list } from "@cave/engine/wording";
import { batch, computed, signal } from "@preact/signals";
import { type Design, EMPTY_CAVE, edited, readContent, refuseLetters, withCodesAllowed } from "./design.js";
import { type History, record, redo, startHistory, undo } from "./history.js";
import { notice, notify, sentences } from "./screen.js";
import { documentOf } from "./source.js";

/** A design's problems, and the document that their fixes are edits of. */
export interface DesignCheck {
  readonly report: Report;
  readonly document: OpenDocument;
  /** Whether the document is the design's source, and not JSON written from its cave. */
  readonly isOfSource: boolean;
}

function checkCaveAlone({ cave }: Design): DesignCheck {
  const document = new OpenDocument(toJson(cave));
  const plain = validateCave(cave);
  if (plain.diagnostics.length === 0) return { report: plain, document, isOfSource: false };
  // The user never sees this document, so its lines mean nothing.
  const diagnostics = document.report.diagnostics.map((diagnostic) => ({ ...diagnostic, line: undefined }));
  return { report: { ...document.report, diagnostics }, document, isOfSource: false };
}

/** Validates a design. Its source is validated as a file, so a wrong header and typos are reported too. */
export function checkDesign(design: Design): DesignCheck {
  const { cave, source } = design;
  if (!source) return checkCaveAlone(design);
  const document = withCodesAllowed(documentOf(source), cave);
  if (source.isAhead) return { report: readContent(document).report, document, isOfSource: true };
  const { report, reading } = document;
  // Text cannot hold pins, bats or supplies, so their faults show only in the cave. A graph format has no fixes.
  const isCaveAtFault = report.valid
    ? FORMATS[source.format].holds !== "all" && !validateCave(cave).valid
    : report.cave !== undefined && !reading.patch && !validateCave(cave).valid;
  return isCaveAtFault ? checkCaveAlone(design) : { report, document, isOfSource: true };
}

export const history = signal<History<Design>>(startHistory({ work: "", cave: EMPTY_CAVE }));
export const design = computed(() => history.value.present);
export const work = computed(() => design.value.work);
export const cave = computed(() => design.value.cave);
export const designCheck = computed(() => checkDesign(design.value));
export const report = computed(() => designCheck.value.report);

/** Records an undo step. Consecutive edits with the same `run` name, such as typing, become one step. */
export function commit(next: Design, run?: string): void {
  // A message such as "Saved" is out of date after another edit.
  if (notice.value && !notice.value.isError && !notice.value.outlastsEdits) notice.value = undefined;
  history.value = record(history.value, next, run);
}

/** Ends the current run of small edits, so that the next is a step of its own. */
export function endRun(): void {
  history.value = { ...history.value, run: undefined };
}

/** Cancels the current run of small edits, and leaves Undo and Redo as they were before it. */
export function withdrawRun(run: string): void {
  const { futureBeforeRun: future = [] } = history.value;
  if (history.value.run === run) history.value = { ...undo(history.value), future };
}

function commitEdit(changed: Cave, run?: string): void {
  const [before, next] = [design.value.source, edited(design.value, changed)];
  commit(next, run);
  const leftOut = next.source !== before && next.source?.leftOut;
  if (!leftOut) return;
  const text = `This edit rewrote the whole file, and left out ${list(leftOut)}.`;
  notify({ text, offer: { label: "Undo it", run: stepBack } });
}

/** Applies an edited cave, or shows why the edit was refused. Returns whether it was applied. */
export function applyEdit(outcome: Cave | Result<Cave>, options: { run?: string; andThen?: () => void } = {}): boolean {
  if (design.value.source?.isAhead) {
    const discard = (): void => commit({ ...design.value, source: undefined });
    notify({
      text: "The map cannot be edited while the text in Source cannot be read. Fix the text first.",
      offer: { label: "Discard the text", run: discard },
    });
    return false;
  }
  const result = "ok" in outcome ? outcome : withinLimit(outcome);
  const checked = result.ok ? (refuseLetters(design.value, result.value) ?? withinLimit(result.value)) : result;
  if (!checked.ok) notify({ text: sentences(checked.error) });
  else {
    batch(() => {
      if (checked.value !== cave.value) commitEdit(checked.value, options.run);
      options.andThen?.();
    });
  }
  return checked.ok;
}

/** Undo. */
export function stepBack(): void {
  history.value = undo(history.value);
}

/** Redo. */
export function stepForward(): void {
  history.value = redo(history.value);
}
