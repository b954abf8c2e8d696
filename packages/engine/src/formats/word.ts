import { MAX_FILE_BYTES } from "../model/limits.js";
import { Decoded } from "./file/decode.js";
import { type ReadFile, readFile, refusedFile } from "./read.js";
import type { Reading } from "./reading.js";
import { cavesInReport, LONGEST_QUOTING } from "./recognise.js";

// Reading the text that was taken out of a Word document. Unpacking the document is the classroom's job.

/** Whether a file's name is a Word document's. Cave reads those, and never writes one. */
export function isWordName(name: string): boolean {
  return /\.docx$/i.test(name);
}

/** The name under which the cave in a Word document is saved. Any other name stays as it is. */
export function textNameFor(name: string): string {
  return isWordName(name) ? name.replace(/\w+$/, "txt") : name;
}

/** A document that gives no cave. Like any file that is not text, a search skips it and says why. */
export function refusedDocument(refusal: { code: "syntax" | "too-large"; message: string; help: string }): ReadFile {
  return refusedFile(
    refusal.code,
    refusal,
    Object.assign(new Decoded(""), { refusal: { ...refusal, mayHoldCave: true } }),
  );
}

/**
 * The caves in a Word document's text, in which a form feed begins each heading. The result is a file of the cave's
 * lines alone, since the rest is never written back. Several caves stand in a code fence each.
 */
export function readWordText(text: string): ReadFile {
  if (text.length > LONGEST_QUOTING)
    return refusedDocument({
      code: "too-large",
      message: `this Word document has more than ${LONGEST_QUOTING / 2 ** 20} MB of text`,
      help: `copy the cave's lines into a plain text file, which may have ${MAX_FILE_BYTES / 2 ** 20} MB.`,
    });
  const caves = cavesInReport(text);
  if (caves.length === 0)
    return refusedDocument({
      code: "syntax",
      message: "this Word document has no cave in its text",
      help: "if the cave is a screenshot, Cave cannot read it. Paste the lines of the cave file into the document as text.",
    });
  const file = readFile(caves.length === 1 ? caves[0] : caves.map((cave) => `\`\`\`\n${cave}\`\`\`\n`).join(""));
  const fromWord = (reading: Reading): Reading => ({
    ...reading,
    isFromWord: true,
    // Blanks and separators in a document say nothing about the file that they were copied from.
    problems: reading.problems.filter(({ code }) => code !== "nonstandard-layout"),
  });
  return { ...file, readings: () => Array.from(file.readings(), fromWord) };
}
