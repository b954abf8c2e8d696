import { OpenDocument } from "@cave/engine/edit";
import type { Format } from "@cave/engine/formats";

/** A document in the form that undo and drafts keep: plain data, without its reading. */
export interface Source {
  /** The text as the source pane shows it, with LF line ends. */
  readonly text: string;
  readonly format: Format;
  /** The file's bytes, where they are not just `text` in UTF-8. */
  readonly base64?: string;
  /** Which cave of the text it is, from 1, if the text has several. */
  readonly ordinal?: number;
  /** Whether the text is ahead of the map: it cannot be read as a cave, so the map still shows an earlier one. */
  readonly isAhead?: boolean;
  /** What the edit that made it had to drop from the file, in words. */
  readonly leftOut?: readonly string[];
}

const MOST_KEPT = 4;

/** The documents last asked for. A reading is large, so the steps of undo do not each keep one. */
const recent = new Map<Source, OpenDocument>();

function remember(source: Source, document: OpenDocument): OpenDocument {
  recent.delete(source);
  recent.set(source, document);
  if (recent.size > MOST_KEPT) recent.delete([...recent.keys()][0]);
  return document;
}

/** Exactly what a source is saved as. */
export function contentOf({ text, base64 }: Source): string | Uint8Array<ArrayBuffer> {
  return base64 === undefined ? text : Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Parses a source, or returns the document that was parsed from it recently. */
export function documentOf(source: Source): OpenDocument {
  return remember(source, recent.get(source) ?? new OpenDocument(contentOf(source)).picking(source.ordinal));
}

/** A document as plain data. */
export function sourceOf(document: OpenDocument, facts: Pick<Source, "format" | "isAhead" | "leftOut">): Source {
  const { text } = document.file.decoded;
  const isPlain = document.encoding === "utf-8" && text === document.text;
  const base64 = isPlain ? undefined : btoa(Array.from(document.bytes(), (byte) => String.fromCharCode(byte)).join(""));
  const { ordinal } = document.reading;
  const source = { text, ...facts, base64, ...(ordinal && { ordinal }) };
  remember(source, document);
  return source;
}
