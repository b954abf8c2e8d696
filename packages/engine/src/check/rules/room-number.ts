import { isLegible } from "../../model/draft.js";
import { grouped } from "../../wording/phrases.js";
import type { Rule } from "../tunnel-check.js";

/** Rooms are not numbered 1 to N. A cave that is numbered some other way is one finding, not one for each room. */
export const roomNumber: Rule = (check) => {
  const { survey, findings } = check;
  const { labels, misnumbered } = survey.numbering;
  const range = `1 to ${grouped(survey.size)}`;
  for (const { index, owner, label } of misnumbered) {
    const { id } = survey.draft.rooms[index];
    if (owner !== undefined || !isLegible(id)) continue;
    findings.add("room-number", () => ({
      message: `there is a room ${id}, but the rooms must be numbered ${range}`,
      help: check.helpForNumber(label),
      at: ["rooms", index, "id"],
      rooms: [id],
      mend: check.fixNumber(label),
    }));
  }

  const slot = labels.findIndex((label, index) => label !== index + 1);
  if (slot < 0) return;
  const fromZero = labels[0] === 0;
  findings.add("room-number", () => ({
    message: fromZero
      ? `the rooms are numbered from 0, but must be numbered ${range}`
      : `the room numbers skip ${slot + 1}, but must run from ${range}`,
    help: `${fromZero ? "add 1 to every room number" : "renumber the rooms without gaps"}, including in the lists of tunnels.`,
    at: survey.isLost(slot) ? ["rooms"] : check.pathOf(slot, "id"),
    rooms: [labels[slot]],
    mend: check.fixEverything("Renumber the rooms"),
  }));
};
