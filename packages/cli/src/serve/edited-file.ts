import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isCavePage } from "@cave/engine/formats";
import { Failure } from "../failure.js";
import { readBytes } from "../files/read.js";
import { followLinks, writeAtomically } from "../files/write.js";

/** The most bytes that pass between the editor and its file. The largest cave that it opens is far smaller. */
export const MAX_EDITED_BYTES = 16 * 2 ** 20;

function digest(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 32);
}

/** The one file that the editor may read and write. It need not exist yet. */
export class EditedFile {
  readonly path: string;
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.path = resolve(path);
  }

  /** `key` stands for the path, so the browser can tell files apart. `version` changes with the content. */
  read(): { key: string; name: string; version: string; base64?: string } {
    const identity = { key: digest(this.path), name: basename(this.path) };
    if (!existsSync(this.path)) return { ...identity, version: "absent" };
    const bytes = readBytes(this.path);
    if (!bytes || bytes.length > MAX_EDITED_BYTES) throw new Failure(`${identity.name} is too large for the editor`);
    return { ...identity, version: digest(bytes), base64: bytes.toString("base64") };
  }

  /** Writes the file if it is still at `version`. Either way, returns the version that it is at now. */
  write(bytes: Buffer, version: string): Promise<{ isSaved: boolean; version: string }> {
    // Saves take turns, or two tabs could both pass the check of the version.
    const saved = this.lastSave.then(async () => {
      const { version: current, base64 = "", name } = this.read();
      if (isCavePage(Buffer.from(base64, "base64")))
        throw new Failure(`${name} is a one-file game or editor, so a cave cannot be saved over it`);
      if (current !== version) return { isSaved: false, version: current };
      await writeAtomically(this.path, [bytes]);
      return { isSaved: true, version: digest(bytes) };
    });
    this.lastSave = saved.catch(() => undefined);
    return saved;
  }
}

/** The most bytes kept for one file. The positions of the largest cave that the editor opens take far fewer. */
export const MAX_KEPT_BYTES = 4 * 2 ** 20;
const MOST_FILES = 500;
const MOST_BYTES_IN_ALL = 64 * 2 ** 20;
const ENTRY = /^[0-9a-f]{64}$/;

function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/state");
}

/** The same for every way to name a file, and the same before and after the file is made. */
function realPath(path: string): string {
  const target = followLinks(path);
  return dirname(target) === target ? target : join(realPath(dirname(target)), basename(target));
}

/** What is kept for a file: `extras` is its latest draft, and `saved` is the record of its last Save. */
export type Shelf = "extras" | "saved";

const folder = (shelf: Shelf): string => join(stateFolder(), "cave", shelf);
const entryFor = (shelf: Shelf, path: string): string =>
  join(folder(shelf), createHash("sha256").update(realPath(path)).digest("hex"));

/** Deletes the least recently used entries until the rest fit the limits. */
function prune(shelf: Shelf): void {
  const entries = readdirSync(folder(shelf))
    .filter((name) => ENTRY.test(name))
    .flatMap((name) => {
      const path = join(folder(shelf), name);
      // Another editor may be pruning too.
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? [{ path, size: stats.size, usedAt: stats.mtimeMs }] : [];
    })
    .sort((first, second) => second.usedAt - first.usedAt);
  let bytes = 0;
  for (const [index, { path, size }] of entries.entries()) {
    bytes += size;
    if (index >= MOST_FILES || bytes > MOST_BYTES_IN_ALL) rmSync(path, { force: true });
  }
}

/** What the editor stored for a file, with all that its format cannot hold, such as room positions. */
export function readKept(shelf: Shelf, path: string): string | undefined {
  let text: string | undefined;
  try {
    const entry = entryFor(shelf, path);
    if (statSync(entry).size <= MAX_KEPT_BYTES) text = readFileSync(entry, "utf8");
    utimesSync(entry, new Date(), new Date());
  } catch {
    // The file opens just as well without it.
  }
  return text;
}

/** Stores something for a file, outside the user's folder. Empty `bytes` delete it. Throws on failure. */
export async function keep(shelf: Shelf, path: string, bytes: Buffer): Promise<void> {
  mkdirSync(folder(shelf), { recursive: true, mode: 0o700 });
  if (bytes.length === 0) rmSync(entryFor(shelf, path), { force: true });
  else await writeAtomically(entryFor(shelf, path), [bytes], 0o600);
  prune(shelf);
}
