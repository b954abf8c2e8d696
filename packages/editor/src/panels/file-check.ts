// The editor knows more than a file can hold, such as which problems are kept on purpose. This checks the file alone.
import type { Diagnostic } from "@cave/engine/model";
import { computed } from "@preact/signals";
import { sourceIn } from "../state/design.js";
import { cave, design, report } from "../state/editor.js";
import { documentOf } from "../state/source.js";
import { origin } from "../storage/origins.js";

/** What Save would write. It is left out if there is no problem for it to have. */
const file = computed(() => {
  const isFaultless = report.value.diagnostics.length === 0 && !cave.value.allow?.length && !design.value.file;
  return isFaultless ? undefined : sourceIn(design.value, origin.value.format);
});

/** Dragging a room changes the design but not this, so the file is not checked again. */
const text = computed(() => file.value?.text);

const fileReport = computed(() => {
  const source = text.value === undefined ? undefined : file.peek();
  // A document that came from a fix still has the editor's allowed codes among its options.
  return source && documentOf(source).allowing([]).report;
});

/** The first error in the file that Save writes. */
export const fileError = computed(() => fileReport.value?.diagnostics.find(({ severity }) => severity === "error"));

/** Whether `cave validate` would reject the file that Save writes. */
export const wouldNotPass = computed(() => fileReport.value?.valid === false);

/** A problem's line in Source. A cave that came from no text has the lines of the file that Save would write. */
export function lineOf({ line, code, message }: Diagnostic): number | undefined {
  if (line !== undefined || design.value.source) return line;
  return fileReport.value?.diagnostics.find((each) => each.code === code && each.message === message)?.line;
}
