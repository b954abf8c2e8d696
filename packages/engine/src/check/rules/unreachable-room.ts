import { isConnected } from "../../model/graph.js";
import { MIN_ROOMS } from "../../model/limits.js";
import { roomList } from "../../wording/phrases.js";
import { MOST_ROOMS_NAMED } from "../findings.js";
import type { Rule, TunnelCheck } from "../tunnel-check.js";

/** One fix joins all the islands, and grows with their number, so only the first few carry it. */
const MOST_FIXES = 10;

/** Marks and returns the unmarked rooms that `start` leads to. A tunnel that a reported typo cut still counts. */
function flood(check: TunnelCheck, start: number, marked: Uint8Array): number[] {
  const { survey } = check;
  const reached = [start];
  marked[start] = 1;
  for (const slot of reached) {
    for (let position = survey.countAt(slot) - 1; position >= 0; position--) {
      const target = survey.targetAt(slot, position);
      if (target < 0 || marked[target]) continue;
      marked[target] = 1;
      reached.push(target);
    }
    if (survey.isSound) continue;
    for (const target of survey.plan?.exitsOf(slot) ?? []) {
      if (marked[target] || !survey.lists(target, slot)) continue;
      if (!check.isToldToList(slot, target, "unreachable-room")) continue;
      marked[target] = 1;
      reached.push(target);
    }
  }
  return reached;
}

/** No way leads from the start to some rooms. Each island is one finding. */
export const unreachableRoom: Rule = (check) => {
  const { survey, findings } = check;
  if (survey.size < MIN_ROOMS) return;
  if (survey.isSound && survey.isRegular && isConnected(survey.targets)) return;
  const marked = new Uint8Array(survey.size);
  flood(check, 0, marked);
  let fixes = 0;
  for (let slot = marked.indexOf(0); slot >= 0; slot = marked.indexOf(0, slot)) {
    const island = flood(check, slot, marked);
    const isBare = survey.countAt(slot) === 0 && check.mayCover("neighbour-count", "unreachable-room");
    if (isBare || survey.isLost(slot)) continue;
    findings.add("unreachable-room", () => {
      const rooms = Array.from(Int32Array.from(island).sort(), (member) => survey.labelOf(member));
      return {
        message: `${roomList(rooms)} cannot be reached from room ${survey.labelOf(0)}`,
        help: "pick one tunnel in this group of rooms and one in the rest of the cave, and swap their ends.",
        at: check.pathOf(slot, "id"),
        rooms: rooms.slice(0, MOST_ROOMS_NAMED),
        mend: ++fixes <= MOST_FIXES ? check.fixEverything("Connect all the rooms") : undefined,
      };
    });
  }
};
