// The public functions that hold a file whole, and change it by edits.

import type { ValidateOptions } from "../check/validate.js";
import type { CaveDocument } from "../edit/open-document.js";
import * as documents from "../edit/open-document.js";
import type { DocumentRepair, RepairOptions } from "../edit/repair-document.js";
import * as repairing from "../edit/repair-document.js";
import type { Revised } from "../edit/revise-document.js";
import * as revising from "../edit/revise-document.js";
import { refusedFile } from "../formats/read.js";
import type { Cave } from "../model/cave.js";
import { CODE_TABLE, CODES, type Code, type Explanation } from "../model/codes.js";
import { ok, type Result, refuse } from "../model/result.js";
import type { TextEdit } from "../model/text-edits.js";
import { admitCave } from "./admit-cave.js";
import { amount, andThen, faultIn, flag, listOf, type OrEmpty, optional, record, settings, text } from "./checks.js";
import { admitContent, admitJudging, type FileContent } from "./files.js";

/** A rule: its stable code, its usual severity, and its explanation. */
export interface CodeInfo extends Explanation {
  readonly code: Code;
}

const editList = listOf(record({ offset: amount, length: amount, text }));
const repairOptions = settings<RepairOptions>("options", { standard: optional(flag) });

function admitDocument(given: unknown): Result<documents.OpenDocument> {
  if (documents.OpenDocument.is(given)) return ok(given);
  return refuse("bad-request", "document must be what `readDocument` returned", "pass the file's content to it first.");
}

/** Reads and checks a file in any format, and keeps every byte of it. Bad input gives diagnostics, never a throw. */
export function readDocument(input: FileContent, options?: ValidateOptions): CaveDocument {
  const read = andThen(admitContent(input), (content) =>
    andThen(admitJudging(options), (chosen) => ok(documents.readDocument(content, chosen))),
  );
  return read.ok ? read.value : new documents.OpenDocument(refusedFile("schema", read.error));
}

/** A document's bytes: exactly those that were read, apart from any edits. */
export function printDocument(document: CaveDocument): OrEmpty<Uint8Array> {
  const given = admitDocument(document);
  return given.ok ? given.value.bytes() : Object.assign(new Uint8Array(), { error: given.error });
}

/** The document after edits of its text, such as those of a fix. Refuses edits that overlap or lie outside it. */
export function applyEdits(document: CaveDocument, edits: readonly TextEdit[]): Result<CaveDocument> {
  const error = faultIn("edits", edits, editList);
  return andThen(admitDocument(document), (given) =>
    error ? { ok: false, error } : documents.applyEdits(given, edits),
  );
}

/** Edits a file so that it holds a changed cave, as far as its format can. Only the lines of what changed are touched. */
export function reviseDocument(document: CaveDocument, cave: Cave): Result<Revised> {
  return andThen(admitDocument(document), (given) =>
    andThen(admitCave(cave), (changed) => revising.reviseDocument(given, changed)),
  );
}

/** Repairs a file by the fewest edits, and keeps its titles, comments and line ends. Refuses a doubtful reading. */
export function repairDocument(document: CaveDocument, options?: RepairOptions): Result<DocumentRepair> {
  return andThen(admitDocument(document), (given) =>
    andThen(repairOptions(options), (chosen) => repairing.repairDocument(given, chosen)),
  );
}

/** Every diagnostic code, with a bad and a good example. Later releases may add to them. */
export function listCodes(): CodeInfo[] {
  return CODES.map((code) => {
    const { canBeIntended: _, ...explanation } = CODE_TABLE[code];
    return { code, ...explanation };
  });
}
