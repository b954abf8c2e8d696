import { SMALL, sealed } from "./caves.js";
import type { Turn } from "./game.js";
import { lap } from "./laps.js";
import { Lore } from "./lore.js";
import { type Table, Undecided } from "./table.js";
import { BEYOND_LUCK, chanceOfAtLeast } from "./verdict.js";
import { isAt, type Step, walk } from "./walks.js";

const MOST_GAMES = 130;
const MOST_STEPS = 750;
const PLAIN_STARTS = 3;
const MOST_HAZARDS = 6;

/** How many kinds of deadly thing the course expects, with the Wumpus. */
export function kindsExpected({ expected }: Table): number {
  return 1 + Math.sign(expected.spiders) + Math.sign(expected.pits);
}

/**
 * Whether the deaths in these rooms are too many to be flights that landed on a hazard. A room counts once, since a
 * program that is seeded by the clock repeats its deal and its flights.
 */
export function isTooDeadlyForBats(rooms: readonly number[], flights: number, size: number): boolean {
  const deaths = new Set(rooms).size;
  return chanceOfAtLeast(deaths, deaths + flights, MOST_HAZARDS / (size - 2)) < BEYOND_LUCK;
}

/** Deaths after nothing but everyday phrases, if bats that give no clue cannot account for them. */
export function unwarnedDeaths(lore: Lore, size: number): Step[] {
  const ordinary = lore.ordinary();
  const isBare = ({ before }: Step) =>
    before.phrases.every((phrase) => ordinary.has(phrase) || lore.count(before, phrase) === 0);
  const deaths = lore.ending("died").filter(isBare);
  const batPhrases = lore.batPhrases();
  const byBats = ({ after }: Step) => batPhrases.some((phrase) => after.phrases.includes(phrase));
  // Bats that are seen to announce a fatal flight would have announced the others.
  if (deaths.some(byBats)) {
    const others = deaths.filter((step) => !byBats(step));
    return new Set(others.map(({ room }) => room)).size >= 8 ? others : [];
  }
  const roomsOf = (steps: Step[]) => steps.filter((step) => step.size === size).map(({ room }) => room);
  return isTooDeadlyForBats(roomsOf(deaths), roomsOf(lore.ending("carried").filter(isBare)).length, size) ? deaths : [];
}

/** Finds the clues of things that do no harm: they come in three rooms running, as no idle remark does. */
async function findHarmless(table: Table, lore: Lore, size: number): Promise<void> {
  const known = lore.clues;
  const rare = [...lore.sightings()].filter(([, steps]) => {
    const harmless = steps.filter(({ outcome }) => outcome === "safe").length;
    return steps.length >= 3 && steps.length < lore.steps.length / 3 && harmless > steps.length * 0.7;
  });
  const candidates = lore.cluesFrom(rare, () => "nothing");
  if (candidates.length === 0) return;
  const laps = await table.gather(10, () => lap(table, lore, size));
  const steady = candidates.filter((clue) => {
    const tallies = laps.map((each) => each.tally(clue));
    const located = tallies.reduce((sum, { least }) => sum + least, 0);
    return located >= 5 && tallies.every(({ contradiction }) => !contradiction);
  });
  lore.clues = [...known, ...steady];
}

/** Walks corridors until the clues are known. */
export async function survey(table: Table, size: number): Promise<Lore> {
  const lore = new Lore();
  const open = () => table.play(sealed(SMALL), (_, first): Turn | undefined => (isAt(first, 1) ? first : undefined));
  for (const first of await table.gather(20, open, (seen) => seen.length >= PLAIN_STARTS)) lore.hearOpening(first);

  const isWhole = () => lore.hazards.length >= kindsExpected(table);
  const isRestarting = () => {
    const homeward = lore.ending("carried").filter(({ after }) => after.room === 1).length;
    return homeward >= 6 && homeward > 2 * lore.ending("died").length && !table.dialect.restarts;
  };
  const isEnough = (games: unknown[]) => {
    if (isRestarting()) {
      table.dialect = { ...table.dialect, restarts: true };
      lore.steps.length = 0;
    }
    lore.learn();
    const isExplained = lore.hazards.length === kindsExpected(table) - 1 && unwarnedDeaths(lore, size).length > 0;
    const isHopeless = games.length >= 16 && lore.steps.length === 0 && !table.dialect.restarts;
    return (
      (games.length >= 30 && isWhole()) ||
      (games.length >= 70 && isExplained) ||
      isHopeless ||
      lore.steps.length >= MOST_STEPS
    );
  };
  const explore = async () => {
    const steps = await walk(table, table.shuffled(size));
    if (steps.length > 0) lore.hearOpening(steps[0].before);
    return lore.steps.push(...steps);
  };
  await table.gather(MOST_GAMES, explore, isEnough);
  lore.learn();
  if (lore.ending("safe").length < 10) {
    const reason = "the program could not be played in the test caves, whose tunnels lead one way";
    throw new Undecided(reason, await table.play(sealed(SMALL), (game) => game.transcript));
  }
  if (!isWhole() && unwarnedDeaths(lore, size).length === 0) await findHarmless(table, lore, size);
  return lore;
}
