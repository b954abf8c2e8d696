import { SMALL, sealed } from "./caves.js";
import { BEYOND_LUCK, chanceOfAtLeast } from "./checks.js";
import { ClueNotes } from "./clue-notes.js";
import type { Turn } from "./game.js";
import { lap } from "./laps.js";
import { type GameRunner, Undecided } from "./runner.js";
import { isAt, type Step, walk } from "./walks.js";

const MOST_GAMES = 130;
const MOST_STEPS = 750;
const PLAIN_STARTS = 3;
const MOST_HAZARDS = 6;

/** How many kinds of deadly thing the course expects, with the Wumpus. */
export function kindsExpected({ expected }: GameRunner): number {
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
export function unwarnedDeaths(notes: ClueNotes, size: number): Step[] {
  const ordinary = notes.ordinary();
  const isBare = ({ before }: Step) =>
    before.phrases.every((phrase) => ordinary.has(phrase) || notes.count(before, phrase) === 0);
  const deaths = notes.ending("died").filter(isBare);
  const batPhrases = notes.batPhrases();
  const byBats = ({ after }: Step) => batPhrases.some((phrase) => after.phrases.includes(phrase));
  // Bats that are seen to announce a fatal flight would have announced the others.
  if (deaths.some(byBats)) {
    const others = deaths.filter((step) => !byBats(step));
    return new Set(others.map(({ room }) => room)).size >= 8 ? others : [];
  }
  const roomsOf = (steps: Step[]) => steps.filter((step) => step.size === size).map(({ room }) => room);
  return isTooDeadlyForBats(roomsOf(deaths), roomsOf(notes.ending("carried").filter(isBare)).length, size)
    ? deaths
    : [];
}

/** Finds the clues of things that do no harm: they come in three rooms running, as no idle remark does. */
async function findHarmless(runner: GameRunner, notes: ClueNotes, size: number): Promise<void> {
  const known = notes.clues;
  const rare = [...notes.sightings()].filter(([, steps]) => {
    const harmless = steps.filter(({ outcome }) => outcome === "safe").length;
    return steps.length >= 3 && steps.length < notes.steps.length / 3 && harmless > steps.length * 0.7;
  });
  const candidates = notes.cluesFrom(rare, () => "nothing");
  if (candidates.length === 0) return;
  const laps = await runner.gather(10, () => lap(runner, notes, size));
  const steady = candidates.filter((clue) => {
    const bounds = laps.map((each) => each.boundsOn(clue));
    const located = bounds.reduce((sum, { least }) => sum + least, 0);
    return located >= 5 && bounds.every(({ contradiction }) => !contradiction);
  });
  notes.clues = [...known, ...steady];
}

/** Walks corridors until the clues are known. */
export async function learnClues(runner: GameRunner, size: number): Promise<ClueNotes> {
  const notes = new ClueNotes();
  const open = () => runner.play(sealed(SMALL), (_, first): Turn | undefined => (isAt(first, 1) ? first : undefined));
  for (const first of await runner.gather(20, open, (seen) => seen.length >= PLAIN_STARTS)) notes.hearOpening(first);

  const isWhole = () => notes.hazards.length >= kindsExpected(runner);
  const isRestarting = () => {
    const homeward = notes.ending("carried").filter(({ after }) => after.room === 1).length;
    return homeward >= 6 && homeward > 2 * notes.ending("died").length && !runner.controls.restarts;
  };
  const isEnough = (games: unknown[]) => {
    if (isRestarting()) {
      runner.controls = { ...runner.controls, restarts: true };
      notes.steps.length = 0;
    }
    notes.learn();
    const isExplained = notes.hazards.length === kindsExpected(runner) - 1 && unwarnedDeaths(notes, size).length > 0;
    const isHopeless = games.length >= 16 && notes.steps.length === 0 && !runner.controls.restarts;
    return (
      (games.length >= 30 && isWhole()) ||
      (games.length >= 70 && isExplained) ||
      isHopeless ||
      notes.steps.length >= MOST_STEPS
    );
  };
  const explore = async () => {
    const steps = await walk(runner, runner.shuffled(size));
    if (steps.length > 0) notes.hearOpening(steps[0].before);
    return notes.steps.push(...steps);
  };
  await runner.gather(MOST_GAMES, explore, isEnough);
  notes.learn();
  if (notes.ending("safe").length < 10) {
    const reason = "the program could not be played in the test caves, whose tunnels lead one way";
    throw new Undecided(reason, await runner.play(sealed(SMALL), (game) => game.transcript));
  }
  if (!isWhole() && unwarnedDeaths(notes, size).length === 0) await findHarmless(runner, notes, size);
  return notes;
}
