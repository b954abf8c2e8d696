import { type Cave, sizeOf, type TunnelCave } from "@cave/engine/caves";
import {
  caveInDraft,
  type Format,
  inspect,
  type Report,
  readCave,
  readFile,
  validateCave,
  writeCave,
} from "@cave/engine/files";
import { grouped, ok, type Result, refuse } from "@cave/engine/wording";
import { fillPositions, inheritPositions, lacksPositions } from "./positions.js";

/** The largest caves that the editor opens. */
export const MAX_EDITED_ROOMS = 5000;
const MAX_EDITED_CELLS = 10_000;

/** Text that the user typed or opened. It stands for the cave, faults and all, until the cave is edited another way. */
export interface Source {
  readonly text: string;
  readonly format: Format;
  /** Whether no cave at all can be made out in it, so that the map shows an earlier one. */
  readonly isAhead?: boolean;
}

/** One state of the user's work: what undo steps through. */
export interface Design {
  /** Which piece of work this is a state of. Opening another cave starts another. */
  readonly work: string;
  /** Its rooms are in order, and all have positions. */
  readonly cave: Cave;
  readonly source?: Source;
  /** Whether the positions are only stand-ins until the layout is done. */
  readonly awaitsLayout?: boolean;
}

/** A file's content, as far as the editor can use it. */
export interface Content {
  readonly source: Source;
  readonly cave?: Cave;
  readonly report: Report;
  /** What the file holds besides this cave, in words. */
  readonly passedOver?: readonly string[];
}

export const EMPTY_CAVE: TunnelCave = { kind: "tunnels", hazards: { spiders: 1, pits: 1 }, rooms: [] };

/** Refuses a cave that is past the editor's own limit. */
export function withinLimit(cave: Cave): Result<Cave> {
  const [most, unit] = cave.kind === "grid" ? [MAX_EDITED_CELLS, "cells"] : [MAX_EDITED_ROOMS, "rooms"];
  if (sizeOf(cave) <= most) return ok(cave);
  const message = `the editor takes up to ${grouped(most)} ${unit}, and this cave has ${grouped(sizeOf(cave))}`;
  return refuse("too-large", message, "the cave command handles larger ones.");
}

/** A draft without its garbled numbers, which the map has no way to show. */
function drawable(cave: Cave): Cave | undefined {
  if (cave.kind === "grid") return cave.width > 0 && cave.height > 0 ? cave : undefined;
  return { ...cave, rooms: cave.rooms.toSorted((first, second) => first.id - second.id) };
}

/** Reads a file for the editor. A broken one gives as much of its cave as can be made out. */
export function readContent(input: string | Uint8Array): Content {
  const file = readFile(input);
  const [{ report, reading }] = inspect(file);
  const limited = reading.draft && withinLimit(caveInDraft(reading.draft));
  const cave = limited?.ok ? drawable(limited.value) : undefined;
  const source = { text: file.decoded.text, format: file.format ?? "text", ...(!cave && { isAhead: true }) };
  if (!limited || limited.ok)
    return { source, cave, report, passedOver: reading.ordinal ? ["the caves after the first"] : reading.passedOver };
  const { message, help } = limited.error;
  const diagnostics = [{ code: "too-large", severity: "error", message, help, rooms: [], related: [] }] as const;
  return { source, report: { valid: false, diagnostics, counts: { error: 1, warning: 0, note: 0 } } };
}

/** A design for a cave, with positions borrowed from `earlier` where it has none. */
export function designOf(work: string, cave: Cave, source?: Source, earlier?: Cave): Design {
  if (cave.kind === "grid") return { work, cave, source };
  const placed = earlier?.kind === "tunnels" ? inheritPositions(cave, earlier) : cave;
  return { work, cave: fillPositions(placed), source, awaitsLayout: lacksPositions(placed) };
}

/** The design after the user has typed in the source pane. What the format cannot hold is kept from before. */
export function retyped(design: Design, text: string, format: Format): Design {
  const { cave, source } = readContent(text);
  if (!cave) return { ...design, source: { text, format, isAhead: true } };
  const before = design.cave;
  const typed = { text, format: source.format };
  if (source.format === "json" || source.format === "graphml" || cave.kind !== before.kind)
    return designOf(design.work, cave, typed, before);
  if (cave.kind === "grid" || before.kind === "grid") return designOf(design.work, { ...before, ...cave }, typed);
  const { hazards: _, ...unwritten } = before;
  const hazards = cave.hazards && { ...before.hazards, ...cave.hazards };
  return designOf(design.work, { ...unwritten, ...cave, ...(hazards && { hazards }) }, typed, before);
}

/** The design with another cave. Typed text is dropped, unless it would be written the same before and after. */
export function edited(design: Design, cave: Cave): Design {
  const { work, source } = design;
  const written = source && textIn({ work, cave }, source.format);
  const keepsSource = source && written !== undefined && written === textIn({ work, cave: design.cave }, source.format);
  return { work, cave, ...(keepsSource && { source }), ...(design.awaitsLayout && { awaitsLayout: true }) };
}

/** The design as a file's text, if the format can hold it. */
export function textIn({ cave, source }: Design, format: Format): string | undefined {
  if (source?.format === format) return source.text;
  const written = writeCave(cave, format);
  return written.ok ? written.value.text : undefined;
}

/** The verdict on a design. Typed text is judged as text, so its header and its typos count. */
export function reportOn({ cave, source }: Design): Report {
  if (!source) return validateCave(cave);
  if (source.isAhead) return readContent(source.text).report;
  const report = readCave(source.text);
  // Text cannot hold pins, bats or supplies, so their faults show only in the cave itself.
  const own = report.valid && source.format !== "json" ? validateCave(cave) : report;
  return own.valid ? report : own;
}
