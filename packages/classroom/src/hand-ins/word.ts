import { isWordName, type ReadFile, readFile } from "@cave/engine/formats";
import { MAX_FILE_BYTES } from "@cave/engine/model";

/** Reads a Word document, or any other file as `readFile` does. The reader for Word is loaded on first use. */
export async function openHandIn(name: string, bytes: Uint8Array): Promise<ReadFile> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes.length <= MAX_FILE_BYTES;
  const document = isZip && (await (await import("./word-file.js")).readWordFile(bytes, isWordName(name)));
  return document || readFile(bytes);
}
