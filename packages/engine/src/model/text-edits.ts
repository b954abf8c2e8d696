/** A stretch of a file's text. */
export interface Span {
  readonly offset: number;
  readonly length: number;
}

/** Replaces a stretch of a document's text. Offsets are in UTF-16 units, and refer to the text before any edit. */
export interface TextEdit {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

/** One way to fix a diagnostic. Its edits are in order, and neither overlap nor touch. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** Whether the rest of the file is evidence for it. Every fix that Cave gives has this. */
  readonly safe?: boolean;
  /** Why it is a guess, if it is not safe. */
  readonly whyUnsafe?: string;
}

const SPLICE_BATCH = 1000;

/** The offset just past a span. */
export function endOf(span: Span): number {
  return span.offset + span.length;
}

/** The text of a span. */
export function textOf(text: string, span: Span): string {
  return text.slice(span.offset, endOf(span));
}

/** The edit that puts `text` in the place of what lies between two offsets. */
export function replacing(start: number, end: number, text: string): TextEdit {
  return { offset: start, length: end - start, text };
}

function isWordPart(text: string, index: number): boolean {
  return /[\w\ud800-\udfff]/.test(text[index] ?? "");
}

/** The edit without the whole words at its ends that it would leave as they are. None if it changes nothing. */
export function narrowed(text: string, edit: TextEdit): TextEdit[] {
  const [old, fresh] = [textOf(text, edit), edit.text];
  if (old === fresh) return [];
  const shorter = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < shorter && old[head] === fresh[head]) head++;
  if (isWordPart(old, head) || isWordPart(fresh, head)) while (isWordPart(old, head - 1)) head--;
  let tail = 0;
  while (tail < shorter - head && old[old.length - 1 - tail] === fresh[fresh.length - 1 - tail]) tail++;
  const [oldEnd, freshEnd] = [old.length - tail, fresh.length - tail];
  if ((oldEnd > head && isWordPart(old, oldEnd - 1)) || (freshEnd > head && isWordPart(fresh, freshEnd - 1)))
    while (tail > 0 && isWordPart(old, old.length - tail)) tail--;
  return [replacing(edit.offset + head, endOf(edit) - tail, fresh.slice(head, fresh.length - tail))];
}

/** The edits in order of place, with those that touch made one. Insertions at one place keep their order. */
export function inOrder(edits: readonly TextEdit[]): TextEdit[] {
  const merged: TextEdit[] = [];
  for (const edit of edits.toSorted((first, second) => first.offset - second.offset || first.length - second.length)) {
    const last = merged.at(-1);
    if (!last || endOf(last) !== edit.offset) merged.push(edit);
    else merged[merged.length - 1] = replacing(last.offset, endOf(edit), last.text + edit.text);
  }
  return merged;
}

/** Whether edits that are in order lie within a text of this length, and clear of each other. */
export function fitWithin(edits: readonly TextEdit[], length: number): boolean {
  return edits.every(
    (edit, index) =>
      edit.offset >= (index > 0 ? endOf(edits[index - 1]) : 0) && edit.length >= 0 && endOf(edit) <= length,
  );
}

/** The text after edits that are in order. */
export function spliced(text: string, edits: readonly TextEdit[]): string {
  // Joining a batch at a time frees the small strings early, which matters with millions of edits.
  let result = "";
  let from = 0;
  for (let first = 0; first < edits.length; first += SPLICE_BATCH) {
    const parts: string[] = [];
    for (const edit of edits.slice(first, first + SPLICE_BATCH)) {
      parts.push(text.slice(from, edit.offset), edit.text);
      from = endOf(edit);
    }
    result += parts.join("");
  }
  return result + text.slice(from);
}
