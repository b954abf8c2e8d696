import { type Report, validateCave } from "@cave/engine/check";
import { OpenDocument } from "@cave/engine/edit";
import { FORMATS, toJson } from "@cave/engine/formats";
import { type Design, judgedWith, readContent } from "./design.js";
import { documentOf } from "./source.js";

/** A design's problems, and the document that their fixes are edits of. */
export interface Verdict {
  readonly report: Report;
  readonly document: OpenDocument;
  /** Whether the document is the design's source, and not JSON that stands in for its cave. */
  readonly isOfSource: boolean;
}

function verdictOnCave({ cave }: Design): Verdict {
  const document = new OpenDocument(toJson(cave));
  const plain = validateCave(cave);
  if (plain.diagnostics.length === 0) return { report: plain, document, isOfSource: false };
  // The user never sees this document, so its lines mean nothing.
  const diagnostics = document.report.diagnostics.map((diagnostic) => ({ ...diagnostic, line: undefined }));
  return { report: { ...document.report, diagnostics }, document, isOfSource: false };
}

/** Judges a design. Its source is judged as a file, so the header and the typos count. */
export function verdictOn(design: Design): Verdict {
  const { cave, source } = design;
  if (!source) return verdictOnCave(design);
  const document = judgedWith(documentOf(source), cave);
  if (source.isAhead) return { report: readContent(document).report, document, isOfSource: true };
  const { report, reading } = document;
  // Text cannot hold pins, bats or supplies, so their faults show only in the cave. A graph format has no fixes.
  const isCaveAtFault = report.valid
    ? FORMATS[source.format].holds !== "all" && !validateCave(cave).valid
    : report.cave !== undefined && !reading.patch && !validateCave(cave).valid;
  return isCaveAtFault ? verdictOnCave(design) : { report, document, isOfSource: true };
}
