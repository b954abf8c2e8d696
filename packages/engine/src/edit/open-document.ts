import { type Inspection, inspect, isAllowed, type Report, type ValidateOptions } from "../check/validate.js";
import type { Format } from "../formats/descriptor.js";
import type { Encoding } from "../formats/file/encoding.js";
import { LineIndex } from "../formats/file/line-index.js";
import { type ReadFile, readFile } from "../formats/read.js";
import type { Part, Reading, Role } from "../formats/reading.js";
import { CODES, type Code } from "../model/codes.js";
import type { Draft } from "../model/draft.js";
import { ok, type Result, refuse } from "../model/result.js";
import { fitWithin, inOrder, type TextEdit, textOf } from "../model/text-edits.js";

/** A line of a document with its line end. The lines' texts, joined, are the document's text. */
export interface DocumentLine {
  readonly text: string;
  /** What the line is for. One that holds several things has the role of the first. */
  readonly role: Role;
}

/** A file, whole: its bytes, what each line is for, and the report on its cave. It never changes. */
export interface CaveDocument {
  /** The decoded text, with its own line ends and any byte-order mark. The offsets of edits count in this. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly format?: Format;
  readonly lines: readonly DocumentLine[];
  /** As much of the cave as can be read, even where the report has none. */
  readonly draft?: Draft;
  readonly report: Report;
}

const ASIDES: Readonly<Partial<Record<Role, string>>> = {
  title: "the title",
  comment: "the comment",
  footer: "the footer",
  unplaced: "the text",
};

/** A document as the engine and the front ends hold it. Nothing is read or checked until it is asked for. */
export class OpenDocument implements CaveDocument {
  #input: string | Uint8Array | ReadFile;
  #reading?: Reading;
  #inspection?: Inspection;
  #lines?: DocumentLine[];

  /** Of a file with several caves it holds the first, unless it is given another's reading. */
  constructor(
    input: string | Uint8Array | ReadFile,
    readonly options: ValidateOptions = {},
    reading?: Reading,
  ) {
    this.#input = input;
    this.#reading = reading;
  }

  static is(value: unknown): value is OpenDocument {
    return typeof value === "object" && value !== null && #input in value;
  }

  get file(): ReadFile {
    if (typeof this.#input === "string" || !("decoded" in this.#input)) this.#input = readFile(this.#input);
    return this.#input;
  }

  get reading(): Reading {
    if (!this.#reading) [this.#reading] = this.file.readings();
    return this.#reading as Reading;
  }

  get inspection(): Inspection {
    if (!this.#inspection) [this.#inspection] = inspect({ ...this.file, readings: () => [this.reading] }, this.options);
    return this.#inspection as Inspection;
  }

  get text(): string {
    return typeof this.#input === "string" ? this.#input : this.file.decoded.whole;
  }

  get encoding(): Encoding {
    return typeof this.#input === "string" ? "utf-8" : this.file.decoded.encoding;
  }

  get format(): Format | undefined {
    return this.reading.format ?? this.file.format;
  }

  get draft(): Draft | undefined {
    return this.reading.draft;
  }

  get report(): Report {
    return this.inspection.report;
  }

  get lines(): readonly DocumentLine[] {
    this.#lines ??= linesOf(this);
    return this.#lines;
  }

  /** Whether its cave or its options allow this code. */
  allows(code: Code): boolean {
    return isAllowed(code, this.draft, this.options);
  }

  /** The same file, checked with these codes allowed in place of those of its options. */
  allowing(codes: readonly string[] = []): OpenDocument {
    const allow = CODES.filter((code) => codes.includes(code));
    const isSame = allow.join() === (this.options.allow ?? []).join();
    return isSame ? this : new OpenDocument(this.file, { ...this.options, allow }, this.reading);
  }

  /** The same file, holding the cave with this ordinal if it has one. */
  picking(ordinal?: number): OpenDocument {
    for (const reading of ordinal ? this.file.readings() : [])
      if (reading.ordinal === ordinal) return new OpenDocument(this.file, this.options, reading);
    return this;
  }

  /** The file's bytes, exactly. */
  bytes(): Uint8Array {
    return this.file.decoded.bytes();
  }

  /** Another file, checked with the same options. */
  with(input: string | Uint8Array): OpenDocument {
    return new OpenDocument(input, this.options);
  }

  /** The file after edits of its `text`, which must be in order and fit. Of several caves, it holds the same one. */
  edited(edits: readonly TextEdit[]): OpenDocument {
    return edits.length === 0 ? this : this.with(this.file.decoded.edited(edits)).picking(this.#reading?.ordinal);
  }

  /** The file after edits of the text as its reader saw it. */
  patched(edits: readonly TextEdit[]): OpenDocument {
    return this.edited(this.file.decoded.toEditsOfWhole(edits));
  }
}

function linesOf({ text, file: { decoded }, reading }: OpenDocument): DocumentLine[] {
  const parts: Part[] = [...(reading.parts?.() ?? [])];
  const lines: DocumentLine[] = [];
  let next = 0;
  for (const { index, 0: line } of text.matchAll(/[^\r\n]*(?:\r\r\n|\r\n?|\n)|[^\r\n]+/g)) {
    const first = line.search(/\S/);
    while (next < parts.length && decoded.offsetInWhole(parts[next].offset + parts[next].length) <= index + first)
      next++;
    const start = next < parts.length ? decoded.offsetInWhole(parts[next].offset) : Number.POSITIVE_INFINITY;
    const other = reading.draft && !reading.header && !line.startsWith("```") ? "data" : "unplaced";
    lines.push({ text: line, role: first < 0 ? "blank" : start <= index + first ? parts[next].role : other });
  }
  return lines;
}

/** Reads a file in any format, and keeps all of it. Bad input gives diagnostics, never a throw. */
export function readDocument(input: string | Uint8Array, options: ValidateOptions = {}): OpenDocument {
  // Bytes are decoded at once, since their owner may change them.
  return new OpenDocument(typeof input === "string" ? input : readFile(input), options);
}

/** The document after edits of its text, given in any order. Refuses edits that overlap or lie outside it. */
export function applyEdits(document: OpenDocument, edits: readonly TextEdit[]): Result<OpenDocument> {
  const ordered = inOrder(edits);
  const { decoded } = document.file;
  if (decoded.refusal) return refuse(decoded.refusal.code, decoded.refusal.message, decoded.refusal.help);
  if (fitWithin(ordered, document.text.length))
    return decoded.refuseLetters(ordered.map(({ text }) => text).join("")) ?? ok(document.edited(ordered));
  return refuse(
    "bad-edit",
    "the edits overlap, or lie outside the text",
    "apply one fix at a time, to the document that it came from.",
  );
}

/** Names each part of a file that is not part of its cave: `the title on line 1, "My cave"`. */
export function nameLeftOut({ reading, file: { decoded } }: OpenDocument): string[] {
  const lines = new LineIndex(decoded.text);
  const names: string[] = [];
  for (const part of reading.isStandard ? [] : (reading.parts?.() ?? [])) {
    const kind = ASIDES[part.role];
    if (kind)
      names.push(`${kind} on line ${lines.locate(part).line}, "${textOf(decoded.text, part).replace(/\s+/g, " ")}"`);
  }
  return [...names, ...(reading.passedOver ?? [])];
}
