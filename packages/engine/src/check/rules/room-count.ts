import type { Finding } from "../../model/diagnostic.js";
import { MIN_ROOMS } from "../../model/limits.js";
import { count, grouped, list, roomList } from "../../wording/phrases.js";
import { reviseCount } from "../survey/revisions.js";
import { EntryKind } from "../survey/survey.js";
import type { Rule, TunnelCheck } from "../tunnel-check.js";

const MOST_RELATED = 4;

function describeLostRooms(check: TunnelCheck, mismatch: string | undefined): Finding {
  const { survey, reading } = check;
  const [slot] = survey.lostSlots;
  const lost = survey.lostSlots.map((each) => survey.labelOf(each));
  const listers: number[] = [];
  survey.forEachEntry(EntryKind.OneWay, (from, position) => {
    if (survey.targetAt(from, position) === slot) listers.push(from);
  });
  const labels = listers.map((from) => survey.labelOf(from));
  const planned = survey.plan?.exitsOf(slot).map((target) => survey.labelOf(target)) ?? labels;
  const missing = `${roomList(lost)} ${lost.length === 1 ? "is" : "are"} missing`;
  const addition =
    reading.header === undefined
      ? `it, with tunnels to ${list(planned)}`
      : `the line "${lost[0]} ${planned.toSorted((a, b) => a - b).join(" ")}"`;
  return {
    message: mismatch ? `${mismatch}: ${missing}` : missing,
    help: `${roomList(labels)} ${labels.length === 1 ? "leads" : "lead"} to room ${lost[0]}. Add ${addition}.`,
    at: ["rooms"],
    rooms: lost,
    mend: check.fix(`Add ${roomList(lost)}`, () => reviseCount(survey), survey.lostSlots),
    related: [
      ...check.evidenceFor(
        slot,
        listers.slice(0, MOST_RELATED).map((target) => ({ target })),
      ),
      ...(survey.roomAt(slot).lacksLine
        ? [{ message: "this description has no line of numbers above it", at: check.pathOf(slot) }]
        : []),
    ],
  };
}

/** The header and the rooms disagree, a room is missing, or there are too few for any cave. */
export const roomCount: Rule = (check) => {
  const { survey, reading, findings } = check;
  const header = reading.header?.rooms;
  const lost = survey.lostSlots;
  const found = survey.draft.rooms.length - lost.filter((slot) => survey.roomAt(slot).lacksLine).length;
  // A room that was pasted twice is reported as that, not as a wrong header too.
  const disagrees =
    typeof header === "number" && header !== found && header !== found - survey.numbering.repeats.length;
  const mismatch = disagrees
    ? `the header says ${count(header, "room")}, but the file has ${grouped(found)}`
    : undefined;
  const report = (message: string, help: string, title?: string): void => {
    const mend = title === undefined ? undefined : check.fix(title, () => reviseCount(survey));
    findings.add("room-count", () => ({ message, help, at: ["rooms"], mend }));
  };

  if (lost.length > 0) findings.add("room-count", () => describeLostRooms(check, mismatch));
  else if (survey.size < MIN_ROOMS) {
    const message = mismatch ?? `the cave has ${count(survey.size, "room")}, which is too few`;
    report(message, `each room leads to three others, so a cave needs at least ${MIN_ROOMS} rooms.`);
  } else if (mismatch) {
    report(mismatch, `if all the rooms are there, change ${header} to ${found}.`, `Change ${header} to ${survey.size}`);
  } else if (reading.header?.isMissing) {
    report("the file has no header", `add a first line with the number of rooms: "${found}".`, "Add the header");
  }
};
