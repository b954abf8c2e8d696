import { isLegible } from "../../model/draft.js";
import type { Rule } from "../tunnel-check.js";

/** A room has no description. */
export const missingDescription: Rule = ({ survey, findings, reading }) => {
  if (reading.hasNoDescriptions) return;
  survey.draft.rooms.forEach(({ id, description }, index) => {
    if (description.trim() !== "" || !isLegible(id)) return;
    findings.add("missing-description", () => ({
      message: `room ${id} has no description`,
      help: "write a line for the player to read when they enter the room.",
      at: ["rooms", index, "id"],
      rooms: [id],
    }));
  });
};
