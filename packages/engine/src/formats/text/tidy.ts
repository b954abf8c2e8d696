import type { Problem } from "../../model/diagnostic.js";
import type { DraftRoom } from "../../model/draft.js";
import { endOf, narrowed, replacing, type TextEdit, textOf } from "../../model/text-edits.js";
import type { Decoded } from "../file/decode.js";
import { LayoutNotes } from "../layout-notes.js";
import { type Block, firstOutOfOrder, remarkOf, type TextLayout, wordsOf } from "./layout.js";
import { isComment, isNumber, type Line, lineEnd, lineStart, spanOfLine, type Token } from "./lines.js";
import { splitRoomLine, withoutStyle } from "./style.js";

/** A stretch that stays, as it is to be written, and the blanks that are to stand before it. */
interface Piece {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly lead: string;
  readonly isComment?: boolean;
}

const SEPARATORS: readonly (readonly [RegExp, string])[] = [
  [/\t/, "tabs"],
  [/,/, "commas"],
  [/;/, "semicolons"],
  [/[:|"()[\]=]|[-–—→]>?\s|^room/i, "punctuation or words between numbers"],
  [/[^\0-~]/, "non-breaking or other unusual spaces"],
  [/ {2}/, "extra spaces"],
];

/** Walks a text file once, to note how it departs from the standard layout and to say how each part should stand. */
class Tidier {
  readonly notes: LayoutNotes;
  private readonly text: string;
  private blanksDue = 0;

  constructor(
    file: Decoded,
    private readonly layout: TextLayout,
  ) {
    this.notes = new LayoutNotes(file);
    this.text = file.text;
  }

  /** Notes blanks around a line and above it. The line starts a new one, after any empty description that is due. */
  private leadOf(line: Line, isKept = false): string {
    const { text, notes, blanksDue } = this;
    const at = spanOfLine(line);
    this.blanksDue = 0;
    if (line.blanksAbove > blanksDue) notes.add("empty lines", at);
    if (line.blanksAbove < blanksDue && !line.slip) notes.add("rooms with no line for a description", at);
    if (!isKept && line.start > 0 && text[line.start - 1] !== "\n" && line.slip !== "joined")
      notes.add("indented lines", at);
    if (!isKept && text[line.end] !== "\n" && /^\s+$/.test(text.slice(line.end, lineEnd(text, line.end))))
      notes.add("spaces at the ends of lines", at);
    return "\n".repeat(1 + blanksDue);
  }

  /** Lines that are the author's own stay as they are, with the blanks inside and around them. */
  private kept(lines: readonly Line[], lead: string): Piece {
    const { text } = this;
    const [{ start: first }, { end: last }] = [lines[0], lines[lines.length - 1]];
    const start = text.slice(lineStart(text, first), first).trim() === "" ? lineStart(text, first) : first;
    const end = text.slice(last, lineEnd(text, last)).trim() === "" ? lineEnd(text, last) : last;
    return { start, end, text: text.slice(start, end), lead };
  }

  private comment(line: Line, beside?: Line): Piece {
    this.notes.addKept("comments", spanOfLine(line));
    return { ...this.kept([line], beside && line.start < beside.end ? " " : this.leadOf(line, true)), isComment: true };
  }

  private numbers(line: Line, tokens: readonly Token[], end: number, lead: string): Piece {
    const { text, notes } = this;
    const typed = text.slice(line.start, end);
    const isSpaced = !/[^\d ]| {2}/.test(typed);
    const words = tokens.filter((token) => !isSpaced && !isNumber(token)).map((token) => textOf(text, token));
    // A garbled number has an error of its own, whatever is in it.
    const bare = words.reduce((rest, word) => rest.replace(word, "0"), typed);
    if (!isSpaced) for (const [pattern, what] of SEPARATORS) if (pattern.test(bare)) notes.add(what, spanOfLine(line));
    const written = tokens.map((token) =>
      isNumber(token) ? textOf(text, token).replaceAll('"', "") : textOf(text, token),
    );
    return { start: line.start, end, text: written.join(" "), lead };
  }

  /** The title, the header, and what stands between it and the first room. */
  top(): Piece[] {
    const { text, notes } = this;
    const { title, header, unplaced, style } = this.layout;
    const pieces = title.length > 0 ? [this.kept(title, "")] : [];
    if (title.length > 0) notes.addKept("a title above the header", spanOfLine(title[0]));
    if (title[0]?.blanksAbove > 0) notes.add("empty lines", spanOfLine(title[0]));
    // The gap below a title is part of it.
    if (title.length > 0) this.blanksDue = (header?.line ?? this.layout.blocks.at(0)?.line)?.blanksAbove ?? 0;
    if (header) {
      const { line, tokens } = header;
      const remark = remarkOf(text, header);
      pieces.push(this.numbers(line, tokens, remark ? endOf(tokens[tokens.length - 1]) : line.end, this.leadOf(line)));
      if (text.slice(line.start, line.end).includes("\n")) notes.add("a header on several lines", spanOfLine(line));
      if (remark) {
        notes.addKept("words on the header's line", spanOfLine(line));
        pieces.push(this.kept([remark], " "));
      }
    }
    if (style.countColumn)
      notes.add(
        "a column that counts each room's tunnels",
        spanOfLine(header?.line ?? (this.layout.blocks.at(0)?.line as Line)),
      );
    for (const line of unplaced)
      pieces.push(isComment(text, line) ? this.comment(line) : this.kept([line], this.leadOf(line, true)));
    return pieces;
  }

  /** A room's numbers, description and comments. */
  room({ line, description, comments }: Block): Piece[] {
    const { text, notes, layout } = this;
    const pieces: Piece[] = [];
    if (line) {
      const { id, tunnels, wordsAt } = splitRoomLine(text, line, layout.style);
      const numbersEnd =
        wordsAt === undefined ? line.end : line.start + text.slice(line.start, wordsAt).trimEnd().length;
      pieces.push(this.numbers(line, [id, ...tunnels], numbersEnd, this.leadOf(line)));
    }
    const below = comments.length > 0 ? [...description, ...comments].sort((a, b) => a.start - b.start) : description;
    const remarks = new Set(comments);
    if (description.length === 0 && !(line && below[0]?.start < line.end)) this.blanksDue = 1;
    below.forEach((each, index) => {
      if (remarks.has(each)) {
        pieces.push(this.comment(each, line));
        return;
      }
      const [at, words] = [spanOfLine(each), wordsOf(layout, each)];
      const isInline = line !== undefined && each.start < line.end;
      const goesOn = index > 0 && !remarks.has(below[index - 1]);
      if (isInline) notes.add("descriptions on their rooms' own lines", at);
      if (goesOn) notes.add("two lines of description in a row", at);
      else if (each !== description[0]) notes.addKept("a description with a comment inside it", at);
      if (words !== withoutStyle(textOf(text, at), layout.style).trim())
        notes.add("control characters, which are dropped", at);
      const lead = isInline ? "\n" : this.leadOf(each);
      pieces.push({ start: each.start, end: each.end, text: words, lead: goesOn ? " " : lead });
    });
    return pieces;
  }

  /** The footer, below the one empty line that tells it from a description. */
  footer(): Piece[] {
    const { footer } = this.layout;
    if (footer.length === 0) {
      const { text } = this;
      const end = lineEnd(text, text.trimEnd().length);
      if (text.length - end > 1 + this.blanksDue)
        this.notes.add("an empty last line", { offset: end + 1 + this.blanksDue, length: 0 });
      return [];
    }
    this.notes.addKept("text after the last room", spanOfLine(footer[0]));
    return [this.kept(footer, "\n".repeat(2 + this.blanksDue))];
  }
}

/** The rooms' pieces in order of number, as one piece. A comment goes with the room below it. */
function sorted(groups: readonly Piece[][], rooms: readonly DraftRoom[]): Piece {
  const cuts = groups.map((pieces) => pieces.findLastIndex(({ isComment, lead }) => !isComment || lead === " ") + 1);
  const commentsBelow = (index: number): string[] => groups[index]?.slice(cuts[index]).map(({ text }) => text) ?? [];
  const order = [...rooms.keys()].sort((first, second) => Number(rooms[first].id) - Number(rooms[second].id));
  const lines = order.flatMap((index) => {
    const own = groups[index].slice(0, cuts[index]).map(({ lead, text }, place) => (place > 0 ? lead : "") + text);
    return [...commentsBelow(index - 1), own.join(""), ...(rooms[index].description === "" ? [""] : [])];
  });
  const { start, lead } = groups[0][0];
  const text = [...lines, ...commentsBelow(rooms.length - 1)].join("\n");
  return { start, end: groups.at(-1)?.at(-1)?.end as number, lead, text };
}

/** Edits that put blanks and separators in the standard layout, and the rooms in order. No word goes. */
function tidyEdits(file: Decoded, layout: TextLayout, rooms: readonly DraftRoom[]): TextEdit[] {
  const { text } = file;
  const tidier = new Tidier(file, layout);
  const edits: TextEdit[] = [];
  let from: number | undefined;
  // Pieces are placed as they are made, so that a large file's are never all in memory.
  const place = (piece: Piece): void => {
    edits.push(...narrowed(text, replacing(from ?? 0, piece.start, from === undefined ? "" : piece.lead)));
    edits.push(...narrowed(text, replacing(piece.start, piece.end, piece.text)));
    from = piece.end;
  };
  const piecesOf = (index: number): Piece[] => tidier.room(layout.blocks.at(index) as Block);
  const isShuffled = firstOutOfOrder(rooms) > 0;
  let lastRoom: Piece[] = [];
  tidier.top().forEach(place);
  if (isShuffled) place(sorted([...rooms.keys()].map(piecesOf), rooms));
  else
    for (const index of rooms.keys()) {
      lastRoom = piecesOf(index);
      lastRoom.forEach(place);
    }
  const footer = tidier.footer();
  for (const piece of footer) place(isShuffled ? { ...piece, lead: "\n\n" } : piece);
  const endsBare = footer.length === 0 && lastRoom.length === 1 && rooms.at(-1)?.description === "";
  edits.push(...narrowed(text, replacing(from ?? 0, text.length, endsBare ? "\n\n" : "\n")));
  return edits;
}

/** The one note on how a text file departs from the standard layout, with its fix. */
export function noteLayout(
  file: Decoded,
  layout: TextLayout,
  rooms: readonly DraftRoom[],
  isStandard = false,
): Problem[] {
  const tidier = new Tidier(file, layout);
  if (!isStandard) {
    tidier.top();
    for (let index = 0; index < rooms.length; index++) tidier.room(layout.blocks.at(index) as Block);
    tidier.footer();
    const early = layout.blocks.at(firstOutOfOrder(rooms))?.line;
    if (early && firstOutOfOrder(rooms) > 0) tidier.notes.add("rooms out of order", spanOfLine(early));
  }
  return tidier.notes.toProblems("a student's program", () => (isStandard ? [] : tidyEdits(file, layout, rooms)));
}
