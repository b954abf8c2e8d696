import type { Format } from "../formats/descriptor.js";
import { FORMATS } from "../formats/formats.js";
import type { Fields, ListChange, Revision } from "../formats/revision.js";
import { holdsCave, startWriting, writeLike } from "../formats/write.js";
import type { Cave } from "../model/cave.js";
import { type Draft, type DraftRoom, isLegible, legibleCave, type TunnelDraft } from "../model/draft.js";
import type { Cell, GridCave } from "../model/grid-cave.js";
import { numberRooms } from "../model/numbering.js";
import { ok, type Result, refuse } from "../model/result.js";
import { narrowed, replacing, textOf } from "../model/text-edits.js";
import type { Room, TunnelCave } from "../model/tunnel-cave.js";
import { type CaveDocument, nameLeftOut, type OpenDocument } from "./open-document.js";

/** A file after its cave was changed. */
export interface Revised<Kind extends CaveDocument = CaveDocument> {
  readonly document: Kind;
  /** The parts of the file that were lost, in words. Empty unless the whole file had to be rewritten. */
  readonly leftOut: readonly string[];
}

const isSame = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

/** The cave that a draft stands for, in the file's order. A garbled number is left out, or for a room guessed. */
export function caveInDraft(draft: Draft): Cave {
  if (draft.kind === "grid" || draft.rooms.every(({ id }) => isLegible(id))) return legibleCave(draft);
  const labels = new Map(numberRooms(draft.rooms).misnumbered.map(({ index, label }) => [index, label]));
  return legibleCave(draft, (index) => labels.get(index) ?? index + 1);
}

function changedFields(before: Cave, after: Cave): Fields {
  const [old, fresh] = [before, after] as unknown as Record<string, unknown>[];
  const keys = [...new Set([...Object.keys(old), ...Object.keys(fresh)])].filter(
    (key) => key !== "rooms" && key !== "pits",
  );
  return Object.fromEntries(keys.filter((key) => !isSame(old[key], fresh[key])).map((key) => [key, fresh[key]]));
}

const byNumber = (rooms: readonly Room[]): number[] =>
  [...rooms.keys()].sort((first, second) => rooms[first].id - rooms[second].id);

/** A changed room with the garbled words that its line has, where the change was not to them. */
function keepingGarbled(typed: DraftRoom, before: Room, after: Room): DraftRoom {
  const keepsWords = after.tunnels.length <= before.tunnels.length && typed.tunnels.length > before.tunnels.length;
  const numbers = [...after.tunnels];
  const tunnels = keepsWords
    ? typed.tunnels.flatMap((entry): DraftRoom["tunnels"] => (isLegible(entry) ? numbers.splice(0, 1) : [entry]))
    : numbers;
  return { ...after, id: before.id === after.id ? typed.id : after.id, tunnels };
}

/**
 * Pairs the rooms in order of number. Numbers shift when a room goes, so it is the description and the place on the
 * map that tell which went or came.
 */
function changedRooms(
  draft: TunnelDraft,
  { rooms: old }: TunnelCave,
  { rooms: fresh }: TunnelCave,
): ListChange<DraftRoom>[] {
  const [olds, freshes] = [byNumber(old), byNumber(fresh)];
  const changes: ListChange<DraftRoom>[] = [];
  let after = -1;
  for (let [from, to] = [0, 0]; from < olds.length || to < freshes.length; ) {
    const [index, room] = [olds[from], fresh[freshes[to]]];
    const surplus = olds.length - from - (freshes.length - to);
    const isAlike =
      room &&
      index !== undefined &&
      room.description === old[index].description &&
      (!old[index].position || isSame(room.position, old[index].position));
    if (surplus > 0 && !isAlike) {
      changes.push({ type: "remove", index });
      from++;
    } else if (surplus < 0 && (index === undefined || (!isAlike && room.id !== old[index].id))) {
      changes.push({ type: "add", after, item: room });
      to++;
    } else {
      if (!isSame(room, old[index]))
        changes.push({ type: "set", index, item: keepingGarbled(draft.rooms[index], old[index], room) });
      [after, from, to] = [index, from + 1, to + 1];
    }
  }
  return changes;
}

function changedPits({ pits: old }: GridCave, { pits: fresh }: GridCave): ListChange<Cell>[] {
  const wanted = new Map<string, Cell[]>();
  for (const pit of fresh)
    wanted
      .set(pit.join(), wanted.get(pit.join()) ?? [])
      .get(pit.join())
      ?.push(pit);
  const removals = old.flatMap((pit, index) =>
    wanted.get(pit.join())?.pop() ? [] : ({ type: "remove", index } as const),
  );
  return [
    ...removals,
    ...[...wanted.values()].flat().map((item) => ({ type: "add", after: old.length - 1, item }) as const),
  ];
}

/** What must change in a draft for it to stand for a cave of its own kind. */
function revisionTo(draft: Draft, cave: Cave, declared?: number): Revision {
  const before = caveInDraft(draft);
  const fields = changedFields(before, cave);
  if (draft.kind === "grid") return { fields, pits: changedPits(draft, cave as GridCave) };
  const rooms = changedRooms(draft, before as TunnelCave, cave as TunnelCave);
  const [had, has] = [draft.rooms.length, (cave as TunnelCave).rooms.length];
  // A header that counts a missing room is evidence of it, so it moves with the rooms and is not set to their number.
  const roomCount =
    declared === undefined || had === has
      ? undefined
      : declared > had && has > had
        ? Math.max(declared, has)
        : Math.max(0, declared + has - had);
  return { fields, rooms, roomCount };
}

/** Why the format cannot hold a changed world, unless the file has that very fault already. */
function newRefusal(draft: Draft, cave: Cave, format: Format): Result<never> | undefined {
  if (draft.kind !== "grid") return undefined;
  const [before, after] = [startWriting(draft, format), startWriting(cave, format)];
  return after.ok || isSame(before, after) ? undefined : after;
}

/** Rewrites the whole file. In a text file, the lines that were not part of the cave move to the top as comments. */
function rewritten(document: OpenDocument, cave: Cave, format: Format): Result<Revised<OpenDocument>> {
  const { reading, file } = document;
  if (reading.quote)
    return refuse(
      "would-lose",
      "the cave is quoted in a longer text, and Cave cannot make this change without touching the rest",
      "save the cave in a file of its own.",
    );
  const written = writeLike(cave, format, reading);
  if (!written.ok) return written;
  const refusal = file.decoded.refuseLetters(written.value.text);
  if (refusal) return refusal;
  const { text } = file.decoded;
  const { isFreeText } = FORMATS[format];
  const isKept = ({ role }: { role: string }): boolean => ["title", "comment", "footer", "unplaced"].includes(role);
  const asides = isFreeText ? [...(reading.parts?.() ?? [])].filter(isKept).map((part) => textOf(text, part)) : [];
  const top = asides.map((line) => (/^(#|\/\/)/.test(line) ? `${line}\n` : `# ${line}\n`)).join("");
  const next = document.patched(narrowed(text, replacing(0, text.length, top + written.value.text)));
  return ok({ document: next, leftOut: isFreeText ? [] : nameLeftOut(document) });
}

/**
 * Edits a file so that it holds a changed cave, as far as its format can. Only the lines of what changed are touched.
 * Rooms are matched by number, so their order in `cave` does not matter.
 */
export function reviseDocument(document: OpenDocument, cave: Cave): Result<Revised<OpenDocument>> {
  const { draft, format, reading } = document;
  if (!draft || !format)
    return refuse("unreadable", "the file cannot be read as a cave", "fix the errors in its text first.");
  if (draft.kind !== cave.kind) return rewritten(document, cave, format);
  const revision = revisionTo(draft, cave, reading.header?.rooms);
  const isUnchanged =
    (revision.rooms ?? revision.pits)?.length === 0 && Object.keys(revision.fields ?? {}).length === 0;
  if (isUnchanged) return ok({ document, leftOut: [] });
  const refusal = newRefusal(draft, cave, format);
  if (refusal) return refusal;
  const edits = reading.patch?.(revision);
  const unwritable = edits && document.file.decoded.refuseLetters(edits.map(({ text }) => text).join(""));
  if (unwritable) return unwritable;
  const next = edits && document.patched(edits);
  // A layout may be too loose for a half-built cave, so the edit is read back before it is trusted.
  const isFaithful =
    next === document || (next?.draft && next.format === format && holdsCave(caveInDraft(next.draft), cave, format));
  const staysQuoted = !reading.quote || next?.reading.quote;
  return next && isFaithful && staysQuoted ? ok({ document: next, leftOut: [] }) : rewritten(document, cave, format);
}
