// What the two games share at the door: a status, hints, and the way in which a refusal is told.

import type { Refusal } from "../model/result.js";
import type { Hint } from "../odds/hint.js";
import * as advice from "../odds/hint.js";
import { faultIn, flag, listOf, type OrEmpty, oneOf, optional, record, text } from "./checks.js";

/** Whether a game goes on. */
export const STATUS = oneOf(["playing", "won", "lost"]);

const EMPTY = record({ error: optional(record({ message: text, help: text })) });
const HINT = record({
  places: listOf(record({ isSafe: flag, message: text })),
  shot: optional(text),
  grab: optional(text),
  isExact: flag,
  notComputed: optional(text),
});

/** A refusal as one line, for the functions that answer in words. */
export function sentence({ message, help }: Refusal): string {
  return `Cannot do that: ${message}; ${help}`;
}

/** An empty answer that is passed on keeps its first cause. */
function causeOf(name: string, value: object, fault: Refusal | undefined): Refusal | undefined {
  return faultIn(name, value, EMPTY) ?? (value as OrEmpty<object>).error ?? fault;
}

/** The empty hint, if the view is at fault or is itself empty. */
export function noHint(view: object, fault: Refusal | undefined): OrEmpty<Hint<never>> | undefined {
  const error = causeOf("view", view, fault);
  return error && { places: [], isExact: false, error };
}

/** A hint as the lines that the player reads. */
export function narrateHint(hint: Hint<unknown>): string[] {
  const fault = causeOf("hint", hint, faultIn("hint", hint, HINT));
  return fault ? [sentence(fault)] : advice.narrateHint(hint);
}

/** Says whether a loss could have been avoided, given the hint for the position just before it. */
export function reviewLoss(hint: Hint<unknown>): string {
  const fault = causeOf("hint", hint, faultIn("hint", hint, HINT));
  return fault ? sentence(fault) : advice.reviewLoss(hint);
}
