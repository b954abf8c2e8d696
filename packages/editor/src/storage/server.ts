import { type Format, formatOfName, readFile } from "@cave/engine/files";
import { signal } from "@preact/signals";
import { fromBase64 } from "./share-link.js";

/** The file that `cave edit` was started on. Without `bytes` it is empty, or does not exist yet. */
export interface ServedFile {
  readonly key: string;
  readonly name: string;
  readonly version: string;
  readonly bytes?: Uint8Array;
  /** The format that its content, or else its name, says it has. */
  readonly format: Format;
}

/** The served file as it was last fetched. On a static host there is none. */
export const servedFile = signal<ServedFile | undefined>(undefined);

function token(): string | null {
  return new URLSearchParams(location.search).get("token");
}

async function request<T>(init: { method?: string; body?: BodyInit; headers?: object } = {}): Promise<T> {
  const response = await fetch("api/file", {
    ...init,
    headers: { ...init.headers, authorization: `Bearer ${token()}` },
  }).catch(() => {
    throw new Error("`cave edit` is no longer running");
  });
  const reply = await response.json();
  if (response.ok || response.status === 412) return reply;
  throw new Error(reply.message);
}

/** Fetches the served file, if there is a server and it has one. Throws with a reason that can be shown. */
export async function fetchServedFile(): Promise<ServedFile | undefined> {
  const { file } = token() === null ? {} : await request<{ file?: ServedFile & { base64?: string } }>();
  if (!file) return undefined;
  const bytes = file.base64 ? fromBase64(file.base64) : undefined;
  servedFile.value = { ...file, bytes, format: (bytes ? readFile(bytes).format : formatOfName(file.name)) ?? "text" };
  return servedFile.value;
}

/** Writes the served file, unless it is no longer at `version`. Throws with a reason that can be shown. */
export function putServedFile(content: BodyInit, version: string): Promise<{ isSaved: boolean; version: string }> {
  return request({ method: "PUT", body: content, headers: { "if-match": version } });
}
