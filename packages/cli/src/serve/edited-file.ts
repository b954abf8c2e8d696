import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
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
      const current = this.read().version;
      if (current !== version) return { isSaved: false, version: current };
      await writeAtomically(this.path, [bytes]);
      return { isSaved: true, version: digest(bytes) };
    });
    this.lastSave = saved.catch(() => undefined);
    return saved;
  }
}

/** The most bytes kept for one file. The positions of the largest cave that the editor opens take far fewer. */
export const MAX_EXTRAS_BYTES = 4 * 2 ** 20;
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

const folder = (): string => join(stateFolder(), "cave", "extras");
const entryFor = (path: string): string => join(folder(), createHash("sha256").update(realPath(path)).digest("hex"));

/** Deletes the least recently used entries until the rest fit the limits. */
function prune(): void {
  const entries = readdirSync(folder())
    .filter((name) => ENTRY.test(name))
    .flatMap((name) => {
      const path = join(folder(), name);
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

/** A file's extras: what the editor stored for it that its format cannot hold, such as room positions. */
export function readExtras(path: string): string | undefined {
  let text: string | undefined;
  try {
    const entry = entryFor(path);
    if (statSync(entry).size <= MAX_EXTRAS_BYTES) text = readFileSync(entry, "utf8");
    utimesSync(entry, new Date(), new Date());
  } catch {
    // The file opens just as well without them.
  }
  return text;
}

/** Stores a file's extras outside the user's folder. Empty `bytes` delete them. Throws on failure. */
export async function keepExtras(path: string, bytes: Buffer): Promise<void> {
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  if (bytes.length === 0) rmSync(entryFor(path), { force: true });
  else await writeAtomically(entryFor(path), [bytes], 0o600);
  prune();
}
