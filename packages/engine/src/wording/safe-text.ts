// Makes text safe and tidy for a terminal, a line of a file, or XML and HTML.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are what this file removes

const CONTROL = /[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/;
const CONTROLS = new RegExp(CONTROL, "g");
const COLOUR_CODES = /\x1b\[[0-9;]*[A-Za-z]/g;
const LINE_BREAKS = /[\n\r\v\f\x85\u2028\u2029]+/g;

/** The text as one trimmed line, without escape codes or other control characters. Tabs stay. */
export function plainLine(text: string): string {
  if (!CONTROL.test(text)) return text.trim();
  return text.replace(COLOUR_CODES, "").replace(LINE_BREAKS, " ").replace(CONTROLS, "").trim();
}

const UNPRINTABLE = /[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** The text with control and direction characters spelled out as `\u001b`, which JSON also reads. */
export function spellOutControls(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Breaks a paragraph into lines of at most `width` characters. Only a word that is longer still is split. */
export function wrap(paragraph: string, width = 88): string[] {
  return paragraph.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{1,${width}}`, "gu")) ?? [];
}

// XML 1.0 cannot hold these at all.
const FORBIDDEN = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|\p{Surrogate}/gu;

/** Users' text as text inside XML or HTML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(FORBIDDEN, "").replace(/[&<>"'\r\x7f-\x9f]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The head of a page that fetches nothing, with `json` in a script element. `markup` and `policy` add to it. */
export function pageHead(title: string, attributes: string, json: string, { markup = "", policy = "" } = {}): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'${policy && `; ${policy}`}">
<title>${escapeMarkup(title)}</title>
<script type="application/json" ${attributes}>${json.replaceAll("<", "\\u003c")}</script>
${markup}</head>`;
}

/** Whether `escapeMarkup` keeps all of the text. */
export function fitsInMarkup(text: string): boolean {
  return text.search(FORBIDDEN) < 0;
}

/** A coordinate, rounded to keep the markup short. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
