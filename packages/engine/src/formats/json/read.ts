import type { Cave } from "../../model/cave.js";
import type { Problem } from "../../model/diagnostic.js";
import type { Decoded } from "../file/decode.js";
import { nameForeignJson } from "../foreign.js";
import { LayoutNotes } from "../layout-notes.js";
import { type Part, type Reading, unreadable } from "../reading.js";
import type { Patch } from "../revision.js";
import { findExtras, JsonLocator } from "./locate.js";
import { refuseOversizedJson } from "./measure.js";
import { parseJson } from "./parse.js";
import { JsonPatcher } from "./patch.js";
import { findSchemaProblems } from "./schema-problems.js";
import { JSON_VERSION } from "./write.js";

function toCave({ version: _, ...cave }: Cave & { version: number }): Cave {
  if (cave.kind === "grid") return cave;
  const rooms = cave.rooms.map((room) => (room.description === undefined ? { ...room, description: "" } : room));
  return { ...cave, rooms };
}

function noteLayout(file: Decoded, { comments, trailingCommas }: ReturnType<typeof findExtras>): Problem[] {
  const notes = new LayoutNotes(file);
  if (comments.length > 0) notes.addKept("comments", comments[0]);
  if (trailingCommas.length > 0) notes.add("trailing commas", trailingCommas[0]);
  return notes.toProblems("other JSON readers", () => [
    ...file.fences,
    ...trailingCommas.map((comma) => ({ ...comma, text: "" })),
  ]);
}

/** Reads a cave from JSON. The schema decides its shape; the rules are checked later. */
export function readJson(file: Decoded): Reading {
  const { text } = file;
  const oversized = refuseOversizedJson(text);
  if (oversized) return oversized;
  const { value, problems, isLenient } = parseJson(text);
  if (value === undefined) return { problems };

  const foreign = nameForeignJson(value, text);
  if (foreign) return unreadable("schema", foreign);

  const locator = new JsonLocator(text);
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === "number" && Number.isInteger(version) && version > JSON_VERSION) {
    return unreadable("schema", {
      message: `this cave is in format version ${version}, and this release of Cave reads version ${JSON_VERSION}`,
      help: "update Cave to open it.",
      at: locator.find(["version"]),
    });
  }
  const extras = isLenient ? findExtras(text) : { comments: [], trailingCommas: [] };
  const notes = noteLayout(file, extras);
  const parts = (): Part[] => extras.comments.map((span) => ({ ...span, role: "comment" }));
  const departures = findSchemaProblems(value, locator);
  if (departures.length > 0) return { problems: [...notes, ...departures], parts };
  const draft = toCave(value as Cave & { version: number });

  let patcher: JsonPatcher | undefined;
  const patch: Patch = (revision) => {
    patcher ??= new JsonPatcher(locator, draft);
    return patcher.patch(revision);
  };
  return { draft, problems: notes, spanOf: (path) => locator.find(path), patch, parts };
}
