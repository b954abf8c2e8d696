import { list } from "../../wording/phrases.js";
import { EntryKind } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

/** A lists B, but B does not list A. */
export const oneWayTunnel: Rule = (check) => {
  const { survey } = check;
  check.reportEntries(EntryKind.OneWay, (entry) => {
    const { from, to } = entry;
    const target = survey.targetAt(entry.slot, entry.position);
    const { tunnels } = survey.roomAt(target);
    const listing = `room ${to} lists ${tunnels.length > 0 ? list(tunnels) : "no rooms"}`;
    // Where a room may have any number of tunnels, the plan may keep this one and add the way back.
    const isAnswered = !survey.correctionAt(entry.slot, entry.position) && survey.plan?.joins(target, entry.slot);
    // Some courses give an odd cave one one-way tunnel where Cave would put the loop.
    const replacesLoop = survey.correctionAt(entry.slot, entry.position)?.target === entry.slot;
    const mayBeIntended = replacesLoop && !check.findings.allows("one-way-tunnel");
    const help = check.helpFor(entry, `add ${from} to room ${to}'s tunnels, or lead this tunnel to another room.`);
    return {
      ...(isAnswered && !survey.isLost(target) && { mend: check.fixTunnels(target) }),
      message: `room ${from} leads to room ${to}, but room ${to} does not lead back`,
      help: mayBeIntended ? `${help} If your course uses a one-way tunnel instead, you can allow it.` : help,
      mayBeIntended,
      related: survey.isLost(target) ? [] : [{ message: listing, at: check.pathOf(target, "tunnels") }],
    };
  });
};
