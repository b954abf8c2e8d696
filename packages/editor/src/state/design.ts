import type { Report } from "@cave/engine/check";
import { caveInDraft, OpenDocument, reviseDocument } from "@cave/engine/edit";
import { FORMATS, type Format, holdsCave, writeCave, writeLike } from "@cave/engine/formats";
import {
  type Cave,
  narrowed,
  ok,
  outFrom,
  type Point,
  type Result,
  refuse,
  storable,
  TUNNEL_LENGTH,
  type TunnelCave,
  withinLimit,
} from "@cave/engine/model";
import { inheritPositions, withFilePositions, withoutUnwritten, withUnwritten } from "./carry.js";
import { documentOf, type Source, sourceOf } from "./source.js";

/** One state of the user's work: what undo steps through. */
export interface Design {
  /** The id of the opened cave that this is a version of. Opening another cave gives a new id. */
  readonly work: string;
  /** Its rooms are in order, and all have positions. */
  readonly cave: Cave;
  /** The text that the cave was read from, including any mistakes in it. */
  readonly source?: Source;
  /**
   * The last version of the user's file that matched the cave. It is set while they type in another format, or the cave
   * is too unfinished for the file's format. It is updated when it is shown or saved.
   */
  readonly file?: Source;
  /**
   * The cave from before the source was broken by typing. Rooms come and go while a line is half typed, so positions,
   * pins and counts are taken from this until the source is valid again.
   */
  readonly lastValidCave?: Cave;
  /** Whether the positions are only placeholders until the layout is done. */
  readonly awaitsLayout?: boolean;
}

/** A file's content, as far as the editor can use it. */
export interface Content {
  /** Whether the file was meant to be a cave, however broken. Other text must not replace the user's work. */
  readonly isMeantAsCave?: boolean;
  readonly source: Source;
  readonly cave?: Cave;
  readonly report: Report;
  /** What an edit would lose, in words, because this format cannot be edited in place. */
  readonly passedOver?: readonly string[];
}

/** The cave that a new or empty file starts as. */
export const EMPTY_CAVE: TunnelCave = { kind: "tunnels", hazards: { spiders: 1, pits: 1 }, rooms: [] };

/** The cave with its rooms in order, if the map can show it. */
function drawable(cave: Cave): Cave | undefined {
  if (cave.kind === "grid") return cave.width > 0 && cave.height > 0 ? cave : undefined;
  return { ...cave, rooms: cave.rooms.toSorted((first, second) => first.id - second.id) };
}

function isDoubtful({ reading }: OpenDocument): boolean {
  return reading.problems.some(({ code }) => code === "unclear-layout");
}

/** Reads a file for the editor. A broken one gives as much of its cave as can be read. */
export function readContent(input: string | Uint8Array | OpenDocument): Content {
  const document = OpenDocument.is(input) ? input : new OpenDocument(input);
  const { reading } = document;
  const limited = reading.draft && withinLimit(caveInDraft(reading.draft));
  const cave = limited?.ok && !isDoubtful(document) ? drawable(limited.value) : undefined;
  const source = sourceOf(document, { format: document.format ?? "text", ...(!cave && { isAhead: true }) });
  const passedOver = reading.patch ? [] : reading.ordinal ? ["the caves after the first"] : reading.passedOver;
  const isMeantAsCave = reading.sureness !== "doubtful";
  if (!limited || limited.ok) return { source, cave, report: document.report, passedOver, isMeantAsCave };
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

/** The document with the cave's allowed codes applied, for formats that cannot store them. */
export function withCodesAllowed(document: OpenDocument, { allow }: Cave): OpenDocument {
  return document.allowing(document.format && FORMATS[document.format].holds === "all" ? [] : allow);
}

/** The design after its source became another document. What the format cannot hold is kept from before. */
export function reread(design: Design, document: OpenDocument, format = design.source?.format ?? "text"): Design {
  const { cave, source } = readContent(document);
  if (!cave) return { ...design, source: sourceOf(document, { format, isAhead: true }) };
  const before = design.lastValidCave ?? design.cave;
  const whole = withUnwritten(cave, source.format, before);
  const placed = whole.kind === "tunnels" && before.kind === "tunnels" ? inheritPositions(whole, before) : whole;
  const next = { ...designOf(design.work, placed, source, design.cave), file: design.file };
  return withCodesAllowed(document, whole).report.valid ? next : { ...next, lastValidCave: before };
}

/** The design after the user has typed in the source pane, which shows `format`. Save writes `ownFormat`. */
export function retyped(design: Design, text: string, format: Format, ownFormat: Format): Result<Design> {
  const shown = documentOf(sourceIn(design, format) ?? { text: "", format });
  const old = shown.file.decoded.text;
  const typed = shown.patched(narrowed(old, { offset: 0, length: old.length, text }));
  if (typed.file.decoded.refusal)
    return refuse("not-text", "that is not plain text, so it was left out", "paste the cave as text or JSON.");
  const next = reread(design, typed, format);
  const refusal = shown.file.decoded.refuseLetters(text) ?? refuseLetters(design, next.cave);
  if (refusal) return refusal;
  const own = [design.source, design.file].find((each) => each?.format === ownFormat && !each.isAhead);
  return ok({ ...next, file: next.source?.format === ownFormat && !next.source.isAhead ? undefined : own });
}

function writtenAs(cave: Cave, format: Format): string | undefined {
  const written = writeCave(cave, format);
  return written.ok ? written.value.text : undefined;
}

/** Refuses a cave with a letter that the encoding of the user's file lacks. */
export function refuseLetters({ source, file = source }: Design, cave: Cave): Result<never> | undefined {
  if (file?.base64 === undefined) return undefined;
  return documentOf(file).file.decoded.refuseLetters(writtenAs(cave, file.format) ?? "");
}

/** A source edited to hold `cave` instead of `before`, if its format can. */
function revised(source: Source, cave: Cave, before: Cave): Source | undefined {
  const document = documentOf(source);
  if (!document.draft) return undefined;
  const inFile = caveInDraft(document.draft);
  const wanted = withoutUnwritten(withFilePositions(cave, before, inFile), source.format, inFile);
  const next = reviseDocument(document, wanted);
  if (!next.ok) return undefined;
  const { leftOut } = next.value;
  const facts = { format: source.format, ...(leftOut.length > 0 && { leftOut }) };
  return next.value.document === document ? source : sourceOf(next.value.document, facts);
}

function standsFor(source: Source, cave: Cave): boolean {
  const document = documentOf(source);
  if (!document.draft || isDoubtful(document)) return false;
  const inFile = caveInDraft(document.draft);
  return holdsCave(inFile, withoutUnwritten(cave, source.format, inFile), source.format);
}

/** Whether the change is only to what this source has no place for. That depends on its header as well as its format. */
function isUnaffected(source: Source, before: Cave, after: Cave): boolean {
  const [old, fresh] = [before, after].map((cave) => writeLike(cave, source.format, documentOf(source).reading));
  return old.ok && fresh.ok && old.value.text === fresh.value.text;
}

/** Whether the user's file has a five-number header, which must give a count for bats and for supplies. */
export function headerCountsExtras({ source, file = source }: Design): boolean {
  return file !== undefined && documentOf(file).reading.header?.shape === "five";
}

/** The design with another cave. Its document changes only where the cave did. */
export function edited(design: Design, cave: Cave): Design {
  const { work, source, file, cave: before } = design;
  const next = { work, cave, ...(design.awaitsLayout && { awaitsLayout: true }) };
  if (source && isUnaffected(source, before, cave)) return { ...next, source, file };
  const base = file ?? source;
  const fresh = base && revised(base, cave, before);
  return fresh && standsFor(fresh, cave) ? { ...next, source: fresh } : { ...next, file: base };
}

/** The cave as others should get it. Until its first layout is done it has no positions, so they lay it out themselves. */
export function withoutPlaceholders({ cave, awaitsLayout }: Design): Cave {
  if (!awaitsLayout || cave.kind === "grid") return cave;
  return { ...cave, rooms: cave.rooms.map(({ position: _, ...room }) => room) };
}

const sources = new WeakMap<Design, Source | undefined>();

/** The design as a file, if the format can hold it. In the user's own format, it is their document. */
export function sourceIn(design: Design, format: Format): Source | undefined {
  const { cave, source, file } = design;
  if (source?.format === format) return source;
  if (file?.format === format && !sources.has(design)) sources.set(design, revised(file, cave, cave));
  const own = file?.format === format ? sources.get(design) : undefined;
  // Writing a quoted cave afresh would drop the text around it.
  if (file?.format === format && documentOf(file).reading.quote) return own;
  const text = own ? undefined : writtenAs(withoutPlaceholders(design), format);
  return text === undefined ? own : { text, format };
}

const GOLDEN_ANGLE = 2.39996;

/** Whether most rooms have no position, so that the whole cave should be laid out. */
function lacksPositions({ rooms }: TunnelCave): boolean {
  return rooms.filter(({ position }) => !position).length > rooms.length / 2;
}

/** Gives each room that has no position one near a neighbour, or else on a spiral. */
export function fillPositions(cave: TunnelCave): TunnelCave {
  const known = new Map<number, Point | undefined>(cave.rooms.map(({ id, position }) => [id, position]));
  const rooms = cave.rooms.map((room, index) => {
    if (room.position) return room;
    const neighbour = room.tunnels.map((id) => known.get(id)).find(Boolean);
    const reach = 0.6 * TUNNEL_LENGTH * (neighbour ? 1 : Math.sqrt(index));
    return { ...room, position: storable(outFrom(neighbour ?? { x: 0, y: 0 }, index * GOLDEN_ANGLE, reach)) };
  });
  return { ...cave, rooms };
}
