import { toJson } from "@cave/engine/formats";
import { type Cave, ok, type Result, refuse } from "@cave/engine/model";

// A link ends in "#cave=1." and the cave's JSON, compressed with zlib, in URL-safe base64.
// Users keep links, so later releases must go on reading version 1. zlib's checksum shows any damage.
const LINK = /#cave=(?:(\d+)\.)?(.*)$/s;
const MOST_BYTES = 8 * 2 ** 20;

/** Whether the text is, or ends in, a share link's fragment. */
export function isShareLink(text: string): boolean {
  return /^\S*#cave=/.test(text.trim());
}

/** Decodes standard base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** The fragment that holds a cave. A fragment is never sent to a server. */
export async function toFragment(cave: Cave): Promise<string> {
  const packed = new Blob([toJson(cave)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#cave=1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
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
