import { quoted } from "@cave/engine/wording";
import { BEYOND_LUCK, chanceOfAtLeast } from "./checks.js";
import type { Turn } from "./game.js";
import { common, phraseOf, sentencesOf } from "./replies.js";
import type { Step } from "./walks.js";

/** A phrase that tells of something next door. */
export interface Clue {
  readonly phrase: string;
  /** As the program prints it, in quotes. */
  readonly name: string;
  readonly effect: "kills" | "carries" | "nothing";
}

function times({ phrases }: Turn, phrase: string): number {
  let found = 0;
  for (const each of phrases) if (each === phrase) found++;
  return found;
}

/** What a program's phrases mean, learned from what followed them. */
export class ClueNotes {
  readonly steps: Step[] = [];
  clues: Clue[] = [];
  /** How often every opening says each phrase: instructions may quote a clue without giving it. */
  private preamble?: Map<string, number>;

  /** The clues of the Wumpus, spiders and pits. */
  get hazards(): Clue[] {
    return this.clues.filter(({ effect }) => effect !== "carries");
  }

  /** How often a turn gives a phrase, beyond what every opening says. */
  count(turn: Turn, phrase: string): number {
    return Math.max(0, times(turn, phrase) - ((turn.isFirst && this.preamble?.get(phrase)) || 0));
  }

  /** Takes note of what an opening says. */
  hearOpening(first: Turn): void {
    const before = this.preamble ?? first.phrases.map((phrase) => [phrase, Infinity] as const);
    this.preamble = new Map([...before].map(([phrase, said]) => [phrase, Math.min(said, times(first, phrase))]));
  }

  /** The clues that a turn gives. */
  sensed(turn: Turn, among: readonly Clue[] = this.clues): Clue[] {
    return among.filter(({ phrase }) => this.count(turn, phrase) > 0);
  }

  /** The steps that ended in one way. */
  ending(outcome: Step["outcome"]): Step[] {
    return this.steps.filter((step) => step.outcome === outcome);
  }

  /** The phrases that were seen when the next room was harmless. */
  ordinary(): Set<string> {
    const phrases = new Set(this.ending("safe").flatMap(({ before }) => before.phrases));
    for (const { phrase } of this.clues) phrases.delete(phrase);
    return phrases;
  }

  /** The phrases that come with every flight and with few other moves. */
  batPhrases(): string[] {
    const flights = this.ending("carried");
    const safe = this.ending("safe");
    return common(flights.map(({ after }) => after.phrases)).filter((phrase) => {
      const share = (safe.filter(({ after }) => after.phrases.includes(phrase)).length + 1) / (safe.length + 1);
      return share ** flights.length < BEYOND_LUCK;
    });
  }

  /** The steps on which each phrase was seen beforehand. */
  sightings(steps = this.steps): Map<string, Step[]> {
    const sightings = new Map<string, Step[]>();
    for (const step of steps) {
      for (const phrase of new Set(step.before.phrases)) {
        if (this.count(step.before, phrase) === 0) continue;
        if (!sightings.has(phrase)) sightings.set(phrase, []);
        sightings.get(phrase)?.push(step);
      }
    }
    return sightings;
  }

  /** One clue for each thing that the phrases tell of: a second sentence, or one that all clues share, is dropped. */
  cluesFrom(phrases: readonly (readonly [string, Step[]])[], effectOf: (steps: Step[]) => Clue["effect"]): Clue[] {
    const isWithin = (inner: Step[], outer: Step[]) => inner.every((step) => outer.includes(step));
    return phrases
      .filter(([, steps], index) =>
        phrases.every(([, others], at) => !isWithin(others, steps) || (others.length === steps.length && at >= index)),
      )
      .map(([phrase, steps]) => {
        const sentence = sentencesOf(steps[0].before.text).find((each) => phraseOf(each) === phrase);
        return { phrase, name: quoted(sentence ?? phrase), effect: effectOf(steps) };
      });
  }

  /** Takes for clues the phrases after which something befell the player too often for luck. */
  learn(): void {
    const eventful = (steps: Step[]) => steps.filter(({ outcome }) => outcome !== "safe").length;
    const usual = eventful(this.steps) / this.steps.length;
    const telling = [...this.sightings()].filter(
      ([, steps]) =>
        eventful(steps) > steps.length / 2 && chanceOfAtLeast(eventful(steps), steps.length, usual) < BEYOND_LUCK,
    );
    this.clues = this.cluesFrom(telling, (steps) =>
      steps.filter(({ outcome }) => outcome === "carried").length > steps.length / 5 ? "carries" : "kills",
    );
  }
}
