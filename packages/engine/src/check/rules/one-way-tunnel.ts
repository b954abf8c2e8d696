import { list } from "../../wording/phrases.js";
import { Entry } from "../survey/survey.js";
import type { FaultyEntry, Rule, TunnelCheck } from "../tunnel-check.js";

function advise(check: TunnelCheck, entry: FaultyEntry): string {
  const { survey } = check;
  const help = check.helpFor(entry, `make room ${entry.to} list ${entry.from}, or lead this tunnel elsewhere.`);
  const offersLoop = survey.correctionAt(entry.slot, entry.position)?.target === entry.slot;
  if (!offersLoop || check.findings.allows("one-way-tunnel")) return help;
  return `${help} To keep the one-way tunnel instead, allow one-way-tunnel.`;
}

/** A lists B, but B does not list A. */
export const oneWayTunnel: Rule = (check) => {
  const { survey } = check;
  check.reportEntries(Entry.OneWay, (entry) => {
    const { from, to } = entry;
    const target = survey.targetAt(entry.slot, entry.position);
    const { tunnels } = survey.roomAt(target);
    const listing = `room ${to} lists ${tunnels.length > 0 ? list(tunnels) : "no rooms"}`;
    // Where a room may have any number of tunnels, the plan may keep this one and add the way back.
    const isAnswered = !survey.correctionAt(entry.slot, entry.position) && survey.plan?.joins(target, entry.slot);
    return {
      ...(isAnswered && !survey.isLost(target) && { mend: check.mendTunnels(target) }),
      message: `room ${from} leads to room ${to}, but room ${to} does not lead back`,
      help: advise(check, entry),
      related: survey.isLost(target) ? [] : [{ message: listing, at: check.pathOf(target, "tunnels") }],
    };
  });
};
