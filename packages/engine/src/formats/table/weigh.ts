import { mostly, type NumberRows, type TableRow, type TableValue } from "./scan.js";

/** A row read as a room, with its numbers as the file counts them. */
export interface TableRoom {
  readonly row: TableRow;
  readonly number: number;
  /** Where its number is written, if it is. */
  readonly label?: TableValue;
  readonly exits: readonly TableValue[];
  readonly hasWalls: boolean;
}

/** One way to read a whole table. */
export interface Interpretation {
  readonly table: NumberRows;
  readonly isNumbered: boolean;
  /** The number of the first room. Anything lower is a wall. */
  readonly base: 0 | 1;
  /** What the first row is, if it is not a room. */
  readonly skipped?: "padding" | "header";
  readonly rooms: readonly TableRoom[];
  /** The share of tunnels that lead back, from 0 to 1. */
  readonly symmetry: number;
  /** How many lead back, minus how many do not. */
  readonly weight: number;
}

/** Longer rows are not searched for a way back, which bounds the work. */
const WIDEST = 12;

/** A tunnel to its own room, one listed again, a room with none and a number used twice all count against it. */
function weigh(rooms: readonly TableRoom[]): Pick<Interpretation, "symmetry" | "weight"> {
  const lists = new Map(rooms.map(({ number, exits }) => [number, exits.slice(0, WIDEST).map(({ value }) => value)]));
  let twoWay = 0;
  for (const [from, list] of lists)
    twoWay += list.filter((to, at) => to !== from && list.indexOf(to) === at && lists.get(to)?.includes(from)).length;
  const all = rooms.reduce((sum, { exits }) => sum + Math.max(1, exits.length), 0);
  return { symmetry: twoWay / all, weight: 2 * twoWay - all };
}

function take(table: NumberRows, isNumbered: boolean, base: 0 | 1, skipped: Interpretation["skipped"]): Interpretation {
  const rooms = table.rows.slice(skipped ? 1 : 0).map((row, index): TableRoom => {
    const label = isNumbered ? (row.key ?? row.values[0]) : undefined;
    const sides = label && label !== row.key ? row.values.slice(1) : row.values;
    const exits = sides.filter(({ value }) => !(value < base));
    return { row, number: label?.value ?? index + base, label, exits, hasWalls: exits.length < sides.length };
  });
  return { table, isNumbered, base, skipped, rooms, ...weigh(rooms) };
}

/** Every way to read a table: with room numbers or without, and counted from 1 or from 0. */
export function interpretationsOf(table: NumberRows): Interpretation[] {
  const [first, ...rest] = table.rows;
  const isKeyed = mostly(table.rows, ({ key }) => key !== undefined);
  const isPadded = first.values.every(({ value }) => value <= 0) && !(isKeyed && first.key?.value);
  // A first line that gives the number of rows may be a header, or a room that leads to the last one.
  const givesCount = first.values.length <= 3 && first.values[0]?.value === rest.length;
  // One that is shorter than all the others may give the size in some other way, such as columns and rows.
  const isShort = rest.every(({ values }) => values.length > first.values.length);
  const mayBeHeader = !table.isCode && (givesCount || isShort);
  return (isKeyed ? [true] : [false, true])
    .flatMap((isNumbered) => [
      take(table, isNumbered, 1, isPadded ? "padding" : undefined),
      take(table, isNumbered, 0, undefined),
      ...(mayBeHeader ? [take(table, isNumbered, 1, "header"), take(table, isNumbered, 0, "header")] : []),
    ])
    .filter(({ base, rooms }) => base === 1 || rooms.some(({ number }) => number === 0));
}

/** Whether two interpretations give the same cave. */
export function agree(first: Interpretation, second: Interpretation): boolean {
  const tunnelsOf = ({ rooms, base }: Interpretation): string =>
    rooms.map(({ number, exits }) => `${number - base}:${exits.map(({ value }) => value - base)}`).join(" ");
  return tunnelsOf(first) === tunnelsOf(second);
}
