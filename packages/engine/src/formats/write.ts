import type { Cave } from "../cave/cave.js";
import { ok, type Result, refuse } from "../result.js";
import { writeJson } from "./json/write.js";
import { FORMATS, type Format } from "./names.js";
import type { Writing, Written } from "./reading.js";
import { type HeaderShape, writeText } from "./text/write.js";

/** Choices that a format leaves open. */
export interface WriteOptions {
  /** The text format's header. By default it has three numbers when the cave states its hazards. */
  readonly header?: HeaderShape;
}

const WRITERS: Record<Format, (cave: Cave, options: WriteOptions) => Result<Writing>> = {
  text: (cave, { header }) => ok(writeText(cave, header)),
  json: (cave) => ok({ pieces: writeJson(cave), leftOut: [] }),
};

/** Like `writeCave`, but makes the text a piece at a time. */
export function startWriting(cave: Cave, format: Format, options: WriteOptions = {}): Result<Writing> {
  if (FORMATS.includes(format)) return WRITERS[format](cave, options);
  return refuse("bad-request", `there is no format "${format}"`, `choose one of ${FORMATS.join(", ")}.`);
}

/** Writes any cave, valid or not, and lists what the format left out. Refuses if it cannot hold the cave at all. */
export function writeCave(cave: Cave, format: Format, options: WriteOptions = {}): Result<Written> {
  const writing = startWriting(cave, format, options);
  return writing.ok ? ok({ text: [...writing.value.pieces].join(""), leftOut: writing.value.leftOut }) : writing;
}
