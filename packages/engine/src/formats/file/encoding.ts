import { endOf, type TextEdit } from "../../model/text-edits.js";

// Every JavaScript runtime has these classes, but only the Node and DOM typings describe them.
declare const TextDecoder: new (
  label: string,
  options: { fatal?: boolean; ignoreBOM: boolean },
) => { encoding: string; decode(bytes: Uint8Array, options?: { stream: boolean }): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/**
 * How a file's bytes were read. `declared` is another encoding that an XML declaration names. The last two are
 * guesses. `windows-1252` reads any UTF-8 in the file as UTF-8. `unknown` is read as Windows-1252 too, but plainly
 * is something else, so its letters come out wrong.
 */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "declared" | "windows-1252" | "unknown";

/** Whether text in this encoding may not be what its author wrote. */
export function isGuess(encoding: Encoding): boolean {
  return encoding === "windows-1252" || encoding === "unknown";
}

/** Text as UTF-8. */
export const toUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function decodeAs(label: string, bytes: Uint8Array, fatal = false): string {
  const decoder = new TextDecoder(label, { fatal, ignoreBOM: true });
  // Some releases of Node read Windows-1252's quotes and dashes as control characters, except in a stream.
  return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
}

/** A byte that must not be dropped as a blank or a control character is shown as this private-use code plus itself. */
const PRIVATE = 0xf700;
const protect = (letter: string): string => String.fromCharCode(PRIVATE + letter.charCodeAt(0));

/** Bytes outside ASCII, with any letter before them. It captures what comes next on their line. */
const RUN = /[A-Za-z]?[^\0-\x7f]{1,4096}(?=[ \t]*(.?))/g;

/** The runs of a file that is read as Windows-1252: where each lies among the bytes, and its text. */
function* runsIn(bytes: Uint8Array, encoding: Encoding, asWindows = decodeAs("windows-1252", bytes)) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for (const { index: offset, 0: run, 1: next } of asWindows.matchAll(RUN)) {
    // The "É’" of "CAFÉ’S" happens to be UTF-8 too.
    const mayBeUtf8 = encoding !== "unknown" && /[Â-ô]./.test(run) && !/^\w[Æ-ß][‘’“”•–—]$/.test(run);
    const utf8 = mayBeUtf8 ? decoder.decode(bytes.subarray(offset, offset + run.length)) : "\ufffd";
    const isUtf8 = !utf8.includes("\ufffd");
    // A0 is a space in Windows-1252, but where it ends a line's last word it may be a letter of another encoding.
    const atRisk = encoding === "unknown" ? /[\x80-\xa0]/g : next ? /[\x80-\x9f]/g : /[\x80-\x9f]|(?<=\S)\xa0$/g;
    yield { offset, length: run.length, isUtf8, text: isUtf8 ? utf8 : run.replace(atRisk, protect) };
  }
}

const SAMPLE_RUNS = 10_000;

function decodeGuessing(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const asWindows = decodeAs("windows-1252", bytes);
  // Western text has an accent here and there. Whole words of them, or bytes that have no letter, are another script.
  let [seen, balance, isOtherScript] = [0, 0, false];
  for (const { length, isUtf8, text } of runsIn(bytes, "windows-1252", asWindows)) {
    balance += isUtf8 ? -length / 2 : length;
    isOtherScript ||= !isUtf8 && /[^\0-\x7f]{4}|[\uf780-\uf79f]/.test(text);
    if (++seen === SAMPLE_RUNS) break;
  }
  const encoding = isOtherScript && balance > 0 ? "unknown" : "windows-1252";
  const parts: string[] = [];
  let [text, from] = ["", 0];
  for (const run of runsIn(bytes, encoding, asWindows)) {
    // Millions of small strings would take many times the file's size.
    if (parts.push(asWindows.slice(from, run.offset), run.text) > SAMPLE_RUNS) text += parts.splice(0).join("");
    from = endOf(run);
  }
  return { text: text + parts.join("") + asWindows.slice(from), encoding };
}

const XML_ENCODING = /^(\s*<\?xml\s[^>]{0,100}?encoding\s*=\s*["'])([\w.:-]+)/;

/** XML whose declaration says UTF-8, which is how it is saved once it is edited. */
export const declaringUtf8 = (text: string): string => text.replace(XML_ENCODING, "$1UTF-8");

/** All of a file's bytes as text, a byte-order mark included. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const head = String.fromCharCode(...bytes.subarray(0, 256));
  // Without a byte-order mark, UTF-16 shows as a zero in every other byte.
  const utf16 = /^(\xff\xfe|([^\0]\0){3})/.test(head)
    ? "utf-16le"
    : /^(\xfe\xff|(\0[^\0]){3})/.test(head) && "utf-16be";
  if (utf16) return { text: decodeAs(utf16, bytes), encoding: utf16 };
  const declared = XML_ENCODING.exec(head)?.[2].replace(/^(utf|ucs|unicode|.*ascii).*/i, "");
  for (const label of declared ? ["utf-8", declared] : ["utf-8"]) {
    try {
      return { text: decodeAs(label, bytes, true), encoding: label === declared ? "declared" : "utf-8" };
    } catch {
      // The bytes are not in this encoding.
    }
  }
  return decodeGuessing(bytes);
}

/** Finds the byte at which an offset in the text lies, for offsets that never go back. */
function byteFinder(bytes: Uint8Array, encoding: Encoding): (offset: number) => number {
  if (!isGuess(encoding)) return (offset) => 2 * offset;
  const runs = runsIn(bytes, encoding);
  let [run, extra] = [runs.next().value, 0];
  return (offset) => {
    for (; run && run.offset + run.text.length <= offset + extra; run = runs.next().value)
      extra += run.length - run.text.length;
    const inside = run?.isUtf8 ? offset + extra - run.offset : 0;
    return run && inside > 0 ? run.offset + toUtf8(run.text.slice(0, inside)).length : offset + extra;
  };
}

/** Writes a letter as the rest of the file is written. It gives nothing if the file's encoding lacks the letter. */
export function encoderFor(bytes: Uint8Array, encoding: Encoding): (letter: string) => Iterable<number> | undefined {
  if (!isGuess(encoding))
    return (letter) =>
      letter.split("").flatMap((unit) => {
        const [high, low] = [unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 0xff];
        return encoding === "utf-16be" ? [high, low] : [low, high];
      });
  const letters = decodeAs("windows-1252", Uint8Array.from(Array(256).keys()));
  const used = new Set<string>();
  let hasUtf8 = false;
  for (const { isUtf8, text } of runsIn(bytes, encoding)) {
    hasUtf8 ||= isUtf8;
    if (!isUtf8) for (const letter of text) used.add(letter);
  }
  return (letter) => {
    // In a file that came with both encodings, only its own Windows letters stay so, since text may just be moving.
    if (hasUtf8 && letter > "~" && !used.has(letter)) return toUtf8(letter);
    const byte = /[\uf780-\uf7a0]/.test(letter) ? letter.charCodeAt(0) - PRIVATE : letters.indexOf(letter);
    return byte < 0 ? undefined : [byte];
  };
}

/**
 * The bytes of a file that is not UTF-8, after edits of its text that are in order. All other bytes stay.
 * It gives nothing if the file's encoding lacks one of the new letters.
 */
export function spliceBytes(bytes: Uint8Array, encoding: Encoding, edits: readonly TextEdit[]): Uint8Array | undefined {
  const [byteAt, encode] = [byteFinder(bytes, encoding), encoderFor(bytes, encoding)];
  const result = new Uint8Array(edits.reduce((most, { text }) => most + 3 * text.length, bytes.length));
  let [from, filled] = [0, 0];
  const keepUpTo = (end: number): void => {
    const kept = bytes.subarray(from, end);
    result.set(kept, filled);
    filled += kept.length;
  };
  for (const edit of edits) {
    keepUpTo(byteAt(edit.offset));
    from = byteAt(endOf(edit));
    for (const letter of edit.text) {
      const encoded = encode(letter);
      if (!encoded) return undefined;
      for (const byte of encoded) result[filled++] = byte;
    }
  }
  keepUpTo(bytes.length);
  return result.slice(0, filled);
}
