import { EXITS } from "../../model/tunnel-cave.js";
import { grouped } from "../../wording/phrases.js";
import { mostly, type NumberRows, scanCode, scanLines } from "./scan.js";
import { agree, type Interpretation, interpretationsOf } from "./weigh.js";

/** The best way to read a file's table, and the reason to doubt it, if there is one. */
export interface TableMatch {
  readonly interpretation: Interpretation;
  readonly doubt?: string;
}

/** Tables are typed by hand. A longer text is not searched for one. */
const LONGEST_TABLE = 2 ** 20;

/** One wrong entry in the smallest cave leaves 5 in 6 tunnels leading back, and two leave 2 in 3. */
const CONVINCING = 0.66;

/** The text reader forgives more, so it gets the file even if slightly fewer tunnels lead back that way. */
const TEXT_LEEWAY = 0.05;

const CAVE_JSON = /["']?\b(kind|version)["']?\s*:\s*["'\d]|"\$schema"/;
const TEXT_OPENING = /^\d+( \d+ \d+)?\n\d+ \d+ \d+ \d+\n/;
const POSITION_ENDING = /\n\d+([ \t,]+-?[\d.]+){2}\s*$/;
const NUMBER_LIST = /[[{(]\s*["']?-?\d+["']?\s*,\s*["']?-?\d/;

/** Numbered lines with neither walls nor positions are a text cave, whatever else they lack. */
function isText({ table, isNumbered, rooms }: Interpretation): boolean {
  const isWalled = mostly(rooms, ({ hasWalls, row }) => hasWalls && row.values.length > EXITS + 1);
  return !table.isCode && isNumbered && !table.positions && !isWalled;
}

/** Whether rows that make no cave were still meant for one: even in width, and of numbers that could be rooms. */
function isShapedLikeCave({ rows, isCode, positions }: NumberRows): boolean {
  const { length: width } = rows[1].values;
  const areRooms = mostly(rows, ({ values }) =>
    values.every(({ value }) => Number.isInteger(value) && Math.abs(value) <= rows.length),
  );
  if (isCode || positions) return areRooms;
  const counts = mostly(rows, ({ values }, index) => Math.abs(values[0].value - index) <= 1);
  const isTextWidth = width === EXITS + 1 || width === EXITS + 2 || (counts && width === EXITS);
  return areRooms && !isTextWidth && rows.every(({ values }) => values.length === width);
}

/**
 * Whether the file spells out each room's number, as a key or beside its position too, and every tunnel leads to
 * another of those rooms. Then there is only one reading, even if the tunnels are one-way.
 */
function isSpelledOut({ table, rooms, base }: Interpretation): boolean {
  return rooms.every(
    ({ row, label, number, exits }, index) =>
      label !== undefined &&
      number === index + base &&
      (row.key ?? table.positions?.[index]?.values[0])?.value === number &&
      exits.length <= EXITS + 1 &&
      exits.every(({ value }) => Number.isInteger(value) && value !== number && value < base + rooms.length),
  );
}

function describe({ isNumbered, base, table }: Interpretation): string {
  return `${table.rows.length} rows ${isNumbered ? "with" : "without"} room numbers, counted from ${base}`;
}

function findDoubt(best: Interpretation, others: readonly Interpretation[]): string | undefined {
  const { rooms, symmetry } = best;
  if (symmetry < CONVINCING)
    return `too few tunnels lead back, whichever way its ${grouped(best.table.rows.length)} rows are numbered (${Math.round(100 * symmetry)}% at best)`;
  if (mostly(rooms, ({ exits }) => exits.length > EXITS + 1))
    return mostly(rooms, ({ row }) => row.values.filter(({ value }) => value === 0).length === 1)
      ? "each row seems to list a room's open sides, a 0, and then its shut sides, or else they are all tunnels"
      : "most rooms would have five tunnels or more, so it may list every side, open or shut";
  const rival = others.find(
    (other) =>
      (other.table === best.table ? other.weight === best.weight : other.symmetry >= CONVINCING) && !agree(best, other),
  );
  if (!rival) return undefined;
  return rival.table === best.table
    ? `it makes one cave as ${describe(best)}, and another as ${describe(rival)}`
    : "the file has several tables, and they are different caves";
}

function bestMatch(tables: readonly NumberRows[]): TableMatch | undefined {
  const wide = tables.filter(({ rows }) => mostly(rows, ({ values }) => values.length >= EXITS));
  const interpretations = wide.flatMap(interpretationsOf).sort((first, second) => second.weight - first.weight);
  const [best, ...others] = interpretations;
  if (!best) return undefined;
  if (best.symmetry < CONVINCING) {
    const oneWay = wide.length === 1 ? interpretations.find(isSpelledOut) : undefined;
    if (oneWay) return { interpretation: oneWay };
    const interpretation = interpretations.find(({ table }) => isShapedLikeCave(table));
    return interpretation && { interpretation, doubt: findDoubt(interpretation, []) };
  }
  if (
    interpretations.some(
      (interpretation) => isText(interpretation) && interpretation.symmetry > best.symmetry - TEXT_LEEWAY,
    )
  )
    return undefined;
  return { interpretation: best, doubt: findDoubt(best, others) };
}

/** Finds a text's table of tunnels. It gives nothing if the text has none, or is better read as text or JSON. */
export function findTable(text: string): TableMatch | undefined {
  if (text.length > LONGEST_TABLE || /^\s*</.test(text)) return undefined;
  if (text.includes("{") && CAVE_JSON.test(text)) return undefined;
  if (TEXT_OPENING.test(text) && !POSITION_ENDING.test(text.slice(-200))) return undefined;
  // A text cave's descriptions may have brackets in them, but no program begins with a number.
  const mayBeCode = !/^\s*\d[\d \t]*\n/.test(text) && NUMBER_LIST.test(text);
  const arrays = mayBeCode ? scanCode(text) : [];
  if (arrays.length > 0) return bestMatch(arrays);
  const lines = scanLines(text);
  return lines && bestMatch([lines]);
}

/** Whether a text holds a table of tunnels. Only the whole of it can tell. */
export function holdsTable(text: string): boolean {
  return findTable(text) !== undefined;
}
