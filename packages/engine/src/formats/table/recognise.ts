import { EXITS } from "../../model/tunnel-cave.js";
import { grouped } from "../../wording/phrases.js";
import { mostly, scanCode, scanLines, type Table } from "./scan.js";
import { agree, type Sense, sensesOf } from "./weigh.js";

/** The best way to take a file's table, and the reason if it is not to be trusted. */
export interface Verdict {
  readonly sense: Sense;
  readonly doubt?: string;
}

/** Tables are typed by hand. A longer text is not searched for one. */
const LONGEST_TABLE = 2 ** 20;

/** One wrong entry in the smallest cave leaves 5 in 6 tunnels leading back, and two leave 2 in 3. */
const CONVINCING = 0.66;

/** A reading as text need be only nearly as symmetric, since that reader forgives more. */
const TEXT_LEEWAY = 0.05;

const CAVE_JSON = /["']?\b(kind|version)["']?\s*:\s*["'\d]|"\$schema"/;
const TEXT_OPENING = /^\d+( \d+ \d+)?\n\d+ \d+ \d+ \d+\n/;
const POSITION_ENDING = /\n\d+([ \t,]+-?[\d.]+){2}\s*$/;
const NUMBER_LIST = /[[{(]\s*["']?-?\d+["']?\s*,\s*["']?-?\d/;

/** Numbered lines with neither walls nor positions are a text cave, whatever else they lack. */
function isText({ table, isNumbered, rooms }: Sense): boolean {
  const isWalled = mostly(rooms, ({ hasWalls, row }) => hasWalls && row.slots.length > EXITS + 1);
  return !table.isCode && isNumbered && !table.positions && !isWalled;
}

/** Whether rows that make no cave were still meant for one: even in width, and of numbers that could be rooms. */
function isShapedLikeCave({ rows, isCode, positions }: Table): boolean {
  const { length: width } = rows[1].slots;
  const areRooms = mostly(rows, ({ slots }) =>
    slots.every(({ value }) => Number.isInteger(value) && Math.abs(value) <= rows.length),
  );
  if (isCode || positions) return areRooms;
  const counts = mostly(rows, ({ slots }, index) => Math.abs(slots[0].value - index) <= 1);
  const isTextWidth = width === EXITS + 1 || width === EXITS + 2 || (counts && width === EXITS);
  return areRooms && !isTextWidth && rows.every(({ slots }) => slots.length === width);
}

function describe({ isNumbered, base, table }: Sense): string {
  return `${table.rows.length} rows ${isNumbered ? "with" : "without"} room numbers, counted from ${base}`;
}

function findDoubt(best: Sense, others: readonly Sense[]): string | undefined {
  const { rooms, symmetry } = best;
  if (symmetry < CONVINCING)
    return `however its ${grouped(best.table.rows.length)} rows are counted, too few tunnels lead back (${Math.round(100 * symmetry)}% at best)`;
  if (mostly(rooms, ({ exits }) => exits.length > EXITS + 1))
    return mostly(rooms, ({ row }) => row.slots.filter(({ value }) => value === 0).length === 1)
      ? "each row seems to list a room's open sides, a 0, and then its shut sides, or else they are all tunnels"
      : "most rooms would have five tunnels or more, so it may list every side, open or shut";
  const rival = others.find(
    (other) =>
      (other.table === best.table ? other.weight === best.weight : other.symmetry >= CONVINCING) && !agree(best, other),
  );
  if (!rival) return undefined;
  return rival.table === best.table
    ? `it makes one cave as ${describe(best)}, and another as ${describe(rival)}`
    : "the file has more than one, and they are different caves";
}

function judge(tables: readonly Table[]): Verdict | undefined {
  const wide = tables.filter(({ rows }) => mostly(rows, ({ slots }) => slots.length >= EXITS));
  const senses = wide.flatMap(sensesOf).sort((first, second) => second.weight - first.weight);
  const [best, ...others] = senses;
  if (!best) return undefined;
  if (best.symmetry < CONVINCING) {
    const sense = senses.find(({ table }) => isShapedLikeCave(table));
    return sense && { sense, doubt: findDoubt(sense, []) };
  }
  if (senses.some((sense) => isText(sense) && sense.symmetry > best.symmetry - TEXT_LEEWAY)) return undefined;
  return { sense: best, doubt: findDoubt(best, others) };
}

/** The verdict on a text's table of tunnels. None if it has none, or is better read as text or JSON. */
export function findTable(text: string): Verdict | undefined {
  if (text.length > LONGEST_TABLE || /^\s*</.test(text)) return undefined;
  if (text.includes("{") && CAVE_JSON.test(text)) return undefined;
  if (TEXT_OPENING.test(text) && !POSITION_ENDING.test(text.slice(-200))) return undefined;
  // A text cave's descriptions may have brackets in them, but no program begins with a number.
  const mayBeCode = !/^\s*\d[\d \t]*\n/.test(text) && NUMBER_LIST.test(text);
  const arrays = mayBeCode ? scanCode(text) : [];
  if (arrays.length > 0) return judge(arrays);
  const lines = scanLines(text);
  return lines && judge([lines]);
}

/** Whether a text holds a table of tunnels. Only the whole of it can tell. */
export function holdsTable(text: string): boolean {
  return findTable(text) !== undefined;
}
