// Faults that run through a whole cave. Each is one message, in place of one for every room.

import type { Code } from "../model/codes.js";
import type { Finding } from "../model/diagnostic.js";
import { MIN_ROOMS } from "../model/limits.js";
import { EXITS } from "../model/tunnel-cave.js";
import { count, grouped, roomList } from "../wording/phrases.js";
import { MOST_ROOMS_NAMED } from "./findings.js";
import { EntryKind, type Survey } from "./survey/survey.js";
import type { Rule, TunnelCheck } from "./tunnel-check.js";

interface Cause {
  readonly code: Code;
  /** The codes of its other effects, which are not reported beside it. */
  readonly effects?: readonly Code[];
  /** The one finding, if the cave has this fault. */
  readonly find: (check: TunnelCheck) => Finding | undefined;
}

/** The rooms that pass a test, if most do. */
function mostRooms(survey: Survey, test: (slot: number) => boolean): number[] | undefined {
  const slots: number[] = [];
  for (let slot = 0; slot < survey.size; slot++) if (test(slot) && !survey.isLost(slot)) slots.push(slot);
  return slots.length >= MIN_ROOMS && 2 * slots.length > survey.size ? slots : undefined;
}

function labelsOf(survey: Survey, slots: readonly number[]): number[] {
  return slots.slice(0, MOST_ROOMS_NAMED).map((slot) => survey.labelOf(slot));
}

/** "all 10 rooms", or "8 of the 10 rooms". */
function share(part: number, whole: number, things: string): string {
  return `${part === whole ? "all" : `${grouped(part)} of the`} ${grouped(whole)} ${things}`;
}

function cutShort(check: TunnelCheck): Finding | undefined {
  const { cutAfter, declared, size, numbering } = check.survey;
  if (cutAfter === undefined) return undefined;
  const first = numbering.labels[0] === 0 ? 0 : 1;
  const [from, to] = [cutAfter + 1, first + declared - 1];
  const missing = to - from > 2 ? `rooms ${from} to ${to}` : roomList([...new Set([from, Math.min(from + 1, to), to])]);
  return {
    message: `the file looks cut short: the header says ${count(declared, "room")}, but the file ends with room ${cutAfter}`,
    help: `tunnels lead to rooms that are not there. Copy the whole file again, or add ${missing}.`,
    at: ["rooms"],
    mend: check.fixEverything(size === declared ? `Add ${missing}` : `Change ${declared} to ${size}`),
  };
}

function otherNumberOfTunnels(check: TunnelCheck): Finding | undefined {
  const { survey } = check;
  if (survey.isRegular) return undefined;
  // Rooms with no tunnels at all are unfinished, and not another kind of cave.
  const slots = mostRooms(survey, (slot) => survey.countAt(slot) !== EXITS && survey.countAt(slot) > 0);
  if (!slots) return undefined;
  const counts = [...new Set(slots.map((slot) => survey.countAt(slot)))];
  const tunnels = counts.length === 1 ? count(counts[0], "tunnel") : "another number of tunnels";
  return {
    message: `each room needs ${EXITS} tunnels, but ${share(slots.length, survey.size, "rooms")} have ${tunnels}`,
    help: "give each room exactly three neighbours. If your game has other numbers of tunnels, you can allow that.",
    at: check.pathOf(slots[0], "tunnels"),
    rooms: labelsOf(survey, slots),
    mayBeIntended: !check.findings.allows("neighbour-count"),
    mend: check.fixEverything("Give every room three tunnels", true),
  };
}

function oneWayThroughout(check: TunnelCheck): Finding | undefined {
  const { survey } = check;
  if (survey.isSound) return undefined;
  const slots: number[] = [];
  let [oneWay, firstPosition] = [0, 0];
  survey.forEachEntry(EntryKind.OneWay, (slot, position) => {
    if (survey.countAt(survey.targetAt(slot, position)) === 0) return;
    if (oneWay++ === 0) firstPosition = position;
    if (slots.at(-1) !== slot) slots.push(slot);
  });
  if (slots.length < MIN_ROOMS || 2 * oneWay <= survey.targets.length) return undefined;
  return {
    message: `${share(oneWay, survey.targets.length, "tunnels")} lead to a room that does not lead back`,
    help: "list each tunnel in both of its rooms. If your game has one-way tunnels, you can allow them.",
    at: check.pathOf(slots[0], "tunnels", firstPosition),
    rooms: labelsOf(survey, slots),
    mayBeIntended: !check.findings.allows("one-way-tunnel"),
    mend: check.fixEverything("Make every tunnel two-way", true),
  };
}

function noDescriptions(check: TunnelCheck): Finding | undefined {
  const { survey, reading } = check;
  if (reading.hasNoDescriptions) return undefined;
  const isBare = (slot: number): boolean => survey.roomAt(slot).description.trim() === "";
  const slots = mostRooms(survey, isBare);
  if (!slots) return undefined;
  return {
    message: `${share(slots.length, survey.size, "rooms")} have no description`,
    help: "write a line for each room, for the player to read when they enter it.",
    at: check.pathOf(slots[0], "id"),
    rooms: labelsOf(survey, slots),
  };
}

const CAUSES: readonly Cause[] = [
  { code: "room-count", effects: ["unknown-room", "unreachable-room"], find: cutShort },
  { code: "neighbour-count", find: otherNumberOfTunnels },
  { code: "one-way-tunnel", find: oneWayThroughout },
  { code: "missing-description", find: noDescriptions },
];

/** Reports each fault that runs through the cave. It goes before the other rules, since it silences them. */
export const commonCauses: Rule = (check) => {
  for (const { code, effects = [], find } of CAUSES) {
    const finding = find(check);
    const covered = effects.filter((effect) => check.mayCover(code, effect));
    if (finding) check.findings.addCause(code, finding, covered);
  }
};
