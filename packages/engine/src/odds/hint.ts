/** Advice for the next move, from what the player has seen and nothing else. */
export interface Hint<Place> {
  /** The unvisited places that the player can walk to, and any that a woken Wumpus may have entered, the safest first. */
  readonly places: readonly PlaceRisk<Place>[];
  /** A use of the arrows that risks nothing, in words, if there is one. */
  readonly shot?: string;
  /** Once the gold is found: where to grab it, in words. Nothing else is then worth doing. */
  readonly grab?: string;
  /** False where the risks are estimates: with too many overlapping clues to work out, or once Yob's Wumpus has woken. */
  readonly isExact: boolean;
  /** Why the risks are estimates, in words, if it is not because of too many clues. */
  readonly whyInexact?: string;
  /** Says so in words when the risks are not computed. `places` then has only ones that are sure to be safe. */
  readonly notComputed?: string;
}

/** What is known about entering one room or cell. */
export interface PlaceRisk<Place> {
  readonly place: Place;
  /** The chance of dying there or where its bats drop the player, from 0 to 1. */
  readonly risk: number;
  /** Whether it is sure to hold no danger. A room that may hold bats is not. */
  readonly isSafe: boolean;
  /** The risk in words, with its reason, such as "room 7 is safe: no clicking in room 2". */
  readonly message: string;
}

const MOST_TOLD = 12;

/** A chance without its rounding errors, so that equal chances are equal and round the same way. */
export function settled(chance: number): number {
  return Number(chance.toPrecision(11));
}

/** A chance in words that never rounds a small risk to none, or a large one to certainty. */
export function percent(computed: number): string {
  const chance = settled(computed);
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  return chance < 0.005 ? "<1%" : chance >= 0.995 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** Orders places, the safest first. */
export function bySafety<Place>(first: PlaceRisk<Place>, second: PlaceRisk<Place>): number {
  return Number(second.isSafe) - Number(first.isSafe) || Math.round(1e9 * (first.risk - second.risk));
}

/** A hint as the lines that the player reads. */
export function narrateHint({ places, shot, grab, isExact, whyInexact, notComputed }: Hint<unknown>): string[] {
  if (grab) return [grab];
  const lines = [
    ...(shot ? [shot] : []),
    ...places.slice(0, MOST_TOLD).map(({ message }) => `${message}.`),
    ...(places.length > MOST_TOLD ? [`… and ${places.length - MOST_TOLD} more, none of them safer.`] : []),
    ...(isExact
      ? []
      : [whyInexact ?? "There are too many clues to work the risks out exactly, so these are estimates."]),
    ...(notComputed ? [notComputed] : []),
  ];
  return lines.length > 0 ? lines : ["There is nowhere new to walk to from here."];
}

/** Says whether a loss could have been avoided, given the hint for the position just before it. */
export function reviewLoss({ places: [safest], shot, grab, notComputed }: Hint<unknown>): string {
  if (grab) return `A safe move was known. ${grab}`;
  if (safest?.isSafe) return `A safe move was known: ${safest.message}.`;
  if (shot) return `A safe move was known. ${shot}`;
  if (notComputed) return "No move was sure to be safe.";
  return `No safe move was known${safest ? `. The best guess: ${safest.message}` : ""}.`;
}
