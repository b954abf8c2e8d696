import { roomsIn, type TestCave } from "./caves.js";
import { BEYOND_LUCK, chanceOfAtLeast } from "./checks.js";
import { type Clue, ClueWords } from "./clue-words.js";
import type { Turn } from "./game.js";
import { common, tallyOf } from "./replies.js";
import { ending, type Played, type Step, stepsOf } from "./steps.js";

/** The Wumpus, spiders and pits. */
export const MOST_KINDS = 3;

/** The most that the chance can be that bats drop the player on a hazard: seven hazards in the smallest cave. */
const FATAL_FLIGHTS = 7 / 9;

/** A word that comes before deaths more often than this chance allows may be a clue that was not learned. */
const SUSPICIOUS = 0.001;
/** A clue that was not learned would have come by itself in this many sightings. */
const OFTEN = 8;

const afterArrivals = (steps: readonly Step[]): Step[] =>
  steps.filter((_, index) => steps[index - 1]?.outcome === "safe");
const phrasesIn = (turns: readonly Turn[]): Set<string> => new Set(turns.flatMap(({ phrases }) => phrases));
const afterEach = (steps: readonly Step[]): Turn[] => steps.map(({ after }) => after);
const hasAny = ({ phrases }: Turn, wanted: readonly string[]): boolean => wanted.some((each) => phrases.includes(each));

/** What one program's words mean. All of it is learned from play, so a re-themed game needs no set-up. */
export class Vocabulary {
  words = new ClueWords([]);
  clues: readonly Clue[] = [];
  wumpus?: Clue;
  /** Whether a death leads straight to a new game in room 1. */
  restarts = false;
  /** The steps of every game so far. */
  steps: readonly Step[] = [];
  /** What the program says whenever bats carry the player off. */
  flightPhrases: readonly string[] = [];
  /** Whether a death with no clue may be a flight that the program did not mention. */
  mayBatsKillUnseen = false;
  /** What it says on a hit, and on nothing else. */
  winPhrases: readonly string[] = [];
  /** How many shots from a full quiver are answered alike, and what it says on the next if the game does not end. */
  lastShot?: { readonly after: number; readonly phrases: readonly string[] };
  private deathPhrases: readonly string[] = [];
  private arrivalPhrases = new Set<string>();
  private misses: readonly Turn[] = [];
  private familiar = new Set<string>();
  private usualTimes = new Map<Clue, number>();

  /** The clues of the Wumpus, spiders and pits. */
  get hazards(): Clue[] {
    return this.clues.filter(({ effect }) => effect !== "carries");
  }

  /** Whether there are more clues than kinds. Some are then wordings of one kind, and each seems to come and go. */
  get hasExtraClues(): boolean {
    return this.hazards.length > MOST_KINDS;
  }

  /** The clues that a turn gives. */
  sensed(turn: Turn): Clue[] {
    return this.clues.filter((clue) => this.words.times(turn, clue) > 0);
  }

  /** How often a turn gives a clue, where once is what one hazard next door brings. */
  repeatsOf(turn: Turn, clue: Clue): number {
    return Math.floor(this.words.times(turn, clue) / (this.usualTimes.get(clue) ?? Infinity));
  }

  /** Whether every word of a turn is understood. One that is not may be a clue in other words. */
  understands(turn: Turn): boolean {
    return [...this.words.news(turn).keys()].every((word) => this.familiar.has(word));
  }

  isFlight(turn: Turn): boolean {
    return this.flightPhrases.length > 0 && this.flightPhrases.every((phrase) => turn.phrases.includes(phrase));
  }

  /** Whether bats were at work. A flight that kills may have only some of the usual words. */
  mentionsBats(turn: Turn): boolean {
    return hasAny(turn, this.flightPhrases);
  }

  isDeath(turn: Turn): boolean {
    return hasAny(turn, this.deathPhrases);
  }

  isWin(turn: Turn): boolean {
    return hasAny(turn, this.winPhrases);
  }

  /** Whether a turn says what a miss says, and nothing more. */
  isMiss(turn: Turn): boolean {
    const own = ({ phrases }: Turn) => String([...new Set(phrases)].filter((each) => !this.arrivalPhrases.has(each)));
    return own(turn) !== "" && this.misses.some((miss) => own(miss) === own(turn));
  }

  /** The deaths in the only new room next door that no known clue had warned of, and that bats did not announce. */
  get unwarnedDeaths(): Step[] {
    return ending(this.steps, "died").filter(
      ({ isOnlyWay, before, after }) => isOnlyWay && this.sensed(before).length === 0 && !this.mentionsBats(after),
    );
  }

  /** Learns from all the games so far what goes with an arrival, a flight and a death. */
  learnMoves(games: readonly Played[]): void {
    const walks = games.map((game) => ({ cave: game.cave, steps: stepsOf(game, this.restarts) }));
    this.steps = walks.flatMap(({ steps }) => steps);
    const [flights, deaths] = [ending(this.steps, "carried"), ending(this.steps, "died")].map(afterEach);
    const arrivals = afterEach(ending(this.steps, "safe").filter(({ room }) => room !== 1));
    this.arrivalPhrases = phrasesIn(arrivals);
    this.deathPhrases = [...phrasesIn(deaths)].filter(
      (phrase) => !this.arrivalPhrases.has(phrase) && deaths.filter((turn) => hasAny(turn, [phrase])).length > 2,
    );
    this.flightPhrases = common(flights.map(({ phrases }) => phrases)).filter((phrase) => {
      const share = (arrivals.filter((turn) => hasAny(turn, [phrase])).length + 1) / (arrivals.length + 1);
      return share ** flights.length < BEYOND_LUCK;
    });
    // Bats that are seen to announce a fatal flight would have announced the others.
    const unwarned = this.unwarnedDeaths.length;
    const survived = ending(this.steps, "carried").filter(({ isOnlyWay }) => isOnlyWay).length;
    this.mayBatsKillUnseen =
      flights.length > 0 &&
      !deaths.some((turn) => this.mentionsBats(turn)) &&
      chanceOfAtLeast(unwarned, unwarned + survived, FATAL_FLIGHTS) > BEYOND_LUCK;

    this.learnFamiliar(walks);
    this.usualTimes = new Map();
    for (const { before } of walks.flatMap(({ cave, steps }) => (cave.isValid ? afterArrivals(steps) : [])))
      for (const clue of roomsIn(before.text).length > 0 ? this.sensed(before) : [])
        this.usualTimes.set(clue, Math.min(this.words.times(before, clue), this.usualTimes.get(clue) ?? Infinity));
  }

  /**
   * A word is no clue in disguise if it comes only with known clues, or where all is safe and seldom before harm.
   * If no clue at all could be learned, any word may be one.
   */
  private learnFamiliar(walks: readonly { cave: TestCave; steps: readonly Step[] }[]): void {
    const wordsBefore = ({ before }: Step) => [...this.words.news(before).keys()];
    const calm = walks.flatMap(({ cave, steps }) => {
      const safe = new Set([1, ...ending(steps, "safe").map(({ room }) => room)]);
      const isQuiet = (step: Step) =>
        step.before.number === 0 || this.sensed(steps[step.before.number - 1].before).length === 0;
      return [...steps.slice(0, 1), ...afterArrivals(steps)].filter(
        (step) => isQuiet(step) && cave.tunnels(step.before.room ?? 1).every((room) => safe.has(room)),
      );
    });
    const clueless = this.steps.filter(({ before }) => this.sensed(before).length === 0);
    const [all, alone, fatal] = [this.steps, clueless, ending(clueless, "died")].map((steps) =>
      tallyOf(steps.flatMap(wordsBefore)),
    );
    const usual = ending(clueless, "died").length / clueless.length;
    const isOminous = (word: string) => chanceOfAtLeast(fatal.get(word) ?? 0, alone.get(word) ?? 0, usual) < SUSPICIOUS;
    this.familiar = new Set([
      ...this.clues.flatMap(({ company }) => company),
      ...[...all].flatMap(([word, times]) => (times >= OFTEN && !alone.has(word) ? word : [])),
      ...[...new Set(calm.flatMap(wordsBefore))].filter((word) => this.hazards.length > 0 && !isOminous(word)),
    ]);
  }

  /** Learns from runs of shots into an empty room what a miss is like, and how the arrows run out. */
  learnMisses(volleys: readonly (readonly Turn[])[]): void {
    this.misses = volleys.flatMap((turns) => turns.slice(0, 2));
    const isUsual = (turns: readonly Turn[]) => turns.length > volleys.length / 2;
    const lastShots = [2, 3].flatMap((after) => {
      const turns = volleys.flatMap((volley) => volley[after] ?? []);
      const earlier = phrasesIn(volleys.flatMap((volley) => volley.slice(0, after)));
      const isNew = (phrase: string) => !earlier.has(phrase) && !this.arrivalPhrases.has(phrase);
      const phrases = [...phrasesIn(turns)].filter(
        (phrase) => isNew(phrase) && isUsual(turns.filter((turn) => hasAny(turn, [phrase]))),
      );
      return phrases.length > 0 || isUsual(turns.filter(({ state }) => state === "over")) ? [{ after, phrases }] : [];
    });
    this.lastShot = lastShots[0];
  }

  /** The phrases that most of these shots brought, and none of the `others` or any move. */
  ownPhrases(shots: readonly Turn[], others: readonly Turn[]): string[] {
    const usual = phrasesIn([...others, ...afterEach(this.steps)]);
    return [...phrasesIn(shots)].filter(
      (phrase) => !usual.has(phrase) && shots.filter((turn) => hasAny(turn, [phrase])).length > shots.length / 2,
    );
  }
}
