import type { ListChange, Revision } from "../../formats/revision.js";
import type { DraftRoom, Typed } from "../../model/draft.js";
import { renumberPins } from "../../model/hazards.js";
import { applyCorrections, type Correction } from "./corrections.js";
import type { AllowsCode } from "./loose-plan.js";
import { Survey } from "./survey.js";

// The repair as revisions of the draft: all of it, or the part that one diagnostic is about.

type RoomChange = ListChange<DraftRoom>;

/** A slot's room after some corrections. `numberOf` gives the number to write for a slot. */
function corrected(
  survey: Survey,
  slot: number,
  corrections: readonly Correction[],
  numberOf: (slot: number) => number,
): DraftRoom {
  const { lacksLine: _, ...room } = survey.roomAt(slot);
  const tunnels = applyCorrections(survey.listedAt(slot), corrections).map(
    (target): Typed => (target >= 0 ? numberOf(target) : room.tunnels[-1 - target]),
  );
  return { ...room, tunnels };
}

function withLabels(survey: Survey, slot: number, corrections = survey.correctionsOf(slot)): DraftRoom {
  return corrected(survey, slot, corrections, (target) => survey.labelOf(target));
}

/** Sets a slot's room, or adds it below the room before it if the draft lacks it. */
function placing({ numbering: { indexes } }: Survey, slot: number, item: DraftRoom): RoomChange {
  if (indexes[slot] >= 0) return { type: "set", index: indexes[slot], item };
  let above = slot;
  while (above >= 0 && indexes[above] < 0) above--;
  return { type: "add", after: indexes[above] ?? -1, item };
}

const TEXTS = ["description", "name", "area"] as const;

/** A room's description, name and area with any other words that a copy of the room has. */
function withWordsOf(room: DraftRoom, copy: DraftRoom): DraftRoom {
  const merged = TEXTS.flatMap((key) => {
    const [own, other] = [room[key] ?? "", copy[key] ?? ""];
    return own.includes(other) ? [] : [[key, `${own} ${other}`.trim()]];
  });
  return { ...room, ...Object.fromEntries(merged) };
}

/** Fixes one room's tunnels, and the far ends of those that it gains. */
export function reviseTunnels(survey: Survey, slot: number): Revision {
  const own = survey.correctionsOf(slot);
  const farEnds = own.flatMap(({ target }) => {
    if (target === undefined || target === slot || survey.isLost(target)) return [];
    const back = survey.correctionsOf(target).filter((correction) => correction.target === slot);
    return back.length > 0 ? placing(survey, target, withLabels(survey, target, back)) : [];
  });
  return { rooms: [placing(survey, slot, withLabels(survey, slot, own)), ...farEnds] };
}

/** Gives a room its correct number, and its correct tunnels too if one typo broke both. */
export function reviseNumber(survey: Survey, slot: number, withTunnels: boolean): Revision {
  const room = withTunnels ? withLabels(survey, slot) : survey.roomAt(slot);
  return { rooms: [placing(survey, slot, { ...room, id: survey.labelOf(slot) })] };
}

/** Removes a room that was pasted twice. The first copy keeps the descriptions of both. */
export function reviseCopy({ draft: { rooms } }: Survey, index: number, owner: number): Revision {
  return {
    rooms: [
      { type: "remove", index },
      { type: "set", index: owner, item: withWordsOf(rooms[owner], rooms[index]) },
    ],
  };
}

/** Adds the rooms that are lost, and makes the header agree. */
export function reviseCount(survey: Survey): Revision {
  const rooms = survey.lostSlots.map((slot) =>
    placing(survey, slot, { ...withLabels(survey, slot), id: survey.labelOf(slot) }),
  );
  return { rooms, roomCount: survey.size };
}

/** The whole repair of a draft. */
export interface WholeRepair {
  readonly survey: Survey;
  /** By slot. */
  readonly rooms: readonly DraftRoom[];
  readonly placement: Survey["draft"]["placement"];
  /** The same as changes to the draft. */
  revision(): Revision;
}

/**
 * Renumbers the rooms from 1, brings their tunnels in line with the plan, and joins islands, but keeps what is allowed.
 * It makes a survey of its own, since joining changes the plan. `onCorrection` is called for each tunnel entry that changes.
 */
export function repairEverything(
  draft: Survey["draft"],
  declared: number | undefined,
  allows: AllowsCode,
  onCorrection?: (survey: Survey, slot: number, correction: Correction) => void,
): WholeRepair {
  const survey = new Survey(draft, declared, allows);
  const { numbering } = survey;
  survey.joinIslands();
  const keepsNumbers = allows("room-number");
  const numberOf = (slot: number): number => (keepsNumbers ? survey.labelOf(slot) : slot + 1);
  const rooms = numbering.labels.map((_, slot): DraftRoom => {
    const corrections = survey.correctionsOf(slot);
    for (const correction of corrections) onCorrection?.(survey, slot, correction);
    // A large cave is mostly rooms that stay as they are, so those are not copied.
    const room = survey.roomAt(slot);
    if (corrections.length === 0 && !survey.isRenumbered && room.id === slot + 1 && !room.lacksLine) return room;
    return { ...corrected(survey, slot, corrections, numberOf), id: numberOf(slot) };
  });
  for (const { index, owner } of numbering.repeats) {
    const slot = numbering.slotOf(draft.rooms[owner].id);
    rooms[slot] = withWordsOf(rooms[slot], draft.rooms[index]);
  }
  const pins = survey.isRenumbered && !keepsNumbers ? draft.placement : undefined;
  const placement = pins ? renumberPins(pins, (room) => numbering.slotOf(room) + 1 || room) : draft.placement;
  const isAsItWas = (room: DraftRoom, slot: number): boolean => {
    const old = survey.roomAt(slot);
    return (
      old.id === room.id && TEXTS.every((key) => old[key] === room[key]) && old.tunnels.join() === room.tunnels.join()
    );
  };
  const revision = (): Revision => ({
    rooms: [
      ...rooms.flatMap((room, slot) => (isAsItWas(room, slot) ? [] : placing(survey, slot, room))),
      ...numbering.repeats.map(({ index }): RoomChange => ({ type: "remove", index })),
    ],
    ...(!allows("room-count") && { roomCount: survey.size }),
    ...(pins && { fields: { placement } }),
  });
  return { survey, rooms, placement, revision };
}
