import { spellOutControls } from "@cave/engine/wording";
import { eastAsianWidth } from "get-east-asian-width";
import type { Output } from "./streams.js";

/** Users' text as one line that a terminal shows as it is, and that a CI runner cannot take for a command. */
export function terminalSafe(text: string): string {
  return spellOutControls(text)
    .replace(/^(\s*)::/, "$1\\::")
    .replace(/##(?=\w*\[)/g, "##\\");
}

const ZERO_WIDTH = /[\u0300-\u036f\u200b-\u200f]/;

/** How many columns the text takes in a terminal. */
export function displayWidth(text: string): number {
  let width = 0;
  for (const character of text)
    width += ZERO_WIDTH.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) as number);
  return width;
}

const STYLES = {
  error: "1;31",
  warning: "1;33",
  note: "1;36",
  good: "1;32",
  bold: "1",
  frame: "34",
  dim: "2",
} as const;

/** A kind of text that has its own colour. */
export type Style = keyof typeof STYLES;

/** Styles a piece of text, or leaves it plain. */
export type Painter = (style: Style, text: string) => string;

/** The way to style text for this output. */
export function painterFor(output: Output): Painter {
  return output.hasColour ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : (_, text) => text;
}
