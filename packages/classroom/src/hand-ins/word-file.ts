import { type ReadFile, readWordText, refusedDocument } from "@cave/engine/formats";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Lists } from "./word-lists.js";
import { textOfBody } from "./word-text.js";

// A .docx file is a zip of XML parts. Only the three that decide its text are unpacked, and never a picture.

const PART = /^word\/(document|numbering|styles)\d?\.xml$/;
const MOST_MEGABYTES = 32;
const MOST_ENTRIES = 20_000;

/** The XML of each part, by name. The library stops at a part that is larger than the zip says. */
async function unpackParts(bytes: Uint8Array): Promise<Map<string, string> | "too-large"> {
  const parts = new Map<string, string>();
  let [size, entries] = [0, 0];
  for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
  }).getEntriesGenerator()) {
    if (++entries > MOST_ENTRIES) break;
    const part = PART.exec(entry.filename)?.[1];
    if (!part || entry.directory || parts.has(part)) continue;
    size += entry.uncompressedSize;
    if (size > MOST_MEGABYTES * 2 ** 20) return "too-large";
    parts.set(part, new TextDecoder().decode(await entry.arrayBuffer()));
  }
  return parts;
}

/** The text of the document in a zip, unless it has none that can be read. */
async function textOfZip(bytes: Uint8Array): Promise<{ text: string } | "too-large" | undefined> {
  try {
    const parts = await unpackParts(bytes);
    if (parts === "too-large") return parts;
    const body = parts.get("document");
    return body ? { text: textOfBody(body, new Lists(parts.get("numbering"), parts.get("styles"))) } : undefined;
  } catch {
    // Both libraries throw when their input is damaged.
    return undefined;
  }
}

/** Reads the cave in a Word document. Any other zip gives nothing, unless its name says that it should be one. */
export async function readWordFile(bytes: Uint8Array, isNamedWord: boolean): Promise<ReadFile | undefined> {
  const found = await textOfZip(bytes);
  if (found === "too-large")
    return refusedDocument({
      code: "too-large",
      message: `this Word document unpacks to more than ${MOST_MEGABYTES} MB, not counting its pictures`,
      help: "copy the cave's lines into a plain text file.",
    });
  if (found) return readWordText(found.text);
  if (!isNamedWord) return undefined;
  return refusedDocument({
    code: "syntax",
    message: "this Word document is damaged, or it is another kind of file with the ending .docx",
    help: "open it in Word and save it again, or save it as plain text (.txt).",
  });
}
