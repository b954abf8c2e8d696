// Each line is taken both for a room and for text, under each likely header, and the reading whose typos cost least wins.
// A line is a room when other rooms lead back to it, and agreeing with the header is worth more than one more room.
import { endOf } from "../../model/text-edits.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { RoomCandidates, withLineBreaksMended } from "./candidates.js";
import { type Header, looksLikeHeader, readHeader } from "./header.js";
import { cutAt, isComment, isEmptyRow, type Line, spanning, tokensOf } from "./lines.js";
import { alternating, hasGarbledNumber, looksLikeRoom } from "./room-lines.js";
import { detectStyle, type TextStyle } from "./style.js";

/** One way to read a whole file: which line is the header, and which of those below it are rooms. */
export interface Outline {
  readonly title: readonly Line[];
  readonly header?: Header;
  readonly body: readonly Line[];
  /** Indexes into `body`. */
  readonly rooms: readonly number[];
  /** The total cost of the mistakes that this reading assumes. */
  readonly cost: number;
}

/** What each mistake costs a reading. Only the ratios matter: the rarer the mistake, the higher its cost. */
const COST = {
  titleLine: 0.2,
  headerOnSeveralLines: 0.5,
  lostLineBreak: 2,
  faultyHeader: 3,
  textAboveFirstRoom: 2,
  fewerRoomsThanSaid: 2,
  furtherRoomShort: 0.5,
  moreRoomsThanSaid: 4,
  roomOutOfTurn: 1,
  roomCopied: 1,
  wrongRoomNumber: 3,
  wrongTunnelCount: 2,
  wildTunnel: 1,
  wordsAfterTunnels: 1.5,
  noDescription: 1.5,
  furtherDescriptionLine: 1,
  numbersAsText: 1,
  roomAsText: 2,
  wholeRoomAsText: 3,
  tunnelIgnored: 2,
};

/** A partial reading this far behind the best cannot catch up by agreeing with the header. */
const MARGIN = 6;
const MOST_READINGS = 8;
/** Every so many lines only the best reading goes on, so that one slip does not slow all of a large file. */
const LONGEST_DOUBT = 2000;
/** In this many lines at the end, even a line that looks just like the next room may be a footer. */
const NEAR_END = 20;
const LONGEST_TITLE = 200;
const MOST_HEADERS = 4;
/** The header is chosen on this many lines, so that a large file is weighed whole only once. */
const SAMPLE_LINES = 1000;

/** A reading of the lines so far. The rooms are a list that runs backwards, which readings share. */
interface PartialReading {
  readonly cost: number;
  readonly count: number;
  readonly nextId: number;
  readonly isDescribed: boolean;
  readonly last?: { readonly index: number; readonly before: PartialReading["last"] };
}

/** Whether a line is one number, alone or repeated as in "0 0 0 0", and so names no other room. */
function isOneNumber(numbers: readonly number[]): boolean {
  return new Set(numbers).size === 1;
}

/** What it costs to take a line for text although it looks like a room. */
function costAsText(candidates: RoomCandidates, line: Line): number {
  if (!looksLikeRoom(candidates.text, line, EXITS)) return line.numbers > 0 && !line.hasWords ? COST.numbersAsText : 0;
  const numbers = candidates.numbersOf(line);
  if (isOneNumber(numbers)) return COST.numbersAsText;
  if (candidates.isContested(numbers[0])) return COST.roomAsText;
  const support = candidates.support(numbers);
  // A 0 is a room's number only where other rooms agree.
  const lowest = support > 0 ? 0 : 1;
  const isWhole = line.numbers > EXITS && numbers.every((number) => number >= lowest && number <= candidates.highest);
  return COST.roomAsText + (isWhole ? COST.wholeRoomAsText : 0) + COST.tunnelIgnored * support;
}

/** What it costs to take a line for a room, apart from its place among the others. */
function costAsRoom(
  { text, highest }: RoomCandidates,
  style: TextStyle,
  line: Line,
  numbers: readonly number[],
): number {
  const isGarbled = hasGarbledNumber(text, line);
  const hasThree = style.countColumn || numbers.length === 1 + EXITS || (line.hasWords && line.numbers > EXITS);
  const hasMore = line.hasWords && !style.inline && (!isGarbled || tokensOf(text, line, 5).length > 4);
  return (
    (hasThree ? 0 : COST.wrongTunnelCount) +
    (numbers.slice(1, 1 + EXITS).every((number) => number <= highest) ? 0 : COST.wildTunnel) +
    (hasMore ? COST.wordsAfterTunnels : 0)
  );
}

function costOfCount(count: number, declared?: number): number {
  if (declared === undefined || count === declared) return 0;
  if (count < declared) return COST.fewerRoomsThanSaid + COST.furtherRoomShort * Math.min(declared - count - 1, 3);
  return COST.moreRoomsThanSaid;
}

/** Of readings that agree on the rooms so far only the cheapest can win, and only those near the best. */
function pruned(readings: PartialReading[]): PartialReading[] {
  if (readings.length === 1) return readings;
  readings.sort((first, second) => first.cost - second.cost);
  const isFirstOfKind = (reading: PartialReading, index: number): boolean =>
    readings.findIndex(({ count, isDescribed }) => count === reading.count && isDescribed === reading.isDescribed) ===
    index;
  return readings.filter(
    (reading, index) => reading.cost <= readings[0].cost + MARGIN && isFirstOfKind(reading, index),
  );
}

/** Takes each line for a room and for text, and follows the cheapest few readings to the end. */
function cheapestRooms(
  candidates: RoomCandidates,
  lines: readonly Line[],
  declared?: number,
): Pick<Outline, "rooms" | "cost"> {
  const { text, roomLike } = candidates;
  const style = detectStyle(text, undefined, roomLike);
  const hasDescriptionLines = !style.inline && lines.length - roomLike.length > roomLike.length / 4;
  let readings: PartialReading[] = [{ cost: 0, count: 0, nextId: 1, isDescribed: true }];
  for (const [index, line] of lines.entries()) {
    if (isEmptyRow(line)) continue;
    const [only] = readings;
    const isPlainRoom =
      line.numbers === 1 + EXITS &&
      !line.hasWords &&
      lines[index + 1]?.numbers === 0 &&
      index + NEAR_END < lines.length;
    // Most lines of most files: the next room, whole and described, with no rival reading.
    if (readings.length === 1 && isPlainRoom && only.isDescribed && candidates.isSoleClaim(only.nextId, line)) {
      const { cost, count, nextId, last } = only;
      readings = [{ cost, count: count + 1, nextId: nextId + 1, isDescribed: false, last: { index, before: last } }];
      continue;
    }
    const isRemark = isComment(text, line);
    const asText = costAsText(candidates, line);
    const next = readings.map(({ cost, count, nextId, isDescribed, last }): PartialReading => {
      const isFurther = isDescribed || !hasDescriptionLines;
      const place = isRemark ? 0 : !last ? COST.textAboveFirstRoom : isFurther ? COST.furtherDescriptionLine : 0;
      return { cost: cost + place + asText, count, nextId, isDescribed: isDescribed || !isRemark, last };
    });
    if (looksLikeRoom(text, line, 1)) {
      const numbers = candidates.numbersOf(line);
      const [id] = numbers;
      const asRoom = costAsRoom(candidates, style, line, numbers);
      const isLone = isOneNumber(numbers);
      const isCopy = candidates.isContested(id) && candidates.isCopy(line, numbers);
      const isOwn = line.numbers >= EXITS && id <= candidates.highest && !candidates.isContested(id);
      for (const { cost, count, nextId, isDescribed, last } of readings) {
        const isNext = id === nextId || (id === 0 && !last);
        // A lone number is a room without tunnels only where it goes on with the count, perhaps past a lost room.
        const isNear = isNext || (id > nextId && id <= nextId + 2);
        if (isLone && !isNear) continue;
        const turn = isNext
          ? 0
          : isCopy
            ? COST.roomCopied
            : isOwn || isLone
              ? COST.roomOutOfTurn
              : COST.wrongRoomNumber;
        const gap = hasDescriptionLines && !isDescribed && line.blanksAbove === 0 ? COST.noDescription : 0;
        const isCounted = isNext || !isCopy;
        next.push({
          cost: cost + asRoom + turn + gap,
          count: count + Number(isCounted),
          nextId: isNext || isOwn || isLone ? id + 1 : nextId + Number(isCounted),
          isDescribed: line.hasWords && line.numbers > EXITS,
          last: { index, before: last },
        });
      }
    }
    readings = pruned(next).slice(0, index % LONGEST_DOUBT === LONGEST_DOUBT - 1 ? 1 : MOST_READINGS);
  }
  const total = ({ cost, count }: PartialReading): number => cost + costOfCount(count, declared);
  const best = readings.reduce((least, reading) => (total(reading) < total(least) ? reading : least));
  const rooms: number[] = [];
  for (let link = best.last; link; link = link.before) rooms.push(link.index);
  return { rooms: rooms.reverse(), cost: total(best) };
}

/** A guess at the top of a file. The body is `carried`, if the header's line holds a room too, and the lines from `from`. */
interface Top {
  readonly title: readonly Line[];
  readonly header?: Header;
  readonly carried?: Line;
  readonly from: number;
  readonly cost: number;
}

function outlineBelow(text: string, top: Top, lines: readonly Line[], most: number): Outline {
  const { title, header, carried, from } = top;
  const typed = (carried ? [carried] : []).concat(lines.slice(from, most));
  const declared = lines.length > most ? undefined : header?.rooms;
  const regular =
    declared === undefined ? undefined : (alternating(typed, declared, true) ?? alternating(typed, declared, false));
  if (regular) return { title, header, body: typed, rooms: regular, cost: top.cost };

  let candidates = new RoomCandidates(text, typed, header?.rooms);
  const body = withLineBreaksMended(candidates, typed);
  if (body.some(({ slip }) => slip)) candidates = new RoomCandidates(text, body, header?.rooms);
  const { rooms, cost } = cheapestRooms(candidates, body, declared);
  return { title, header, body, rooms, cost: top.cost + cost };
}

/** Where room 1 would begin if the line break after the header were lost, with a space in its place or without. */
function roomInHeader(text: string, line: Line): number | undefined {
  const id = line.numbers > EXITS ? tokensOf(text, line, line.numbers - EXITS).at(-1) : undefined;
  if (!id || text[endOf(id) - 1] !== "1") return undefined;
  return [1, 3, 5].includes(line.numbers - EXITS - Number(id.length === 1)) ? endOf(id) - 1 : undefined;
}

/** Every way to take the top of a file: each likely header, whole, on several lines or run into room 1, and none. */
function possibleTops(text: string, lines: readonly Line[]): Top[] {
  const head = lines.slice(0, LONGEST_TITLE);
  const candidates = new RoomCandidates(text, lines.slice(0, SAMPLE_LINES));
  const isRoom = (line: Line): boolean => looksLikeRoom(text, line, 1 + EXITS);
  // A title may look like a room, as a date and a time do, so the search goes on to one that others lead back to.
  const confirmed = head.findIndex((line) => isRoom(line) && candidates.support(candidates.numbersOf(line)) > 1);
  const firstRoom = head.findIndex(isRoom);
  const end = firstRoom < 0 ? head.length : Math.max(firstRoom, confirmed) + 1;
  const top = (start: number, from: number, cost: number, line?: Line, carried?: Line): Top => {
    const title = head.slice(0, start);
    const header = line && readHeader(text, line);
    const titleCost = title.reduce((sum, each) => sum + COST.titleLine + costAsText(candidates, each), 0);
    return {
      title,
      header,
      carried,
      from,
      cost: cost + titleCost + (header && !header.problem ? 0 : COST.faultyHeader),
    };
  };
  const likely = [...head.slice(0, end).keys()].filter((index) => looksLikeHeader(text, head[index]));
  const tops = [...new Set([...likely.slice(0, MOST_HEADERS), ...likely.slice(-MOST_HEADERS)])].flatMap((index) => {
    const line = head[index];
    const found = [top(index, index + 1, 0, line)];
    for (let last = index, sum = line.numbers; !head[last].hasWords && sum < 3 && head[++last]?.numbers > 0; ) {
      sum += head[last].numbers;
      if (head[last].hasWords || sum !== 3) continue;
      found.push(top(index, last + 1, COST.headerOnSeveralLines, spanning(text, line, head[last])));
    }
    const cut = roomInHeader(text, line);
    if (cut !== undefined) found.push(top(index, index + 1, COST.lostLineBreak, ...cutAt(text, line, cut)));
    return found;
  });
  const firstRoomLike = head.findIndex((line) => looksLikeRoom(text, line, EXITS));
  const starts = firstRoom < 0 ? [] : new Set([firstRoomLike, firstRoom, end - 1]);
  return [...tops, ...[...starts].map((start) => top(start, start, 0))];
}

/** Weighs whole readings of a file, and gives the one that explains it best. None if it has no header and no room. */
export function weighReadings(text: string, lines: readonly Line[]): Outline | undefined {
  let best: { top: Top; outline: Outline } | undefined;
  for (const top of possibleTops(text, lines)) {
    if (best && top.cost >= best.outline.cost) continue;
    const outline = outlineBelow(text, top, lines, SAMPLE_LINES);
    if (!best || outline.cost < best.outline.cost) best = { top, outline };
  }
  return best && lines.length > SAMPLE_LINES ? outlineBelow(text, best.top, lines, lines.length) : best?.outline;
}
