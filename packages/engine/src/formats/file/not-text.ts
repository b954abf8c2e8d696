import type { Refusal } from "../../model/result.js";

/** Why a file is not plain text. */
export interface NotText extends Refusal {
  /** Whether it is a document or an archive, which may have a cave inside. */
  readonly mayHoldCave?: boolean;
}

const SAVE_AS_TEXT = "open it in the program that made it, and save it as plain text (.txt).";
const NOT_A_PICTURE = "Cave reads the text of a cave, not a picture of it.";

/** First bytes, the kind of file, what to do, and whether a cave may be inside. The first match counts. */
const SIGNATURES: readonly (readonly [RegExp, string, string, true?])[] = [
  [/^PK\cC\cD.*word\//s, "a Word document", SAVE_AS_TEXT, true],
  [/^PK\cC\cD.*xl\//s, "an Excel workbook", SAVE_AS_TEXT, true],
  [/^PK\cC\cD.*opendocument/s, "an OpenDocument file", SAVE_AS_TEXT, true],
  [/^PK\cC\cD/, "a zip archive or a Word document", `unpack it, or ${SAVE_AS_TEXT}`, true],
  [
    /^\xd0\xcf\cQ\xe0/,
    "a Word or other Office document",
    `${SAVE_AS_TEXT} Cave also reads .docx, unless it has a password.`,
    true,
  ],
  [
    /^(\xef\xbb\xbf)?\{\\rtf/,
    "an RTF (rich text) document",
    `${SAVE_AS_TEXT} In TextEdit: Format > Make Plain Text.`,
    true,
  ],
  [/^%PDF-/, "a PDF document", "copy the cave's lines into a plain text file.", true],
  [/^\x89PNG/, "a PNG image", NOT_A_PICTURE],
  [/^\xff\xd8\xff/, "a JPEG image", NOT_A_PICTURE],
  [/^GIF8[79]a/, "a GIF image", NOT_A_PICTURE],
  [/^.\x8b\cH/s, "a gzip archive", "unpack it first.", true],
  [/^\xca\xfe\xba\xbe/, "a compiled Java class", "give Cave the layout file that the program reads."],
];

const SAMPLE_LENGTH = 4096;

/** Names the kind of file that this is, if its first bytes show that it is not plain text. */
export function recogniseBinary(input: string | Uint8Array): NotText | undefined {
  const head =
    typeof input === "string"
      ? input.slice(0, SAMPLE_LENGTH)
      : Reflect.apply(String.fromCharCode, undefined, input.subarray(0, SAMPLE_LENGTH));
  const [, kind, help = "", mayHoldCave] = SIGNATURES.find(([pattern]) => pattern.test(head)) ?? [];
  return kind ? { code: "syntax", message: `this is ${kind}, not a plain text file`, help, mayHoldCave } : undefined;
}

/** Refuses text that is so full of control characters that it must be some other data. */
export function suspectBinary(text: string): NotText | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text files lack
  const controls = sample.match(/[\x00-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  if (controls <= 2 || controls <= sample.length / 25) return undefined;
  return { code: "syntax", message: "this is a binary file, not a plain text file", help: SAVE_AS_TEXT };
}
