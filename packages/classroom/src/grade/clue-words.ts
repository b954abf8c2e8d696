// Learning a program's clues from the words that go with a hazard, wherever in a reply they stand.
import { BEYOND_LUCK, chanceOfAtLeast } from "./checks.js";
import type { Turn } from "./game.js";
import { common, phraseOf, sentencesOf, tallyOf, wordsOf } from "./replies.js";
import { ending, type Step } from "./steps.js";

/** The sign of one kind of thing next door. */
export interface Clue {
  /** For each way in which the program says it, the words that nothing else has. */
  readonly wordings: readonly (readonly string[])[];
  /** All the words that come with it, such as "you" and "smell". */
  readonly company: readonly string[];
  /** As the program prints it, in quotes. */
  readonly name: string;
  readonly effect: "kills" | "carries" | "nothing";
}

/** Words that were seen before exactly the same steps. */
interface Group {
  readonly words: string[];
  readonly steps: ReadonlySet<Step>;
}

type Tally = ReadonlyMap<string, number>;

const LONGEST_NAME = 70;

const isWithin = (inner: Group, outer: Group): boolean =>
  inner !== outer && [...inner.steps].every((step) => outer.steps.has(step));
const smallest = (groups: readonly Group[]) => groups.filter((outer) => !groups.some((each) => isWithin(each, outer)));
const largest = (groups: readonly Group[]) => groups.filter((inner) => !groups.some((each) => isWithin(inner, each)));
const countOf = ({ steps }: Group, outcome: Step["outcome"]): number => ending([...steps], outcome).length;
const lengthOf = (words: readonly string[]): number => words.reduce((sum, word) => sum + word.length, 0);

/** A clue in quotes, without the box or bullet around it. A long one is cut between two words. */
function nameOf(sentence: string): string {
  const start = sentence.replace(/\s+/g, " ").slice(0, 2 * LONGEST_NAME);
  const bare = start.replace(/^[\s|*>#\-\u2500-\u257f]+|[\s|*#\u2500-\u257f]+$/g, "");
  return `"${bare.length > LONGEST_NAME ? `${bare.slice(0, LONGEST_NAME).replace(/ \S*$/, "")}…` : bare}"`;
}

/** What a program says in some rooms and not in others. */
export class ClueWords {
  /** Whether some words have only ever come before harm, but too seldom to be called a clue. More walks will tell. */
  readonly hasSuspects: boolean;
  /** How often every opening says each word, and every arrival: instructions may quote a clue without giving it. */
  private readonly always: readonly [Tally, Tally];
  private readonly cache = new WeakMap<Turn, Tally>();

  /** The steps before which any clue could only be about the room that was entered. */
  private readonly steps: readonly Step[];
  private readonly groups: readonly Group[];
  private readonly telling: readonly Group[];

  /** `split` takes a phrase apart. A phrase that is left whole counts as one word. */
  constructor(
    steps: readonly Step[],
    private readonly split: (phrase: string) => string[] = wordsOf,
  ) {
    this.steps = steps.filter(({ isOnlyWay }) => isOnlyWay);
    const least = (isOpening: boolean): Tally => {
      const [first = new Map<string, number>(), ...others] = steps
        .filter(({ before }) => (before.number === 0) === isOpening)
        .map(({ before }) => this.tally(before));
      for (const other of others)
        for (const [word, times] of first) first.set(word, Math.min(times, other.get(word) ?? 0));
      return first;
    };
    this.always = [least(true), least(false)];
    this.groups = this.findGroups();
    this.telling = this.findTelling();
    this.hasSuspects = this.groups.some((group) => this.isSuspect(group));
  }

  /** The words of a turn beyond those that always come, and how often it has each. */
  news(turn: Turn): Tally {
    const known = this.cache.get(turn);
    if (known) return known;
    const always = this.always[Math.sign(turn.number)];
    const news = new Map<string, number>();
    for (const [word, times] of this.tally(turn))
      if (times > (always.get(word) ?? 0)) news.set(word, times - (always.get(word) ?? 0));
    this.cache.set(turn, news);
    return news;
  }

  /** How often a turn gives a clue. Most of a wording is enough, since short words change when clues are joined. */
  times(turn: Turn, { wordings }: Clue): number {
    const news = this.news(turn);
    const timesOf = (words: readonly string[]): number => {
      let times = 0;
      while (2 * lengthOf(words.filter((word) => (news.get(word) ?? 0) > times)) > lengthOf(words)) times++;
      return times;
    };
    return wordings.reduce((sum, words) => sum + timesOf(words), 0);
  }

  /** The clues after which something befell the player too often for luck. `kinds` deadly ones are expected. */
  dangers(kinds: number): Clue[] {
    const { telling } = this;
    // A word that several clues share, such as "smell", goes with more steps than the words of any one of them.
    const least = smallest(telling);
    // A word such as "and" only joins clues, so it never comes without another.
    const comesAlone = (group: Group) =>
      [...group.steps].some((step) => least.every((other) => other === group || !other.steps.has(step)));
    const single = least.filter(comesAlone);
    const carrying = single.filter((group) => countOf(group, "carried") > group.steps.size / 5);
    const deadly = single.filter((group) => !carrying.includes(group));

    // Wordings that lead to the same death tell of one kind, unless the program has one death for several kinds.
    const deathOf = ({ steps }: Group) => String(common(ending([...steps], "died").map(({ after }) => after.phrases)));
    const byDeath = [...new Set(deadly.map(deathOf))].map((death) => {
      const isOfKind = (group: Group) =>
        deadly.includes(group) || countOf(group, "safe") + countOf(group, "carried") === 0;
      return largest(telling.filter((group) => isOfKind(group) && deathOf(group) === death));
    });
    const isToldApart = byDeath.length >= Math.min(kinds, deadly.length) && byDeath.length > 1;
    return [
      ...(isToldApart ? byDeath : deadly.map((group) => [group])).map((groups) => this.clueOf(groups, "kills")),
      ...(carrying.length > 0 ? [this.clueOf(carrying, "carries")] : []),
    ];
  }

  /** Rare words that harm did not follow, and that pass a test of being clues all the same. */
  harmless(isClue: (clue: Clue) => boolean): Clue[] {
    const rare = this.groups.filter(
      (group) =>
        group.steps.size >= 3 &&
        group.steps.size < this.steps.length / 3 &&
        countOf(group, "safe") > 0.9 * group.steps.size &&
        isClue(this.clueOf([group], "nothing")),
    );
    return smallest(rare).map((group) => this.clueOf([group], "nothing"));
  }

  private isSuspect(group: Group): boolean {
    const isWarned = (step: Step) => this.telling.some(({ steps }) => steps.has(step));
    if (countOf(group, "safe") > 0 || this.telling.includes(group)) return false;
    return group.steps.size > 1 || ![...group.steps].every(isWarned);
  }

  /** The words that go with harm. Once the common ones are set aside, harm is so rare that a rare word stands out. */
  private findTelling(): Group[] {
    const telling = new Set<Group>();
    for (let known = -1; known < telling.size; ) {
      known = telling.size;
      const rest = this.steps.filter((step) => ![...telling].some(({ steps }) => steps.has(step)));
      const usual = (rest.length - ending(rest, "safe").length + 1) / (rest.length + 1);
      for (const group of this.groups) {
        const steps = rest.filter((step) => group.steps.has(step));
        const events = steps.length - ending(steps, "safe").length;
        if (events > steps.length / 3 && chanceOfAtLeast(events, steps.length, usual) < BEYOND_LUCK) telling.add(group);
      }
    }
    return [...telling];
  }

  private tally({ phrases }: Turn): Map<string, number> {
    return tallyOf(phrases.flatMap(this.split));
  }

  private findGroups(): Group[] {
    const sightings = new Map<string, number[]>();
    for (const [index, { before }] of this.steps.entries())
      for (const word of this.news(before).keys()) if (!sightings.get(word)?.push(index)) sightings.set(word, [index]);
    const groups = new Map<string, Group>();
    for (const [word, indexes] of sightings)
      if (!groups.get(String(indexes))?.words.push(word))
        groups.set(String(indexes), { words: [word], steps: new Set(indexes.map((index) => this.steps[index])) });
    return [...groups.values()];
  }

  private clueOf(groups: readonly Group[], effect: Clue["effect"]): Clue {
    const [{ words, steps }] = groups;
    const weightOf = (sentence: string) => lengthOf(common([words, this.split(phraseOf(sentence))]));
    const views = [...steps].map(({ before }) => before);
    const sentences = sentencesOf((views.find(({ number }) => number > 0) ?? views[0]).text);
    const [name] = sentences.sort((a, b) => weightOf(b) - weightOf(a));
    const company = groups.flatMap((group) =>
      common([...group.steps].map(({ before }) => [...this.news(before).keys()])),
    );
    return { wordings: groups.map((group) => group.words), company, name: nameOf(name), effect };
  }
}
