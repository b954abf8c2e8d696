import type { Cave } from "../../cave/cave.js";

import type { Decoded } from "../../document/decode.js";
import { type Reading, unreadable } from "../reading.js";
import { JsonLocator } from "./locate.js";
import { refuseOversizedJson } from "./measure.js";
import { parseJson } from "./parse.js";
import { findSchemaProblems } from "./schema-problems.js";
import { JSON_VERSION } from "./write.js";

function toCave({ version: _, ...cave }: Cave & { version: number }): Cave {
  if (cave.kind === "grid") return cave;
  const rooms = cave.rooms.map((room) => (room.description === undefined ? { ...room, description: "" } : room));
  return { ...cave, rooms };
}

/** Reads a cave from JSON. The schema decides its shape; the rules are checked later. */
export function readJson({ text, oddities }: Decoded): Reading {
  const oversized = refuseOversizedJson(text);
  if (oversized) return oversized;
  const { value, problems } = parseJson(text);
  if (value === undefined) return { problems };

  const locator = new JsonLocator(text);
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === "number" && Number.isInteger(version) && version > JSON_VERSION) {
    return unreadable("schema", {
      message: `this cave is in format version ${version}, and this release of Cave reads version ${JSON_VERSION}`,
      help: "update Cave to open it.",
      at: locator.find(["version"]),
    });
  }
  const departures = findSchemaProblems(value, locator);
  if (departures.length > 0) return { problems: [...problems, ...departures] };
  const draft = toCave(value as Cave & { version: number });

  for (const { what: oddity } of oddities) {
    const help = "Cave reads it correctly, but other JSON readers might not. Save it as UTF-8.";
    problems.push({
      code: "nonstandard-layout",
      message: `the file has ${oddity}`,
      help,
      rewritten: `wrote plain UTF-8, without ${oddity}`,
    });
  }
  return { draft, problems, spanOf: (path) => locator.find(path) };
}
