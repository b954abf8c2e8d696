import type { Output } from "./streams.js";

const STYLES = {
  error: "1;31",
  warning: "1;33",
  note: "1;36",
  good: "1;32",
  bold: "1",
  frame: "34",
  dim: "2",
} as const;

/** A role that has a colour. */
export type Style = keyof typeof STYLES;

/** Styles a piece of text, or leaves it plain. */
export type Paint = (style: Style, text: string) => string;

/** The way to style text for this output. */
export function painterFor(output: Output): Paint {
  return output.hasColour ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : (_, text) => text;
}
