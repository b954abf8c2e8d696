import type { Decoded } from "../formats/file/decode.js";
import type { LineIndex } from "../formats/file/line-index.js";
import type { Reading } from "../formats/reading.js";
import type { Revision } from "../formats/revision.js";
import { type Code, SEVERITIES, type Severity } from "../model/codes.js";
import type { Diagnostic, Finding, Location, Place, Problem } from "../model/diagnostic.js";
import { whyReadingIsUnsafe } from "./safety.js";

/** The most rooms that one diagnostic lists in its `rooms`. */
export const MOST_ROOMS_NAMED = 1000;

const RANK: Readonly<Record<Severity, number>> = { error: 0, warning: 1, note: 2 };

const ALLOWED_HELP = "this is allowed, so nothing needs changing.";

function byPlace(first: Location, second: Location): number {
  return (first.line ?? 0) - (second.line ?? 0) || (first.column ?? 0) - (second.column ?? 0);
}

const LONGEST_QUOTE = 60;

/** Word shows no line numbers, so a finding there says which line it means. */
function quoteOfLine(lines: LineIndex | undefined, { line }: Location): string {
  const text = line && lines?.lineText(line).trim().replace(/\s+/g, " ");
  if (!text) return "";
  return `, in the line "${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** How many findings a cave has under one code, listed or not. */
export interface CodeTotal {
  readonly code: Code;
  readonly severity: Severity;
  readonly findings: number;
}

/** Counts every finding, but builds the messages of only those that may be listed, so a file full of errors stays cheap. */
export class Findings {
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, note: 0 };
  private readonly kept = new Map<Code, Problem[]>();
  private readonly found = new Map<Code, number>();
  private readonly explained = new Set<Code>();

  constructor(
    private readonly allowed: readonly Code[],
    private readonly limit: number,
    private readonly denied: readonly Code[] = [],
  ) {}

  /** Whether the user has turned this code into a note. */
  allows(code: Code): boolean {
    return this.allowed.includes(code);
  }

  get allowsAny(): boolean {
    return this.allowed.length > 0;
  }

  has(code: Code): boolean {
    return this.kept.has(code);
  }

  add(code: Code, describe: () => Finding): void {
    if (this.explained.has(code)) return;
    this.counts[this.severityOf(code)]++;
    this.found.set(code, (this.found.get(code) ?? 0) + 1);
    const kept = this.kept.get(code) ?? [];
    if (kept.length === 0) this.kept.set(code, kept);
    if (kept.length < this.limit) kept.push({ ...describe(), code });
  }

  /** Adds one finding that stands for all later ones with its code, or with the code of one of its effects. */
  addCause(code: Code, finding: Finding, effects: readonly Code[]): void {
    this.add(code, () => finding);
    for (const each of [code, ...effects]) this.explained.add(each);
  }

  /** The most severe codes come first. */
  get totals(): CodeTotal[] {
    return [...this.found]
      .map(([code, findings]) => ({ code, severity: this.severityOf(code), findings }))
      .sort((first, second) => RANK[first.severity] - RANK[second.severity]);
  }

  private severityOf(code: Code): Severity {
    if (this.denied.includes(code)) return "error";
    return this.allows(code) ? "note" : SEVERITIES[code];
  }

  /** The findings in file order, with fixes if `file` is given. When there are too many, the most severe are listed. */
  toDiagnostics(reading: Reading, lines?: LineIndex, file?: Decoded): Diagnostic[] {
    const locate = (place: Place = []): Location => {
      if (!lines) return {};
      const span = "offset" in place ? place : reading.spanOf?.(place);
      return lines.locate(span ?? { offset: 0, length: 0 });
    };
    const fixesOf = ({ code, mend }: Problem): Pick<Diagnostic, "fixes"> => {
      const mending = file && !this.allows(code) ? mend?.() : undefined;
      if (!file || !mending?.edits.length) return {};
      const { title, edits, whyUnsafe = whyReadingIsUnsafe(reading) } = mending;
      return {
        fixes: [{ title, edits: file.toEditsOfWhole(edits), safe: !whyUnsafe, ...(whyUnsafe && { whyUnsafe }) }],
      };
    };
    const all = [...this.kept.values()]
      .flat()
      .map((problem) => ({ problem, severity: this.severityOf(problem.code), place: locate(problem.at) }));
    all.sort((first, second) => RANK[first.severity] - RANK[second.severity] || byPlace(first.place, second.place));
    return all
      .slice(0, this.limit)
      .sort((first, second) => byPlace(first.place, second.place))
      .map(({ problem, severity, place }): Diagnostic => {
        const { code, message, help, label, rooms = [], cells, related = [], mayBeIntended } = problem;
        return {
          code,
          severity,
          message: (reading.isFromWord || reading.page) && problem.at ? message + quoteOfLine(lines, place) : message,
          help: this.allows(code) ? ALLOWED_HELP : help,
          ...place,
          ...(label && { label }),
          rooms,
          ...(cells && { cells }),
          related: related.map((other) => ({ message: other.message, ...locate(other.at) })),
          ...(mayBeIntended && { mayBeIntended }),
          ...fixesOf(problem),
        };
      });
  }
}

/** A finding's `mend`, for a revision of the draft. It gives nothing in a format that cannot be edited in place. */
export function mending(
  { patch }: Reading,
  title: string,
  revise: () => Revision,
  whyUnsafe?: () => string | undefined,
): Finding["mend"] {
  return () => {
    const edits = patch?.(revise());
    return edits && { title, edits, whyUnsafe: whyUnsafe?.() };
  };
}
