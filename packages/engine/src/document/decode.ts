import { ok, type Result, refuse } from "../result.js";

// Every JavaScript runtime has this class, but only the Node and DOM typings describe it.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => {
  decode(bytes: Uint8Array): string;
};

/** A file's text with LF line ends, and the ways in which its bytes differed from plain UTF-8. */
export interface Decoded {
  readonly text: string;
  readonly oddities: readonly string[];
}

const SAVE_AS_TEXT = "open it in the program that made it, and save it as plain text (.txt).";
const NOT_A_PICTURE = "Cave reads the text of a cave, not a picture of it.";

/** First bytes, what they mark, and what to do. The first match counts. */
const SIGNATURES: readonly (readonly [RegExp, string, string])[] = [
  [/^PK\cC\cD.*word\//s, "a Word document", SAVE_AS_TEXT],
  [/^PK\cC\cD.*xl\//s, "an Excel workbook", SAVE_AS_TEXT],
  [/^PK\cC\cD.*opendocument/s, "an OpenDocument file", SAVE_AS_TEXT],
  [/^PK\cC\cD/, "a zip archive or a Word document", `unpack it, or ${SAVE_AS_TEXT}`],
  [/^\xd0\xcf\cQ\xe0/, "a Word or other Office document", SAVE_AS_TEXT],
  [/^(\xef\xbb\xbf)?\{\\rtf/, "an RTF (rich text) document", `${SAVE_AS_TEXT} In TextEdit: Format > Make Plain Text.`],
  [/^%PDF-/, "a PDF document", "copy the cave's lines into a plain text file."],
  [/^\x89PNG/, "a PNG image", NOT_A_PICTURE],
  [/^\xff\xd8\xff/, "a JPEG image", NOT_A_PICTURE],
  [/^GIF8[79]a/, "a GIF image", NOT_A_PICTURE],
  [/^.\x8b\cH/s, "a gzip archive", "unpack it first."],
  [/^\xca\xfe\xba\xbe/, "a compiled Java class", "give Cave the layout file that the program reads."],
];

// Some Node versions decode "windows-1252" as Latin-1, so the 32 bytes that differ are mapped here.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const STRETCH = 1 << 16;
const SAMPLE_BYTES = 4096;

function decodeAs(label: string, bytes: Uint8Array, fatal = false): string {
  return new TextDecoder(label, { fatal, ignoreBOM: true }).decode(bytes);
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte. */
function utf16Label(head: string): string | undefined {
  if (head.startsWith("\xff\xfe") || /^([^\0]\0){3}/.test(head)) return "utf-16le";
  if (head.startsWith("\xfe\xff") || /^(\0[^\0]){3}/.test(head)) return "utf-16be";
  return undefined;
}

function decodeBytes(bytes: Uint8Array, head: string): Decoded {
  const utf16 = utf16Label(head);
  if (utf16) return { text: decodeAs(utf16, bytes), oddities: ["UTF-16 encoding"] };
  try {
    return { text: decodeAs("utf-8", bytes, true), oddities: [] };
  } catch {
    let text = "";
    for (let start = head.startsWith("\xef\xbb\xbf") ? 3 : 0; start < bytes.length; start += STRETCH) {
      const latin = decodeAs("latin1", bytes.subarray(start, start + STRETCH));
      text += latin.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
    }
    return { text, oddities: ["Windows-1252 encoding"] };
  }
}

/** Replaces CR and CRLF a stretch at a time, since one pass over millions of them takes many times the file's size. */
function withLineFeeds(text: string): string {
  let result = "";
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + STRETCH;
    end += text.slice(end, end + 2).indexOf("\n") + 1;
    result += text
      .slice(start, end)
      .split(/\r\r\n|\r\n?/)
      .join("\n");
  }
  return result;
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text files lack
  const controls = sample.match(/[\x00-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 2 && controls > sample.length / 25;
}

/** Turns a file's bytes into text, whatever its encoding and line ends. A binary file is refused by name. */
export function decode(input: string | Uint8Array): Result<Decoded> {
  const isText = typeof input === "string";
  const head = isText ? input.slice(0, SAMPLE_BYTES) : String.fromCharCode(...input.subarray(0, SAMPLE_BYTES));
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) return refuse("syntax", `this is ${signature[1]}, not a plain text file`, signature[2]);

  const decoded = isText ? { text: input, oddities: [] } : decodeBytes(input, head);
  let { text } = decoded;
  const oddities = [...decoded.oddities];
  if (looksBinary(text)) return refuse("syntax", "this is a binary file, not a plain text file", SAVE_AS_TEXT);
  if (text.startsWith("\ufeff")) {
    text = text.replace(/^\ufeff+/, "");
    if (oddities.length === 0) oddities.push("a byte-order mark (BOM)");
  }
  if (text.includes("\r")) {
    if (/\r(?!\n)/.test(text)) oddities.push("CR line ends");
    text = withLineFeeds(text);
  }
  if (/^\s*```/.test(text.slice(0, SAMPLE_BYTES))) {
    // The fence's lines are blanked rather than removed, so that line numbers stay true.
    text = text.replace(/^```\w*[ \t]*$/gm, "");
    oddities.push("a Markdown code fence");
  }
  // DOS tools end a file with Ctrl-Z.
  return ok({ text: text.endsWith("\x1a") ? text.slice(0, -1) : text, oddities });
}
