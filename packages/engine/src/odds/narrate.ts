import type { Wording } from "../model/words.js";
import type { GridAction } from "../play/grid/game.js";
import { count, list } from "../wording/phrases.js";
import { settled } from "./hint.js";
import type { Odds } from "./odds.js";
import type { CaveShape } from "./shape.js";
import type { DeathCause, Deaths } from "./tunnels/deaths.js";

/** The four odds, each with its name and what it means. */
export const ODDS_WORDS = [
  { key: "winnable", name: "Winnable", meaning: "a player who sees everything wins" },
  { key: "noGuess", name: "Without a guess", meaning: "a player who takes only proved-safe steps wins" },
  { key: "bestPlay", name: "Best play", meaning: "the best possible strategy wins" },
  { key: "bot", name: "Cave's bot", meaning: "the built-in player wins, seeing what you see" },
] as const satisfies readonly { key: keyof Odds; name: string; meaning: string }[];

/** A share as a percentage with one decimal, which reads 100% or 0% only when it is just that. */
export function finePercent(share: number): string {
  const tenths = Math.round(1000 * share);
  return `${((share > 0 && share < 1 ? Math.max(1, Math.min(999, tenths)) : tenths) / 10).toFixed(1)}%`;
}

/** How the bot's games are lost, as names in the cave's own words and shares, the commonest first. */
export function narrateDeaths({ causes, gaveUp }: Deaths, words: Wording): [string, number][] {
  const named = (Object.entries(causes) as [DeathCause, number][]).map(([cause, share]): [string, number] => [
    cause === "arrows" ? `Out of ${words.arrow.plural}` : words[cause].label,
    share,
  ]);
  named.sort(([, first], [, second]) => second - first);
  return gaveUp > 0 ? [...named, ["Gave up", gaveUp]] : named;
}

/** The few rooms where the bot dies most often, the worst first. */
export function deadliestRooms({ rooms }: Deaths): Deaths["rooms"] {
  return rooms.toSorted((first, second) => settled(second.share) - settled(first.share)).slice(0, 5);
}

/** A cave's shape as names and values. */
export function narrateShape(shape: CaveShape): [string, string][] {
  const { longestWalk, isLongestWalkExact, chokepoints, shortestCycle, planar } = shape;
  return [
    ["Longest walk", `${isLongestWalkExact ? "" : "at least "}${count(longestWalk, "tunnel")}`],
    ["Chokepoints", list(chokepoints.map((rooms) => rooms.join("–"))) || "none"],
    ["Shortest cycle", shortestCycle === null ? "none" : count(shortestCycle, "room")],
    ["Planar", planar === null ? "not tested at this size" : planar ? "yes" : "no"],
  ];
}

/** A route as the commands that `cave play` takes. */
export function narrateRoute(route: readonly GridAction[]): string[] {
  return route.map((action) =>
    action.type === "grab" ? "grab" : `${action.type === "shoot" ? "shoot " : ""}${action.direction}`,
  );
}
