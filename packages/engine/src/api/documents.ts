// The public functions that hold a file whole, and change it by edits.

import { EXPLANATIONS, type Explanation } from "../check/explanations.js";
import type { ValidateOptions } from "../check/validate.js";
import type { CaveDocument } from "../edit/open-document.js";
import * as documents from "../edit/open-document.js";
import type { DocumentRepair, RepairOptions } from "../edit/repair-document.js";
import * as repairing from "../edit/repair-document.js";
import type { Revised } from "../edit/revise-document.js";
import * as revising from "../edit/revise-document.js";
import { refusedFile } from "../formats/read.js";
import type { Cave } from "../model/cave.js";
import { CODES, type Code, SEVERITIES, type Severity } from "../model/codes.js";
import { type OrEmpty, ok, type Result, refuse } from "../model/result.js";
import type { TextEdit } from "../model/text-edits.js";
import { andThen, asOptions, checkArgument } from "./arguments.js";
import { asCave } from "./cave-argument.js";
import { asContent, asValidateOptions, type FileContent } from "./files.js";

/** A rule: its stable code, its usual severity, and its explanation. */
export interface CodeInfo extends Explanation {
  readonly severity: Severity;
  readonly code: Code;
}

function asDocument(given: unknown): Result<documents.OpenDocument> {
  if (documents.OpenDocument.is(given)) return ok(given);
  return refuse("bad-request", "document must be what `readDocument` returned", "pass the file's content to it first.");
}

/** Reads and checks a file in any format, and keeps every byte of it. Bad input gives diagnostics, never a throw. */
export function readDocument(input: FileContent, options?: ValidateOptions): CaveDocument {
  const read = andThen(asContent(input), (content) =>
    andThen(asValidateOptions(options), (chosen) => ok(documents.readDocument(content, chosen))),
  );
  return read.ok ? read.value : new documents.OpenDocument(refusedFile("schema", read.error));
}

/** A document's bytes: exactly those that were read, apart from any edits. */
export function printDocument(document: CaveDocument): OrEmpty<Uint8Array> {
  const given = asDocument(document);
  return given.ok ? given.value.bytes() : Object.assign(new Uint8Array(), { error: given.error });
}

/** The document after edits of its text, such as those of a fix. Refuses edits that overlap or lie outside it. */
export function applyEdits(document: CaveDocument, edits: readonly TextEdit[]): Result<CaveDocument> {
  const error = checkArgument("edits", edits, "textEdits");
  return andThen(asDocument(document), (given) => (error ? { ok: false, error } : documents.applyEdits(given, edits)));
}

/** Edits a file so that it holds a changed cave, as far as its format can. Only the lines of what changed are touched. */
export function reviseDocument(document: CaveDocument, cave: Cave): Result<Revised> {
  return andThen(asDocument(document), (given) =>
    andThen(asCave(cave), (changed) => revising.reviseDocument(given, changed)),
  );
}

/** Repairs a file by the fewest edits, and keeps its titles, comments and line ends. Refuses an unclear layout. */
export function repairDocument(document: CaveDocument, options?: RepairOptions): Result<DocumentRepair> {
  return andThen(asDocument(document), (given) =>
    andThen(asOptions("options", options, "repairOptions"), (chosen) => repairing.repairDocument(given, chosen)),
  );
}

/** Every diagnostic code, with a bad and a good example. Later releases may add to them. */
export function listCodes(): CodeInfo[] {
  return CODES.map((code) => ({ code, severity: SEVERITIES[code], ...EXPLANATIONS[code] }));
}
