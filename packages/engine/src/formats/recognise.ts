import type { DraftRoom } from "../model/draft.js";
import { MIN_ROOMS } from "../model/limits.js";
import { endOf, textOf } from "../model/text-edits.js";
import { count } from "../wording/phrases.js";
import type { Format } from "./descriptor.js";
import { bitsOfFullRooms, bitsOfWaysBack, countTunnels } from "./evidence.js";
import { Decoded } from "./file/decode.js";
import { nameWebPage } from "./foreign.js";
import { FORMATS, headOf, recogniseFormat } from "./formats.js";
import { asQuoted, findPassages, findReportPassages, type Passage } from "./quotes.js";
import { FILE_START, type Reading, type Sureness, unreadable } from "./reading.js";

// The one place that says what a text is, how sure that is, and which of its lines are the cave.

/** Evidence is counted in bits. Tunnels alone give this much to fewer than one random table in 500. */
const SURE = 9;
/** What the rest of a file adds to the evidence of its tunnels. */
const BITS = { agreeingHeader: 4, hazardCounts: 3, descriptions: 5 };
/** A longer text is not searched for quoted caves. */
export const LONGEST_QUOTING = 2 ** 20;
const MOST_PASSAGES = 2000;

/** What shows that a file was meant as a cave, though it cannot be read: words of a format, or two rooms' lines. */
const MEANT_AS_CAVE =
  /\b(?:tunnels|wumpus)["']?\s*:|"kind"\s*:\s*"(?:tunnels|grid)"|"(?:links|edges)"\s*:\s*\[|<graphml\b|<edge\s|^graph cave \{|^[ \t]*[12](?:[ \t]+\d+){3}\b[\s\S]{0,400}?^[ \t]*[34](?:[ \t]+\d+){3}\b/m;
const OPEN_LIST = /=\s*[{[(][\s{[("']*$/;
const ASSIGNED_LIST = /=\s*(?:new \w+[[\]]*\s*)?[{[(][^=;]*$/;
/** A UCI world as the course's generator writes it. */
const UCI_OPENING = /^(\d+\t\d+\n){3}\d+(\n|$)/;

function doubted(reading: Reading, reason: string): Reading {
  const doubt = {
    code: "unclear-layout",
    message: `this does not look like a cave file: ${reason}`,
    help: "check that this is the right file.",
    at: reading.spanOf?.(["rooms", 0]) ?? FILE_START,
  } as const;
  return { ...reading, sureness: "doubtful", problems: [...reading.problems, doubt] };
}

/** How sure a list of rooms is, or the reason to doubt it. */
function weighRooms(
  rooms: readonly DraftRoom[],
  { header }: Reading,
  format: Format,
  text: string,
): Sureness | { reason: string } {
  const counts = countTunnels(rooms, header?.rooms);
  const { back, oneWay, nowhere, undug, full } = counts;
  if (FORMATS[format].isGraph) {
    const isNamedGraph = format === "dot" || format === "graphml";
    if (full === counts.rooms || (isNamedGraph ? 2 * full >= counts.rooms : bitsOfFullRooms(counts) >= SURE))
      return "sure";
    const reason = `it could be graph6 for ${count(rooms.length, "room")}, but it is more likely a word`;
    return !isNamedGraph && /^[a-z\s]+$/i.test(text) ? { reason } : "likely";
  }
  if (nowhere > back + oneWay + undug && rooms.length >= MIN_ROOMS)
    return { reason: `Cave read it as ${count(rooms.length, "room")}, but most tunnels would lead to no room` };
  const isDescribed = 2 * rooms.slice(0, counts.rooms).filter(({ description }) => description).length > counts.rooms;
  const bits =
    bitsOfWaysBack(counts) +
    (header?.rooms === rooms.length ? BITS.agreeingHeader : 0) +
    (header?.shape && header.shape !== "short" ? BITS.hazardCounts : 0) +
    (isDescribed ? BITS.descriptions : 0);
  return back > 0 && back >= oneWay + nowhere + undug && bits >= SURE ? "sure" : "likely";
}

/** Refuses rooms that stand in a program's list or dictionary. Read as text, their brackets would be repaired away. */
function refuseCode({ header, spanOf }: Reading, text: string): Reading | undefined {
  const at = header?.isMissing ? spanOf?.(["rooms", 0]) : undefined;
  if (!at || !OPEN_LIST.test(text.slice(Math.max(0, at.offset - 200), at.offset))) return undefined;
  const refusal = unreadable("unclear-layout", {
    message: "this looks like rooms in a program's list or dictionary, in a shape that Cave does not read",
    help: 'keep only the tunnels, such as "1: [2, 3, 4]", or write the cave in a text file of its own.',
    at,
  });
  return { ...refusal, sureness: "doubtful" };
}

/** The reading with its sureness. If a cave was read but is doubtful, it has the error `unclear-layout`. */
function judged(reading: Reading, format: Format, text: string): Reading {
  const { draft, problems } = reading;
  const as = (sureness: Sureness): Reading => ({ ...reading, sureness });
  const refusal = refuseCode(reading, text);
  if (refusal) return refusal;
  if (problems.some(({ code }) => code === "unclear-layout")) return as("doubtful");
  if (draft && format === "json") return as("sure");
  if (draft?.kind === "grid") {
    // A UCI world is bare numbers, as a list of edges is, so only an exact fit tells them apart.
    const fits = problems.every(({ code }) => code === "nonstandard-layout");
    return as(format !== "uci" || fits || UCI_OPENING.test(text) ? "sure" : "likely");
  }
  if (!draft?.rooms.length)
    return as(!FORMATS[format].isCatchAll || MEANT_AS_CAVE.test(text.slice(0, 2 ** 16)) ? "likely" : "doubtful");
  const verdict = weighRooms(draft.rooms, reading, format, text);
  return typeof verdict === "string" ? as(verdict) : doubted(reading, verdict.reason);
}

/** The cave in a passage, if there is one that can be edited where it stands. */
function readPassage(text: string, passage: Passage): Reading | undefined {
  const file = new Decoded(text.slice(passage.offset, passage.offset + passage.length));
  const format = passage.hasRooms ? "text" : recogniseFormat(file.text);
  if (file.refusal || file.text.length !== passage.length || FORMATS[format].isGraph) return undefined;
  const [read] = FORMATS[format].read(file);
  const reading = judged(read, format, file.text);
  const isPlain = passage.isFenced && (passage.hasRooms || format === "json");
  const isCave = reading.sureness === "sure" || (reading.sureness === "likely" && isPlain);
  return isCave && reading.draft && reading.patch ? asQuoted({ ...reading, format }, passage, text) : undefined;
}

const roomCount = ({ draft }: Reading): number => (draft?.kind === "tunnels" ? draft.rooms.length : 0);

/** The caves that a text quotes. There are none if it is better read whole, as a cave with a title and a footer. */
function quotedCaves(text: string, whole: Reading, format: Format): Reading[] {
  const isSure = whole.sureness === "sure";
  const found = findPassages(text)
    .filter(({ length }) => length < text.length)
    .slice(0, MOST_PASSAGES)
    .flatMap((passage) => {
      const reading = readPassage(text, passage);
      // The reader of tables finds its own way through a program.
      return reading && !(isSure && format === "table" && !passage.hasRooms) ? { passage, reading } : [];
    });
  // A room's line that is broken after its number looks like the header of a smaller cave.
  const isWhole = isSure && whole.header?.rooms === roomCount(whole);
  if (isWhole && found.every(({ passage, reading }) => !passage.isFenced && roomCount(reading) < roomCount(whole)))
    return [];
  // Rooms without a header, beside a whole cave, are what a program printed.
  const headed = found.filter(({ reading }) => !reading.header?.isMissing);
  const caves = headed.length > 0 ? headed : found;
  if (caves.length !== 1) return caves.map(({ reading }, index) => ({ ...reading, ordinal: index + 1 }));
  const [{ passage, reading }] = caves;
  const isComplete = reading.header?.rooms === roomCount(reading) || roomCount(whole) <= roomCount(reading);
  const spoilsWhole = !isSure && /\p{L}/u.test(text.slice(0, passage.offset) + text.slice(endOf(passage)));
  const isQuoted = passage.isFenced || (passage.isIntroduced && (isComplete || !isSure)) || (isComplete && spoilsWhole);
  return isQuoted ? [reading] : [];
}

/** Whether rooms in a report are a cave file. What a program lists has no descriptions, and no header that agrees. */
function isCaveFile(reading: Reading, { hasRooms }: Passage, text: string): boolean {
  if (reading.format === "table") {
    const { offset = 0 } = reading.spanOf?.(["rooms", 0]) ?? {};
    return ASSIGNED_LIST.test(text.slice(Math.max(0, offset - 200), offset + 1));
  }
  if (reading.format !== "text") return true;
  const agrees = reading.header?.rooms === roomCount(reading);
  if (!agrees && !hasRooms) return false;
  const isDescribed = 2 * descriptionCount(reading) > roomCount(reading);
  return (
    roomCount(reading) >= MIN_ROOMS && (reading.sureness === "sure" ? agrees || isDescribed : agrees && isDescribed)
  );
}

function descriptionCount({ draft }: Reading): number {
  return draft?.kind === "tunnels" ? draft.rooms.filter(({ description }) => description).length : 0;
}

/** The text of each different cave in a report. A form feed begins each of its sections, and no cave spans two. */
export function cavesInReport(report: string): string[] {
  const found = report
    .split("\f")
    .flatMap((own) => {
      // A word processor curls the quotes of JSON and source code too. Descriptions keep theirs.
      const text = own.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
      return findReportPassages(text).map((passage) => ({ own, text, passage }));
    })
    .slice(0, MOST_PASSAGES)
    .flatMap(({ own, text, passage }) => {
      const lines = `${(passage.hasRooms ? textOf(own, passage).replace(/\n\s*/g, "\n") : textOf(text, passage)).trim()}\n`;
      const reading = readPassage(lines, { ...passage, offset: 0, length: lines.length, isFenced: true });
      return reading && isCaveFile(reading, passage, lines) ? { lines, reading } : [];
    });
  // A sample run may print the cave again, with less than the file has.
  const rank = ({ reading }: { reading: Reading }): number =>
    reading.format === "table"
      ? 0
      : 2 * Number(!reading.header?.isMissing) + Number(reading.format !== "text" || descriptionCount(reading) > 0);
  const best = Math.max(...found.map(rank));
  const caves = new Map<string, string>();
  for (const { lines } of found.filter((each) => rank(each) === best)) {
    const words = lines.trim().replace(/\s+/g, " ");
    if (!caves.has(words)) caves.set(words, lines);
  }
  return [...caves.values()];
}

/** A reading for each cave in a file, each with its sureness: always at least one. */
export function* recognise(file: Decoded, format: Format): Generator<Reading> {
  const { text } = file;
  const page = format === "graphml" && nameWebPage(headOf(text));
  for (const read of page ? [unreadable("syntax", page)] : FORMATS[format].read(file)) {
    const whole = judged(read, format, text);
    const isOwnFile =
      whole.isStandard || whole.ordinal || (whole.draft && (FORMATS[format].isGraph || format === "json"));
    const quoted = isOwnFile || text.length > LONGEST_QUOTING ? [] : quotedCaves(text, whole, format);
    yield* quoted.length > 0 ? quoted : [whole];
  }
}
