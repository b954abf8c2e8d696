import { describeRoomsNeeded, hazardsOf, roomsNeeded } from "../../model/hazards.js";
import { MIN_ROOMS } from "../../model/limits.js";
import { count, grouped } from "../../wording/phrases.js";
import type { Rule } from "../tunnel-check.js";

/** The start, the Wumpus and the hazards need more rooms than there are. */
export const tooManyHazards: Rule = ({ survey, reading, findings }) => {
  // A header that cannot be read has its own error, and the counts in it are not known.
  if (reading.header && !reading.header.shape) return;
  const hazards = hazardsOf(survey.draft);
  const needed = roomsNeeded(hazards);
  if (needed <= survey.size || survey.size < MIN_ROOMS) return;
  const excess = needed - survey.size;
  const advice = survey.draft.hazards
    ? `Remove ${count(excess, "hazard")}, or add ${count(excess, "room")}.`
    : `These are the default counts, since the cave gives none. The header "${survey.size} 1 1" would fit.`;
  findings.add("too-many-hazards", () => ({
    message: `the hazards need ${grouped(needed)} rooms, but the cave has ${grouped(survey.size)}`,
    help: `each needs a room of its own: ${describeRoomsNeeded(hazards)}. ${advice}`,
    at: ["hazards"],
  }));
};
