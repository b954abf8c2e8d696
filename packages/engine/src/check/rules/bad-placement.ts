import { findPinFaults } from "../../model/hazards.js";
import type { Rule } from "../tunnel-check.js";

/** A hazard is pinned where it cannot be. */
export const badPlacement: Rule = ({ survey, findings }) => {
  const exists = (room: number): boolean => survey.numbering.slotOf(room) >= 0;
  for (const { kind, index, room, message, help } of findPinFaults(survey.draft, exists, survey.labelOf(0))) {
    findings.add("bad-placement", () => ({ message, help, at: ["placement", kind, index], rooms: [room] }));
  }
};
