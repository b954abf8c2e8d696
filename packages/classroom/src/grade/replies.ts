// Taking a program's output apart into sentences and words.
import { MARKER } from "./caves.js";
import type { Reply } from "./runner.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with Escape
const COLOURS = /\u001b\[[\d;?]*[a-z]/gi;

/** The text without its colours. */
export function plain(text: string): string {
  return text.replace(COLOURS, "").replaceAll("\r", "");
}

/** The sentences of a text that have words in them, as printed. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?])(?: +|(?=[A-Z]))/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /\p{L}{2}|\p{So}/u.test(sentence));
}

/** A sentence without its numbers, plurals and markers, so that it is the same in every room and on every turn. */
export function phraseOf(sentence: string): string {
  return sentence
    .replace(MARKER, "@")
    .toLowerCase()
    .replace(/-?\d+(?:st|nd|rd|th)?/g, "#")
    .replace(/#(?:(?:[\s,&]|and|or)+#)+/g, "#")
    .replace(/(?<=\w\w\w)s\b/g, "")
    .replace(/\s+/g, " ");
}

/** The phrases of a text, in order and with repeats. */
export function phrasesOf(text: string): string[] {
  return sentencesOf(text).map(phraseOf);
}

/** The words of a phrase. A picture, or a character of a script that has no blanks, is a word by itself. */
export function wordsOf(phrase: string): string[] {
  return phrase.match(/\p{Lo}|\p{So}|\p{L}+/gu) ?? [];
}

/** The whole numbers in a text. */
export function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** How often each word comes. */
export function tallyOf(words: readonly string[]): Map<string, number> {
  const tally = new Map<string, number>();
  for (const word of words) tally.set(word, (tally.get(word) ?? 0) + 1);
  return tally;
}

/** What is in every one of the lists. */
export function common(lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists[0])].filter((phrase) => lists.every((list) => list.includes(phrase)));
}

/** Whether a program stopped working, rather than ending its game. */
export function isBroken({ state, exitCode, errors }: Reply): boolean {
  return state === "exited" ? Boolean(exitCode && errors?.trim()) : state !== "waiting";
}

/** What became of a program that is no longer waiting, to follow "the program". */
export function describeStop(reply: Reply): string {
  if (reply.state === "hung") return "hangs";
  if (reply.state === "flooded") return "prints without end";
  return isBroken(reply) ? "crashes" : "ends";
}
