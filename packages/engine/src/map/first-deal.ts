import type { Cave } from "../model/cave.js";
import { type RuleName, rulesFor } from "../play/either-game.js";
import { FAIRNESS, type Fairness } from "../play/fairness.js";

/** How a published game deals until the player chooses otherwise. With a seed, every player's first game is the same. */
export interface FirstDeal {
  readonly seed?: string;
  readonly classic?: boolean;
  readonly fair?: Fairness;
  readonly rules?: RuleName;
  readonly arrows?: number;
  /** Whether the player may undo moves. By default a published game has no undo. */
  readonly undo?: boolean;
}

/** A first deal as JSON, without any other fields that the object has. */
export function writeFirstDeal({ seed, classic, fair, rules, arrows, undo }: FirstDeal): string {
  return JSON.stringify({ seed, classic: classic || undefined, fair, rules, arrows, undo });
}

/** The first deal in a page or a link. Anyone can edit those, so a choice that makes no sense for the cave is dropped. */
export function readFirstDeal(json: string, { kind }: Pick<Cave, "kind">): FirstDeal {
  try {
    const { seed, classic, fair, rules, arrows, undo } = JSON.parse(json);
    return {
      ...(typeof seed === "string" && { seed }),
      ...(FAIRNESS.includes(fair) && { fair }),
      ...(typeof rules === "string" && rulesFor(kind, rules as RuleName).ok && { rules: rules as RuleName }),
      ...(kind === "tunnels" && classic === true && { classic }),
      ...(kind === "tunnels" && Number.isInteger(arrows) && { arrows }),
      ...(undo === true && { undo }),
    };
  } catch {
    return {};
  }
}
