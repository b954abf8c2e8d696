import type { Cave } from "../model/cave.js";
import type { Draft } from "../model/draft.js";
import { goldOf, startOf, wumpusesOf } from "../model/grid-cave.js";
import { hazardsOf } from "../model/hazards.js";
import { ok, type Result, refuse } from "../model/result.js";
import type { Room } from "../model/tunnel-cave.js";
import { list } from "../wording/phrases.js";
import { plainLine } from "../wording/safe-text.js";
import { extrasLeftOut, type Format, type WriteOptions, type Writer } from "./descriptor.js";
import { FORMATS, formatNames } from "./formats.js";
import type { Reading, Writing, Written } from "./reading.js";

export type { WriteOptions };

/** Like `writeCave`, but makes the text a piece at a time. */
export function startWriting(cave: Cave, format: Format, options: WriteOptions = {}): Result<Writing> {
  const writer = FORMATS[format].write?.[cave.kind] as Writer<Cave> | undefined;
  if (!writer) {
    const { title, write } = FORMATS[format];
    const message = !write
      ? `Cave reads the ${title.toLowerCase()} format, but cannot write this cave in it`
      : `a ${cave.kind === "grid" ? "grid" : "tunnel"} cave cannot be written as ${format}`;
    const fitting = formatNames(({ write }) => write?.[cave.kind]);
    return refuse("wrong-format", message, `choose ${list(fitting, "or", Infinity)}.`);
  }
  const writing = writer(cave, options);
  if (!writing.ok) return writing;
  const { pieces, leftOut } = writing.value;
  return ok({ pieces, leftOut: [...leftOut, ...extrasLeftOut(cave, FORMATS[format].holds)] });
}

/** Writes any cave, valid or not, and lists what the format left out. Refuses if it cannot hold the cave at all. */
export function writeCave(cave: Cave, format: Format, options: WriteOptions = {}): Result<Written> {
  const writing = startWriting(cave, format, options);
  return writing.ok ? ok({ text: [...writing.value.pieces].join(""), leftOut: writing.value.leftOut }) : writing;
}

/** Writes a cave in the standard layout of the file that it was read from, whose header keeps its shape. */
export function writeLike(cave: Cave, format: Format, { header }: Pick<Reading, "header">): Result<Written> {
  return writeCave(cave, format, header?.shape === "five" ? { header: "five" } : {});
}

/** What every format that can be edited in place holds of a cave, in a form that can be compared. */
function comparableForm(draft: Draft, format?: Format): string {
  if (draft.kind === "grid")
    return JSON.stringify([
      draft.width,
      draft.height,
      startOf(draft),
      ...[wumpusesOf(draft), goldOf(draft), draft.pits].map((cells) => cells.map(String).sort()),
    ]);
  const { spiders, pits } = hazardsOf(draft);
  const isPlain = format && FORMATS[format].isFreeText;
  const rooms = draft.rooms.map(
    ({ id, tunnels, description }) => `${id} ${tunnels} ${isPlain ? plainLine(description) : description}`,
  );
  return `${spiders} ${pits}\n${rooms.sort().join("\n")}`;
}

/** The usual case, which needs no copy of a large cave. */
function isSameInOrder(draft: Draft, cave: Cave): boolean {
  if (draft.kind === "grid" || cave.kind === "grid" || draft.rooms.length !== cave.rooms.length) return false;
  const isSame = ({ id, tunnels, description }: Room, index: number): boolean => {
    const read = draft.rooms[index];
    return read.id === id && read.description === description && read.tunnels.join() === tunnels.join();
  };
  return comparableForm({ ...draft, rooms: [] }) === comparableForm({ ...cave, rooms: [] }) && cave.rooms.every(isSame);
}

/** Whether what was read back from an edited file is this cave, in whatever order. */
export function holdsCave(draft: Draft | undefined, cave: Cave, format?: Format): boolean {
  if (!draft) return false;
  return isSameInOrder(draft, cave) || comparableForm(draft, format) === comparableForm(cave, format);
}
