import { isLegible } from "../../model/draft.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { count, list } from "../../wording/phrases.js";
import type { Rule, TunnelCheck } from "../tunnel-check.js";

function advise(check: TunnelCheck, slot: number): string {
  const { survey } = check;
  const { tunnels } = survey.roomAt(slot);
  if (!survey.plan || survey.correctionsOf(slot).length === 0) return "give the room exactly three neighbours.";
  if (check.hasSpacingTypo(slot)) {
    const planned = survey.plan.exitsOf(slot).map((target) => survey.labelOf(target));
    return `change the tunnels to "${planned.sort((a, b) => a - b).join(" ")}". ${tunnels.length < EXITS ? "A space is missing" : "There is an extra space"}.`;
  }
  const corrections = survey.correctionsOf(slot);
  const added = corrections.flatMap(({ position, target }) => (position === undefined ? (target as number) : []));
  if (added.length > 0) {
    const names = added.map((target) => (target === slot ? "the room itself" : `room ${survey.labelOf(target)}`));
    if (added.length > 1) return `add tunnels to ${list(names)}. That uses up the free exits.`;
    return `add ${survey.labelOf(added[0])}. ${check.reasonFor(slot, added[0])}`;
  }
  const removed = corrections.flatMap(({ position, target }) => (target === undefined ? (position as number) : []));
  return `remove ${list(removed.map((position) => (isLegible(tunnels[position]) ? tunnels[position] : "the word")))}. That keeps as many two-way tunnels as possible.`;
}

/** A room has more or fewer than three tunnels. */
export const neighbourCount: Rule = (check) => {
  const { survey, findings } = check;
  for (let slot = 0; slot < survey.size; slot++) {
    const tunnels = survey.countAt(slot);
    if (tunnels === EXITS || survey.isLost(slot) || check.hasShiftedLine(slot) || check.hasFusedEntry(slot)) continue;
    // An extra word among three good numbers has its own error.
    if (survey.roomAt(slot).tunnels.filter(isLegible).length === EXITS) continue;
    findings.add("neighbour-count", () => ({
      message: `room ${survey.labelOf(slot)} has ${tunnels === 0 ? "no tunnels" : count(tunnels, "tunnel")}, but needs ${EXITS}`,
      help: advise(check, slot),
      at: check.pathOf(slot, "tunnels"),
      rooms: [survey.labelOf(slot)],
      mend: check.fixTunnels(slot),
      related: check.evidenceFor(
        slot,
        survey.correctionsOf(slot).filter(({ position }) => position === undefined),
      ),
    }));
  }
};
