import type { Cave } from "../cave/cave.js";
import { ok, type Result } from "../result.js";
import { writeJson } from "./json/write.js";
import type { Format } from "./names.js";
import type { Written } from "./reading.js";
import { type HeaderShape, writeText } from "./text/write.js";

/** Choices that a format leaves open. */
export interface WriteOptions {
  /** The text format's header. By default it has three numbers when the cave states its hazards. */
  readonly header?: HeaderShape;
}

const WRITERS: Record<Format, (cave: Cave, options: WriteOptions) => Result<Written>> = {
  text: (cave, { header }) => ok(writeText(cave, header)),
  json: (cave) => ok(writeJson(cave)),
};

/** Writes any cave, valid or not, and lists what the format left out. Refuses if it cannot hold the cave at all. */
export function writeCave(cave: Cave, format: Format, options: WriteOptions = {}): Result<Written> {
  return WRITERS[format](cave, options);
}
