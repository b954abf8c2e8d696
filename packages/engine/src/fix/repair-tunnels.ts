import { renumberPins } from "../cave/hazards.js";
import { GARBLED, type Room, type TunnelCave } from "../cave/tunnel-cave.js";
import type { Reading } from "../formats/reading.js";
import { applyCorrections, type Correction, correct } from "../survey/corrections.js";
import { joinIslands } from "../survey/join-islands.js";
import { Survey } from "../survey/survey.js";
import { grouped } from "../wording/phrases.js";
import type { Change } from "./repair.js";

/** A part of a repair: only the room numbers, or those and the tunnels of the room with this number. */
export type Scope = "numbers" | { readonly room: number };

function describeNumbering(survey: Survey, header: Reading["header"]): string[] {
  const { cave, size } = survey;
  const { repeats, strays, lost, labels } = survey.numbering;
  const idOf = (index: number): string =>
    cave.rooms[index].id === GARBLED ? "with no readable number" : `numbered ${cave.rooms[index].id}`;
  return [
    ...(header === "missing" ? ["added the header"] : []),
    ...(typeof header === "number" && header !== size
      ? [`changed the header's room count from ${grouped(header)} to ${grouped(size)}`]
      : []),
    ...repeats.map(({ index }) => `removed the second copy of room ${cave.rooms[index].id}`),
    ...strays.map(({ index, label }) => `the room ${idOf(index)} is now room ${label}`),
    ...lost.map((label) => `added room ${label}, which was missing`),
    ...(labels.some((label, slot) => label !== slot + 1)
      ? [`renumbered the rooms 1 to ${grouped(size)}; the changes here use the old numbers`]
      : []),
  ];
}

function describeCorrection(survey: Survey, slot: number, { position, target }: Correction): string {
  const room = `room ${survey.labelOf(slot)}`;
  const meant =
    target === slot ? "itself, as this odd cave's loop" : target === undefined ? "" : `${survey.labelOf(target)}`;
  if (position === undefined) return `${room} now also leads to ${meant}`;
  const typed = survey.roomAt(slot).tunnels[position];
  const old = typed === GARBLED ? "an unreadable number" : typed;
  if (target !== undefined) return `${room} now leads to ${meant}${target === slot ? "," : ""} instead of ${old}`;
  return survey.plan?.joins(slot, survey.targetAt(slot, position)) && survey.targetAt(slot, position) >= 0
    ? `${room} no longer lists ${old} twice`
    : `${room} no longer leads to ${old}`;
}

/** A lost room's description was read as a second line of the room above it, and is handed back here. */
function descriptionAt(survey: Survey, slot: number, orphans: Reading["orphans"]): string {
  const { indexes } = survey.numbering;
  if (survey.isLost(slot)) return orphans?.get(indexes[slot - 1] ?? -1)?.orphan ?? "";
  return (indexes[slot + 1] === -1 ? orphans?.get(indexes[slot])?.own : undefined) ?? survey.roomAt(slot).description;
}

/** Renumbers the rooms from 1, and brings their tunnels in line with the survey's plan. */
export function repairTunnels(
  draft: TunnelCave,
  { header, orphans }: Partial<Reading>,
  scope?: Scope,
): { cave: TunnelCave; changes: Change[] } {
  const survey = new Survey(draft, header);
  const { plan, numbering } = survey;
  if (plan && scope === undefined) joinIslands(plan);
  const chosen = typeof scope === "object" ? numbering.slotOf(scope.room) : -1;
  const changes = describeNumbering(survey, header).map((message) => ({ message, isEntry: false }));

  const rooms = numbering.labels.map((_, slot): Room => {
    const listed = survey.targetsOf(slot);
    const all = plan ? correct(listed, plan.exitsOf(slot)) : [];
    const corrections =
      scope === undefined || slot === chosen || survey.isLost(slot)
        ? all
        : all.filter(({ target }) => target === chosen);
    for (const correction of corrections)
      changes.push({ message: describeCorrection(survey, slot, correction), isEntry: true });
    // A tunnel to no room that is left alone keeps its number. Such numbers are held here as negatives.
    const kept = listed.map((target, position) => (target >= 0 ? target : -2 - survey.roomAt(slot).tunnels[position]));
    const tunnels = applyCorrections(kept, corrections).flatMap((target) =>
      target >= 0 ? target + 1 : -2 - target === GARBLED ? [] : -2 - target,
    );
    return { ...survey.roomAt(slot), id: slot + 1, tunnels, description: descriptionAt(survey, slot, orphans) };
  });
  for (const { index } of numbering.repeats) {
    const [{ id, description }, slot] = [draft.rooms[index], numbering.slotOf(draft.rooms[index].id)];
    if (rooms[slot].description.includes(description)) continue;
    rooms[slot] = { ...rooms[slot], description: `${rooms[slot].description} ${description}`.trim() };
    changes.push({ message: `room ${id} keeps the descriptions of both copies`, isEntry: false });
  }
  const placement = draft.placement && renumberPins(draft.placement, (room) => numbering.slotOf(room) + 1 || room);
  const isRenumbered = numbering.labels.some((label, slot) => label !== slot + 1);
  return { cave: { ...draft, rooms, ...(isRenumbered && placement && { placement }) }, changes };
}
