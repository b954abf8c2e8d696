import { endOf, type TextEdit } from "../../model/text-edits.js";

// Every JavaScript runtime has these classes, but only the Node and DOM typings describe them.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { encoding: string; decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/**
 * How a file's bytes were read. `declared` is another encoding that an XML declaration names.
 * The last two are guesses: `windows-1252` for stray bytes that make sense so, with
 * any UTF-8 beside them read as UTF-8, and `unknown` for another script's encoding, whose letters come out wrong.
 */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "declared" | "windows-1252" | "unknown";

/** Whether text in this encoding may not be what its author wrote. */
export function isGuess(encoding: Encoding): boolean {
  return encoding === "windows-1252" || encoding === "unknown";
}

const STRETCH = 1 << 14;
const SAMPLE_BYTES = 1 << 20;

/** A byte with no letter stands as a private-use character, which no step takes for a blank or a control. */
const PRIVATE = 0xf700;
const FROM_0X80 = "€\uf781‚ƒ„…†‡ˆ‰Š‹Œ\uf78dŽ\uf78f\uf790‘’“”•–—˜™š›œ\uf79džŸ";
const WINDOWS_1252 = Uint16Array.from({ length: 256 }, (_, byte) => FROM_0X80.charCodeAt(byte - 0x80) || byte);
const UNKNOWN = WINDOWS_1252.with(0xa0, PRIVATE + 0xa0);

/** Text as UTF-8. */
export function toUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function decodeAs(label: string, bytes: Uint8Array, fatal = false): string {
  return new TextDecoder(label, { fatal, ignoreBOM: true }).decode(bytes);
}

/** How many bytes the UTF-8 character here has, or 1 if there is none. */
function sequenceAt(bytes: Uint8Array, index: number): number {
  const [lead, second] = [bytes[index], bytes[index + 1]];
  if (lead < 0xc2 || lead > 0xf4) return 1;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let next = 1; next < length; next++) if (bytes[index + next] >> 6 !== 2) return 1;
  const least = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const most = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  // The "É’" of a Windows "CAFÉ’S" happens to be UTF-8 too, for a letter that no Latin word has.
  const endsLatinWord = length === 2 && lead > 0xc5 && bytes[index - 1] > 0x40 && bytes[index - 1] < 0x7b;
  return second < least || second > most || (endsLatinWord && second >= 0x91 && second <= 0x97) ? 1 : length;
}

/** Western text has a stray byte here and there. Whole words of them, or bytes with no letter, are another script. */
function guessEncoding(bytes: Uint8Array): Encoding {
  let [strays, inUtf8, run, isForeign] = [0, 0, 0, false];
  for (let index = 0; index < bytes.length && strays + inUtf8 < SAMPLE_BYTES; ) {
    const length = bytes[index] < 0x80 ? 0 : sequenceAt(bytes, index);
    run = length > 0 ? run + length : 0;
    if (length > 1) inUtf8 += length;
    if (length === 1) {
      strays++;
      isForeign ||= run > 3 || WINDOWS_1252[bytes[index]] > PRIVATE;
    }
    index += length || 1;
  }
  return isForeign && strays > inUtf8 / 2 ? "unknown" : "windows-1252";
}

function decodeGuessing(bytes: Uint8Array, encoding: Encoding): string {
  const letters = encoding === "unknown" ? UNKNOWN : WINDOWS_1252;
  const units = new Uint16Array(STRETCH + 1);
  let text = "";
  for (let index = 0; index < bytes.length; ) {
    let filled = 0;
    while (filled < STRETCH && index < bytes.length) {
      const length = bytes[index] < 0xc2 || encoding === "unknown" ? 1 : sequenceAt(bytes, index);
      let code = length === 1 ? letters[bytes[index]] : bytes[index] & (0x7f >> length);
      for (let next = 1; next < length; next++) code = (code << 6) | (bytes[index + next] & 0x3f);
      if (code > 0xffff) units[filled++] = 0xd7c0 + (code >> 10);
      units[filled++] = code > 0xffff ? 0xdc00 + (code & 0x3ff) : code;
      index += length;
    }
    text += String.fromCharCode.apply(null, units.subarray(0, filled) as unknown as number[]);
  }
  return text;
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte. */
function utf16Of(bytes: Uint8Array): Encoding | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 6));
  if (head.startsWith("\xff\xfe") || /^([^\0]\0){3}/.test(head)) return "utf-16le";
  if (head.startsWith("\xfe\xff") || /^(\0[^\0]){3}/.test(head)) return "utf-16be";
  return undefined;
}

const XML_ENCODING = /^(\s*<\?xml\s[^>]{0,100}?encoding\s*=\s*["'])([\w.:-]+)/;

/** The text of XML in the encoding that it declares, if that is known and the bytes fit it. */
function decodeDeclared(bytes: Uint8Array): string | undefined {
  const label = XML_ENCODING.exec(String.fromCharCode(...bytes.subarray(0, 256)))?.[2];
  if (!label || /^(utf|ucs|unicode)|ascii/i.test(label)) return undefined;
  try {
    const decoder = new TextDecoder(label, { fatal: true, ignoreBOM: true });
    // Some releases of Node read Windows-1252's quotes and dashes as controls.
    return decoder.encoding === "windows-1252" ? decodeGuessing(bytes, "windows-1252") : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** XML whose declaration says UTF-8, which is how it is saved once it is edited. */
export function declaringUtf8(text: string): string {
  return text.replace(XML_ENCODING, "$1UTF-8");
}

/** All of a file's bytes as text, a byte-order mark included. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const utf16 = utf16Of(bytes);
  if (utf16) return { text: decodeAs(utf16, bytes), encoding: utf16 };
  try {
    return { text: decodeAs("utf-8", bytes, true), encoding: "utf-8" };
  } catch {
    const declared = decodeDeclared(bytes);
    if (declared !== undefined) return { text: declared, encoding: "declared" };
    const encoding = guessEncoding(bytes);
    return { text: decodeGuessing(bytes, encoding), encoding };
  }
}

/** Finds the byte at which a unit of the text starts, for offsets that never go back. */
function byteFinder(bytes: Uint8Array, encoding: Encoding): (offset: number) => number {
  if (encoding !== "windows-1252") return (offset) => (encoding === "unknown" ? offset : 2 * offset);
  let [index, unit] = [0, 0];
  return (offset) => {
    while (unit < offset) {
      const length = sequenceAt(bytes, index);
      index += length;
      unit += length === 4 ? 2 : 1;
    }
    return index;
  };
}

/** Writes new text as the rest of the file is written, so that text which only moves keeps its bytes. */
function encoderFor(bytes: Uint8Array, encoding: Encoding): (text: string) => Uint8Array {
  if (!isGuess(encoding)) {
    return (text) => {
      const view = new DataView(new ArrayBuffer(2 * text.length));
      for (let unit = 0; unit < text.length; unit++)
        view.setUint16(2 * unit, text.charCodeAt(unit), encoding === "utf-16le");
      return new Uint8Array(view.buffer);
    };
  }
  const isMixed = encoding === "windows-1252" && bytes.some((_, index) => sequenceAt(bytes, index) > 1);
  const letters = encoding === "unknown" ? UNKNOWN : WINDOWS_1252;
  const strays = new Set<number>();
  for (let index = 0; isMixed && index < bytes.length; index += sequenceAt(bytes, index))
    if (bytes[index] >= 0x80 && sequenceAt(bytes, index) === 1) strays.add(bytes[index]);
  const encodeLetter = (letter: string): number[] => {
    const byte = letters.indexOf(letter.codePointAt(0) as number);
    return byte >= 0 && (!isMixed || strays.has(byte)) ? [byte] : [...toUtf8(letter)];
  };
  return (text) => (/^[\0-~]*$/.test(text) ? toUtf8(text) : Uint8Array.from([...text].flatMap(encodeLetter)));
}

/** The bytes of a file that is not UTF-8, after edits of its text that are in order. All other bytes stay. */
export function spliceBytes(bytes: Uint8Array, encoding: Encoding, edits: readonly TextEdit[]): Uint8Array {
  const [byteAt, encode] = [byteFinder(bytes, encoding), encoderFor(bytes, encoding)];
  const parts: Uint8Array[] = [];
  let from = 0;
  for (const edit of edits) {
    parts.push(bytes.subarray(from, byteAt(edit.offset)), encode(edit.text));
    from = byteAt(endOf(edit));
  }
  parts.push(bytes.subarray(from));
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    joined.set(part, filled);
    filled += part.length;
  }
  return joined;
}
