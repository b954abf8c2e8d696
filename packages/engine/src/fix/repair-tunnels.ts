import type { Cave } from "../cave/cave.js";
import { isLegible, legibleCave, type TunnelDraft, type Typed } from "../cave/draft.js";
import type { HeaderFacts } from "../formats/reading.js";
import type { Revision } from "../formats/revision.js";
import type { Correction } from "../survey/corrections.js";
import type { IsMeant } from "../survey/loose-plan.js";
import { overhaul } from "../survey/revisions.js";
import type { Survey } from "../survey/survey.js";
import { grouped } from "../wording/phrases.js";

/** One thing that a repair changed. */
export interface Change {
  readonly message: string;
  /** Whether it is one of the tunnel entries, of which the repair changes as few as it can. */
  readonly isEntry: boolean;
}

/** A draft's repair, both as its outcome and as the way there. */
export interface DraftRepair {
  readonly cave: Cave;
  readonly changes: readonly Change[];
  revision(): Revision;
}

/** A word that is replaced is given whole, so that it is not lost unnamed. */
function named(typed: Typed): string {
  return isLegible(typed) ? `${typed}` : `"${typed}"`;
}

function describeNumbering(survey: Survey, header: HeaderFacts = {}): string[] {
  const { draft, size } = survey;
  const { repeats, strays } = survey.numbering;
  return [
    ...(header.isMissing ? ["added the header"] : []),
    ...(header.rooms !== undefined && header.rooms !== size && !survey.isMeant("room-count")
      ? [`changed the header's room count from ${grouped(header.rooms)} to ${grouped(size)}`]
      : []),
    ...repeats.flatMap(({ index, twin }) => {
      const [{ id, description }, kept] = [draft.rooms[index], draft.rooms[twin].description];
      const isMerged = kept !== "" && !kept.includes(description);
      return [
        `removed the second copy of room ${id}`,
        ...(isMerged ? [`room ${id} keeps the descriptions of both copies`] : []),
      ];
    }),
    ...strays.map(({ index, label }) => `the room numbered ${named(draft.rooms[index].id)} is now room ${label}`),
    ...survey.lostSlots.map((slot) => `added room ${survey.labelOf(slot)}, which was missing`),
    ...(survey.isRenumbered && !survey.isMeant("room-number")
      ? [`renumbered the rooms 1 to ${grouped(size)}; the changes here use the old numbers`]
      : []),
  ];
}

function describeCorrection(survey: Survey, slot: number, { position, target }: Correction): string {
  const room = `room ${survey.labelOf(slot)}`;
  const meant =
    target === slot
      ? `itself, as ${survey.size % 2 ? "this odd cave's" : "a"} loop`
      : target === undefined
        ? ""
        : `${survey.labelOf(target)}`;
  if (position === undefined) return `${room} now also leads to ${meant}`;
  const old = named(survey.roomAt(slot).tunnels[position]);
  if (target !== undefined) return `${room} now leads to ${meant}${target === slot ? "," : ""} instead of ${old}`;
  return survey.plan?.joins(slot, survey.targetAt(slot, position)) && survey.targetAt(slot, position) >= 0
    ? `${room} no longer lists ${old} twice`
    : `${room} no longer leads to ${old}`;
}

/** Repairs a tunnel cave's draft, and words each change. */
export function repairTunnels(draft: TunnelDraft, header: HeaderFacts | undefined, isMeant: IsMeant): DraftRepair {
  const entries: Change[] = [];
  const { survey, rooms, placement, revision } = overhaul(draft, header?.rooms, isMeant, (...correction) =>
    entries.push({ message: describeCorrection(...correction), isEntry: true }),
  );
  const changes = describeNumbering(survey, header).map((message): Change => ({ message, isEntry: false }));
  return {
    cave: legibleCave({ ...draft, rooms, ...(placement && { placement }) }),
    changes: changes.concat(entries),
    revision,
  };
}
