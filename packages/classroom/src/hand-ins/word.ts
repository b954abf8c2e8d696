import { isWordName, type ReadFile, readFile, readPage } from "@cave/engine/formats";
import { MAX_FILE_BYTES } from "@cave/engine/model";

/** Reads a Word document, a one-file game or editor, or any other file as `readFile` does. The reader for Word is loaded on first use. */
export async function openHandIn(name: string, bytes: Uint8Array): Promise<ReadFile> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes.length <= MAX_FILE_BYTES;
  const document = isZip && (await (await import("./word-file.js")).readWordFile(bytes, isWordName(name)));
  if (document) return document;
  const file = readFile(bytes);
  return readPage(file) ?? file;
}
