import { type DraftRoom, isLegible, type Typed } from "../../model/draft.js";
import { numberRooms } from "../../model/numbering.js";
import { endOf, textOf } from "../../model/text-edits.js";
import { plainLine } from "../../wording/safe-text.js";
import type { Part, Role } from "../reading.js";
import type { Header } from "./header.js";
import {
  endsSentence,
  isComment,
  isEmptyRow,
  isHeading,
  isNumber,
  type Line,
  measure,
  spanning,
  spanOfLine,
  type Token,
} from "./lines.js";
import { detectStyle, splitRoomLine, type TextStyle, withoutStyle } from "./style.js";
import type { Outline } from "./weigh.js";

/** The lines of one room. */
export interface Block {
  /** Its line of numbers, unless that is lost. */
  readonly line?: Line;
  /** Its description, of which the first part may stand on `line`. */
  readonly description: readonly Line[];
  /** The comments from `line` down to the next room. The first may stand on `line`. */
  readonly comments: readonly Line[];
}

/** Where everything in a text file stands. Each line that is not blank is in exactly one of these places. */
export interface TextLayout {
  readonly text: string;
  readonly style: TextStyle;
  /** The lines above the header, comments among them. */
  readonly title: readonly Line[];
  readonly header?: Header;
  /** The lines between the header and the first room: comments, and text that has no place there. */
  readonly unplaced: readonly Line[];
  /** One for each room of the draft. A large standard file works them out only when asked. */
  readonly blocks: { readonly length: number; at(index: number): Block | undefined };
  readonly footer: readonly Line[];
}

const NO_LINES: readonly Line[] = [];

/** The words of a description's line, as plain text. */
export function wordsOf({ text, style }: Pick<TextLayout, "text" | "style">, line: Line): string {
  return plainLine(withoutStyle(text.slice(line.start, line.end), style));
}

/** Sorts the lines below a room's own into its description and comments. */
function blockOf(text: string, line: Line, wordsAt: number | undefined, below: readonly Line[]): Block {
  const rest = wordsAt === undefined ? undefined : measure(text, wordsAt, line.end, 0);
  const lines = rest ? [rest, ...below] : below;
  const isRemark = (each: Line): boolean => isComment(text, each);
  if (!lines.some(isRemark)) return { line, description: lines, comments: NO_LINES };
  // A description may itself begin with "#": "#1 fan club", or anything in a room that has no other.
  const [first] = rest && isRemark(rest) && below.length > 0 ? below : lines;
  const isOnly = lines.every(isRemark) && first.blanksAbove <= line.blanksAbove;
  const isNumbered = /^#\d+ \D/.test(text.slice(first.start, first.end));
  const describes = (each: Line): boolean => !isRemark(each) || (each === first && (isOnly || isNumbered));
  return { line, description: lines.filter(describes), comments: lines.filter((each) => !describes(each)) };
}

/** What some programs read as the end of the data. */
const END_MARK = /^(0|-1)([ \t,;]+(0|-1)){0,9}$/;

/** The index at which the lines below the last room stop describing it: at an end mark, or a wider gap than its description has. */
function footerStart(text: string, below: readonly Line[], usualGap: number | undefined, isDescribed: boolean): number {
  const first = isDescribed
    ? -1
    : Math.max(
        0,
        below.findIndex((line) => !isComment(text, line)),
      );
  const ownGap = below[first]?.blanksAbove ?? 0;
  if (!isDescribed && ownGap > (usualGap === undefined ? 0 : usualGap + 1)) return 0;
  const isEnd = (line: Line): boolean => END_MARK.test(text.slice(line.start, line.end));
  const start = below.findIndex((line, index) =>
    index > first
      ? line.blanksAbove > ownGap || isEnd(line)
      : usualGap === undefined && line.numbers > 1 && isEnd(line),
  );
  return start < 0 ? below.length : start;
}

/** Whether the second line below the last room is other text: a heading, or a new sentence in a file that has a title. */
function leavesCave(text: string, [description, next]: readonly Line[], hasTitle: boolean): boolean {
  if (!next || isComment(text, next) || !endsSentence(text, description)) return false;
  return isHeading(text, next) || (hasTitle && /\p{Lu}/u.test(text[next.start]));
}

/** The lines between two rooms. One that was split because it seemed to hold a room is joined again. */
function linesBetween(text: string, body: readonly Line[], from: number, to: number): Line[] {
  const lines: Line[] = [];
  for (let index = from; index < to; index++) {
    const line = body[index];
    const above = line.slip === "joined" ? lines.pop() : undefined;
    if (!isEmptyRow(line)) lines.push(above ? spanning(text, above, line) : line);
  }
  return lines;
}

/** A description with no room's line above it goes to the room that tunnels lead to but that has no line. */
function restoreLostRooms(
  layout: TextLayout & { blocks: Block[] },
  rooms: DraftRoom[],
): { layout: TextLayout; rooms: DraftRoom[] } {
  const { text, blocks, header } = layout;
  const misplacedText = layout.unplaced.filter((line) => !isComment(text, line));
  if (misplacedText.length === 0 && blocks.every(({ description }) => description.length < 2)) return { layout, rooms };
  const { labels, indexes, lost, repeats } = numberRooms(rooms, header?.rooms);
  if (lost.length === 0) return { layout, rooms };

  const copies = new Set(repeats.map(({ index }) => index));
  const lostAfter = new Map<number, number[]>();
  for (let slot = 0, above = -1; slot < labels.length; slot++) {
    if (indexes[slot] >= 0) {
      above = indexes[slot];
      while (copies.has(above + 1)) above++;
    } else
      lostAfter
        .set(above, lostAfter.get(above) ?? [])
        .get(above)
        ?.push(labels[slot]);
  }
  const placed: { blocks: Block[]; rooms: DraftRoom[] } = { blocks: [], rooms: [] };
  const adopt = (ids: readonly number[], orphans: readonly Line[], comments: readonly Line[]): void =>
    orphans.forEach((orphan, order) => {
      const until = orphans[order + 1]?.start ?? text.length;
      const own = comments.filter(({ start }) => start > orphan.start && start < until);
      placed.blocks.push({ description: [orphan], comments: own });
      placed.rooms.push({ id: ids[order], tunnels: [], description: wordsOf(layout, orphan), lacksLine: true });
    });
  const before = (lines: readonly Line[], [orphan]: readonly Line[]): readonly Line[] =>
    orphan ? lines.filter(({ start }) => start < orphan.start) : lines;

  const atTop = misplacedText.length === lostAfter.get(-1)?.length ? misplacedText : NO_LINES;
  adopt(lostAfter.get(-1) ?? [], atTop, layout.unplaced);
  blocks.forEach(({ line, description, comments }, index) => {
    const ids = lostAfter.get(index) ?? [];
    const own = description.slice(0, Math.max(1, description.length - ids.length));
    const orphans = description.slice(own.length);
    placed.blocks.push({ line, description: own, comments: before(comments, orphans) });
    placed.rooms.push({ ...rooms[index], description: describedBy(layout, own) });
    adopt(ids, orphans, comments);
  });
  return {
    layout: { ...layout, unplaced: before(layout.unplaced, atTop), blocks: placed.blocks },
    rooms: placed.rooms,
  };
}

function describedBy(layout: Pick<TextLayout, "text" | "style">, lines: readonly Line[]): string {
  return lines.length === 1
    ? wordsOf(layout, lines[0])
    : lines
        .map((line) => wordsOf(layout, line))
        .filter(Boolean)
        .join(" ");
}

/** Gives each line of an outline its place, and reads the rooms. */
export function layOut(
  text: string,
  { title, header, body, rooms: indexes }: Outline,
): { layout: TextLayout; rooms: DraftRoom[] } {
  const style = detectStyle(
    text,
    header?.line,
    indexes.slice(0, 200).map((index) => body[index]),
  );
  const typed = (token: Token): Typed => (isNumber(token) ? token.value : textOf(text, token));
  const blocks: Block[] = [];
  let footer = NO_LINES;
  let usualGap: number | undefined;
  const rooms = indexes.map((index, order): DraftRoom => {
    const { id, tunnels, wordsAt } = splitRoomLine(text, body[index], style);
    const below = linesBetween(text, body, index + 1, indexes[order + 1] ?? body.length);
    if (order === indexes.length - 1) {
      const isDescribed = wordsAt !== undefined && !isComment(text, { ...body[index], start: wordsAt });
      footer = below.splice(footerStart(text, below, order === 0 ? 0 : usualGap, isDescribed));
      // If a room's line is lost, a further line here may be that room's description.
      const isRegular = header?.rooms === indexes.length && blocks.every(({ description }) => description.length === 1);
      if (isRegular && order > 1 && !isDescribed && leavesCave(text, below, title.length > 0))
        footer = [...below.splice(1), ...footer];
    }
    const block = blockOf(text, body[index], wordsAt, below);
    blocks.push(block);
    if (block.description.length > 0) usualGap = block.description[0].blanksAbove;
    return {
      id: typed(id),
      tunnels: tunnels.map(typed),
      description: describedBy({ text, style }, block.description),
    };
  });
  const unplaced = linesBetween(text, body, 0, indexes[0] ?? body.length);
  return restoreLostRooms({ text, style, title, header, unplaced, blocks, footer }, rooms);
}

/** The index of the first room that is out of order. It is -1 if there is none, or if wrong numbers prevent sorting. */
export function firstOutOfOrder(rooms: readonly DraftRoom[]): number {
  const early = rooms.findIndex((room, order) => order > 0 && room.id < rooms[order - 1].id);
  const ids = early < 0 ? [] : rooms.map(({ id }) => id).filter((id) => isLegible(id) && id <= rooms.length);
  return new Set(ids).size === rooms.length ? early : -1;
}

/** Every part of the file with its role, in order. */
export function* partsOf({ text, title, header, unplaced, blocks, footer }: TextLayout): Generator<Part> {
  const part = (role: Role, line: Line): Part => ({ role, ...spanOfLine(line) });
  const asides = (role: Role, lines: readonly Line[]): Part[] =>
    lines.filter((line) => !isEmptyRow(line)).map((line) => part(isComment(text, line) ? "comment" : role, line));
  yield* asides("title", title);
  if (header) yield part("header", header.line);
  const remark = header && remarkOf(text, header);
  if (remark) yield part("comment", remark);
  yield* asides("unplaced", unplaced);
  for (let index = 0; index < blocks.length; index++) {
    const { line, description, comments } = blocks.at(index) as Block;
    if (line) yield part("room", line);
    const below = [
      ...description.map((each) => part("description", each)),
      ...comments.map((each) => part("comment", each)),
    ];
    yield* below.sort((first, second) => first.offset - second.offset);
  }
  yield* asides("footer", footer);
}

/** The words after a header's numbers, if it has any. */
export function remarkOf(text: string, { line, tokens }: Header): Line | undefined {
  const after = endOf(tokens[tokens.length - 1]);
  const start = text.slice(after, line.end).search(/[^\s,;:|)\]]/);
  return start < 0 ? undefined : measure(text, after + start, line.end, 0);
}
