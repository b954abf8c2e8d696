import { withAllowed } from "../model/cave.js";
import { CODES, type Code } from "../model/codes.js";
import type { Finding } from "../model/diagnostic.js";
import { Decoded } from "./file/decode.js";
import { type ReadFile, readFile, refusedFile } from "./read.js";
import type { Reading } from "./reading.js";

// Reading the cave back out of a page that Cave made: a one-file game, or the one-file editor.

declare function atob(base64: string): string;

/** The id of the element in a game page that holds its cave. */
export const CAVE_ELEMENT = "cave";

/** The ids of the elements in the one-file editor that hold its script, and the file that it opens on. */
export const EDITOR_ELEMENTS = { script: "editor-script", file: "enclosed-file" } as const;

/** The cave file that a one-file editor opens on. */
export interface EnclosedFile {
  readonly name: string;
  /** The file's exact bytes. */
  readonly base64: string;
  /** Which cave to take, from 1, if the file has several. */
  readonly pick?: number;
  readonly allow?: readonly Code[];
  /** The cave as JSON, with the positions, pins and name that the file may not be able to hold. */
  readonly wholeCave?: string;
}

/** What a page holds. A game has its cave and its first deal as JSON, and an editor has an `EnclosedFile` as JSON. */
interface PageData {
  readonly isGame: boolean;
  readonly json: string;
  readonly deal: string;
}

const HEAD_LENGTH = 2 ** 16;

/** Users keep their pages, so this must go on matching those of every release. */
const DATA_TAG = new RegExp(
  `<script type="application/json" id="(${CAVE_ELEMENT}|${EDITOR_ELEMENTS.file})"(?: data-deal="([^"]*)")?>`,
);

const EMPTY_EDITOR: Finding = {
  message: "this is Cave's editor, with no cave in it",
  help: "open it in a browser. To keep a cave in it, choose File → Download the editor with this cave.",
};
const DAMAGED: Finding = {
  message: "this page was made by Cave, but the cave in it is damaged or cut off",
  help: "ask for a new copy of the page.",
};

function dataIn(text: string): PageData | undefined {
  const tag = /^\s*</.test(text) && DATA_TAG.exec(text.slice(0, HEAD_LENGTH));
  if (!tag) return undefined;
  const start = tag.index + tag[0].length;
  // A browser that saves the page again writes the quotes by name.
  const deal = (tag[2] ?? "{}").replace(/&(?:#(\d+)|(quot)|amp);/g, (_, code, quot) =>
    code ? String.fromCharCode(code) : quot ? '"' : "&",
  );
  const json = text.slice(start, Math.max(start, text.indexOf("</script>", start)));
  return { isGame: tag[1] === CAVE_ELEMENT, json, deal };
}

/** Whether a file is a one-file game or editor. A cave must not be saved over one. */
export function isCavePage(bytes: Uint8Array): boolean {
  return dataIn(new Decoded(bytes.subarray(0, HEAD_LENGTH)).text) !== undefined;
}

function readEnclosed({ base64, wholeCave, pick, allow = [] }: EnclosedFile): ReadFile {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const file = readFile(wholeCave === undefined ? bytes : String(wholeCave));
  const allowed = CODES.filter((code) => allow.includes(code));
  const readings = (): Reading[] => {
    const all = [...file.readings()];
    const { ordinal, ...reading } = all.find((each) => each.ordinal === pick) ?? all[0];
    return [
      { ...reading, draft: reading.draft && withAllowed(reading.draft, allowed), page: { deal: "{}", pick: ordinal } },
    ];
  };
  return { ...file, readings };
}

function readData({ isGame, json }: PageData): ReadFile {
  if (json === "null") return refusedFile("syntax", EMPTY_EDITOR);
  if (json === "") return refusedFile("syntax", DAMAGED);
  if (isGame) return readFile(json.replace(/\\(?:\\|u003c)/g, (found) => (found === "\\u003c" ? "<" : found)));
  try {
    return readEnclosed(JSON.parse(json));
  } catch {
    return refusedFile("syntax", DAMAGED);
  }
}

/** The cave in a page that Cave made, as a file of its own, since the page is never written back. */
export function readPage({ decoded }: ReadFile): ReadFile | undefined {
  const data = dataIn(decoded.text);
  if (!data) return undefined;
  const file = readData(data);
  const fromPage = (reading: Reading): Reading => ({ ...reading, page: { ...reading.page, deal: data.deal } });
  return { ...file, readings: () => Array.from(file.readings(), fromPage) };
}
