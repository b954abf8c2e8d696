import type { Cave } from "../cave/cave.js";
import type { Draft } from "../cave/draft.js";
import type { GridCave } from "../cave/grid-cave.js";
import { hazardsOf } from "../cave/hazards.js";
import type { TunnelCave } from "../cave/tunnel-cave.js";
import { ok, type Result, refuse } from "../result.js";
import { list } from "../wording/phrases.js";
import { plainLine } from "../wording/plain-text.js";
import { writeHolder } from "./course/holder.js";
import { writeUci } from "./course/uci.js";
import { writeDot } from "./graph/dot.js";
import { writeGraphml } from "./graph/graphml-write.js";
import { writeGraph6, writeSparse6 } from "./graph/nauty-write.js";
import { writeJson } from "./json/write.js";
import type { Format } from "./names.js";
import type { HeaderShape, Reading, Writing, Written } from "./reading.js";
import { writeText } from "./text/write.js";

/** Choices that a format leaves open. */
export interface WriteOptions {
  /** The text format's header. By default it has three numbers when the cave states its hazards. */
  readonly header?: HeaderShape;
}

type Writer<Kind extends Cave> = (cave: Kind, options: WriteOptions) => Result<Writing>;

const json: Writer<Cave> = (cave) => ok({ pieces: writeJson(cave), leftOut: [] });

const TUNNEL_WRITERS: Partial<Record<Format, Writer<TunnelCave>>> = {
  text: (cave, { header }) => ok(writeText(cave, header)),
  json,
  dot: (cave) => ok(writeDot(cave)),
  graphml: (cave) => ok(writeGraphml(cave)),
  graph6: writeGraph6,
  sparse6: (cave) => ok(writeSparse6(cave)),
};

const GRID_WRITERS: Partial<Record<Format, Writer<GridCave>>> = {
  json,
  holder: writeHolder,
  uci: (cave) => ok(writeUci(cave)),
};

/** Like `writeCave`, but makes the text a piece at a time. */
export function startWriting(cave: Cave, format: Format, options: WriteOptions = {}): Result<Writing> {
  const writers = cave.kind === "grid" ? GRID_WRITERS : TUNNEL_WRITERS;
  if (Object.hasOwn(writers, format)) return (writers[format] as Writer<Cave>)(cave, options);
  const message = `a ${cave.kind === "grid" ? "grid" : "tunnel"} cave cannot be written as ${format}`;
  return refuse("wrong-format", message, `choose ${list(Object.keys(writers), "or")}.`);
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
function essenceOf(draft: Draft, format?: Format): string {
  if (draft.kind === "grid")
    return JSON.stringify([draft.width, draft.height, draft.wumpus, draft.gold, draft.pits.map(String).sort()]);
  const { spiders, pits } = hazardsOf(draft);
  const rooms = draft.rooms.map(
    ({ id, tunnels, description }) => `${id} ${tunnels} ${format === "text" ? plainLine(description) : description}`,
  );
  return `${spiders} ${pits}\n${rooms.sort().join("\n")}`;
}

/** Whether what was read back from an edited file is this cave, in whatever order. */
export function holdsCave(draft: Draft | undefined, cave: Cave, format?: Format): boolean {
  return draft !== undefined && essenceOf(draft, format) === essenceOf(cave, format);
}
