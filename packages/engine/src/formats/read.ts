import type { Code } from "../model/codes.js";
import type { Finding } from "../model/diagnostic.js";
import { MAX_FILE_BYTES } from "../model/limits.js";
import type { Format } from "./descriptor.js";
import { Decoded } from "./file/decode.js";
import { nameForeignText } from "./foreign.js";
import { FORMATS, headOf, recogniseFormat } from "./formats.js";
import { type Reading, unreadable } from "./reading.js";
import { recognise } from "./recognise.js";
import { isPlainlyText } from "./text/read.js";

/** A file longer than this must show a cave within its opening. */
const LONG_FILE = 4 * 2 ** 20;
const OPENING = 2 ** 18;

/** A file's text, and a reading for each cave in it: always at least one. */
export interface ReadFile {
  readonly decoded: Decoded;
  readonly format?: Format;
  readings(): Iterable<Reading>;
}

/** A file that is turned away without a look at its text. */
export function refusedFile(code: Code, { message, help }: Finding, decoded = new Decoded("")): ReadFile {
  return { decoded, readings: () => [{ ...unreadable(code, { message, help }), sureness: "doubtful" }] };
}

/** What a file past the size limit reads as. Front ends use it so as not to load such a file at all. */
export function oversizedFile(): ReadFile {
  const message = `the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`;
  return refusedFile("too-large", {
    message,
    help: "even the largest cave is smaller. Check that this is the right file.",
  });
}

/** Turns a long file away by its opening alone, if that is in no other format and has no room. */
function refuseByOpening(input: string | Uint8Array): ReadFile | undefined {
  const { decoded, format } = readFile(input.slice(0, OPENING));
  if (format !== "text" || isPlainlyText(headOf(decoded.text))) return undefined;
  const lines = decoded.text.slice(0, decoded.text.lastIndexOf("\n") + 1);
  if (lines.trim() === "")
    return refusedFile("syntax", {
      message: `this is not a cave: its first ${OPENING / 2 ** 10} kB do not have one complete line of text`,
      help: "check that this is the right file.",
    });
  const [{ draft, problems }] = FORMATS.text.read(new Decoded(lines));
  return draft ? undefined : refusedFile(problems[0].code, problems[0]);
}

/** Recognises a file's format by its content, ready to read it. */
export function readFile(input: string | Uint8Array): ReadFile {
  if (input.length > MAX_FILE_BYTES) return oversizedFile();
  const refused = input.length > LONG_FILE && refuseByOpening(input);
  if (refused) return refused;
  const decoded = new Decoded(input);
  if (decoded.refusal) return refusedFile("syntax", decoded.refusal, decoded);
  const foreign = nameForeignText(headOf(decoded.text));
  if (foreign) return refusedFile("syntax", foreign, decoded);
  const format = recogniseFormat(decoded.text);
  return { decoded, format, readings: () => recognise(decoded, format) };
}
