import type { Cave, Result } from "@cave/engine/model";
import { list } from "@cave/engine/wording";
import { batch, computed, signal } from "@preact/signals";
import { type Design, EMPTY_CAVE, edited, withinLimit } from "./design.js";
import { type History, record, redo, startHistory, undo } from "./history.js";
import { notice, notify, sentences } from "./notices.js";
import { verdictOn } from "./verdict.js";

export const history = signal<History<Design>>(startHistory({ work: "", cave: EMPTY_CAVE }));
export const design = computed(() => history.value.present);
export const work = computed(() => design.value.work);
export const cave = computed(() => design.value.cave);
export const verdict = computed(() => verdictOn(design.value));
export const report = computed(() => verdict.value.report);

/** Takes a step that can be undone. Steps of the same `run` merge into one. */
export function commit(next: Design, run?: string): void {
  // News of the last step, such as "Saved", no longer holds after the next.
  if (notice.value && !notice.value.isError) notice.value = undefined;
  history.value = record(history.value, next, run);
}

/** Ends the current run of small edits, so that the next is a step of its own. */
export function endRun(): void {
  history.value = { ...history.value, run: undefined };
}

/** Takes back a run of small edits that is still under way, and leaves no step of it. */
export function withdrawRun(run: string): void {
  if (history.value.run === run) history.value = { ...undo(history.value), future: [] };
}

function commitEdit(changed: Cave, run?: string): void {
  const [before, next] = [design.value.source, edited(design.value, changed)];
  commit(next, run);
  const leftOut = next.source !== before && next.source?.leftOut;
  if (!leftOut) return;
  const text = `This edit wrote the file afresh, without ${list(leftOut)}.`;
  notify({ text, offer: { label: "Undo it", run: stepBack } });
}

/** Makes an edited cave the present, or shows why the edit was refused. Returns whether it was made. */
export function applyEdit(outcome: Cave | Result<Cave>, options: { run?: string; andThen?: () => void } = {}): boolean {
  if (design.value.source?.isAhead) {
    const discard = (): void => commit({ ...design.value, source: undefined });
    notify({
      text: "The source text cannot be read, so the map is behind it. Mend the text first.",
      offer: { label: "Discard the text", run: discard },
    });
    return false;
  }
  const result = "ok" in outcome ? outcome : withinLimit(outcome);
  const checked = result.ok ? withinLimit(result.value) : result;
  if (!checked.ok) notify({ text: sentences(checked.error) });
  else {
    batch(() => {
      if (checked.value !== cave.value) commitEdit(checked.value, options.run);
      options.andThen?.();
    });
  }
  return checked.ok;
}

export function stepBack(): void {
  history.value = undo(history.value);
}

export function stepForward(): void {
  history.value = redo(history.value);
}
