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
    .filter((sentence) => /\p{L}{2}/u.test(sentence));
}

/** A sentence without its numbers and markers, so that it is the same in every room and on every turn. */
export function phraseOf(sentence: string): string {
  return sentence
    .toLowerCase()
    .replace(MARKER, "@")
    .replace(/-?\d+(?:st|nd|rd|th)?/g, "#")
    .replace(/#(?:(?:[\s,&]|and|or)+#)+/g, "#")
    .replace(/\s+/g, " ");
}

/** The phrases of a text, in order and with repeats. */
export function phrasesOf(text: string): string[] {
  return sentencesOf(text).map(phraseOf);
}

/** The phrases that are in every one of the lists. */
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
