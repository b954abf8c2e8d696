import type { Reading } from "../formats/reading.js";
import type { TunnelDraft } from "../model/draft.js";
import { commonCauses } from "./common-causes.js";
import type { Findings } from "./findings.js";
import { badPlacement } from "./rules/bad-placement.js";
import { duplicateRoom } from "./rules/duplicate-room.js";
import { duplicateTunnel } from "./rules/duplicate-tunnel.js";
import { garbledNumber } from "./rules/garbled-number.js";
import { missingDescription } from "./rules/missing-description.js";
import { neighbourCount } from "./rules/neighbour-count.js";
import { oneWayTunnel } from "./rules/one-way-tunnel.js";
import { roomCount } from "./rules/room-count.js";
import { roomNumber } from "./rules/room-number.js";
import { selfTunnel } from "./rules/self-tunnel.js";
import { tooManyHazards } from "./rules/too-many-hazards.js";
import { unknownRoom } from "./rules/unknown-room.js";
import { unreachableRoom } from "./rules/unreachable-room.js";
import { Survey } from "./survey/survey.js";
import { type Rule, TunnelCheck } from "./tunnel-check.js";

const RULES: readonly Rule[] = [
  commonCauses,
  garbledNumber,
  roomCount,
  duplicateRoom,
  roomNumber,
  neighbourCount,
  unknownRoom,
  duplicateTunnel,
  selfTunnel,
  oneWayTunnel,
  unreachableRoom,
  tooManyHazards,
  badPlacement,
  missingDescription,
];

/** Runs every rule for tunnel caves. */
export function checkTunnelCave(draft: TunnelDraft, reading: Reading, findings: Findings): void {
  const check = new TunnelCheck(
    new Survey(draft, reading.header?.rooms, (code) => findings.allows(code)),
    reading,
    findings,
  );
  for (const rule of RULES) rule(check);
}
