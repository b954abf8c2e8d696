import { Entry } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

/** A room lists one neighbour twice. */
export const duplicateTunnel: Rule = (check) => {
  check.reportEntries(Entry.Duplicate, (entry) => ({
    message: `room ${entry.from} lists room ${entry.to} twice`,
    help: check.helpFor(entry, "a room's three tunnels lead to three different rooms."),
  }));
};
