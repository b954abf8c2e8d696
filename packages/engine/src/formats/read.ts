import { MAX_FILE_BYTES } from "../cave/limits.js";
import type { Code } from "../document/codes.js";
import { Decoded } from "../document/decode.js";
import type { Finding } from "../document/diagnostic.js";
import { looksLikeHolder, readHolder } from "./course/holder.js";
import { looksLikeUci, readUci } from "./course/uci.js";
import { readGraphml } from "./graph/graphml-read.js";
import { looksLikeGraph6, looksLikeSparse6, readNauty } from "./graph/nauty-read.js";
import { readJson } from "./json/read.js";
import type { Format } from "./names.js";
import { type Reading, unreadable } from "./reading.js";
import { isPlainlyText, readText } from "./text/read.js";

interface Reader {
  readonly format: Format;
  /** Judges by the start of the text alone. */
  readonly recognises: (head: string) => boolean;
  readonly read: (file: Decoded) => Iterable<Reading>;
}

const DOT_REFUSAL = {
  message: "this is a DOT file, which Cave writes but does not read",
  help: "convert it to GraphML first.",
};

const HEAD_LENGTH = 8192;

/** The first reader that recognises a file gets it. */
const READERS: readonly Reader[] = [
  { format: "text", recognises: isPlainlyText, read: (file) => [readText(file)] },
  { format: "graph6", recognises: looksLikeGraph6, read: readNauty },
  { format: "sparse6", recognises: looksLikeSparse6, read: readNauty },
  {
    format: "graphml",
    recognises: (head) => /^<(\?xml|!|(\w+:)?graphml|html|svg)/i.test(head),
    read: (file) => [readGraphml(file)],
  },
  {
    format: "dot",
    recognises: (head) => /^(strict )?(di)?graph\b[^\n{]*\{/.test(head),
    read: () => [unreadable("syntax", DOT_REFUSAL)],
  },
  {
    format: "json",
    recognises: (head) => /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*(\{|\[\s*([[\]{"\d]|$))/.test(head),
    read: (file) => [readJson(file)],
  },
  { format: "holder", recognises: looksLikeHolder, read: (file) => [readHolder(file)] },
  { format: "uci", recognises: looksLikeUci, read: (file) => [readUci(file)] },
  { format: "text", recognises: () => true, read: (file) => [readText(file)] },
];

/** A file's text, and a reading for each cave in it: always at least one. */
export interface ReadFile {
  readonly decoded: Decoded;
  readonly format?: Format;
  readings(): Iterable<Reading>;
}

/** A file that is turned away without a look at its text. */
export function refusedFile(code: Code, { message, help }: Finding, decoded = new Decoded("")): ReadFile {
  return { decoded, readings: () => [unreadable(code, { message, help })] };
}

/** What a file past the size limit reads as. Front ends use it so as not to load such a file at all. */
export function oversizedFile(): ReadFile {
  const message = `the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`;
  return refusedFile("too-large", {
    message,
    help: "even the largest cave is smaller. Check that this is the right file.",
  });
}

/** Recognises a file's format by its content, ready to read it. */
export function readFile(input: string | Uint8Array): ReadFile {
  if (input.length > MAX_FILE_BYTES) return oversizedFile();
  const decoded = new Decoded(input);
  if (decoded.refusal) return refusedFile("syntax", decoded.refusal, decoded);
  const head = decoded.text.trimStart().slice(0, HEAD_LENGTH);
  const reader = READERS.find((candidate) => candidate.recognises(head)) as Reader;
  return { decoded, format: reader.format, readings: () => reader.read(decoded) };
}
