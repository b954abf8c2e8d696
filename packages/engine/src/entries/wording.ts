// For the command and the editor only: refusals, phrases and safe text.

export { ok, type Refusal, type Result, refuse } from "../result.js";
export { escapeMarkup } from "../wording/markup.js";
export { nearestWord } from "../wording/nearest-word.js";
export { capitalised, count, grouped, list } from "../wording/phrases.js";
export { plainLine, spellOutControls, wrap } from "../wording/plain-text.js";
