import type { Location, Report } from "@cave/engine";
import type { Inspection } from "@cave/engine/validate/validate";

/** The ways in which `cave validate` can report. */
export const REPORT_FORMATS = ["pretty", "short", "json", "github", "sarif"] as const;

/** A way to report. */
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** One cave that was checked. */
export interface Checked extends Inspection {
  /** The path as the user gave it, or "-". */
  readonly path: string;
  /** The path as messages name it. */
  readonly name: string;
}

/** Writes verdicts to standard output as they come, so that a large folder needs no more memory than one file. */
export interface Reporter {
  /** The most diagnostics that it lists for one cave. */
  readonly limit?: number;
  add(checked: Checked): void;
  finish?(): void;
}

/** "mine.txt:8:7", which editors and terminals turn into a link. */
export function placeOf(name: string, { line, column }: Location): string {
  return `${name}:${line}:${column}`;
}

/** How many findings were counted but not listed. */
export function omittedFrom({ counts, diagnostics }: Report): number {
  return counts.error + counts.warning + counts.note - diagnostics.length;
}
