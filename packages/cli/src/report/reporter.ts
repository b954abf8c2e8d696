import type { Skipped } from "@cave/classroom/hand-ins";
import type { Inspection, Report } from "@cave/engine/check";
import { type Location, summarise, summariseFaults } from "@cave/engine/model";
import { type Painter, terminalSafe } from "../terminal/text.js";

/** The ways in which `cave validate` can report. */
export const REPORT_FORMATS = ["pretty", "short", "json", "csv", "github", "sarif"] as const;

/** A way to report. */
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** One cave that was checked. */
export interface Checked extends Inspection {
  /** The path as the user gave it, or "-". */
  readonly path: string;
  /** The path as messages name it. */
  readonly name: string;
  /** The text that the offsets of fixes count in, with any byte-order mark and CRs. */
  readonly wholeText?: string;
  readonly student?: string;
}

/** Writes results to standard output as they come, so that a large folder needs no more memory than one file. */
export interface Reporter {
  /** The most diagnostics that it lists for one cave. */
  readonly limit?: number;
  add(checked: Checked): void;
  skip?(skipped: Skipped, student?: string): void;
  /** Called for a path that could not be read. The error also goes to standard error. */
  fail?(path: string, failure: { readonly message: string; readonly help?: string }, student?: string): void;
  finish?(): void | Promise<void>;
}

/** "mine.txt:8:7", which editors and terminals turn into a link. */
export function placeOf(name: string, { line, column }: Location): string {
  return `${name}:${line}:${column}`;
}

/** How many problems were counted but not listed. */
export function omittedFrom({ counts, diagnostics }: Report): number {
  return counts.error + counts.warning + counts.note - diagnostics.length;
}

/** The one line that sums up a cave: what it holds if it is valid, and otherwise how much is wrong. */
export function verdictLine({ name: file, report, reading }: Checked, paint: Painter): string {
  const name = reading.ordinal ? `${file} #${reading.ordinal}` : file;
  const { valid, cave, counts } = report;
  const faults = summariseFaults(counts);
  if (!valid || !cave) return `${terminalSafe(name)}: ${paint("error", faults)}`;
  return `${terminalSafe(name)}: ${paint("good", "valid")} (${summarise(cave)}${faults && `; ${faults}`})`;
}
