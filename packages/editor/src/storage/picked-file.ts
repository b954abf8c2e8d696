// Chrome and Edge let a page write a file that the user has picked. TypeScript does not know their pickers yet.
import { FORMATS, type Format, isCavePage } from "@cave/engine/formats";
import { contentOf, type Source } from "../state/source.js";
import { type DiskFile, type FileAccess, MISSING, PICKED } from "./disk-file.js";
import { digest, randomId } from "./drafts.js";
import { withContent } from "./server.js";

declare const showOpenFilePicker: () => Promise<FileSystemFileHandle[]>;
declare const showSaveFilePicker: (options: object) => Promise<FileSystemFileHandle>;

/** The largest file that the editor reads. */
export const MOST_BYTES = 16 * 2 ** 20;

/** Whether a file is a Word document, a zip, or a one-file game or editor. The editor never saves a cave over those. */
export function isPackage(name: string, bytes?: Uint8Array): boolean {
  if (bytes && isCavePage(bytes)) return true;
  return /\.(docx?|zip)$/i.test(name) || String.fromCharCode(...(bytes?.subarray(0, 4) ?? [])) === "PK\x03\x04";
}

/** A file that the user has picked. The page can reach it until the page is closed or reloaded. */
export class PickedFile implements FileAccess {
  readonly handle: FileSystemFileHandle;
  private readonly key = PICKED + randomId();

  constructor(handle: FileSystemFileHandle) {
    this.handle = handle;
  }

  async read(): Promise<DiskFile> {
    const identity = { key: this.key, name: this.handle.name };
    const file = await this.handle.getFile().catch((error: Error) => {
      if (error.name !== "NotFoundError") throw new Error(`the browser cannot read ${identity.name}`);
    });
    if (!file) return withContent({ ...identity, version: MISSING });
    if (file.size > MOST_BYTES) throw new Error(`${identity.name} is too large for the editor`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return withContent({ ...identity, version: versionOf(bytes) }, bytes);
  }

  async write(source: Source, over: string): ReturnType<FileAccess["write"]> {
    const { name, version, bytes } = await this.read();
    if (isPackage(name, bytes))
      throw new Error(`${name} is a Word document, a zip or a web page, which Cave never changes`);
    if (version !== over) return { isSaved: false, version };
    const content = new Uint8Array(await new Blob([contentOf(source)]).arrayBuffer());
    try {
      // The browser writes a copy, and puts it in the file's place on closing.
      const stream = await this.handle.createWritable();
      await stream.write(content);
      await stream.close();
    } catch {
      throw new Error(`the browser was not allowed to write ${name}, or the file is gone or in use`);
    }
    return { isSaved: true, version: versionOf(content) };
  }
}

/** This encoding gives each byte a letter of its own. */
function versionOf(bytes: Uint8Array): string {
  return digest(new TextDecoder("latin1").decode(bytes));
}

/** What a picker gave. It is `unavailable` in other browsers, and in a frame that may not show it. */
type Picked = PickedFile | "cancelled" | "unavailable";

const picked: PickedFile[] = [];

async function pick(show: () => Promise<FileSystemFileHandle>): Promise<Picked> {
  try {
    const handle = await show();
    for (const file of picked) if (await file.handle.isSameEntry(handle)) return file;
    const file = new PickedFile(handle);
    picked.push(file);
    return file;
  } catch (error) {
    return (error as Error).name === "AbortError" ? "cancelled" : "unavailable";
  }
}

/** Asks for a file to open. */
export function pickToOpen(): Promise<Picked> {
  return pick(async () => (await showOpenFilePicker())[0]);
}

/** Asks where to save a file. The browser itself asks before it replaces one. */
export function pickToSave(suggestedName: string, format: Format): Promise<Picked> {
  const endings = [...new Set([...(/\.\w+$/.exec(suggestedName) ?? []), ...FORMATS[format].endings])];
  const types = [{ description: FORMATS[format].title, accept: { "application/x-cave": endings } }];
  return pick(() => showSaveFilePicker({ suggestedName, types, excludeAcceptAllOption: true }));
}
