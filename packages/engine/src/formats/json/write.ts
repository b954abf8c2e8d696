import type { Cave } from "../../model/cave.js";
import { COUNTED_KINDS, OCCUPANTS } from "../../model/hazards.js";
import type { Room, Words } from "../../model/tunnel-cave.js";
import { SENTENCE_KEYS } from "../../model/words.js";
import { spellOutControls } from "../../wording/safe-text.js";
import { roomPieces } from "../reading.js";

/** The version of the JSON format that is read and written. */
export const JSON_VERSION = 1;

/** A value on one line, spaced as people write it. Objects keep `keys`, in that order. */
function inline(value: unknown, keys?: readonly string[]): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item)).join(", ")}]`;
  if (typeof value === "string") return spellOutControls(JSON.stringify(value));
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = value as Record<string, unknown>;
  const present = (keys ?? Object.keys(fields)).filter((key) => fields[key] !== undefined);
  return present.length === 0 ? "{}" : `{ ${present.map((key) => `"${key}": ${inline(fields[key])}`).join(", ")} }`;
}

function roomLine({ id, tunnels, description, position, name, area }: Room): string {
  const labels = (name ? `, "name": ${inline(name)}` : "") + (area ? `, "area": ${inline(area)}` : "");
  const place = position ? `, "position": ${inline(position, ["x", "y"])}` : "";
  return `    { "id": ${id}${labels}, "tunnels": [${tunnels.join(", ")}], "description": ${inline(description)}${place} }`;
}

function wordLines(words: Words): string {
  const lines = ([...SENTENCE_KEYS, "arrow", ...OCCUPANTS] as const).flatMap((key) => {
    const keys = ["name", "plural", "article", ...(key === "arrow" ? [] : ["clue", "clueName", "meet", "icon"])];
    return words[key] === undefined ? [] : `    "${key}": ${inline(words[key], keys)}`;
  });
  return lines.length === 0 ? "{}" : `{\n${lines.join(",\n")}\n  }`;
}

/** Writes a cave as JSON with one room a line, so that edits make small diffs. Nothing is left out. */
export function* writeJson(cave: Cave): Generator<string> {
  const fields: Record<string, string | undefined> = {
    $schema: inline(cave.$schema),
    version: inline(JSON_VERSION),
    kind: inline(cave.kind),
    name: inline(cave.name),
    author: inline(cave.author),
    intro: inline(cave.intro),
    allow: inline(cave.allow),
    ...(cave.kind === "grid"
      ? Object.fromEntries(
          (["width", "height", "start", "wumpus", "moreWumpuses", "gold", "moreGold", "pits"] as const).map((key) => [
            key,
            inline(cave[key]),
          ]),
        )
      : {
          rules: inline(cave.rules),
          hazards: inline(cave.hazards, COUNTED_KINDS),
          placement: inline(cave.placement, OCCUPANTS),
          words: cave.words && wordLines(cave.words),
        }),
  };
  const lines = Object.entries(fields).flatMap(([key, text]) => (text === undefined ? [] : `  "${key}": ${text}`));
  yield `{\n${lines.join(",\n")}`;
  if (cave.kind === "tunnels") {
    yield ',\n  "rooms": [';
    yield* roomPieces(cave.rooms, (room, isLast) => `\n${roomLine(room)}${isLast ? "\n  " : ","}`);
    yield "]";
  }
  yield "\n}\n";
}

/** A cave's whole JSON. */
export function toJson(cave: Cave): string {
  return [...writeJson(cave)].join("");
}
