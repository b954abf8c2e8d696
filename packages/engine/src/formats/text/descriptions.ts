import { plainLine } from "../../wording/plain-text.js";
import { type Dialect, undoDialect } from "./dialect.js";
import type { LayoutNotes } from "./layout-notes.js";
import { isComment, isEmptyRow, type Line } from "./lines.js";

/** What a description is read with. */
export interface DescriptionContext {
  readonly text: string;
  readonly dialect: Dialect;
  readonly notes: LayoutNotes;
}

/** The words of a line from `start` on, as plain text. */
export function readWords({ text, dialect, notes }: DescriptionContext, line: Line, start = line.start): string {
  const raw = undoDialect(text.slice(start, line.end), dialect);
  const words = plainLine(raw);
  if (words !== raw && words !== raw.trim()) notes.add("control characters, which are dropped", line);
  return words;
}

/** Of the lines between two rooms, those that describe the first. Comments and footers are noted and dropped. */
export function describingLines(
  { text, dialect, notes }: DescriptionContext,
  between: readonly Line[],
  room: { readonly isDescribed: boolean; readonly isLast: boolean },
): readonly Line[] {
  if (between.length + Number(room.isDescribed) < 2 && dialect.cellSeparator === undefined) return between;
  const filled = between.filter((line) => !isEmptyRow(line));
  const kept = filled.filter((line) => !isComment(text, line));
  // A description may itself begin with "#".
  if (kept.length === 0 && filled.length > 0 && !room.isDescribed) kept.push(filled[0]);
  const comment = filled.find((line) => isComment(text, line) && line !== kept[0]);
  if (comment) notes.add("comments, which are skipped", comment);
  if (!room.isLast) return kept;

  const usualGap = room.isDescribed ? 0 : kept[0]?.blanksAbove;
  const footer = kept.findIndex((line) => line.blanksAbove > usualGap);
  if (footer < 0) return kept;
  notes.add("text after the last room, which is skipped", kept[footer]);
  return kept.slice(0, footer);
}
