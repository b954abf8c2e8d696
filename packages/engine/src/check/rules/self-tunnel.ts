import { EXITS } from "../../model/tunnel-cave.js";
import { grouped } from "../../wording/phrases.js";
import { EntryKind } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

/** A room lists itself. In an odd cave one room must, and gets a note. */
export const selfTunnel: Rule = (check) => {
  const { survey, findings } = check;
  const isOdd = survey.size % 2 === 1;
  check.reportEntries(EntryKind.Self, (entry) => ({
    message: `room ${entry.from} leads to itself`,
    label: isOdd ? "an odd cave has only one loop" : "only a cave with an odd number of rooms has a loop",
    help: check.helpFor(entry, "lead the tunnel to another room."),
    rooms: [entry.from],
  }));
  survey.forEachEntry(EntryKind.Loop, (slot, position) =>
    findings.add("odd-cave-loop", () => ({
      message: `room ${survey.labelOf(slot)} has this odd cave's one loop tunnel`,
      help: `${grouped(survey.size)} rooms have ${grouped(survey.size * EXITS)} tunnel ends, so one cannot be paired. Nothing needs changing.`,
      at: check.pathOf(slot, "tunnels", position),
      rooms: [survey.labelOf(slot)],
    })),
  );
};
