import type { HeaderFacts, Reading } from "../formats/reading.js";
import { type Revision, removalOf } from "../formats/revision.js";
import type { Cave } from "../model/cave.js";
import type { Diagnostic } from "../model/diagnostic.js";
import { type Draft, isLegible, legibleCave, type TunnelDraft, type Typed } from "../model/draft.js";
import { type GridCave, nameCell } from "../model/grid-cave.js";
import { doublesIn, listsWithout } from "../model/grid-things.js";
import { grouped } from "../wording/phrases.js";
import { Safety, whyReadingIsUnsafe } from "./safety.js";
import type { Correction } from "./survey/corrections.js";
import type { AllowsCode } from "./survey/loose-plan.js";
import { repairEverything } from "./survey/revisions.js";
import type { Survey } from "./survey/survey.js";
import { isAllowed, type Report, validateCave } from "./validate.js";

/** One thing that a repair changed. */
export interface Change {
  readonly message: string;
  /** Whether it is one of the tunnel entries, of which the repair changes as few as it can. */
  readonly isEntry: boolean;
  /** Why the change is a guess. It is absent if the change is safe, because the rest of the cave is evidence for it. */
  readonly whyUnsafe?: string;
}

/** A change that is not a tunnel entry. */
export function changeOf(message: string, whyUnsafe?: string): Change {
  return { message, isEntry: false, ...(whyUnsafe && { whyUnsafe }) };
}

/** The different reasons why some of these changes are unsafe. There are none if all are safe. */
export function reasonsAgainst(changes: readonly Change[]): string[] {
  return [...new Set(changes.flatMap(({ whyUnsafe }) => whyUnsafe ?? []))];
}

/** A cave after repair. */
export interface Repair<Kind extends Cave = Cave> {
  readonly cave: Kind;
  readonly changes: readonly Change[];
  /** The errors that only the author can fix, such as which hazards to remove. Empty if the cave is now valid. */
  readonly remaining: readonly Diagnostic[];
}

/** A draft's repair: the repaired cave, and the revision that makes the same changes in the file. */
export interface DraftRepair {
  readonly cave: Cave;
  readonly changes: readonly Change[];
  revision(): Revision;
}

/** A replaced word is never shortened, since this message is the last record of it. */
function named(typed: Typed): string {
  return isLegible(typed) ? `${typed}` : `"${typed}"`;
}

function describeNumbering(survey: Survey, header: HeaderFacts = {}): string[] {
  const { draft, size } = survey;
  const { repeats, misnumbered } = survey.numbering;
  return [
    ...(header.isMissing ? ["added the header"] : []),
    ...(header.rooms !== undefined && header.rooms !== size && !survey.allows("room-count")
      ? [`changed the header's room count from ${grouped(header.rooms)} to ${grouped(size)}`]
      : []),
    ...repeats.flatMap(({ index, owner }) => {
      const [{ id, description }, kept] = [draft.rooms[index], draft.rooms[owner].description];
      const isMerged = kept !== "" && !kept.includes(description);
      return [
        `removed the second copy of room ${id}`,
        ...(isMerged ? [`room ${id} keeps the descriptions of both copies`] : []),
      ];
    }),
    ...misnumbered.map(({ index, label }) => `the room numbered ${named(draft.rooms[index].id)} is now room ${label}`),
    ...survey.lostSlots.map((slot) => `added room ${survey.labelOf(slot)}, which was missing`),
    ...(survey.isRenumbered && !survey.allows("room-number")
      ? [`renumbered the rooms 1 to ${grouped(size)} (this list uses the old numbers)`]
      : []),
  ];
}

function describeCorrection(survey: Survey, slot: number, { position, target }: Correction): string {
  const room = `room ${survey.labelOf(slot)}`;
  const destination = target === slot ? "itself" : target !== undefined && survey.labelOf(target);
  if (position === undefined) return `${room} now also leads to ${destination}`;
  const old = named(survey.roomAt(slot).tunnels[position]);
  if (target !== undefined) return `${room} now leads to ${destination} instead of ${old}`;
  return survey.plan?.joins(slot, survey.targetAt(slot, position)) && survey.targetAt(slot, position) >= 0
    ? `${room} no longer lists ${old} twice`
    : `${room} no longer leads to ${old}`;
}

/** What a draft's reader knew. */
type Known = Pick<Reading, "header" | "cellBase" | "sureness">;

function repairTunnels(draft: TunnelDraft, known: Known, allows: AllowsCode): DraftRepair {
  const { header } = known;
  let safety: Safety | undefined;
  const safetyOf = (survey: Survey): Safety => {
    safety ??= new Safety(survey, known);
    return safety;
  };
  const entries: Change[] = [];
  const { survey, rooms, placement, revision } = repairEverything(
    draft,
    header?.rooms,
    allows,
    (planned, slot, correction) => {
      const whyUnsafe = safetyOf(planned).ofCorrection(slot, correction);
      entries.push({
        message: describeCorrection(planned, slot, correction),
        isEntry: true,
        ...(whyUnsafe && { whyUnsafe }),
      });
    },
  );
  const changes = describeNumbering(survey, header).map((message) => changeOf(message, safetyOf(survey).ofAll));
  return {
    cave: legibleCave({ ...draft, rooms, ...(placement && { placement }) }),
    changes: changes.concat(entries),
    revision,
  };
}

function repairGrid(cave: GridCave, known: Known): DraftRepair {
  const doubles = [...doublesIn(cave)];
  return {
    cave: { ...cave, ...listsWithout(cave, doubles) },
    changes: doubles.map(({ kind, cell }) =>
      changeOf(`removed the second ${kind} at ${nameCell(cell, known.cellBase)}`, whyReadingIsUnsafe(known)),
    ),
    revision: () => removalOf(cave, doubles),
  };
}

/** The one repair behind the command, the editor and the library. It takes what the draft's reader knew. */
export function repairDraft(
  draft: Draft,
  known: Known = {},
  allows: AllowsCode = (code) => isAllowed(code, draft),
): DraftRepair {
  if (draft.kind === "grid" && allows("duplicate-pit")) return { cave: draft, changes: [], revision: () => ({}) };
  return draft.kind === "grid" ? repairGrid(draft, known) : repairTunnels(draft, known, allows);
}

/** The errors among a report's diagnostics. */
export function errorsOf({ diagnostics }: Report): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === "error");
}

/**
 * Makes a tunnel cave valid by changing the fewest tunnel entries, exactly so up to 100 rooms. Descriptions,
 * positions and the order of untouched entries survive. In a grid cave it only removes what is listed twice.
 */
export function repairCave<Kind extends Cave>(broken: Kind): Repair<Kind> {
  const { cave, changes } = repairDraft(broken);
  return { cave: cave as Kind, changes, remaining: errorsOf(validateCave(cave)) };
}
