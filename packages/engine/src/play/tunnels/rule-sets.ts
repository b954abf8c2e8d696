import { YOB_HAZARDS } from "../../model/hazards.js";
import type { Hazards, Words } from "../../model/tunnel-cave.js";
import { wordsOf } from "../../model/words.js";
import { capitalised } from "../../wording/phrases.js";

/** The games that a tunnel cave can be played as: Cave's own, or Gregory Yob's of 1973. */
export const TUNNEL_RULE_NAMES = ["cave", "yob"] as const;

/** The name of a tunnel game's rule set. */
export type TunnelRuleName = (typeof TUNNEL_RULE_NAMES)[number];

/** All that differs between the tunnel games. */
export interface RuleSet {
  /** How many arrows a full quiver holds. */
  readonly arrows: number;
  /** How many rooms a shot may name. */
  readonly range: number;
  /** Whether an arrow sent where no tunnel leads takes a random one. Otherwise the shot is refused. */
  readonly arrowsStray: boolean;
  /** Whether a miss or a visitor wakes the Wumpus. Otherwise it never moves, and eats every visitor. */
  readonly wumpusWakes: boolean;
  /** Whether bats may drop the player among bats. */
  readonly batsRelay: boolean;
  /** Whether the player's room is dealt too. Otherwise it is room 1. */
  readonly startIsDealt: boolean;
  /** The counts that replace the cave's own. A kind with none has no part in the game. */
  readonly hazards?: Required<Hazards>;
}

/** How many arrows a full quiver holds in Cave's own game. */
export const QUIVER = 3;

const RULE_SETS: Readonly<Record<TunnelRuleName, RuleSet>> = {
  cave: { arrows: QUIVER, range: 1, arrowsStray: false, wumpusWakes: false, batsRelay: false, startIsDealt: false },
  yob: {
    arrows: 5,
    range: 5,
    arrowsStray: true,
    wumpusWakes: true,
    batsRelay: true,
    startIsDealt: true,
    hazards: YOB_HAZARDS,
  },
};

/** The rules of a cave, a set-up or a view, with the quiver that was asked for. */
export function ruleSetOf({ rules = "cave", quiver }: { rules?: TunnelRuleName; quiver?: number }): RuleSet {
  return quiver === undefined ? RULE_SETS[rules] : { ...RULE_SETS[rules], arrows: quiver };
}

/** Why a shot from a room may not name this path, if it may not. */
export function whyBadPath(
  { range }: RuleSet,
  from: number,
  path: readonly number[],
  words?: Words,
): string | undefined {
  const { noun, name } = wordsOf({ words }).arrow;
  if (path.length === 0) return `Name a room for the ${noun}.`;
  if (path.length > range)
    return `${capitalised(name)} flies ${range === 1 ? "into one room only" : `through ${range} rooms at most`}.`;
  const turn = path.findIndex((room, step) => step > 0 && room === (path[step - 2] ?? from));
  if (turn < 0) return undefined;
  return `No ${noun} can turn straight back, from room ${path[turn - 1]} to room ${path[turn]}.`;
}
