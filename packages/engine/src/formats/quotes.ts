import type { Problem } from "../model/diagnostic.js";
import { MIN_ROOMS } from "../model/limits.js";
import { endOf, type Span } from "../model/text-edits.js";
import { LineIndex } from "./file/line-index.js";
import type { Part, Reading } from "./reading.js";
import { endsSentence, isComment, isHeading, type Line, nextToken, splitLines } from "./text/lines.js";

// Finding the passages of a longer text that may be caves, and placing a passage's reading in that text.

/** A stretch of a text that may be a cave. */
export interface Passage extends Span {
  /** Whether it begins with a header and a room, as a text cave does. */
  readonly hasRooms?: boolean;
  /** Whether it fills a code fence, a string or a heredoc. */
  readonly isFenced?: boolean;
  /** Whether what stands above it is more than a title: several lines, or a sentence that ends in a colon. */
  readonly isIntroduced?: boolean;
}

const MOST_LINES = 100_000;
const LONGEST_TITLE = 3;
/** With more lines than this between two rooms, they are not of one cave. */
const LONGEST_DESCRIPTION = 6;
/** How a heading begins or ends, and a description hardly ever does. */
const SECTION = /^(?:\d+[.)] |#+ |(?:section|part|figure) \d|sample (?:run|output)|screen ?(?:shot|capture))|:$/i;
const COMMENTED_HEADER = /^[\d \t]+(?:#|\/\/)/;
const FIRST_ROOM = /^1(?:[ \t,]+\d+){3}$/;

/** What opens or closes a quotation, in Markdown, HTML, a shell script and the usual programming languages. */
const FENCES = new RegExp(
  [
    /^[ \t]*(?:```|~~~).*\n?/,
    /(?:"""|''')(?:\\?\n)?/,
    /(?<=[=(] ?)`(?:\\?\n)?|`(?<=^[^`\n]*`)(?=[;),]*$)/,
    /\bR"\w{0,16}\(\n?|\)\w{0,16}"(?=;)/,
    /<pre\b[^>\n]{0,200}>(?:<code\b[^>\n]{0,200}>)?\n?|(?:<\/code>)?<\/pre>/,
    /<<[-~]? ?["']?(?<heredoc>[A-Za-z_]\w*)(?!.{0,200}(?:<<|;)).{0,200}\n/,
    /^[ \t]*(?<word>[A-Za-z_]\w*)$/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

/** Cuts a text at every fence. Fences are not paired, so a stray one cannot turn the rest of the text inside out. */
function* stretchesOf(text: string): Generator<Span> {
  const heredocs = new Set<string>();
  let offset = 0;
  for (const { index, 0: fence, groups = {} } of text.matchAll(FENCES)) {
    if (groups.word && !heredocs.has(groups.word)) continue;
    if (groups.heredoc) heredocs.add(groups.heredoc);
    yield { offset, length: index - offset };
    offset = index + fence.length;
  }
  yield { offset, length: text.length - offset };
}

/** The first and last line of each header with rooms below it. The last room has no more lines than another. */
function runsOfRooms(text: string, lines: readonly Line[], isReport = false): [first: number, last: number][] {
  const numberOn = ({ start, end }: Line): number => nextToken(text, start, end)?.value ?? Number.NaN;
  const isHeader = (index: number): boolean => {
    const [{ numbers, hasWords }, next] = [lines[index], lines[index + 1]];
    if (![1, 3, 5].includes(numbers) || !(next?.numbers > 0 && isRoom(next))) return false;
    if (!isReport) return !hasWords && numberOn(next) <= 1;
    // A report has no other reading to fall back on, so its header may have a comment, and room 1 may be lost.
    const isNearRoomTwo = lines.slice(index + 1, index + 4).some((line) => line.numbers === 4 && numberOn(line) === 2);
    return (
      (!hasWords || COMMENTED_HEADER.test(wordsOn(lines[index]))) &&
      (numberOn(next) <= 1 || (numberOn(lines[index]) >= MIN_ROOMS && isNearRoomTwo))
    );
  };
  // One of a room's four numbers may be lost or garbled.
  const isRoom = ({ numbers, start, end }: Line): boolean =>
    numbers > 2 ||
    /^(?:\S+[ \t]+\d+[ \t]+\d+[ \t]+\d+|\d+[ \t]+(?:\S+[ \t]+\d+|\d+[ \t]+\S+)[ \t]+\d+)$/.test(text.slice(start, end));
  const wordsOn = ({ start, end }: Line): string => text.slice(start, end);
  const runs: [number, number][] = [];
  for (let first = 0; first < lines.length; first++) {
    const hasHeader = isHeader(first);
    if (!hasHeader && !(isReport && FIRST_ROOM.test(wordsOn(lines[first])))) continue;
    const declared = hasHeader ? numberOn(lines[first]) : Number.POSITIVE_INFINITY;
    let [room, rooms, longest] = [first + Number(hasHeader), 1, 0];
    let next = room + 1;
    let usualGap = 0;
    const lengths: number[] = [];
    for (; next < lines.length && next - room <= LONGEST_DESCRIPTION + 1 && !isHeader(next); next++) {
      if (!isRoom(lines[next])) continue;
      const isComplete = rooms >= declared || numberOn(lines[room]) === declared;
      const follows = numberOn(lines[next]) === numberOn(lines[room]) + 1;
      const isNear = next - room - 1 <= longest && lines[next].blanksAbove <= lines[room].blanksAbove;
      if (isComplete && !(isNear && (follows || rooms < declared))) break;
      if (next > room + 1) usualGap = lines[room + 1].blanksAbove;
      lengths.push(next - room - 1);
      [room, rooms, longest] = [next, rooms + 1, Math.max(longest, next - room - 1)];
    }
    const usualLength = Math.max(1, lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0);
    const describes = (line: Line, above: Line, order: number): boolean => {
      if (order >= usualLength && endsSentence(text, above)) return false;
      if (isHeading(text, line) && (order > 0 ? endsSentence(text, above) : SECTION.test(wordsOn(line)))) return false;
      // In a word processor, people press Enter to push a line onto the next page.
      return line.blanksAbove <= usualGap || (isReport && order === 0 && endsSentence(text, line));
    };
    let last = room;
    while (last + 1 < next && last - room < longest && describes(lines[last + 1], lines[last], last - room)) last++;
    runs.push([first, last]);
    first = last;
  }
  return runs;
}

/** The passages of a text that may be caves, in order: what is fenced, and each header with rooms below it. */
export function findPassages(text: string, isReport = false): Passage[] {
  return [...stretchesOf(text)].flatMap((stretch): Passage[] => {
    const own = text.slice(stretch.offset, endOf(stretch));
    const lines = splitLines(own, MOST_LINES);
    const through = (first: number, last: number): Span => {
      const start = own.lastIndexOf("\n", lines[first].start) + 1;
      const end = own.indexOf("\n", lines[last].end) + 1 || own.length;
      return { offset: stretch.offset + start, length: end - start };
    };
    const isFenced = stretch.offset > 0 && endOf(stretch) < text.length;
    const runs = runsOfRooms(own, lines, isReport);
    if (runs.length === 0)
      return isFenced && (lines.length > 2 || own.includes('"kind"'))
        ? [{ ...through(0, lines.length - 1), isFenced }]
        : [];
    const firstWords = lines.filter((line) => !isComment(own, line)).slice(0, LONGEST_TITLE + 1);
    const above = (first: number): Line[] => firstWords.filter(({ start }) => start < lines[first].start);
    if (isFenced && runs.length === 1 && above(runs[0][0]).length === 0)
      return [{ ...through(runs[0][0], lines.length - 1), isFenced, hasRooms: true }];
    return runs.map(([first, last]) => ({
      ...through(first, last),
      hasRooms: true,
      isIntroduced:
        stretch.offset > 0 ||
        above(first).length > LONGEST_TITLE ||
        above(first).some(({ end }) => own[end - 1] === ":"),
    }));
  });
}

/** The passages of one section of a report, where a cave has no fence and may lack its header. */
export function findReportPassages(text: string): Passage[] {
  const passages = findPassages(text, true);
  const opening = text.search(/^\{\s{0,200}"/m);
  const closing = text.slice(opening).search(/\}(?!\s{0,200}[,\]}])[ \t]*$/m);
  if (opening >= 0 && closing >= 0) passages.push({ offset: opening, length: closing + 1 });
  // Any other format is read if it fills the section, with or without the heading.
  const starts = passages.length > 0 ? [] : [0, text.indexOf("\n") + 1];
  return [...passages, ...starts.map((offset) => ({ offset, length: text.length - offset }))];
}

/** A passage's reading as a reading of the whole text. Its layout is the text's own business, so it is never tidied. */
export function asQuoted(reading: Reading, { offset, length }: Span, text: string): Reading {
  const moved = <T extends Span>(span: T): T => ({ ...span, offset: span.offset + offset });
  // Problems that share a mending must go on sharing it, so that it is applied once.
  const mends = new Map<Problem["mend"], Problem["mend"]>([[undefined, undefined]]);
  const movedMend = (mend: Problem["mend"]): Problem["mend"] => {
    if (mend && !mends.has(mend))
      mends.set(mend, () => {
        const mending = mend();
        return mending && { ...mending, edits: mending.edits.map(moved) };
      });
    return mends.get(mend);
  };
  const problems = reading.problems
    .filter(({ code }) => code !== "nonstandard-layout")
    .map((problem) => ({
      ...problem,
      at: problem.at && ("offset" in problem.at ? moved(problem.at) : problem.at),
      related: problem.related?.map((each) => ("offset" in each.at ? { ...each, at: moved(each.at) } : each)),
      mend: movedMend(problem.mend),
      mendAlike: movedMend(problem.mendAlike),
    }));
  const around = (role: Part["role"], start: number, end: number): Part[] => {
    const words = text.slice(start, end);
    return words.trim() ? [{ role, offset: start + words.search(/\S/), length: words.trim().length }] : [];
  };
  const lines = new LineIndex(text);
  const [first, last] = [offset, offset + length - 1].map((at) => lines.locate({ offset: at, length: 0 }).line);
  const note: Problem = {
    code: "nonstandard-layout",
    message: `the cave is quoted in a longer text, and was read from lines ${first} to ${last}`,
    help: "Cave leaves the other lines alone. A program that reads the cave needs it in a file of its own.",
    at: { offset, length: 0 },
  };
  return {
    ...reading,
    quote: { offset, length },
    isStandard: false,
    problems: [note, ...problems],
    spanOf: (path) => {
      const span = reading.spanOf?.(path);
      return span && moved(span);
    },
    patch: (revision) => reading.patch?.(revision)?.map(moved),
    parts: () => [
      ...around("title", 0, offset),
      ...Array.from(reading.parts?.() ?? [], moved),
      ...around("footer", offset + length, text.length),
    ],
  };
}
