// biome-ignore lint/suspicious/noControlCharactersInRegex: XML 1.0 cannot hold these at all
const FORBIDDEN = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|\p{Surrogate}/gu;

/** Users' text as text inside XML or HTML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(FORBIDDEN, "").replace(/[&<>"'\r\x7f-\x9f]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A coordinate, rounded to keep the markup short. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Whether `escapeMarkup` keeps all of the text. */
export function fitsInMarkup(text: string): boolean {
  return text.search(FORBIDDEN) < 0;
}
