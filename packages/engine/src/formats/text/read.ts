import type { Path, Problem } from "../../model/diagnostic.js";
import type { DraftRoom, TunnelDraft } from "../../model/draft.js";
import { MAX_ROOMS } from "../../model/limits.js";
import { endOf, replacing, type Span, textOf } from "../../model/text-edits.js";
import { grouped, quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { FILE_START, type Reading, tooManyRooms, unreadable } from "../reading.js";
import { noteNumbersAsText } from "./assumptions.js";
import { findDoubt, NO_ROOMS, unclear } from "./doubt.js";
import { findCountsInWords, readHeader } from "./header.js";
import { type Block, layOut, partsOf, type TextLayout } from "./layout.js";
import { isComment, type Line, LONGEST_LINE, lineAt, spanOfLine, splitLines } from "./lines.js";
import { TextPatcher } from "./patch.js";
import { isWhollyRegular } from "./room-lines.js";
import { readStandardLayout } from "./standard.js";
import { STANDARD_STYLE, splitRoomLine } from "./style.js";
import { noteLayout } from "./tidy.js";
import { weighReadings } from "./weigh.js";

const FIRST_LINES = 200;
const MAX_LINES = 3 * MAX_ROOMS;
const MAX_NUMBERS = 8 * MAX_ROOMS;

function locate({ text, style, header, blocks }: TextLayout, [part, index, field, entry]: Path): Span | undefined {
  if (header && index === undefined && part === "rooms") return header.tokens[0];
  if (header && part !== "rooms") return spanOfLine(header.line);
  const block = blocks.at(part === "rooms" ? ((index ?? 0) as number) : 0);
  if (!block?.line) return block && spanOfLine(block.description[0]);
  const { id, tunnels } = splitRoomLine(text, block.line, style);
  if (field === "id") return id;
  if (entry !== undefined) return tunnels[entry as number];
  return { offset: block.line.start, length: endOf(tunnels.at(-1) ?? id) - block.line.start };
}

/** The error for a room whose line was broken in two, or run into the line above. */
function brokenLine(text: string, line: Line, { id }: DraftRoom): Problem {
  const common = { code: "broken-line", at: spanOfLine(line), rooms: typeof id === "number" ? [id] : [] } as const;
  if (line.slip === "joined") {
    let start = line.start;
    while (" \t".includes(text[start - 1])) start--;
    return {
      ...common,
      message: `room ${id}'s numbers are at the end of another line`,
      help: "a room's four numbers need a line of their own. Start a new line here.",
      mended: `moved room ${id}'s numbers to a line of their own`,
      mend: () => ({ title: "Start a new line", edits: [replacing(start, line.start, "\n")] }),
    };
  }
  const { index, 0: gap } = /[ \t]*\n\s*/.exec(textOf(text, common.at)) as RegExpExecArray;
  return {
    ...common,
    message: `room ${id}'s line is broken in two`,
    help: "a room's four numbers must be on one line. Join this line and the next.",
    mended: `joined the two halves of room ${id}'s line`,
    mend: () => ({
      title: "Join the two lines",
      edits: [{ offset: line.start + index, length: gap.length, text: " " }],
    }),
  };
}

function misplaced(text: string, line: Line): Problem {
  return {
    code: "syntax",
    message: `the first room belongs here, but the line is ${quoted(textOf(text, spanOfLine(line)))}`,
    help: 'move a title above the header, which has only numbers. Each room is four numbers, such as "1 2 6 10", with its description below them.',
    at: spanOfLine(line),
  };
}

function notACave([first]: readonly Line[]): Reading {
  return unreadable("syntax", {
    message: first ? "this is not a cave: it has no header and no rooms" : "the file is empty",
    help: 'a cave file begins with its number of rooms, such as "10", and then a room with its three neighbours, such as "1 2 6 10".',
    at: first ? spanOfLine(first) : FILE_START,
  });
}

function readingOf(layout: TextLayout, rooms: readonly DraftRoom[], problems: readonly Problem[]): Reading {
  const { header } = layout;
  const draft: TunnelDraft = { kind: "tunnels", ...(header?.hazards && { hazards: header.hazards }), rooms };
  return {
    draft,
    problems,
    header: header
      ? { rooms: header.problem ? undefined : header.rooms, shape: header.shape }
      : { isMissing: true, shape: "short" },
    spanOf: (path) => locate(layout, path),
    patch: (revision) => new TextPatcher(layout, draft).patch(revision),
    parts: () => partsOf(layout),
  };
}

/** The reading of a file that is just as Cave writes it, whose lines are looked at only when asked for. */
function readStandard(file: Decoded): Reading | undefined {
  const { text } = file;
  const { cave, starts } = readStandardLayout(text) ?? {};
  if (!cave || !starts) return undefined;
  const at = (index: number): Block | undefined => {
    if (!(index in starts)) return undefined;
    const line = lineAt(text, starts[index]);
    return { line, description: cave.rooms[index].description ? [lineAt(text, line.end + 1)] : [], comments: [] };
  };
  const header = readHeader(text, lineAt(text, 0));
  const blocks = { length: starts.length, at };
  const layout = { text, style: STANDARD_STYLE, title: [], header, unplaced: [], blocks, footer: [] };
  return { ...readingOf(layout, cave.rooms, noteLayout(file, layout, cave.rooms, true)), isStandard: true };
}

/** Whether a text begins with a header and a whole room, or is a small cave in the standard layout, valid or not. */
export function isPlainlyText(head: string): boolean {
  return /^\d+( \d+ \d+)?\n\d+ \d+ \d+ \d+\n/.test(head) || isWhollyRegular(head, splitLines(head, FIRST_LINES));
}

/** Reads a tunnel cave from text, however it was typed or saved, and carries on past faults. */
export function readText(file: Decoded): Reading {
  const { text } = file;
  const standard = readStandard(file);
  if (standard) return standard;

  // The first lines tell whether the rest is worth splitting.
  const firstLines = splitLines(text, FIRST_LINES);
  const glance = weighReadings(text, firstLines);
  if (!glance) return notACave(firstLines);
  if (glance.header && (glance.header.rooms ?? 0) > MAX_ROOMS) {
    const [claim] = glance.header.tokens;
    const amount = claim.length > 15 ? `a ${claim.length}-digit number of` : grouped(glance.header.rooms as number);
    return tooManyRooms(`the header claims ${amount} rooms`, claim);
  }
  const lines = firstLines.length < FIRST_LINES ? firstLines : splitLines(text, MAX_LINES);
  if (
    lines.length === MAX_LINES ||
    lines.some(({ numbers }) => numbers > LONGEST_LINE) ||
    lines.reduce((sum, line) => sum + line.numbers, 0) > MAX_NUMBERS
  ) {
    return tooManyRooms("the file has more lines or numbers than the largest cave");
  }
  const outline = (lines === firstLines ? glance : weighReadings(text, lines)) ?? glance;
  if (outline.rooms.length > MAX_ROOMS) return tooManyRooms(`the file has ${grouped(outline.rooms.length)} rooms`);

  const { layout, rooms } = layOut(text, outline);
  const misplacedText = layout.unplaced.find((line) => !isComment(text, line));
  if (misplacedText && rooms.length === 0) {
    const isTable = layout.header?.problem !== undefined || !misplacedText.hasWords;
    return { problems: [isTable ? unclear(NO_ROOMS, misplacedText) : misplaced(text, misplacedText)] };
  }
  const countsInWords = findCountsInWords(text, layout.title, layout.header);
  if (countsInWords) return { problems: [countsInWords] };
  const slips = rooms.flatMap((room, index) => {
    const line = layout.blocks.at(index)?.line;
    return line?.slip ? brokenLine(text, line, room) : [];
  });
  const others = [findDoubt(layout, rooms), layout.header?.problem, misplacedText && misplaced(text, misplacedText)];
  return readingOf(layout, rooms, [
    ...noteLayout(file, layout, rooms),
    ...noteNumbersAsText(layout),
    ...slips,
    ...others.filter((each) => each !== undefined),
  ]);
}
