import type { Path, Problem } from "../../model/diagnostic.js";
import { type DraftRoom, isLegible, type Typed } from "../../model/draft.js";
import { DEFAULT_HAZARDS, roomsNeeded } from "../../model/hazards.js";
import { endOf, replacing, type Span, type TextEdit, textOf } from "../../model/text-edits.js";
import type { Hazards, Point } from "../../model/tunnel-cave.js";
import { count, list, quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { assumption } from "../layout-notes.js";
import { type Part, type Reading, unreadable } from "../reading.js";
import type { Revision } from "../revision.js";
import { findTable, type TableMatch } from "./recognise.js";
import type { TableValue } from "./scan.js";
import type { Interpretation, TableRoom } from "./weigh.js";

const TUNNEL_LENGTH = 120;

/** The rooms' positions by their numbers in the file, scaled so that a tunnel has the usual length. */
function positionsOf({ table, rooms }: Interpretation): Map<number, Point> {
  const given = new Map(table.positions?.map(({ values: [room, x, y] }) => [room.value, { x: x.value, y: y.value }]));
  const lengths = rooms.flatMap(({ number, exits }) =>
    exits.flatMap(({ value }) => {
      const [from, to] = [given.get(number), given.get(value)];
      return from && to ? Math.hypot(from.x - to.x, from.y - to.y) : [];
    }),
  );
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const scale = total > 0 ? (TUNNEL_LENGTH * lengths.length) / total : 1;
  return new Map([...given].map(([room, { x, y }]) => [room, { x: Math.round(x * scale), y: Math.round(y * scale) }]));
}

function roomsOf(text: string, interpretation: Interpretation): DraftRoom[] {
  const shift = 1 - interpretation.base;
  const typed = (entry: TableValue): Typed =>
    Number.isInteger(entry.value) ? entry.value + shift : textOf(text, entry);
  const positions = positionsOf(interpretation);
  return interpretation.rooms.map(({ number, label, exits }) => ({
    id: label ? typed(label) : number + shift,
    tunnels: exits.map(typed),
    description: "",
    ...(positions.has(number) && { position: positions.get(number) }),
  }));
}

function noteInterpretation({ table, isNumbered, base, skipped, rooms }: Interpretation): Problem {
  const walls = base === 0 ? "a negative number" : "0 or a negative number";
  const how = list(
    [
      isNumbered ? "each row has its room's number" : "the rows are the rooms in order",
      `rooms count from ${base}`,
      ...(skipped ? [`the first row is ${skipped === "header" ? "a header" : "padding"}`] : []),
      ...(rooms.some(({ hasWalls }) => hasWalls) ? [`${walls} is a wall`] : []),
      ...(table.positions ? ["positions follow the rooms"] : []),
    ],
    "and",
    Infinity,
  );
  const counting = base === 0 ? "Cave counts from 1, so a room's number here is one more than in the file. " : "";
  return {
    code: "nonstandard-layout",
    message: `the file was read as a table of tunnels: ${how}`,
    help: `${counting}A table cannot hold descriptions, but a text cave can.`,
    at: table.rows[0],
    rewritten: `wrote the table as a text cave; in the table ${how}`,
  };
}

/** The spider and pit counts, if the header is a text cave's: the number of rooms, and then those two. */
function countsIn({ table, skipped, rooms }: Interpretation): TableValue[] | undefined {
  const [size, ...counts] = table.rows[0].values;
  const areCounts = counts.length === 2 && counts.every(({ value }) => Number.isInteger(value) && value >= 0);
  return skipped === "header" && size.value === rooms.length && areCounts ? counts : undefined;
}

/** The header's hazards. Without any, a small table gets as many as fit. */
function hazardsIn(interpretation: Interpretation): Hazards | undefined {
  const [spiders, pits] = countsIn(interpretation) ?? [];
  if (spiders) return { spiders: spiders.value, pits: pits.value };
  return interpretation.rooms.length < roomsNeeded(DEFAULT_HAZARDS) ? { spiders: 1, pits: 1 } : undefined;
}

/** Says what a first row was taken for, since a header looks much like a room. */
function noteHeader(text: string, interpretation: Interpretation): Problem[] {
  const { table, skipped, rooms } = interpretation;
  if (skipped !== "header") return [];
  const [spiders, pits] = countsIn(interpretation) ?? [];
  const meaning = spiders
    ? `: ${count(rooms.length, "room")}, ${count(spiders.value, "spider room")} and ${count(pits.value, "pit")}`
    : ", and its numbers are not used";
  return [
    assumption(
      `the first row, ${quoted(textOf(text, table.rows[0]))}, was taken for a header${meaning}`,
      "if it is a room, check its tunnels. If it means something else, put # before it.",
      table.rows[0],
    ),
  ];
}

function locate(interpretation: Interpretation, [part, index, field, entry]: Path): Span | undefined {
  const { table, rooms } = interpretation;
  if (part === "hazards" && countsIn(interpretation)) return table.rows[0];
  const room = rooms[part === "rooms" ? ((index ?? 0) as number) : 0];
  if (field === "id") return room?.label ?? room?.row;
  return (entry === undefined ? undefined : room?.exits[entry as number]) ?? room?.row;
}

/** The comments among the rows, and each line of words or numbers above and below them. */
function partsOf(text: string, interpretation: Interpretation): Part[] {
  const { table, rooms, skipped } = interpretation;
  const first = skipped === "header" && !countsIn(interpretation) ? rooms[0].row : table.rows[0];
  const start = (first.key ?? first).offset;
  const end = endOf((table.positions ?? table.rows).at(-1) as Span);
  const linesIn = (role: Part["role"], from: number, to: number): Part[] =>
    Array.from(text.slice(from, to).matchAll(/\S.*/g))
      .filter(([line]) => /[\p{L}\d]/u.test(line))
      .map(({ index, 0: line }) => ({ role, offset: from + index, length: line.trimEnd().length }));
  const within = table.comments.filter(({ offset }) => offset > start && offset < end);
  return [...linesIn("title", 0, start), ...within, ...linesIn("footer", end, text.length)];
}

/** Notes a title or a footer that would be a row but for one word. */
function noteRowLikeLines(text: string, interpretation: Interpretation): Problem[] {
  const { rows, isCode } = interpretation.table;
  const { length: width } = rows[1].values;
  const isRowLike = (part: Part): boolean => {
    const words = textOf(text, part).split(/[\s,;]+/, width + 2);
    const { length: numbers } = words.filter((word) => /^\d+$/.test(word));
    return part.offset !== rows[0].offset && words.length <= width + 1 && numbers >= Math.max(2, width - 1);
  };
  const line = isCode
    ? undefined
    : partsOf(text, interpretation).find((part) => !/^(#|\/\/)/.test(textOf(text, part)) && isRowLike(part));
  if (!line) return [];
  return [
    assumption(
      `${quoted(textOf(text, line))} was taken for a ${line.role}, not a row`,
      "if it is a row, write only numbers in it. If it is a remark, put # before it.",
      line,
    ),
  ];
}

function patchRoom(text: string, base: number, room: TableRoom, { id, tunnels }: DraftRoom): TextEdit[] | undefined {
  const { label, exits, row } = room;
  const inFile = (typed: DraftRoom["id"]): number | undefined => (isLegible(typed) ? typed - 1 + base : undefined);
  const set = (entry: TableValue, value?: number): TextEdit[] =>
    value === undefined || value === entry.value ? [] : [replacing(entry.offset, endOf(entry), `${value}`)];
  if (!label && inFile(id) !== room.number) return undefined;
  const edits = [
    ...(label ? set(label, inFile(id)) : []),
    ...exits.slice(0, tunnels.length).flatMap((entry, index) => set(entry, inFile(tunnels[index]))),
  ];
  if (tunnels.length === exits.length) return edits;

  // Which side of a room a tunnel is on, and what its wall is called, only the author knows.
  if (room.hasWalls || row.values.length < 2 || tunnels.length === 0 || exits.length === 0) return undefined;
  const end = endOf(exits[exits.length - 1]);
  const gap = text.slice(endOf(row.values[row.values.length - 2]), row.values[row.values.length - 1].offset);
  const start = tunnels.length < exits.length ? endOf(exits[tunnels.length - 1]) : end;
  if (/[#/]/.test(gap + text.slice(start, end))) return undefined;
  const added = tunnels.slice(exits.length).map((to) => gap + (inFile(to) ?? to));
  return [...edits, replacing(start, end, added.join(""))];
}

/** Changes a table's entries in place, counting from 0 or 1 as it does. Rows are never added or removed. */
function patchTable(text: string, interpretation: Interpretation, revision: Revision): TextEdit[] | undefined {
  const { base, rooms } = interpretation;
  const { spiders, pits } = revision.fields?.hazards ?? {};
  const header = (countsIn(interpretation) ?? []).flatMap((entry, index) => {
    const value = [spiders, pits][index] ?? entry.value;
    return value === entry.value ? [] : replacing(entry.offset, endOf(entry), `${value}`);
  });
  const edits = (revision.rooms ?? []).map((change) =>
    change.type === "set" ? patchRoom(text, base, rooms[change.index], change.item) : undefined,
  );
  return edits.every((each) => each !== undefined) ? [...header, ...edits.flat()] : undefined;
}

/** Reads a file that `holdsTable`, in the way that makes most of its tunnels lead back. */
export function readTable({ text }: Decoded): Reading {
  const { interpretation, doubt } = findTable(text) as TableMatch;
  if (doubt)
    return unreadable("unclear-layout", {
      message: `this looks like a table of tunnels, but ${doubt}`,
      help: 'keep one table, with a row for each room that lists only the rooms it leads to, such as "2, 6, 10".',
      at: interpretation.table.rows[0],
    });
  const rooms = roomsOf(text, interpretation);
  const hazards = hazardsIn(interpretation);
  return {
    draft: { kind: "tunnels", ...(hazards && { hazards }), rooms },
    problems: [
      noteInterpretation(interpretation),
      ...noteHeader(text, interpretation),
      ...noteRowLikeLines(text, interpretation),
    ],
    hasNoDescriptions: true,
    spanOf: (path) => locate(interpretation, path),
    patch: (revision) => patchTable(text, interpretation, revision),
    parts: () => partsOf(text, interpretation),
  };
}
