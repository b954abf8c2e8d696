import { MAX_ROOMS } from "../../cave/limits.js";
import { GARBLED, type Room } from "../../cave/tunnel-cave.js";
import type { Decoded } from "../../document/decode.js";
import type { Path, Problem, Span } from "../../document/diagnostic.js";
import { grouped, quoted } from "../../wording/phrases.js";
import { FILE_START, type Orphan, type Reading, tooManyRooms, unreadable } from "../reading.js";
import { type DescriptionContext, describingLines, readWords } from "./descriptions.js";
import { type Dialect, detectDialect, STANDARD_DIALECT, splitRoomLine } from "./dialect.js";
import { findCountsInWords, findHeader, type Header, isWhollyRegular } from "./header.js";
import { LayoutNotes } from "./layout-notes.js";
import {
  endOf,
  isComment,
  isEmptyRow,
  isNumber,
  type Line,
  LONGEST_LINE,
  lineAt,
  spanOfLine,
  splitLines,
  type Token,
  textOf,
  tokensOf,
} from "./lines.js";
import { findRoomLines } from "./room-lines.js";
import { readStandardLayout } from "./standard.js";

const LONGEST_TITLE = 200;
const MAX_LINES = 3 * MAX_ROOMS;
const MAX_NUMBERS = 8 * MAX_ROOMS;

interface Rooms {
  readonly rooms: Room[];
  readonly orphans: Map<number, Orphan>;
}

function numberOf(token: Token): number {
  return isNumber(token) ? token.value : GARBLED;
}

function readRooms(context: DescriptionContext, body: readonly Line[], roomIndexes: readonly number[]): Rooms {
  const { text, dialect, notes } = context;
  const rooms: Room[] = [];
  const orphans = new Map<number, Orphan>();

  let blankIsDescription = false;
  for (const [order, index] of roomIndexes.entries()) {
    const line = body[index];
    const { id, tunnels, wordsAt } = splitRoomLine(text, line, dialect);
    const room = { id: numberOf(id), tunnels: tunnels.map(numberOf), description: "" };
    notes.checkMargins(line, blankIsDescription ? 1 : 0);
    notes.checkSeparators(line, wordsAt ?? line.end);
    if (blankIsDescription && line.blanksAbove === 0) notes.add("rooms with no line for a description", line);

    const between = body.slice(index + 1, roomIndexes[order + 1]);
    const remarkOnly = wordsAt !== undefined && between.length > 0 && isComment(text, { ...line, start: wordsAt });
    const isDescribed = wordsAt !== undefined && !remarkOnly;
    const lines = describingLines(context, between, { isDescribed, isLast: order === roomIndexes.length - 1 });
    for (const other of lines) notes.checkMargins(other, 0);
    const parts = lines.map((other) => readWords(context, other));
    if (remarkOnly) notes.add("comments, which are skipped", line);
    if (isDescribed) {
      notes.add("descriptions on their rooms' own lines", line);
      parts.unshift(readWords(context, line, wordsAt));
    }
    room.description = parts.length === 1 ? parts[0] : parts.join(" ").trim();
    if (parts.length > 1) {
      const last = lines[lines.length - 1];
      notes.add("two lines of description in a row", last);
      orphans.set(order, { own: parts.slice(0, -1).join(" "), orphan: parts[parts.length - 1], at: spanOfLine(last) });
    }
    blankIsDescription = parts.length === 0;
    rooms.push(room);
  }
  // A mistyped room number is out of order too, but has an error of its own.
  const early = rooms.findIndex((room, order) => order > 0 && room.id < rooms[order - 1].id);
  const isNumberedWell = (): boolean =>
    new Set(rooms.map(({ id }) => id).filter((id) => id >= 0 && id <= rooms.length)).size === rooms.length;
  if (early > 0 && isNumberedWell()) notes.add("rooms out of order", body[roomIndexes[early]]);
  return { rooms, orphans };
}

function noteHeader({ text, dialect, notes }: DescriptionContext, header: Header, above: readonly Line[]): void {
  if (header.title.length > 0) notes.add("a title above the header", header.title[0]);
  if (header.line) {
    notes.checkMargins(header.line, header.title.length > 0 ? Number.POSITIVE_INFINITY : 0);
    notes.checkSeparators(header.line, header.line.end);
    if (text.slice(header.line.start, header.line.end).includes("\n"))
      notes.add("a header on several lines", header.line);
    if (header.line.hasWords && !header.problem) notes.add("words on the header's line", header.line);
    if (dialect.countColumn) notes.add("a column that counts each room's tunnels", header.line);
  }
  const comment = above.find((line) => isComment(text, line));
  if (comment) notes.add("comments, which are skipped", comment);
}

function locate(
  text: string,
  dialect: Dialect,
  header: Line | undefined,
  roomLine: (index: number) => Line,
  path: Path,
): Span {
  const [part, index, field, entry] = path;
  if (part !== "rooms" || index === undefined) {
    if (!header) return spanOfLine(roomLine(0));
    return part === "rooms" ? tokensOf(text, header, 1)[0] : spanOfLine(header);
  }
  const line = roomLine(index as number);
  const { id, tunnels } = splitRoomLine(text, line, dialect);
  if (field === "id") return id;
  if (entry !== undefined) return tunnels[entry as number];
  return { offset: line.start, length: endOf(tunnels.at(-1) ?? id) - line.start };
}

function notACave(lines: readonly Line[]): Reading {
  return unreadable("syntax", {
    message: lines.length === 0 ? "the file is empty" : "this is not a cave: it has no header and no rooms",
    help: 'a cave file begins with its number of rooms, such as "10", and then a room with its three neighbours, such as "1 2 6 10".',
    at: lines.length === 0 ? FILE_START : spanOfLine(lines[0]),
  });
}

/** Whether a text begins with a header and a whole room, or is a small cave as Cave writes them, however broken. */
export function isPlainlyText(head: string): boolean {
  return /^\d+( \d+ \d+)?\n\d+ \d+ \d+ \d+\n/.test(head) || isWhollyRegular(head, splitLines(head, LONGEST_TITLE));
}

/** Reads a tunnel cave from text, however it was typed or saved, and carries on past faults. */
export function readText({ text, oddities }: Decoded): Reading {
  const standard = readStandardLayout(text);
  if (standard) {
    const roomLine = (index: number): Line => lineAt(text, standard.starts[index]);
    return {
      draft: standard.cave,
      problems: new LayoutNotes(text).toProblems(oddities),
      header: standard.cave.rooms.length,
      spanOf: (path) => locate(text, STANDARD_DIALECT, lineAt(text, 0), roomLine, path),
    };
  }
  const header = findHeader(text, splitLines(text, LONGEST_TITLE));
  if (!header) return notACave(splitLines(text, 1));
  if (header.line && (header.rooms ?? 0) > MAX_ROOMS) {
    const [claim] = tokensOf(text, header.line, 1);
    const amount = claim.length > 15 ? `a ${claim.length}-digit number of` : grouped(Number(textOf(text, claim)));
    return tooManyRooms(`the header claims ${amount} rooms`, claim);
  }
  const body = splitLines(text, MAX_LINES).slice(header.bodyStart);
  if (
    body.length + header.bodyStart === MAX_LINES ||
    body.some(({ numbers }) => numbers > LONGEST_LINE) ||
    body.reduce((sum, line) => sum + line.numbers, 0) > MAX_NUMBERS
  ) {
    return tooManyRooms("the file has more lines or numbers than the largest cave");
  }
  const roomIndexes = findRoomLines(text, body, header.rooms);
  if (roomIndexes.length > MAX_ROOMS) return tooManyRooms(`the file has ${grouped(roomIndexes.length)} rooms`);

  const roomLines = roomIndexes.map((index) => body[index]);
  const context = { text, dialect: detectDialect(text, header.line, roomLines), notes: new LayoutNotes(text) };
  noteHeader(context, header, body.slice(0, roomIndexes[0]));
  const { rooms, orphans } = readRooms(context, body, roomIndexes);
  const unplaced = body.slice(0, roomIndexes[0]).filter((line) => !isComment(text, line) && !isEmptyRow(line));
  // Text above room 2 describes a room 1 whose line was lost. Any other would be dropped, so it is an error.
  const describesLostRoom = unplaced.length === 1 && rooms[0]?.id === 2 && rooms.every(({ id }) => id !== 1);
  if (describesLostRoom)
    orphans.set(-1, { own: "", orphan: readWords(context, unplaced[0]), at: spanOfLine(unplaced[0]) });
  else if (unplaced.length > 0) {
    return unreadable("syntax", {
      message: `the first room belongs here, but the line is ${quoted(text.slice(unplaced[0].start, unplaced[0].end))}`,
      help: 'the header has only numbers, on one line. Each room is then four numbers, such as "1 2 6 10", with its description below them.',
      at: spanOfLine(unplaced[0]),
    });
  }
  const wordy = findCountsInWords(text, header);
  if (wordy) return { problems: [wordy] };
  const problems: Problem[] = [...context.notes.toProblems(oddities), ...(header.problem ? [header.problem] : [])];
  return {
    draft: { kind: "tunnels", ...(header.hazards && { hazards: header.hazards }), rooms },
    problems,
    header: header.line ? header.rooms : "missing",
    orphans,
    spanOf: (path) => locate(text, context.dialect, header.line, (index) => roomLines[index], path),
  };
}
