import { EXITS } from "../../model/tunnel-cave.js";
import { cutAt, isComment, type Line, LONGEST_LINE, spanning, tokensOf } from "./lines.js";
import { looksLikeRoom } from "./room-lines.js";

/** More numbers than this say nothing more about whether a line is a room's. */
const MOST_NUMBERS = 8;
const FOUR_NUMBERS = /(?<!\d)(?=(\d{1,7})[ \t,;:]+(\d{1,7})[ \t,;]+(\d{1,7})[ \t,;]+(\d{1,7})(?!\d))/g;

/** What the lines that look like rooms say about each other, before any is accepted as a room. */
export class RoomCandidates {
  readonly roomLike: Line[];
  /** The highest number that a room may plausibly have. */
  readonly highest: number;
  private readonly firstClaims = new Map<number, Line>();
  private readonly contested = new Set<number>();
  /** Where each list of numbers first stands, among the lines that share their first number. */
  private readonly firstStarts = new Map<string, number>();
  /** The tunnels of each whole line that no room leads back to. Few files need them. */
  private unanswered?: Set<string>;

  constructor(
    readonly text: string,
    lines: readonly Line[],
    declared = 0,
  ) {
    this.roomLike = lines.filter((line) => looksLikeRoom(text, line, EXITS));
    this.highest = Math.max(declared, this.roomLike.length);
    for (const line of this.roomLike) {
      const id = tokensOf(text, line, 1)[0].value;
      const rival = this.firstClaims.get(id);
      if (rival) this.contest(id, [rival, line]);
      if (line.numbers > (rival?.numbers ?? -1)) this.firstClaims.set(id, line);
    }
  }

  private contest(id: number, lines: readonly Line[]): void {
    this.contested.add(id);
    for (const line of lines) {
      const key = this.numbersOf(line).join();
      if (!this.firstStarts.has(key)) this.firstStarts.set(key, line.start);
    }
  }

  /** A line's first numbers, with NaN for a word. */
  numbersOf(line: Line): number[] {
    const most = Math.min(MOST_NUMBERS, line.hasWords ? Math.max(line.numbers, 1 + EXITS) : line.numbers);
    return tokensOf(this.text, line, most).map(({ value }) => value);
  }

  /** Whether a whole room's line begins with this number. */
  isTaken(id: number): boolean {
    return (this.firstClaims.get(id)?.numbers ?? 0) > EXITS;
  }

  /** Whether this line, and no other, begins with this number. */
  isSoleClaim(id: number, line: Line): boolean {
    return this.firstClaims.get(id) === line && !this.contested.has(id);
  }

  /** Whether several lines begin with this number. */
  isContested(id: number): boolean {
    return this.contested.has(id);
  }

  /** Whether an earlier line has just these numbers. */
  isCopy(line: Line, numbers: readonly number[]): boolean {
    const contestedStart = this.firstStarts.get(numbers.join());
    if (contestedStart !== undefined) return contestedStart < line.start;
    const first = this.firstClaims.get(numbers[0]);
    return first !== undefined && first.start < line.start && this.numbersOf(first).join() === numbers.join();
  }

  /** Whether these tunnels already stand on a line of their own, under a number that no room leads back to. */
  isMisnumberedElsewhere([, ...tunnels]: readonly number[]): boolean {
    this.unanswered ??= new Set(
      this.roomLike.flatMap((line) => {
        const numbers = this.numbersOf(line);
        return line.numbers > EXITS && this.support(numbers) === 0 ? numbers.slice(1).join() : [];
      }),
    );
    return this.unanswered.has(tunnels.join());
  }

  /** How many of the rooms that these numbers lead to lead back. */
  support([id, ...tunnels]: readonly number[]): number {
    const leadsBack = (to: number): boolean => {
      const line = to !== id && !Number.isNaN(to) && this.firstClaims.get(to);
      return line ? this.numbersOf(line).indexOf(id, 1) > 0 : false;
    };
    return new Set(tunnels.filter(leadsBack)).size;
  }
}

/** Whether two lines are the halves of a room's line. `after` is the line below them. */
function areHalves(candidates: RoomCandidates, first: Line, second: Line, after?: Line): boolean {
  const { text } = candidates;
  if (first.hasWords || first.numbers === 0 || second.numbers === 0) return false;
  if (first.numbers + second.numbers !== 1 + EXITS || second.blanksAbove > first.blanksAbove) return false;
  const numbers = candidates.numbersOf(spanning(text, first, second));
  const isTaken =
    candidates.isTaken(numbers[0]) && (candidates.support(numbers) < 2 || candidates.isCopy(second, numbers));
  if (isTaken || numbers.some((number) => number > candidates.highest + 1)) return false;
  const isBare = !second.hasWords || /^[^\p{L}]*(#|\/\/)/u.test(text.slice(second.start, second.end));
  const isDescribedBelow = isBare && after?.numbers === 0;
  const gain = candidates.support(numbers) - candidates.support(numbers.slice(0, first.numbers));
  return isDescribedBelow || (gain > 0 && candidates.support(numbers) > 1 && (isBare || after?.numbers !== 0));
}

/** Where a room's line begins inside another line, if other rooms have tunnels to that room. A comment holds none. */
function findJoin(candidates: RoomCandidates, line: Line): number | undefined {
  const { text } = candidates;
  if (!line.hasWords && line.numbers <= 1 + EXITS) return undefined;
  if (line.end - line.start > LONGEST_LINE || isComment(text, line)) return undefined;
  const [typed] = text.slice(line.start, line.end).split(/\s(?:#(?!\d)|\/\/)/, 1);
  if (!/\d[ \t,;]+\d/.test(typed)) return undefined;
  for (const match of typed.matchAll(FOUR_NUMBERS)) {
    const numbers = match.slice(1).map(Number);
    if (match.index === 0 || candidates.isTaken(numbers[0]) || candidates.support(numbers) === 0) continue;
    const [head] = cutAt(text, line, line.start + match.index);
    // One character before a number is a mistyped number, not a line.
    if (match.index === 1 || candidates.isMisnumberedElsewhere(numbers)) continue;
    const isOwnLine = head.hasWords ? !/^room$/i.test(text.slice(head.start, head.end)) : head.numbers > EXITS;
    const isPlausible = numbers.every((number) => number <= candidates.highest + 1);
    if (isOwnLine && candidates.support(numbers) > (isPlausible && head.hasWords ? 0 : 1))
      return line.start + match.index;
  }
  return undefined;
}

/** The lines as they were most likely meant, where a line break was typed into a room's line or lost before it. */
export function withLineBreaksMended(candidates: RoomCandidates, lines: readonly Line[]): Line[] {
  const { text } = candidates;
  const mended: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    let line = lines[index];
    if (index + 1 < lines.length && areHalves(candidates, line, lines[index + 1], lines[index + 2])) {
      line = { ...spanning(text, line, lines[++index]), slip: "split" };
    }
    for (let at = findJoin(candidates, line); at !== undefined; at = findJoin(candidates, line)) {
      const [head, rest] = cutAt(text, line, at);
      mended.push(head);
      line = rest;
    }
    mended.push(line);
  }
  return mended;
}
