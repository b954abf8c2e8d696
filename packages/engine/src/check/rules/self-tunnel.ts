import { EntryKind } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

/** A room lists itself. In an odd cave one room must, and gets a note. */
export const selfTunnel: Rule = (check) => {
  const { survey, findings } = check;
  const isOdd = survey.size % 2 === 1;
  check.reportEntries(EntryKind.Self, (entry) => ({
    message: `room ${entry.from} leads to itself`,
    label: isOdd ? "the cave may have only one tunnel like this" : "only a cave with an odd number of rooms needs this",
    help: check.helpFor(entry, "lead the tunnel to another room."),
    rooms: [entry.from],
  }));
  survey.forEachEntry(EntryKind.Loop, (slot, position) =>
    findings.add("odd-cave-loop", () => ({
      message: `room ${survey.labelOf(slot)} has a tunnel to itself`,
      help: "a cave with an odd number of rooms needs exactly one, so nothing needs changing.",
      at: check.pathOf(slot, "tunnels", position),
      rooms: [survey.labelOf(slot)],
    })),
  );
};
