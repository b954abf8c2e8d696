import type { Format } from "../formats/descriptor.js";
import { LineIndex } from "../formats/file/line-index.js";
import { type ReadFile, readFile } from "../formats/read.js";
import type { Reading } from "../formats/reading.js";
import type { About, Cave } from "../model/cave.js";
import { CODES, type Code, type Severity, UNREADABLE_CODES } from "../model/codes.js";
import type { Diagnostic, Mending, Problem } from "../model/diagnostic.js";
import { legibleCave } from "../model/draft.js";
import { type CodeTotal, Findings } from "./findings.js";
import { checkGridCave } from "./grid-check.js";
import { whyMendingIsUnsafe } from "./safety.js";
import { checkTunnelCave } from "./tunnel-rules.js";

/** How strictly a cave is checked. */
export interface ValidateOptions {
  /** Codes to report as notes, besides the cave's own `allow`. `syntax`, `schema` and `too-large` stay errors. */
  readonly allow?: readonly Code[];
  /** Codes to report as errors, even where they are allowed. */
  readonly deny?: readonly Code[];
  /** Whether warnings make a cave invalid too. */
  readonly strict?: boolean;
  /** The most diagnostics to list; all are counted. 10,000 by default. */
  readonly limit?: number;
  /** Whether to work out the diagnostics' `fixes`, which takes time in a large file. True by default. */
  readonly fixes?: boolean;
}

/** The result of checking one cave. */
export interface Report {
  readonly valid: boolean;
  /** The cave, valid or not. Absent when the file cannot be read as one. */
  readonly cave?: Cave;
  /** The format that the file was recognised as. */
  readonly format?: Format;
  /** In file order. Past the limit, errors are listed before warnings and notes. */
  readonly diagnostics: readonly Diagnostic[];
  /** How many findings there are, listed or not. */
  readonly counts: Readonly<Record<Severity, number>>;
}

/** A report as Cave makes it: a valid one always has its `cave`. `Report` itself stays loose, since programs build and extend it. */
export type CheckedReport = Report & ({ readonly valid: true; readonly cave: Cave } | { readonly valid: false });

/** A report with the reading that it came from, for showing source lines and for repair. */
export interface Inspection {
  readonly report: CheckedReport;
  readonly totals: readonly CodeTotal[];
  readonly reading: Reading;
  readonly lines: LineIndex;
}

const DEFAULT_LIMIT = 10_000;

/** Whether the cave or the options allow a code. `deny` overrules both. */
export function isAllowed(code: Code, cave: About | undefined, { allow, deny }: ValidateOptions = {}): boolean {
  return (
    Boolean(allow?.includes(code) || cave?.allow?.includes(code)) &&
    !deny?.includes(code) &&
    !UNREADABLE_CODES.includes(code)
  );
}

/** A reader's problem, whose fix says whether it is safe. */
function withSafety(problem: Problem, reading: Reading): Problem {
  const mend = (): Mending | undefined => {
    const mending = problem.mend?.();
    return mending && { ...mending, whyUnsafe: whyMendingIsUnsafe(reading, problem) };
  };
  return { ...problem, mend };
}

function checkReading(
  reading: Reading,
  options: ValidateOptions,
  file?: ReadFile,
  lines?: LineIndex,
): Pick<Inspection, "report" | "totals"> {
  // A file with no cave in it must keep its error, whatever is allowed.
  const allowed = reading.draft ? CODES.filter((code) => isAllowed(code, reading.draft, options)) : [];
  const findings = new Findings(allowed, options.limit ?? DEFAULT_LIMIT, options.deny);
  // If the file may not be a cave at all, its other faults would only confuse.
  const doubt = reading.problems.find(({ code }) => code === "unclear-layout" && !findings.allows(code));
  const draft = doubt ? undefined : reading.draft;
  if (draft?.kind === "grid") checkGridCave(draft, reading, findings);
  else if (draft) checkTunnelCave(draft, reading, findings);
  for (const problem of doubt ? [doubt] : reading.problems)
    findings.add(problem.code, () => withSafety(problem, reading));
  const { counts } = findings;
  const isReadable = draft && !UNREADABLE_CODES.some((code) => findings.has(code));
  const format = reading.format ?? file?.format;
  const cave = isReadable && legibleCave(draft);
  const passes = counts.error === 0 && !(options.strict && counts.warning > 0);
  const report: CheckedReport = {
    ...(cave && passes ? { valid: true, cave } : { valid: false, ...(cave && { cave }) }),
    ...(format && { format }),
    diagnostics: findings.toDiagnostics(reading, lines, options.fixes === false ? undefined : file?.decoded),
    counts,
  };
  return { report, totals: findings.totals };
}

/** Checks each cave in a file that has been read. */
export function* inspect(file: ReadFile, options: ValidateOptions = {}): Generator<Inspection> {
  const lines = new LineIndex(file.decoded.text);
  for (const reading of file.readings()) yield { ...checkReading(reading, options, file, lines), reading, lines };
}

/** Reads and checks a cave in any format, from a file's bytes or text. Bad input gives diagnostics, never a throw. */
export function readCave(input: string | Uint8Array, options: ValidateOptions = {}): CheckedReport {
  const [first] = readCaves(input, options);
  return first;
}

/** Like `readCave`, for each cave in a file. A graph6 or sparse6 file may hold many, and `readCave` takes the first. */
export function* readCaves(input: string | Uint8Array, options: ValidateOptions = {}): Generator<CheckedReport> {
  for (const { report } of inspect(readFile(input), options)) yield report;
}

/** Checks a cave that a program holds. The diagnostics name rooms but no lines. */
export function validateCave(cave: Cave, options: ValidateOptions = {}): CheckedReport {
  return checkReading({ draft: cave, problems: [] }, options).report;
}
