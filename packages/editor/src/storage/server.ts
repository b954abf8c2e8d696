import { formatOfName, readFile } from "@cave/engine/formats";
import { contentOf } from "../state/source.js";
import type { DiskFile, FileAccess } from "./disk-file.js";
import { prepareToRead } from "./dot-parser.js";
import { fromBase64 } from "./share-link.js";

const TIMEOUT_MS = 15_000;
const PAUSE_MS = 150;

function token(): string | null {
  return new URLSearchParams(location.search).get("token");
}

async function request<T>(path: string, init: { method?: string; body?: BodyInit; headers?: object } = {}): Promise<T> {
  const response = await fetch(path, {
    ...init,
    headers: { ...init.headers, authorization: `Bearer ${token()}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(({ name }: Error) => {
    throw new Error(`\`cave edit\` ${name === "TimeoutError" ? "does not answer" : "is no longer running"}`);
  });
  const reply = await response.json();
  if (response.ok || response.status === 412) return reply;
  throw new Error(reply.message);
}

/** A file with its bytes and its format, once that format can be read. */
export async function withContent(file: Omit<DiskFile, "format">, content?: Uint8Array): Promise<DiskFile> {
  const bytes = content?.length ? content : undefined;
  const format = (bytes ? readFile(bytes).format : formatOfName(file.name)) ?? "text";
  await prepareToRead(format);
  return { ...file, bytes, format };
}

/** The `cave edit` that served this page. On a static host it has no file. */
export class CommandServer implements FileAccess {
  private waiting?: string;
  private sent: Promise<void> = Promise.resolve();

  async read(): Promise<DiskFile | undefined> {
    const { file } = token() === null ? {} : await request<{ file?: DiskFile & { base64?: string } }>("api/file");
    return file && withContent(file, fromBase64(file.base64 ?? ""));
  }

  write(...[source, version]: Parameters<FileAccess["write"]>): ReturnType<FileAccess["write"]> {
    return request("api/file", { method: "PUT", body: contentOf(source), headers: { "if-match": version } });
  }

  async keepRecord(body: string): Promise<void> {
    await request("api/saved", { method: "PUT", body });
  }

  /** A drag makes a draft with each frame, so only the last of those that waited is sent. */
  keepDraft(text: string): Promise<void> {
    if (this.waiting === undefined) this.sent = this.sent.then(() => this.sendWaiting());
    this.waiting = text;
    return this.sent;
  }

  private async sendWaiting(): Promise<void> {
    const body = this.waiting;
    this.waiting = undefined;
    // The browser has the same draft, so a failure loses nothing.
    await request("api/extras", { method: "PUT", body }).catch(() => undefined);
    if (this.waiting !== undefined) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
