// The one place that decides whether a fix is safe: whether the rest of the file is evidence for it.

import type { Reading } from "../formats/reading.js";
import type { Problem } from "../model/diagnostic.js";
import { isInside } from "../model/grid-cave.js";
import { thingsOf } from "../model/grid-things.js";
import { EXITS } from "../model/tunnel-cave.js";
import { count, grouped } from "../wording/phrases.js";
import type { Correction } from "./survey/corrections.js";
import { EntryKind, type Survey } from "./survey/survey.js";

/** A tunnel as two slots. A loop has `LOOP` for its second. */
type Ends = readonly [number, number];

const LOOP = -1;
/** More new tunnels than this can nearly always be dug in another way too, so they are not compared. */
const MOST_COMPARED = 6;

/** Why every fix of this reading is unsafe, if Cave is not sure of the reading itself. */
export function whyReadingIsUnsafe({ sureness = "sure" }: Pick<Reading, "sureness">): string | undefined {
  return sureness === "sure"
    ? undefined
    : "Cave is not sure that this file is a cave, or that it has read it correctly";
}

/** Why a reader's own fix is unsafe, if it is. In a tunnel cave these only move line breaks, blanks and look-alike digits. */
export function whyMendingIsUnsafe(reading: Reading, { code }: Problem): string | undefined {
  const { draft } = reading;
  const doubt = whyReadingIsUnsafe(reading);
  if (doubt || draft?.kind === "tunnels") return doubt;
  if (code === "syntax") return "the file does not say how large the world is";
  if (code === "pit-off-grid" && draft && [...thingsOf(draft)].some(({ cell }) => !isInside(draft, cell)))
    return "the Wumpus or the gold is off the grid too, so the mistake may be in the grid's size";
  return undefined;
}

/** Why the repair's set of rooms is a guess, if it is. */
function whyRoomsAreUnsafe(survey: Survey): string | undefined {
  const { declared, size, draft } = survey;
  if (survey.cutAfter !== undefined) return "the file looks cut short, so Cave would have to make up how the cave ends";
  if (declared === size || survey.allows("room-count")) return undefined;
  if (declared > 0 && declared === draft.rooms.filter(({ lacksLine }) => !lacksLine).length)
    return `the header and the file agree on ${count(declared, "room")}, but the repaired cave has ${grouped(size)}`;
  if (survey.isSound || declared === 0 || declared > size) return undefined;
  const isNamed = new Uint8Array(size);
  for (let slot = 0; slot < size; slot++)
    for (const target of survey.targetsOf(slot)) if (target >= 0 && target !== slot) isNamed[target] = 1;
  const stray = isNamed.indexOf(0);
  return stray < 0
    ? undefined
    : `the header does not count room ${survey.labelOf(stray)} and no tunnel leads to it, so it may not be a room`;
}

/** Whether two of these new tunnels could just as well have each other's ends. */
function canSwapEnds({ plan }: Survey, tunnels: readonly Ends[]): boolean {
  const isFree = (from: number, to: number): boolean =>
    from !== to && (from === LOOP || to === LOOP || !plan?.joins(from, to));
  const canJoin = ([from, to]: Ends, near: number, far: number): boolean =>
    from !== far && to !== near && isFree(from, near) && isFree(to, far);
  return tunnels.some((tunnel, index) =>
    tunnels.slice(0, index).some(([near, far]) => canJoin(tunnel, near, far) || canJoin(tunnel, far, near)),
  );
}

/** Says why a part of a tunnel cave's repair is unsafe, or gives undefined for a part that is safe. */
export class Safety {
  /** Why the whole repair is unsafe. */
  readonly ofAll: string | undefined;
  /** Whether the plan digs tunnels that neither end lists, and could have dug others. */
  private hasChoice = false;

  /** The survey's plan must not change afterwards. */
  constructor(
    private readonly survey: Survey,
    reading: Pick<Reading, "sureness">,
  ) {
    this.ofAll = whyRoomsAreUnsafe(survey) ?? whyReadingIsUnsafe(reading) ?? this.weighTunnels();
  }

  /** Of one change to a room's list. */
  ofCorrection(slot: number, correction: Correction): string | undefined {
    if (this.ofAll || !this.hasChoice) return this.ofAll;
    return this.isInvented(slot, correction) || this.breaksTunnel(slot, correction)
      ? "nothing in the file says which rooms to join, so Cave would have to choose"
      : undefined;
  }

  /** Of all the changes to these rooms' lists. */
  ofRooms(slots: Iterable<number>): string | undefined {
    if (this.ofAll || !this.hasChoice) return this.ofAll;
    for (const slot of slots)
      for (const correction of this.survey.correctionsOf(slot)) {
        const reason = this.ofCorrection(slot, correction);
        if (reason) return reason;
      }
    return undefined;
  }

  private isInvented(slot: number, { target }: Correction): boolean {
    return target !== undefined && !this.survey.lists(target, slot);
  }

  private breaksTunnel(slot: number, { position }: Correction): boolean {
    const { survey } = this;
    if (position === undefined || survey.entryAt(slot, position) !== EntryKind.TwoWay) return false;
    return !survey.plan?.joins(slot, survey.targetAt(slot, position));
  }

  /** Notes whether the plan had a choice, and gives a reason if it changes most tunnels. */
  private weighTunnels(): string | undefined {
    const { survey } = this;
    const invented: Ends[] = [];
    let [changed, tunnels, breaksAny] = [0, 0, false];
    for (let slot = 0; slot < survey.size; slot++) {
      tunnels += Math.max(EXITS, survey.countAt(slot)) / 2;
      for (const correction of survey.correctionsOf(slot)) {
        const { target } = correction;
        const [isInvented, breaks] = [this.isInvented(slot, correction), this.breaksTunnel(slot, correction)];
        breaksAny ||= breaks;
        // A tunnel that changes at both ends is met twice. A lost room only gets back what its neighbours list.
        if (isInvented || (breaks && target === undefined)) changed += 0.5;
        else if (!survey.isLost(slot)) changed++;
        if (isInvented && slot <= (target as number) && invented.length <= MOST_COMPARED)
          invented.push([slot, target === slot ? LOOP : (target as number)]);
      }
    }
    this.hasChoice =
      invented.length > MOST_COMPARED || (invented.length > 0 && breaksAny) || canSwapEnds(survey, invented);
    return 2 * changed > tunnels ? "most of the tunnels would change, so Cave would be making the cave up" : undefined;
  }
}
