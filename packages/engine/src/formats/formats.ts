import type { Cave } from "../model/cave.js";
import { ok } from "../model/result.js";
import { looksLikeHolder, readHolder, writeHolder } from "./course/holder.js";
import { looksLikeUci, readUci, writeUci } from "./course/uci.js";
import { Certainty, type Format, type FormatDescriptor, type Writer } from "./descriptor.js";
import { looksLikeDot, readDot } from "./graph/dot-read.js";
import { writeDot } from "./graph/dot-write.js";
import { readGraphml } from "./graph/graphml-read.js";
import { writeGraphml } from "./graph/graphml-write.js";
import { looksLikeGraph6, looksLikeSparse6, readNauty } from "./graph/nauty-read.js";
import { writeGraph6, writeSparse6 } from "./graph/nauty-write.js";
import { readJson } from "./json/read.js";
import { writeJson } from "./json/write.js";
import { recogniseLetters } from "./letters/lines.js";
import { readLetters } from "./letters/read.js";
import { writeLetters } from "./letters/write.js";
import { readTable } from "./table/read.js";
import { holdsTable } from "./table/recognise.js";
import { isPlainlyText, readText } from "./text/read.js";
import { writeText } from "./text/standard.js";

/** How Cave itself begins a JSON file. Not asking the other formats saves time in a folder of thousands. */
const OWN_JSON_OPENING = /^\{\s*"version": 1,\s*"kind": "/;

/** A header, a room and its description, which no table has. */
const DESCRIBED_OPENING = /^\d+( \d+ \d+)?\n1 \d+ \d+ \d+\n[A-Za-z]/;

const HEAD_LENGTH = 8192;

/** A first line such as "{My cave}" or "{ Level 2 }", which is a title and not JSON. */
const TITLE_IN_BRACES = /^\{[^\n{}:"]*[^\s{}:"][ \t]*\}[^\n]*\n\s*\S/;

const JSON_OPENING = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*(\{|\[\s*([[\]{"\d]|$))/;

const json: Writer<Cave> = (cave) => ok({ pieces: writeJson(cave), leftOut: [] });

// What the formats of each family share.
const LABELLED_GRAPH = {
  kinds: ["tunnels"],
  holds: ["descriptions", "name", "roomNames", "areas", "positions", "hazards"],
  isGraph: true,
  hasLargeParser: true,
} as const;
const NAUTY_GRAPH = { kinds: ["tunnels"], holds: [], read: readNauty, isGraph: true } as const;
const WORLD_TEXT = { endings: [".txt"], kinds: ["grid"], holds: [], isOffered: true } as const;

/** Every format, by its name. */
export const FORMATS: Readonly<Record<Format, FormatDescriptor>> = {
  text: {
    title: "Text",
    endings: [".txt", ".cave", ".dat"],
    kinds: ["tunnels"],
    holds: ["descriptions", "hazards"],
    recognise: (head, text) =>
      DESCRIBED_OPENING.test(head) || (isPlainlyText(head) && !holdsTable(text)) ? Certainty.Sure : Certainty.Fallback,
    read: (file) => [readText(file)],
    write: { tunnels: (cave, { header }) => ok(writeText(cave, header)) },
    isOffered: true,
    isFreeText: true,
    isCatchAll: true,
  },
  json: {
    title: "JSON",
    endings: [".json"],
    kinds: ["tunnels", "grid"],
    holds: "all",
    recognise: (head) =>
      OWN_JSON_OPENING.test(head)
        ? Certainty.Sure
        : JSON_OPENING.test(head) && !TITLE_IN_BRACES.test(head)
          ? Certainty.Likely
          : Certainty.No,
    read: (file) => [readJson(file)],
    write: { tunnels: json, grid: json },
    isOffered: true,
    isCatchAll: true,
  },
  dot: {
    title: "DOT",
    endings: [".dot", ".gv"],
    ...LABELLED_GRAPH,
    recognise: (head) => (looksLikeDot(head) ? Certainty.Likely : Certainty.No),
    read: (file) => [readDot(file)],
    write: { tunnels: (cave) => ok(writeDot(cave)) },
    isSkippedInFolders: true,
  },
  graphml: {
    title: "GraphML",
    endings: [".graphml"],
    ...LABELLED_GRAPH,
    recognise: (head) =>
      /^<(\?xml|!|(\w+:)?graphml|html|head\b|body\b|svg)/i.test(head) ? Certainty.Likely : Certainty.No,
    read: (file) => [readGraphml(file)],
    write: { tunnels: (cave) => ok(writeGraphml(cave)) },
    isCatchAll: true,
  },
  graph6: {
    title: "graph6",
    endings: [".g6"],
    ...NAUTY_GRAPH,
    recognise: (head) => (looksLikeGraph6(head) ? Certainty.Strong : Certainty.No),
    write: { tunnels: writeGraph6 },
  },
  sparse6: {
    title: "sparse6",
    endings: [".s6"],
    ...NAUTY_GRAPH,
    recognise: (head) => (looksLikeSparse6(head) ? Certainty.Strong : Certainty.No),
    write: { tunnels: (cave) => ok(writeSparse6(cave)) },
  },
  holder: {
    title: "Holder",
    ...WORLD_TEXT,
    recognise: (head) => (looksLikeHolder(head) ? Certainty.Possible : Certainty.No),
    read: (file) => [readHolder(file)],
    write: { grid: writeHolder },
    isSquare: true,
  },
  uci: {
    title: "UCI",
    ...WORLD_TEXT,
    recognise: (head) => (looksLikeUci(head) ? Certainty.Possible : Certainty.No),
    read: (file) => [readUci(file)],
    write: { grid: writeUci },
  },
  letters: {
    title: "Letters",
    ...WORLD_TEXT,
    recognise: recogniseLetters,
    read: (file) => [readLetters(file)],
    write: { grid: writeLetters },
  },
  table: {
    title: "Table",
    endings: [".txt"],
    kinds: ["tunnels"],
    holds: [],
    recognise: (_, text) => (holdsTable(text) ? Certainty.Strong : Certainty.No),
    read: (file) => [readTable(file)],
  },
};

/** The names of all formats, or of those that pass a test. */
export function formatNames(isWanted: (format: FormatDescriptor) => unknown = () => true): Format[] {
  return (Object.keys(FORMATS) as Format[]).filter((name) => isWanted(FORMATS[name]));
}

/** The format that a file's name suggests, if any. */
export function formatOfName(name: string): Format | undefined {
  const lower = name.toLowerCase();
  return formatNames(({ endings }) => endings.some((ending) => lower.endsWith(ending)))[0];
}

/** The trimmed start of a text, which is enough to tell most formats by. */
export function headOf(text: string): string {
  return text.trimStart().slice(0, HEAD_LENGTH);
}

/** The format that is surest of a file's start. */
export function recogniseFormat(text: string): Format {
  const head = headOf(text);
  let [best, highest]: [Format, Certainty] = ["text", Certainty.No];
  for (const name of formatNames()) {
    const certainty = FORMATS[name].recognise(head, text);
    if (certainty === Certainty.Sure) return name;
    if (certainty > highest) [best, highest] = [name, certainty];
  }
  return best;
}

/** The format in which a file's cave is rewritten: its own, or text if Cave cannot write that one. */
export function rewrittenAs(format: Format): Format {
  return FORMATS[format].write ? format : "text";
}
