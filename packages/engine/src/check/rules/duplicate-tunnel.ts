import { EntryKind } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

/** A room lists one neighbour twice. */
export const duplicateTunnel: Rule = (check) => {
  check.reportEntries(EntryKind.Duplicate, (entry) => ({
    message: `room ${entry.from} lists room ${entry.to} twice`,
    help: check.helpFor(entry, "a room's three tunnels must lead to three different rooms."),
  }));
};
