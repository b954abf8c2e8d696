// Phrases for messages, and ways to keep a user's text from being taken for code.

export { capitalised, count, grouped, list, nearestWord, quoted, roomList } from "./phrases.js";
export { escapeMarkup, pageHead, plainLine, rounded, spellOutControls, wrap } from "./safe-text.js";
