import type { DraftRoom, TunnelDraft } from "../../model/draft.js";
import { DEFAULT_HAZARDS } from "../../model/hazards.js";
import { endOf, narrowed, replacing, type TextEdit } from "../../model/text-edits.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { plainLine } from "../../wording/safe-text.js";
import type { Revision } from "../revision.js";
import { headerNumbers } from "./header.js";
import type { Block, TextLayout } from "./layout.js";
import { type Line, lineEnd, lineStart, type Token } from "./lines.js";
import { inStyle, splitRoomLine } from "./style.js";

const insertion = (offset: number, text: string): TextEdit => replacing(offset, offset, text);

/** Turns a revision into edits of a text file, written in that file's own style. */
export class TextPatcher {
  private readonly text: string;

  constructor(
    private readonly layout: TextLayout,
    private readonly draft: TunnelDraft,
  ) {
    this.text = layout.text;
  }

  patch(revision: Revision): TextEdit[] {
    const { rooms = [] } = revision;
    // A new room goes below whatever else is inserted in the same place.
    const additions = rooms.flatMap((change) => (change.type === "add" ? this.add(change.after, change.item) : []));
    const others = rooms.flatMap((change) =>
      change.type === "set"
        ? this.set(change.index, change.item)
        : change.type === "remove"
          ? this.remove(change.index)
          : [],
    );
    const atTop = additions.filter(({ offset }) => offset <= this.bodyStart());
    return [
      ...this.header(revision),
      ...atTop,
      ...others,
      ...additions.filter(({ offset }) => offset > this.bodyStart()),
    ];
  }

  private blockAt(index: number): Block {
    return this.layout.blocks.at(index) as Block;
  }

  private startOf({ line, description }: Block): number {
    const first = line ?? description[0];
    return first.slip === "joined" ? first.start : lineStart(this.text, first.start);
  }

  private bodyStart(): number {
    return this.layout.blocks.length > 0 ? this.startOf(this.blockAt(0)) : this.text.length;
  }

  /** Writes a list of numbers over some tokens, and touches only those that differ if it can. */
  private overwrite(tokens: readonly Token[], numbers: readonly (number | string)[]): TextEdit[] {
    const { text } = this;
    if (tokens.length === numbers.length) {
      return tokens.flatMap((token, place) =>
        token.value === numbers[place]
          ? []
          : narrowed(text, replacing(token.offset, endOf(token), `${numbers[place]}`)),
      );
    }
    const gapAfter = (place: number): string => {
      const at = Math.min(place, tokens.length - 2);
      const gap = at < 0 ? " " : text.slice(endOf(tokens[at]), tokens[at + 1].offset);
      return gap.includes("\n") || (at < place && /[^\s,;|]/.test(gap)) ? " " : gap;
    };
    const written = numbers.map((number, place) => (place > 0 ? gapAfter(place - 1) : "") + number).join("");
    return narrowed(text, replacing(tokens[0].offset, endOf(tokens[tokens.length - 1]), written));
  }

  private header({ roomCount, fields = {} }: Revision): TextEdit[] {
    const { header } = this.layout;
    if (!("hazards" in fields) && header)
      return roomCount === undefined || header.problem ? [] : this.overwrite([header.tokens[0]], [roomCount]);
    const hazards = fields.hazards ?? DEFAULT_HAZARDS;
    const isUsual = hazards.spiders === DEFAULT_HAZARDS.spiders && hazards.pits === DEFAULT_HAZARDS.pits;
    const shape =
      isUsual && (header?.shape === "short" || !header) ? "short" : header?.shape === "five" ? "five" : "full";
    const numbers = headerNumbers(roomCount ?? header?.rooms ?? this.draft.rooms.length, hazards, shape);
    if (header) return this.overwrite(header.tokens, numbers);
    const top = this.layout.unplaced[0] ? lineStart(this.text, this.layout.unplaced[0].start) : this.bodyStart();
    return roomCount === undefined && isUsual ? [] : [insertion(top, `${numbers.join(" ")}\n`)];
  }

  private numbersOf({ id, tunnels }: DraftRoom): (number | string)[] {
    return [id, ...(this.layout.style.countColumn ? [tunnels.length] : []), ...tunnels];
  }

  private wordsOf({ description }: DraftRoom): string {
    return inStyle(plainLine(description), this.layout.style);
  }

  /** What stands between a room's numbers and its description. */
  private descriptionLead(room: DraftRoom): string {
    const { inline, cellSeparator = " " } = this.layout.style;
    return inline && this.canShareLine(room) ? cellSeparator : "\n";
  }

  /** Whether a reader can tell where the room's numbers end, if they share a line with words. */
  private canShareLine({ tunnels }: DraftRoom): boolean {
    return tunnels.length === EXITS || (this.layout.style.countColumn && tunnels.length > 0);
  }

  private lineFor(room: DraftRoom): string {
    return this.numbersOf(room).join(this.layout.style.cellSeparator ?? " ");
  }

  private set(index: number, room: DraftRoom): TextEdit[] {
    const { text } = this;
    const { line, description } = this.blockAt(index);
    const edits: TextEdit[] = [];
    if (line) {
      const { id, count, tunnels } = splitRoomLine(text, line, this.layout.style);
      edits.push(...this.overwrite([id, ...(count ? [count] : []), ...tunnels], this.numbersOf(room)));
      if (!this.canShareLine(room) && room.tunnels.length !== tunnels.length) {
        if (line.slip === "joined") edits.unshift(insertion(line.start, "\n"));
        if (description[0]?.start < line.end)
          edits.push(replacing(endOf(tunnels.at(-1) ?? id), description[0].start, "\n"));
      }
    } else if (!room.lacksLine && room.tunnels.length > 0) {
      edits.push(insertion(lineStart(text, description[0].start), this.lineFor(room) + this.descriptionLead(room)));
    }
    if (room.description === this.draft.rooms[index].description) return edits;
    const [first, ...further] = description;
    const words = this.wordsOf(room);
    if (first)
      return [
        ...edits,
        ...narrowed(text, replacing(first.start, first.end, words)),
        ...further.map((each) => this.removal(each)),
      ];
    const end = this.endOfLine(line as Line, index);
    const hasEmptyLine = !this.layout.style.inline && text.startsWith("\n\n", end) && !this.isFooterGap(index, end);
    return [...edits, hasEmptyLine ? insertion(end + 1, words) : insertion(end, this.descriptionLead(room) + words)];
  }

  /** Whether the one empty line below this offset is all that sets the footer apart. */
  private isFooterGap(index: number, end: number): boolean {
    const { blocks, footer } = this.layout;
    return index === blocks.length - 1 && footer.length > 0 && !this.text.startsWith("\n\n\n", end);
  }

  /** Where a line of this room ends, which is before the next room if that is run into it. */
  private endOfLine(line: Line, index: number): number {
    const end = lineEnd(this.text, line.end);
    const next = this.layout.blocks.at(index + 1)?.line;
    return next && next.start < end ? line.end : end;
  }

  /** Removes a line with its line end, or only its own part of a line that it shares. */
  private removal({ start, end }: Pick<Line, "start" | "end">, withBlanksBelow = 0): TextEdit {
    const { text } = this;
    let [from, to] = [lineStart(text, start), lineEnd(text, end)];
    if (text.slice(from, start).trim() !== "" || text.slice(end, to).trim() !== "") return replacing(start, end, "");
    for (let blanks = 0; blanks < withBlanksBelow && text[to + 1] === "\n"; blanks++) to++;
    return replacing(from, Math.min(to + 1, text.length), "");
  }

  private remove(index: number): TextEdit[] {
    const { line, description, comments } = this.blockAt(index);
    const remark = line && comments[0]?.start < line.end ? comments[0] : undefined;
    const below = description.filter(({ start }) => !line || start > line.end);
    const isLast = index === this.layout.blocks.length - 1;
    const blanks = isLast ? Number(description.length === 0) : Number.POSITIVE_INFINITY;
    const lines = line ? [{ start: line.start, end: remark?.start ?? line.end }, ...below] : below;
    return lines.map((each) => this.removal(each, blanks));
  }

  private add(after: number, room: DraftRoom): TextEdit {
    const { text, layout } = this;
    const written =
      this.lineFor(room) +
      (room.description === "" && layout.style.inline ? "" : this.descriptionLead(room) + this.wordsOf(room));
    if (after < 0 && layout.blocks.length > 0) return insertion(this.bodyStart(), `${written}\n`);
    if (after < 0)
      return insertion(lineEnd(text, (layout.unplaced.at(-1) ?? layout.header?.line)?.end ?? 0), `\n${written}`);
    const { line, description } = this.blockAt(after);
    const last = description.at(-1) ?? (line as Line);
    const end = this.endOfLine(last, after);
    const hasEmptyLine = description.length === 0 && text.startsWith("\n\n", end) && !this.isFooterGap(after, end);
    return insertion(end + Number(hasEmptyLine), `\n${written}${end < lineEnd(text, last.end) ? "\n" : ""}`);
  }
}
