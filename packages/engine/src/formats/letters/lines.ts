import { Layer } from "../../model/grid-cave.js";
import type { Span } from "../../model/text-edits.js";
import { Certainty } from "../descriptor.js";

/** A line, a cell or a comment, with its text. */
export interface Piece extends Span {
  readonly text: string;
}

/** A line of a letter grid's file, without the comment that ends it. */
export interface GridLine extends Piece {
  readonly role: "size" | "row" | "prose" | "comment";
  readonly comment?: Span;
}

/** What stands between cells: nothing, a full stop, blanks, or a spreadsheet's mark. */
export type Separator = "" | "." | " " | "," | ";";

/** The letters that follow from a pit or a Wumpus next door. */
export const CLUES = [
  { letter: "B", layer: Layer.Breeze, name: "a breeze", source: "pit" },
  { letter: "S", layer: Layer.Stench, name: "a stench", source: "Wumpus" },
] as const;

/** Whether a cell is empty, or has only letters that Cave knows. */
export function isKnownCell({ text }: Piece): boolean {
  return /^([-._]*|-?[PWGABS][PWGABS,]*-?)$/i.test(text);
}

const SIZE = /^(size\W*)?\d+([ \t,;x×]+\d+)?[ \t,;]*$/i;
const WORD = /(?<![^\s"(])\p{L}{3,}(?![\p{L}_-]|\.\S)/gu;

/** A word is prose if it has letters that no cell has: two of them, or one among small letters or before a number. */
function isProse(line: string): boolean {
  return (line.slice(0, 200).match(WORD) ?? []).some((word) => {
    const others = new Set(word.toUpperCase().replace(/[PWGABS]/g, "")).size;
    return (
      others > 1 ||
      (others === 1 &&
        (/^\p{Lu}\p{Ll}/u.test(word) || /^[\p{Lu}]?[\p{Ll} ]+$/u.test(line) || /\s\d+$/.test(line.slice(-20))))
    );
  });
}

function roleOf(line: string): GridLine["role"] {
  // Some courses draw walls with "#", and such a row must not be dropped as a comment.
  if (line.startsWith("//") || (line.startsWith("#") && !/^#[#\s]*[-._PWGA][-._#\sPWGA]*$/.test(line)))
    return "comment";
  if (/^(# ?-{3,}|={3,}|sep=.)$/.test(line)) return "comment";
  return SIZE.test(line) ? "size" : isProse(line) ? "prose" : "row";
}

/** The lines that are not blank, up to `most`. */
export function gridLines(text: string, most: number): GridLine[] {
  const lines: GridLine[] = [];
  for (const { 0: whole, index } of text.matchAll(/[^\n]+/g)) {
    const trimmed = whole.trim();
    if (trimmed === "") continue;
    const offset = index + whole.indexOf(trimmed);
    const mark = /^(#|\/\/)/.test(trimmed) ? -1 : trimmed.search(/\s(\/\/|# ?\p{L}{2})/u);
    const line = mark < 0 ? trimmed : trimmed.slice(0, mark).trimEnd();
    const comment = mark < 0 ? undefined : { offset: offset + mark + 1, length: trimmed.length - mark - 1 };
    const role = roleOf(line);
    if (lines.push({ text: line, offset, length: line.length, role, comment }) >= most) break;
  }
  return lines;
}

/** The separator that most rows use. */
export function separatorOf(rows: readonly Piece[]): Separator {
  const mostly = (test: (row: string) => boolean): boolean =>
    2 * rows.filter(({ text }) => test(text)).length > rows.length;
  const isDotted = mostly((row) => /^[^.]+\.[^.]/.test(row) && !row.includes("..") && !/\.\s+\.|\s\.$/.test(row));
  // "P.G" may be three packed cells, so dots separate cells only where something else stands for an empty one.
  if (isDotted && rows.some(({ text }) => /[-_]|[BS]\w|\w[BS]/i.test(text))) return ".";
  const mark = ([",", ";"] as const).find((each) => mostly((row) => row.includes(each)));
  if (mark) return mark;
  return mostly((row) => /\s/.test(row)) ? " " : "";
}

/** A row's cells. Between a spreadsheet's marks a cell may have no text. */
export function cellsOf({ text, offset }: Piece, separator: Separator): Piece[] {
  const pattern =
    separator === "" ? /\S/gu : separator === " " ? /[^\s|]+/g : separator === "." ? /[^\s.]+/g : undefined;
  const found = text.matchAll(pattern ?? new RegExp(`(?<=^|${separator})[^${separator}]*`, "g"));
  return Array.from(found, ({ 0: whole, index }) => {
    const cell = whole.trim().replace(/^"(.*)"$/, "$1");
    return { text: cell, offset: offset + index + whole.indexOf(cell), length: cell.length };
  });
}

/** Most lines must be mostly cells. Unknown letters are let in, so that the reader can name them. */
export function recogniseLetters(head: string): Certainty {
  const lines = gridLines(head, 60).filter(({ role }) => role !== "comment");
  const rows = lines.filter(({ role }) => role === "row").map(({ text }) => text.replace(/[\s,;|"]/g, ""));
  const fitting = rows.filter(
    (row) => 2 * row.replace(/[^-._*PWGABS]/gi, "").length >= row.length || /^[0OXPWGA]+$/i.test(row),
  );
  const all = fitting.join("");
  const hasBoth = /W/i.test(all) && /G/i.test(all);
  const isCrowded =
    lines.filter(({ role }) => role !== "prose").length >= 2 * fitting.length && rows.length > fitting.length;
  const hasThings = /[PWG]/i.test(all) && /[-._*0OX]/i.test(all);
  const isBlank = /^[-._A]+$/.test(all) && fitting.length >= lines.length - 1 && all.length > 2 * fitting.length;
  if (isCrowded || lines.length > 3 * fitting.length + 4) return Certainty.No;
  if (fitting.length < 2)
    return (hasBoth && /^[-._PWGA]+$/.test(all)) || (isBlank && all.length > 4000) ? Certainty.Likely : Certainty.No;
  if (!hasThings && !isBlank && !(hasBoth && /^[PWGABS]+$/.test(all))) return Certainty.No;
  // Letters and underscores are graph6's characters too, but its lines are not mostly underscores.
  return hasBoth && 5 * all.replace(/[^_]/g, "").length > 2 * all.length && !/^[[{<]/.test(head)
    ? Certainty.Sure
    : Certainty.Likely;
}
