import { type Code, SEVERITIES, type Severity, UNREADABLE_CODES } from "../document/codes.js";
import type { Diagnostic, Finding, Location, Place, Problem } from "../document/diagnostic.js";
import type { LineIndex } from "../document/line-index.js";
import type { Reading } from "../formats/reading.js";

const RANK: Readonly<Record<Severity, number>> = { error: 0, warning: 1, note: 2 };

function byPlace(first: Location, second: Location): number {
  return (first.line ?? 0) - (second.line ?? 0) || (first.column ?? 0) - (second.column ?? 0);
}

/** Counts every finding but words only those that may be listed, so a file full of errors stays cheap. */
export class Findings {
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, note: 0 };
  private readonly kept = new Map<Code, Problem[]>();

  constructor(
    private readonly allowed: readonly Code[],
    private readonly limit: number,
  ) {}

  /** Whether the user has turned this code into a note. */
  allows(code: Code): boolean {
    return this.allowed.includes(code) && !UNREADABLE_CODES.includes(code);
  }

  get allowsAny(): boolean {
    return this.allowed.length > 0;
  }

  has(code: Code): boolean {
    return this.kept.has(code);
  }

  add(code: Code, describe: () => Finding): void {
    this.counts[this.severityOf(code)]++;
    const kept = this.kept.get(code) ?? [];
    if (kept.length === 0) this.kept.set(code, kept);
    if (kept.length < this.limit) kept.push({ ...describe(), code });
  }

  private severityOf(code: Code): Severity {
    return this.allows(code) ? "note" : SEVERITIES[code];
  }

  /** The findings in file order. When there are more than the limit, the gravest are listed. */
  toDiagnostics(reading: Reading, lines?: LineIndex): Diagnostic[] {
    const locate = (place: Place = []): Location => {
      if (!lines) return {};
      const span = "offset" in place ? place : reading.spanOf?.(place);
      return lines.locate(span ?? { offset: 0, length: 0 });
    };
    const all = [...this.kept.values()].flat().map(
      ({ code, message, help, at, label, rooms = [], cells, related = [] }): Diagnostic => ({
        code,
        severity: this.severityOf(code),
        message,
        help,
        ...locate(at),
        ...(label && { label }),
        rooms,
        ...(cells && { cells }),
        related: related.map((other) => ({ message: other.message, ...locate(other.at) })),
      }),
    );
    all.sort((first, second) => RANK[first.severity] - RANK[second.severity] || byPlace(first, second));
    return all.slice(0, this.limit).sort(byPlace);
  }
}
