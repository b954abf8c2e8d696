import type { Turn } from "./game.js";
import { phraseOf, sentencesOf } from "./replies.js";
import type { Findings } from "./rules.js";
import type { Vocabulary } from "./vocabulary.js";

/** The shots that the assignment allows. */
export const ARROWS = 3;

/** One way in which the arrows may stand. */
interface Possibility {
  /** The shots since the quiver was last full. */
  readonly spent: number;
  /** The rooms among which one refilled it, if it was refilled. */
  readonly refilledAmong?: ReadonlySet<number>;
}

/** The numbers that a counter showed after each shot, if some sentence counts down from two. */
function countdown(shots: readonly Turn[]): number[] {
  const counters = new Map<string, number[]>();
  for (const sentence of shots.flatMap(({ text }) => [...new Set(sentencesOf(text))])) {
    const [number, another] = sentence.match(/-?\d+/g) ?? [];
    if (number && !another) counters.set(phraseOf(sentence), [...(counters.get(phraseOf(sentence)) ?? []), +number]);
  }
  return [...counters.values()].find(([first, second]) => first === ARROWS - 1 && second === ARROWS - 2) ?? [];
}

/** How many arrows the player may have. A supply room need not announce itself, so any move may have refilled them. */
export class Quiver {
  /** The rooms among which one is known to refill the arrows. */
  supplyAmong?: ReadonlySet<number>;
  /** Whether the last shot showed that the arrows have run out. */
  isDry = false;
  /** Empty once nothing is known. */
  private possible: Possibility[] = [{ spent: 0 }];
  private isRefillDue = false;
  private entered = new Set<number>();
  private readonly arrivals: Turn[] = [];
  readonly shots: Turn[] = [];

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly findings: Findings,
  ) {}

  /** The arrows that were shot, if that is certain and none was replaced. */
  get spent(): number | undefined {
    const [only, another] = this.possible;
    return only && !another && !only.refilledAmong ? only.spent : undefined;
  }

  /** Whether at least so many arrows are sure to be left. */
  hasAtLeast(arrows: number): boolean {
    return this.possible.length > 0 && this.possible.every(({ spent }) => ARROWS - spent >= arrows);
  }

  /** A refused shot may cost an arrow. */
  refuse(): void {
    this.possible = this.possible.flatMap((each) => [each, { ...each, spent: each.spent + 1 }]);
  }

  /** Bats may take arrows, or pass through a supply room unseen. */
  fly(): void {
    if (this.shots.length > 0) this.possible = [];
  }

  enter(room: number, turn: Turn): void {
    if (this.shots.length === 0 || this.possible.length === 0) return;
    this.arrivals.push(turn);
    const refilled = { spent: 0, refilledAmong: this.entered };
    if (this.entered.size === 0) this.possible.push(refilled);
    this.entered.add(room);
    this.isRefillDue = this.supplyAmong !== undefined && [...this.supplyAmong].every((each) => this.entered.has(each));
    if (this.isRefillDue) this.possible = [refilled];
  }

  /** Takes note of a shot into an empty room. */
  miss(turn: Turn, hasEnded: boolean): void {
    const { lastShot } = this.vocabulary;
    this.shots.push(turn);
    this.entered = new Set();
    this.isDry = hasEnded || Boolean(lastShot?.phrases.some((phrase) => turn.phrases.includes(phrase)));
    if (this.spent === ARROWS) {
      const isOverdrawn = String(countdown(this.shots)) === "2,1,0,-1";
      this.findings.note("countStopsAtZero", isOverdrawn && "the count of arrows went below zero", this.shots);
    }
    const mayBeRefilled = this.possible.some(({ refilledAmong }) => refilledAmong);
    if (lastShot && mayBeRefilled) this.checkRefill(lastShot.after);
    this.possible = this.possible.map((each) => ({ ...each, spent: each.spent + 1 }));
  }

  /** Keeps the possibilities that agree with the last shot. If none does, a supply room is at fault. */
  private checkRefill(shotsAlike: number): void {
    const { findings, isDry } = this;
    this.possible = this.possible.filter(({ spent }) => isDry === spent >= shotsAlike);
    const fits = this.possible.length > 0;
    if (fits && this.possible.every(({ refilledAmong }) => refilledAmong))
      this.supplyAmong = this.possible[0].refilledAmong;
    if (fits && !isDry) return;

    const turns = [...this.shots, ...this.remarkableArrivals()];
    if (this.isRefillDue && isDry) {
      const message = "the player went through the supply room a second time, and the arrows were not refilled";
      findings.note("refillWorksAgain", !fits && message, turns);
    } else {
      const message = `after a supply room the player had ${isDry ? "fewer" : "more"} than ${ARROWS} arrows`;
      findings.note("refillGivesThree", !fits && message, turns, fits && !this.supplyAmong ? "no refill" : "");
    }
    if (fits && String([...(this.supplyAmong ?? [])]) === "1")
      findings.note("roomOneIsEmpty", "walking into room 1 refilled the arrows, so it was the supply room", turns);
  }

  /** The arrivals in the room that said what no other room did, which is likely to be the supply room. */
  private remarkableArrivals(): Turn[] {
    const quiet = this.arrivals.map(({ phrases }) => phrases);
    const isRemarkable = (turn: Turn) =>
      this.vocabulary.sensed(turn).length < turn.phrases.filter((phrase) => isOnlyIn(turn.room, phrase)).length;
    const isOnlyIn = (room: number | undefined, phrase: string) =>
      quiet.every((phrases, index) => this.arrivals[index].room === room || !phrases.includes(phrase));
    const room = this.arrivals.find(isRemarkable)?.room;
    const visits = this.arrivals.filter((turn) => turn.room === room);
    return [...visits.slice(0, 1), ...visits.slice(-1)];
  }
}
