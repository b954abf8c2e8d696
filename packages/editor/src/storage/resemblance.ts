import { FORMATS } from "@cave/engine/formats";
import { sizeOf } from "@cave/engine/model";
import type { Content } from "../state/design.js";

const ROOM_LINE = /^[ \t]*(\d+)[ \t]+(\d+)[ \t]+(\d+)[ \t]+(\d+)\b/gm;

/** Whether some lines of four numbers lead mostly to each other, as rooms do and a table of figures does not. */
function hasRoomLines(text: string): boolean {
  const lines = Array.from(text.matchAll(ROOM_LINE), ([, id, ...exits]) => ({ id, exits }));
  const ids = new Set(lines.map(({ id }) => id));
  const exits = lines.flatMap((line) => line.exits);
  return ids.size > 1 && 2 * exits.filter((exit) => ids.has(exit)).length >= exits.length;
}

/** Whether a file was meant to be a cave, however broken. Other text must not take the place of the user's work. */
export function resemblesCave({ cave, source: { format, text } }: Content): boolean {
  const { isFreeText, sign } = FORMATS[format];
  // A lone number reads as the header of a cave whose rooms are missing.
  const isRead = isFreeText ? (cave && sizeOf(cave) > 0) || hasRoomLines(text) : cave !== undefined;
  return isRead || (sign?.test(text) ?? true);
}
