import type { Problem } from "../../model/diagnostic.js";
import { type DraftRoom, isLegible } from "../../model/draft.js";
import { MIN_ROOMS } from "../../model/limits.js";
import { numberRooms } from "../../model/numbering.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { count, grouped, list } from "../../wording/phrases.js";
import { countTunnels } from "../evidence.js";
import type { Block, TextLayout } from "./layout.js";
import { type Line, spanOfLine } from "./lines.js";

/** The reason to doubt a file that has lines of numbers, but no room. */
export const NO_ROOMS = "it has lines of numbers, but none of them makes sense as a room";

function misnumbered(rooms: readonly DraftRoom[], highest: number): number {
  const isTaken = new Uint8Array(highest + 1);
  return rooms.filter(({ id }) => !isLegible(id) || id > highest || isTaken[id]++ > 0).length;
}

/** The lines that have only numbers, but were read as text. */
function strayNumberLines(layout: TextLayout): Line[] {
  const { text, title, unplaced, footer, blocks } = layout;
  const further: Line[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const { line, description } = blocks.at(index) as Block;
    for (const each of description) if (each !== description[0] || (line && each.start < line.end)) further.push(each);
  }
  return [...title, ...unplaced, ...further, ...footer].filter(({ start, end }) =>
    /^[^\p{L}\d]*\d\P{L}*$/u.test(text.slice(start, end)),
  );
}

/**
 * An error if even the best reading does not look like a cave. One warning sign is a mistake to report and repair.
 * With two, the file is more likely something else, and repairing it would invent a cave.
 */
export function findDoubt(layout: TextLayout, rooms: readonly DraftRoom[]): Problem | undefined {
  const { header, style, blocks } = layout;
  const { length: size } = rooms;
  const highest = Math.max(size, header?.rooms ?? 0);
  const mostly = (test: (tunnels: number) => boolean): boolean =>
    rooms.filter(({ tunnels, lacksLine }) => !lacksLine && test(tunnels.length)).length > size / 2;
  const isWide = !style.countColumn && mostly((tunnels) => tunnels > EXITS + 1);
  const isUncounted = header?.rooms !== size && header?.rooms !== numberRooms(rooms, header?.rooms).labels.length;
  const signs = [
    ...(isUncounted
      ? [header?.rooms === undefined ? "no header gives that count" : `its header would say ${grouped(header.rooms)}`]
      : []),
    ...(!style.countColumn && mostly((tunnels) => tunnels !== EXITS) ? ["most would not have three tunnels"] : []),
    ...(misnumbered(rooms, highest) > Math.max(2, size / 4) ? ["many would have a wrong number"] : []),
  ];
  const counts = signs.length > 0 && countTunnels(rooms, header?.rooms);
  if (counts && counts.back < counts.oneWay + counts.nowhere) signs.push("most tunnels would not lead back");
  const strays = strayNumberLines(layout);
  const hasMore = strays.length > Math.max(size < MIN_ROOMS ? 1 : 2, size / 4);
  if (hasMore) signs.push(`${count(strays.length, "line")} of numbers would be left over`);
  if (size === 0) return hasMore ? unclear(NO_ROOMS, strays[0]) : undefined;
  if (signs.length < 2 && !isWide && !hasMore) return undefined;
  const first = blocks.at(0) as Block;
  return unclear(
    `Cave read it as ${count(size, "room")}, each on a line with its number and its neighbours, but ${list(signs)}`,
    hasMore && signs.length === 1 ? strays[1] : (first.line ?? first.description[0]),
  );
}

/** The one error of a file that does not look like a cave. */
export function unclear(reason: string, line: Line): Problem {
  return {
    code: "unclear-layout",
    message: `this does not look like a cave file: ${reason}`,
    help: 'a cave begins with its number of rooms ("10"). Each room is then four numbers ("1 2 6 10"), with its description below them.',
    at: spanOfLine(line),
  };
}
