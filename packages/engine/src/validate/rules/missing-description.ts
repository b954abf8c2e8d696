import { GARBLED } from "../../cave/tunnel-cave.js";
import type { Rule } from "../tunnel-check.js";

/** A room has no description. */
export const missingDescription: Rule = ({ survey, findings }) => {
  survey.cave.rooms.forEach(({ id, description }, index) => {
    if (description.trim() !== "" || id === GARBLED) return;
    findings.add("missing-description", () => ({
      message: `room ${id} has no description`,
      help: "write a line for the player to read on entering.",
      at: ["rooms", index, "id"],
      rooms: [id],
    }));
  });
};
