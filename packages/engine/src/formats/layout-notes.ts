import type { Problem } from "../model/diagnostic.js";
import type { Span, TextEdit } from "../model/text-edits.js";
import { list } from "../wording/phrases.js";
import type { Decoded, LayoutDifference } from "./file/decode.js";
import { isGuess } from "./file/encoding.js";

/** The note for a choice that a reader made on thin evidence. It has no fix, since only the author knows. */
export function assumption(message: string, help: string, at: Span): Problem {
  return { code: "assumption", message, help, at: { offset: at.offset, length: at.length } };
}

/** In a file whose encoding is a guess, a private-use character stands for a byte that could not be read. */
function noteUnreadByte({ text, encoding }: Decoded): Problem[] {
  const offset = isGuess(encoding) ? text.search(/[\uf780-\uf7a0]/) : -1;
  if (offset < 0) return [];
  const byte = (text.charCodeAt(offset) & 0xff).toString(16).toUpperCase();
  return [
    assumption(
      `the byte ${byte} was taken for part of a letter that Cave cannot read`,
      "it stays in this file, but shows as an empty box in a game, a page or JSON. Save the file as UTF-8 from the program that made it.",
      { offset, length: 1 },
    ),
  ];
}

/** Gathers the ways in which a readable file departs from the standard layout, for one note about them all. */
export class LayoutNotes {
  private readonly firstSeen = new Map<string, LayoutDifference & { at?: Span }>();

  constructor(private readonly file: Decoded) {
    for (const difference of file.differences) this.firstSeen.set(difference.what, difference);
  }

  /** Notes something that tidying corrects. */
  add(what: string, at?: Span): void {
    if (!this.firstSeen.has(what)) this.firstSeen.set(what, { what, at, stays: false });
  }

  /** Notes something that is the author's to keep, such as a title. */
  addKept(what: string, at?: Span): void {
    if (!this.firstSeen.has(what)) this.firstSeen.set(what, { what, at, stays: true });
  }

  /** The notes, or none if the layout is standard. `tidy` gives the edits that correct all that is not kept. */
  toProblems(program: string, tidy: () => readonly TextEdit[]): Problem[] {
    const all = [...this.firstSeen.values()];
    if (all.length === 0) return [];
    const named = (differences: readonly LayoutDifference[]): string =>
      list(
        differences.map(({ what }) => what),
        "and",
        Infinity,
      );
    const mendable = all.filter(({ stays }) => !stays);
    const unwritten = all.filter(({ staysWhenRewritten }) => !staysWhenRewritten);
    const advice = isGuess(this.file.encoding)
      ? "if its letters look wrong, save it as UTF-8 from the program that made it."
      : `Cave reads it, but ${program} might not.`;
    return [
      {
        code: "nonstandard-layout",
        message: `the file has ${named(all)}`,
        help: advice,
        at: all[0].at ?? { offset: 0, length: 0 },
        related: all.slice(1).flatMap(({ what, at }) => (at ? { message: what, at } : [])),
        ...(unwritten.length > 0 && { rewritten: `wrote the standard layout; the file had ${named(unwritten)}` }),
        ...(mendable.length > 0 && {
          mended: `tidied the layout; the file had ${named(mendable)}`,
          mend: () => ({ title: "Tidy the layout", edits: [...this.file.marks, ...tidy()] }),
        }),
      },
      ...noteUnreadByte(this.file),
    ];
  }
}
