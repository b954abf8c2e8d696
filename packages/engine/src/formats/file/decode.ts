import { type Result, refuse } from "../../model/result.js";
import { endOf, inOrder, replacing, spliced, type TextEdit } from "../../model/text-edits.js";
import { quoted } from "../../wording/phrases.js";
import { declaringUtf8, decodeBytes, type Encoding, encoderFor, isGuess, spliceBytes, toUtf8 } from "./encoding.js";
import { countWhile } from "./line-index.js";
import { type NotText, recogniseBinary, suspectBinary } from "./not-text.js";

/** A way in which a file departs from the standard layout as a whole, rather than in some line. */
export interface LayoutDifference {
  readonly what: string;
  /** Whether a repair in place leaves it as it is. */
  readonly stays: boolean;
  /** Whether even the standard layout has it. */
  readonly staysWhenRewritten?: boolean;
}

const STRETCH = 1 << 16;
const LINE_END = /\r\r\n|\r\n?/g;
const FENCE = /^```\w*[ \t]*$/gm;

/** Replaces CR and CRLF a stretch at a time, since one pass over millions of them takes many times the file's size. */
function withLineFeeds(text: string): string {
  let result = "";
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + STRETCH;
    end += text.slice(end, end + 2).indexOf("\n") + 1;
    result += text.slice(start, end).split(LINE_END).join("\n");
  }
  return result;
}

/** Whether a text is a Markdown fence and nothing more. With other text after it, the recogniser finds the cave. */
function isOneFence(text: string): boolean {
  const [opening] = /^\s*```+/.exec(text.slice(0, STRETCH)) ?? [];
  if (!opening) return false;
  const closing = text.indexOf("\n```", opening.length);
  return closing < 0 || !/[^`\s]/.test(text.slice(closing));
}

/**
 * A file as text. `whole` has every character, and the offsets that users see refer to it. `text` is what readers see: the
 * same with LF line ends, and without a byte-order mark, a Markdown fence or the Ctrl-Z that DOS tools end with.
 */
export class Decoded {
  readonly whole: string = "";
  readonly text: string = "";
  readonly encoding: Encoding = "utf-8";
  /** Why the file is not text at all, if it is not. */
  readonly refusal?: NotText;
  readonly differences: LayoutDifference[] = [];
  /** Edits of `text` that remove the byte-order mark and the Ctrl-Z, which lie just outside it. */
  readonly marks: TextEdit[] = [];
  /** Edits of `text` that remove the lines of a Markdown fence, which it shows as blanks. */
  readonly fences: TextEdit[] = [];
  /** The bytes, where they are not just `whole` in UTF-8. */
  private readonly original?: Uint8Array;
  private readonly start: number = 0;
  /** For each CR that `text` lacks, the offset in it of the line end that the CR belongs to. */
  private droppedAt?: number[];

  constructor(input: string | Uint8Array) {
    this.refusal = recogniseBinary(input);
    if (typeof input === "string") this.whole = input;
    else if (!this.refusal) ({ text: this.whole, encoding: this.encoding } = decodeBytes(input));
    this.refusal ??= suspectBinary(this.whole);
    if (typeof input !== "string" && (this.refusal || this.encoding !== "utf-8")) this.original = new Uint8Array(input);
    if (this.refusal) return;

    const [mark] = /^(\ufeff+|ï»¿)/.exec(this.whole) ?? [""];
    this.start = mark.length;
    const end = this.whole.length - Number(this.whole.endsWith("\x1a"));
    this.text = this.whole.slice(this.start, end);
    const isUtf16 = this.encoding.startsWith("utf-16");
    if (isUtf16) this.differences.push({ what: "UTF-16 encoding", stays: false });
    else if (mark) this.differences.push({ what: "a byte-order mark (BOM)", stays: false });
    if (isGuess(this.encoding)) {
      const what = "text that is not UTF-8 (its encoding is a guess: Windows-1252)";
      this.differences.push({ what, stays: true, staysWhenRewritten: this.encoding === "unknown" });
    }
    if (this.text.includes("\r")) {
      if (/\r(?!\n)/.test(this.text)) this.differences.push({ what: "CR line ends", stays: true });
      this.text = withLineFeeds(this.text);
    }
    if (isOneFence(this.text)) {
      const { length } = this.text;
      this.text = this.text.replace(FENCE, (fence, offset: number) => {
        this.fences.push(replacing(offset, Math.min(length, offset + fence.length + 1), ""));
        return " ".repeat(fence.length);
      });
      if (this.fences.length > 0) this.differences.push({ what: "a Markdown code fence", stays: false });
    }
    if (mark) this.marks.push(replacing(-mark.length, 0, ""));
    if (end < this.whole.length) this.marks.push({ offset: this.text.length, length: 1, text: "" });
  }

  /** The file's bytes, exactly. */
  bytes(): Uint8Array {
    return this.original?.slice() ?? toUtf8(this.whole);
  }

  /** Refuses new text with a letter that the file's encoding lacks. Converting the file would write a guess over it. */
  refuseLetters(text: string): Result<never> | undefined {
    if (!this.original || !isGuess(this.encoding) || !/[^\0-~]/.test(text)) return undefined;
    const encode = encoderFor(this.original, this.encoding);
    const letter = [...new Set(text)].find((each) => !encode(each));
    if (letter === undefined) return undefined;
    return refuse(
      "cannot-write",
      `${quoted(letter)} cannot be saved in this file, because the file is not in UTF-8`,
      "use another character, or save the file as UTF-8 in a text editor and open it again.",
    );
  }

  /**
   * The file after edits of `whole` that are in order. It all becomes UTF-8 if it is UTF-16 that loses its byte-order
   * mark, or if the edits have a letter that `refuseLetters` would have refused.
   */
  edited(edits: readonly TextEdit[]): string | Uint8Array {
    if (this.encoding === "declared")
      return edits.length > 0 ? declaringUtf8(spliced(this.whole, edits)) : this.bytes();
    const losesMark = this.start > 0 && edits[0]?.offset === 0 && edits[0].length > 0 && edits[0].text[0] !== "\ufeff";
    if (!this.original || (losesMark && !isGuess(this.encoding))) return spliced(this.whole, edits);
    return spliceBytes(this.original, this.encoding, edits) ?? spliced(this.whole, edits);
  }

  /** Where an offset in `text` lies in `whole`. */
  offsetInWhole(offset: number): number {
    this.droppedAt ??= this.findDropped();
    return this.start + offset + countWhile(this.droppedAt, (at) => at < offset);
  }

  /** Edits of `text` as edits of `whole`, in order. A new line ends as the one above it does. */
  toEditsOfWhole(edits: readonly TextEdit[]): TextEdit[] {
    if (this.text === this.whole) return inOrder(edits);
    return inOrder(edits).map((edit) => {
      const text = edit.text.includes("\n") ? edit.text.replaceAll("\n", this.lineEndNear(edit.offset)) : edit.text;
      return replacing(this.offsetInWhole(edit.offset), this.offsetInWhole(endOf(edit)), text);
    });
  }

  private lineEndNear(offset: number): string {
    const above = this.text.lastIndexOf("\n", offset);
    const at = above < 0 ? this.text.indexOf("\n") : above;
    return at < 0 ? "\n" : this.whole.slice(this.offsetInWhole(at), this.offsetInWhole(at + 1));
  }

  private findDropped(): number[] {
    const dropped: number[] = [];
    for (const { index, 0: lineEnd } of this.whole.matchAll(LINE_END)) {
      const at = index - this.start - dropped.length;
      for (let extra = 1; extra < lineEnd.length; extra++) dropped.push(at);
    }
    return dropped;
  }
}
