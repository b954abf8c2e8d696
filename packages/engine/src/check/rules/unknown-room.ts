import { EntryKind } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

/** A tunnel leads to a room that the cave lacks. */
export const unknownRoom: Rule = (check) => {
  const { survey } = check;
  check.reportEntries(EntryKind.Unknown, (entry) => ({
    message: `room ${entry.from} leads to room ${entry.to}, but there is no room ${entry.to}`,
    label: `the rooms are ${survey.labelOf(0)} to ${survey.labelOf(survey.size - 1)}`,
    help: check.helpFor(entry, `add room ${entry.to}, or lead the tunnel to a room that exists.`),
  }));
};
