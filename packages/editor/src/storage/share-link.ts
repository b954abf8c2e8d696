import { toJson } from "@cave/engine/formats";
import { type FirstDeal, writeFirstDeal } from "@cave/engine/map";
import { type Cave, ok, type Result, refuse } from "@cave/engine/model";
import { plainLine } from "@cave/engine/wording";

// A link ends in "#cave=1." and the cave's JSON, compressed with zlib, in URL-safe base64.
// A play link has "#play=1.", and two lines before the JSON: the first deal as JSON, and the title.
// Users keep links, so later releases must go on reading version 1. zlib's checksum shows any damage.
const LINK = /#(?:cave|play)=(?:(\d+)\.)?(.*)$/s;
const MOST_BYTES = 8 * 2 ** 20;

/** Whether the text is, or ends in, a share link's fragment. */
export function isShareLink(text: string): boolean {
  return /^\S*#cave=/.test(text.trim());
}

/** Whether the text is, or ends in, a play link's fragment. */
export function isPlayLink(text: string): boolean {
  return /^\S*#play=/.test(text.trim());
}

/** What a link's fragment is added to. */
export function editorAddress(): string {
  // The query is left out, since it holds the token that can write the user's file.
  // So is the path of a file on disk, which opens nowhere else and may hold the user's name.
  return location.protocol.startsWith("http") ? location.origin + location.pathname : "cave-editor.html";
}

/** Decodes standard base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The fragment that holds a cave. A fragment is never sent to a server. */
export async function toFragment(cave: Cave): Promise<string> {
  return `#cave=1.${await pack(toJson(cave))}`;
}

/** What a play link holds. The title is for a cave that has no name. */
export interface PublishedGame {
  readonly cave: Cave;
  readonly title: string;
  readonly deal: FirstDeal;
}

/** The fragment that opens a game, and not the designer. */
export async function toPlayFragment({ cave, title, deal }: PublishedGame): Promise<string> {
  return `#play=1.${await pack([writeFirstDeal(deal), plainLine(title), toJson(cave)].join("\n"))}`;
}

/** The base64 that the text starts with, without the full stop or bracket that may follow it. */
function payloadIn(text: string): string {
  return text
    .replace(/[^\w+/-].*/s, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
}

async function unpack(base64: string): Promise<Result<string>> {
  const bytes = fromBase64(base64);
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return ok(await new Blob(chunks).text());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return refuse("too-large", "this link holds more than the editor can open", "ask for the cave as a file.");
}

/** The JSON in a link, or why it cannot be read. */
export async function fromLink(link: string): Promise<Result<string>> {
  const [, version, payload = ""] = LINK.exec(link.trim()) ?? [];
  if (Number(version) > 1)
    return refuse("schema", "this link was made by a later release of Cave", "update Cave to open it.");
  try {
    // Mail may have wrapped the link, or the sentence around it may go on.
    const text = payload.replace(/%([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    return await unpack(payloadIn(text)).catch(() => unpack(payloadIn(text.replace(/\s/g, ""))));
  } catch {
    return refuse(
      "syntax",
      "this link is damaged, probably because its end was cut off",
      "ask for the whole link again.",
    );
  }
}

/** The parts of a play link, as text that has not been checked, or why it cannot be read. */
export async function fromPlayLink(link: string): Promise<Result<Record<keyof PublishedGame, string>>> {
  const text = await fromLink(link);
  if (!text.ok) return text;
  const [deal, title = "", ...cave] = text.value.split("\n");
  return ok({ deal, title, cave: cave.join("\n") });
}
