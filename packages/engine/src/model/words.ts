// A cave's own words for the Wumpus, the hazards and the arrows, laid over the game's.
import { capitalised } from "../wording/phrases.js";
import { plainLine } from "../wording/safe-text.js";
import { byKind, HAZARDS, hasClue, OCCUPANTS, type Occupant } from "./hazards.js";
import type { HazardWords, NounWords, Room, Words } from "./tunnel-cave.js";

/** The fields of `Words` that are whole sentences, in the order in which they are written. */
export const SENTENCE_KEYS = ["welcome", "miss", "win"] as const satisfies (keyof Words)[];

/** The forms of a thing's name. */
export interface Noun {
  /** Without an article: "pit". */
  readonly noun: string;
  readonly plural: string;
  /** As it stands in a sentence: "a pit", "the Wumpus", "bats". */
  readonly name: string;
  /** Whether the cave gave the name. */
  readonly isOwn: boolean;
}

/** All the words for one kind of hazard. They mean what they do in `HAZARDS`, and one that it lacks is empty. */
export type HazardWording = Noun & Readonly<Record<"label" | "unit" | "clue" | "clueName" | "meet" | "icon", string>>;

/** The words of a game, with nothing left to choose. Each is one line of plain text, to be escaped for display. */
export type Wording = Readonly<Record<Occupant, HazardWording> & Record<(typeof SENTENCE_KEYS)[number], string>> & {
  readonly arrow: Noun;
};

const LOOKS_PLURAL = /[^aisu]s$/i;

function pluralOf(noun: string): string {
  const of = noun.indexOf(" of ");
  if (of > 0) return pluralOf(noun.slice(0, of)) + noun.slice(of);
  if (LOOKS_PLURAL.test(noun)) return noun;
  if (/[^aeiou]y$/i.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/i.test(noun) ? `${noun}es` : `${noun}s`;
}

/** The forms of the name that a cave gives, if it gives one. Those that it leaves out are guessed, as English. */
function ownNoun(own: NounWords, usualArticle?: string): Noun | undefined {
  const [, typedArticle, noun] = /^(?:(the|an?)\s+)?(.*)$/is.exec(plainLine(own.name ?? "")) ?? [];
  if (!noun) return undefined;
  const plural = plainLine(own.plural ?? "") || pluralOf(noun);
  const guess = plural === noun ? "" : /^(?!uni|eu)[aeiou]/i.test(noun) ? "an" : "a";
  const article = plainLine(own.article ?? typedArticle?.toLowerCase() ?? usualArticle ?? guess);
  return { noun, plural, name: `${article} ${noun}`.trim(), isOwn: true };
}

/** The game's own sentences suit only its own hazards, so a new name gets plain ones. */
function plainWording(kind: Occupant, named: Noun, arrow: Noun): Omit<HazardWording, "icon"> {
  const { noun, plural, name } = named;
  const meet = {
    kills: `You come upon ${name}, and that is the end of you.`,
    carries: `You are swept away by ${name}.`,
    refills: `You find ${name}, and stock up on ${arrow.plural}.`,
  }[HAZARDS[kind].effect];
  const label = capitalised(kind === "wumpus" || name === noun ? noun : plural);
  const [clue, clueName] = hasClue(kind) ? [`You sense ${name} nearby.`, `sign of ${name}`] : ["", ""];
  return { ...named, label, unit: kind === "wumpus" ? noun : `${noun} room`, clue, clueName, meet };
}

function usualWording(kind: Occupant, arrow: Noun): Omit<HazardWording, "icon"> {
  const usual = { clue: "", clueName: "", meet: "", ...HAZARDS[kind] };
  const noun = usual.name.replace(/^(the|a) /, "");
  const restock = `You find the ${usual.unit}, and stock up on ${arrow.plural}.`;
  const meet = usual.effect === "refills" && arrow.isOwn ? restock : usual.meet;
  return { ...usual, noun, plural: pluralOf(noun), meet, isOwn: false };
}

function hazardWording(kind: Occupant, own: HazardWords, arrow: Noun): HazardWording {
  const named = ownNoun(own, kind === "wumpus" ? "the" : undefined);
  const base = named ? plainWording(kind, named, arrow) : usualWording(kind, arrow);
  const [clue, clueName, meet, icons] = [own.clue, own.clueName, own.meet, own.icon].map((text) =>
    plainLine(text ?? ""),
  );
  const [icon] = icons ? new Intl.Segmenter().segment(icons) : [];
  return {
    ...base,
    clue: clue || base.clue,
    clueName: clueName || (clue ? `sign of ${base.name}` : base.clueName),
    meet: meet || base.meet,
    icon: icon?.segment ?? "",
  };
}

function wordingOf(words: Words): Wording {
  const arrow = ownNoun(words.arrow ?? {}) ?? { noun: "arrow", plural: "arrows", name: "an arrow", isOwn: false };
  const hazards = byKind(OCCUPANTS, (kind) => hazardWording(kind, words[kind] ?? {}, arrow));
  const [welcome, miss, win] = SENTENCE_KEYS.map((key) => plainLine(words[key] ?? ""));
  const { name, isOwn } = hazards.wumpus;
  return {
    ...hazards,
    arrow,
    welcome: welcome || (isOwn ? `Welcome to the hunt for ${name}!` : WELCOME),
    miss: miss || `Your ${arrow.noun} goes down the tunnel and is lost. You missed.`,
    win: win || `Your ${arrow.noun} goes down the tunnel and finds its mark!`,
  };
}

/** The greeting of a cave that has none of its own. */
export const WELCOME = "Welcome to **Hunt The Wumpus!**";

/** The last answer, since a game asks again at every step. */
let last: { readonly key?: string; readonly wording: Wording } | undefined;

/** The words of a cave, a set-up or a view: its own where it has them, and otherwise the game's. */
export function wordsOf({ words }: { readonly words?: Words } = {}): Wording {
  const key = words && JSON.stringify(words);
  if (!last || last.key !== key) last = { key, wording: wordingOf(words ?? {}) };
  return last.wording;
}

/** A room's number with its name if it has one: "7", or "7 (Galley)". */
export function numberAndName(room: number, name: Room["name"] = ""): string {
  return plainLine(name) ? `${room} (${plainLine(name)})` : `${room}`;
}
